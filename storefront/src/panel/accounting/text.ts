import { defineText } from '../../text/define-text';

export const accountingText = defineText({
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
});
