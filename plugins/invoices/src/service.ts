export { auditDocuments, auditNumbering } from './audit';
export { issueCreditNote, issueInvoice, type Sale } from './issuing';
export { monthSheets } from './reports/month-sheets';
export { invoicedIn, invoiceWarnings, monthTotals, warningAbout } from './reports/month-totals';
export { creditNoteFile, invoicesFile } from './pdf/files';
export { hasInvoice, taxDocumentsOf, referenceOfNumber, type TaxDocuments } from './queries';
