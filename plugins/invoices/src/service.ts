export { auditDocuments, auditNumbering } from './audit';
export { issueCreditNotes, issueInvoice, type Sale } from './issuing';
export { monthSheets } from './reports/month-sheets';
export { invoicedIn, invoiceWarnings, monthTotals, warningAbout } from './reports/month-totals';
export { documentFile, invoicesFile } from './pdf/files';
export { documentedFor, hasInvoice, taxDocumentsOf, referenceOfNumber, type TaxDocuments } from './queries';
