import { fill, type Values } from '@porunai/domain/i18n/template';

/** What the panel says of invoices, credit notes and the accountant's workbook. */
const en = {
  'accountant.title': 'For the Accountant',
  'accountant.month': 'Month',
  'accountant.download': 'Download the workbook',
  'accountant.making': 'Making the workbook…',
  'accountant.contents':
    'One Excel file with the month’s orders, invoices, credit notes, payments and refunds, and with a GSTIN the GSTR-1 summaries. Have your accountant confirm the rates and HSN codes.',
  'accountant.running': 'This month is not over, so these figures can still change.',
  'accountant.toCheck': 'Before you file',
  'accountant.what': 'What',
  'accountant.invoices': 'Invoices ({count})',
  'accountant.creditNotes': 'Credit notes ({count})',
  'accountant.net': 'Net sales',
  'tax.taxable': 'Taxable',
  'tax.cgst': 'CGST',
  'tax.sgst': 'SGST',
  'tax.igst': 'IGST',
  'tax.total': 'Total',

  'settings.next': 'The next invoice will be {number}.',
  'settings.inUse':
    'This prefix is in use, so it counts on. To start from another number, change the prefix too.',
  'settings.noAddress': 'An invoice must show your address. Enter it under Name and contacts.',

  'late.issue': 'Issue an invoice',
  'late.confirm':
    'Issue an invoice for order {number}, dated today? Do not if you invoiced it some other way. This cannot be undone.',

  'refund.packs': 'Packs to refund',
  'refund.packsHint': 'The credit note is at their tax rates. With none chosen, it is shared over the order.',
  'refund.pack': '{name}, {price} each',
  'refund.noPacks': 'None',
  'refund.reference': 'Its bank reference, if it has one',
} as const;

export function invoiceText(key: keyof typeof en, values?: Values): string {
  return fill(en[key], values);
}
