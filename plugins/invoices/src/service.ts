export { auditDocuments, auditNumbering, invoicedByLine } from './audit';
export { issueCreditNotes, issueInvoice, type Sale } from './issuing';
export { documentSheets } from './reports/document-sheets';
export { byRate } from './reports/gst-return';
export { gstr1Json } from './reports/gstr1-json';
export { eachDocument, hasManyDocuments, invoicedIn, issuedIn } from './reports/issued';
export { salesIn, type DaySales, type PackSales } from './reports/sales';
export { gstinsIn, totalsOf } from './reports/totals';
export { invoiceWarnings, rateWarnings, warningAbout } from './reports/warnings';
export { tillReceiptOf } from './till-receipt';
export { documentFile, invoicesFile } from './pdf/files';
export {
  documentedFor,
  hasInvoice,
  invoiceNumbersByLine,
  taxDocumentsOf,
  documentNumbersOf,
  referenceOfNumber,
  type Document,
  type TaxDocuments,
} from './queries';
