export const invoiceMessages = {
  'invoice.noneAmong': 'None of these orders has an invoice yet.',
  'invoice.notDue': 'An invoice is for an order that is paid or shipped, and not cancelled or refunded.',
  'invoice.noCreditNote': 'There is no such credit note.',
  'invoice.month': 'Write a month as 2026-12',
  'invoice.noGstin': 'GSTR-1 is only for a shop that has a GSTIN, and is not under the composition scheme.',
  'refund.what': 'Give an amount, or the lines to refund',
  'refund.beforeInvoice': 'This order has no invoice yet, so these packs come off it at their price, {most}.',
  'refund.lineTooMany': 'Of {name}, {most} can still be refunded.',
  'settings.invoicePrefix': 'Enter 1 to 4 letters or digits, starting with a letter. CN is for credit notes.',
  'settings.ledger': 'Enter the ledger’s name, as it is in Tally',
  'settings.firstNumber': 'Enter a whole number, from 1 to 9,99,999',
} as const;
