export { auditDocuments, auditNumbering, invoicedByLine } from './audit';
export { issueCreditNotes, issueInvoice, type Sale } from './issuing';
export { ByDay } from './reports/by-day';
export { DayBook, type DayTotals } from './reports/day-book';
export { entriesAfter, type Entry } from './reports/entries';
export { documentSheets } from './reports/document-sheets';
export { byRate } from './reports/gst-return';
export { gstr1Json } from './reports/gstr1-json';
export { eachDocument, invoicedIn, issuedFor, issuedIn } from './reports/issued';
export { gstinsOf, totalsOf } from './reports/totals';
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
