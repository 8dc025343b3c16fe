import type { Sheet, SheetValue } from '@porunai/kit/documents/worksheet';
import { placeOf } from '../formatting';
import { sorted, type GstReturn, type Listed } from './gst-return';
import { dayCell, taxCells, taxSheet } from './sheet-parts';

function* rowsOf(all: Listed[]): Generator<SheetValue[]> {
  for (const one of all) {
    const cells = [
      ...(one.buyer_gstin ? [one.buyer_gstin, one.buyer_name] : []),
      one.number,
      dayCell(one.issued_at),
      ...(one.invoice_number ? [one.invoice_number, dayCell(one.invoice_issued_at)] : []),
      { paise: one.total },
      placeOf(one),
    ];
    for (const sums of one.rates) yield [...cells, sums.rate / 100, ...taxCells(sums)];
  }
}

export function gstr1Sheets({ listed, b2cs, nil, hsn, ranges }: GstReturn): Sheet[] {
  const oneByOne = (name: keyof typeof listed, heads: string[]): Sheet =>
    taxSheet(name, [...heads, 'Value', 'Place of supply', 'Rate %'], rowsOf(listed[name]));
  const byHsn = (buyers: keyof typeof hsn): Sheet =>
    taxSheet(
      `HSN ${buyers}`,
      ['HSN', 'UQC', 'Quantity', 'Rate %'],
      sorted(hsn[buyers], (row) => `${row.hsn} ${row.rate}`).map((row) => [
        row.hsn,
        'PAC-PACKS',
        row.quantity,
        row.rate / 100,
        ...taxCells(row),
      ]),
    );
  const invoice = ['Invoice', 'Date'];
  const note = ['Credit note', 'Date', 'Invoice', 'Invoice date'];
  const buyer = ['Buyer’s GSTIN', 'Buyer'];
  return [
    oneByOne('B2B', [...buyer, ...invoice]),
    oneByOne('CDNR', [...buyer, ...note]),
    taxSheet(
      'B2CS',
      ['Place of supply', 'Rate %'],
      sorted(b2cs, (row) => `${placeOf(row)} ${row.rate}`).map((row) => [
        placeOf(row),
        row.rate / 100,
        ...taxCells(row),
      ]),
    ),
    oneByOne('B2CL', invoice),
    oneByOne('CDNUR', note),
    taxSheet(
      'Nil rated',
      ['Description'],
      [...nil.values()].map((row) => [
        `${row.isInterstate ? 'Inter' : 'Intra'}-State supplies to ${row.isBusiness ? '' : 'un'}registered persons`,
        ...taxCells(row),
      ]),
    ),
    byHsn('B2B'),
    byHsn('B2C'),
    {
      name: 'Documents issued',
      columns: ['Nature of document', 'From', 'To', 'Total number', 'Cancelled'].map((head) => ({ head })),
      rows: ranges.map(({ kind, from, to, count }) => [
        kind === 'invoice' ? 'Invoices for outward supply' : 'Credit Note',
        from,
        to,
        count,
        0,
      ]),
    },
  ];
}
