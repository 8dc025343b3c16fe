import { TAX_PARTS, type Tax } from '@porunai/domain/money/tax';
import type { StoredTime } from '@porunai/kit/db/database';
import type { Sheet, SheetValue } from '@porunai/kit/documents/worksheet';

export const TAX_HEADS = ['Taxable value', 'CGST', 'SGST', 'IGST', 'Total'];

/** With a sign of -1, it counts against the sales. */
export function taxCells(tax: Tax, sign = 1): SheetValue[] {
  const total = tax.taxable + tax.cgst + tax.sgst + tax.igst;
  return [...TAX_PARTS.map((part) => tax[part]), total].map((paise) => ({ paise: sign * paise }));
}

/** A sheet whose rows each end in `taxCells`, which are summed in its foot. */
export function taxSheet(name: string, heads: string[], rows: Sheet['rows']): Sheet {
  return {
    name,
    columns: [...heads, ...TAX_HEADS].map((head) => ({ head })),
    rows,
    totals: TAX_HEADS.length,
  };
}

export function dayCell(time: StoredTime | null): SheetValue {
  return time === null ? null : { day: new Date(time) };
}
