import { defineText } from '../../text/define-text';

export const accountingText = defineText({
  'accountant.title': 'For the Accountant',
  'accountant.month': 'Month',
  'accountant.download': 'Download the workbook',
  'accountant.period': 'Period',
  'accountant.oneMonth': 'This month alone',
  'accountant.gstr1': 'Download GSTR-1 (JSON)',
  'accountant.gstr1Of': 'Download GSTR-1 of {gstin}',
  'accountant.tally': 'Download for Tally (XML)',
  'accountant.making': 'Making the file…',
  'accountant.contents':
    'The workbook is one Excel file with a month’s orders, invoices, credit notes, payments, refunds and settlements. The other files can also cover a quarter. Have your accountant confirm the rates and HSN codes.',
  'accountant.running': 'This {period} is not over, so these figures can still change.',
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
