import { addUp, TAX_PARTS, type Tax } from '@porunai/domain/money/tax';
import type { Sheet, SheetValue } from '@porunai/kit/documents/workbook';
import type { Document } from '../queries';
import type { LineRow } from '../tables';

export const TAX_HEADS = ['Taxable value', 'CGST', 'SGST', 'IGST', 'Total'];

export function taxCells(items: Tax[]): SheetValue[] {
  const sums = addUp(items);
  return [...TAX_PARTS, 'total' as const].map((part) => ({ paise: sums[part] }));
}

/** A sheet whose rows each end in the sums of some amounts, with the sums of all in its foot. */
export function taxSheet(name: string, heads: string[], rows: [SheetValue[], Tax[]][]): Sheet {
  return {
    name,
    columns: [...heads, ...TAX_HEADS].map((head) => ({ head })),
    rows: rows.map(([cells, items]) => [...cells, ...taxCells(items)]),
    foot: ['Total', ...heads.slice(1).map(() => null), ...taxCells(rows.flatMap(([, items]) => items))],
  };
}

/** A credit note counts against the sales. */
export function signedLines(document: Document): (LineRow & { document: Document })[] {
  return document.lines.map((line) => {
    const signed = { ...line, document };
    if (document.kind === 'credit_note')
      for (const part of [...TAX_PARTS, 'total', 'quantity'] as const) signed[part] = 0 - line[part];
    return signed;
  });
}

export function dayCell(time: Document['invoice_issued_at']): SheetValue {
  return time === null ? null : { day: new Date(time) };
}
