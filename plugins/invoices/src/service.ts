export { documentFaults, numberingFaults } from './audit';
export { issueCreditNote, issueInvoice, type Sale } from './issuing';
export { monthSheets } from './month-sheets';
export { invoicedIn, invoiceWarnings, monthTotals, warningAbout } from './month-totals';
export { creditNoteFile, invoicesFile } from './printing';
export { hasInvoice, papersOf, referenceOfNumber, type Papers } from './reading';
