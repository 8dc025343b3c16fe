export const invoiceMessages = {
  'invoice.noneAmong': 'None of these orders has an invoice yet.',
  'invoice.notDue': 'An invoice is for an order that is paid or shipped, and not cancelled or refunded.',
  'invoice.noCreditNote': 'There is no such credit note.',
  'invoice.month': 'Write a month as 2026-12',
  'invoice.monthTooLarge': 'A workbook can hold a month of at most {limit} orders.',
  'refund.what': 'Give an amount, or the lines to refund',
  'refund.beforeInvoice': 'This order has no invoice yet, so these packs come off it at their price, {most}.',
  'refund.lineTooMany': 'Of {name}, {most} can still be refunded.',
  'settings.invoicePrefix': 'Enter 1 to 4 letters or digits, starting with a letter. CN is for credit notes.',
  'settings.firstNumber': 'Enter a whole number, from 1 to 9,99,999',
} as const;
