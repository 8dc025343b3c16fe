import { inSmallUnits, type PackSize } from '@porunai/domain/catalogue/pack';
import { isStockLevel } from '@porunai/domain/catalogue/rules/product';
import { attempt, CellError } from '../issues';
import type { FilledCell } from '../table/row';
import { numberIn, plain, type DecimalSign } from './numbers';
import { oneOf, unitIn } from './sizes';

const MAX_LENGTH = 40;
/** Tally writes a minus as (-), and accountants put the figure in brackets. */
const QUANTITY = /^(-|\(-\) ?|\()?(\d[\d.,' ]*?) ?(\p{L}[\p{L}\p{M}]*)?\.?\)?$/u;

/** A figure, perhaps with a unit: 12, (-)5 Nos, 12.500 kg. Stock is weighed to three decimals. */
export function quantityIn(text: string, sign: DecimalSign): { amount: number; word?: string } | undefined {
  const [, minus, figure, word] = (text.length > MAX_LENGTH ? null : QUANTITY.exec(plain(text))) ?? [];
  const amount = figure ? attempt(() => numberIn(figure, sign, () => true)) : undefined;
  return amount === undefined ? undefined : { amount: minus && amount ? -amount : amount, word };
}

function checked(cell: FilledCell, stock: number | undefined): number {
  if (stock !== undefined && stock < 0) {
    cell.warn('oversold');
    return 0;
  }
  if (!isStockLevel(stock)) throw new CellError('notStock');
  return stock;
}

/** A count of packs. */
export function stockIn(cell: FilledCell): number | undefined {
  const text = plain(cell.text);
  if (/^(yes|in ?stock|available|உள்ளது)$/.test(text)) return void cell.warnOnce('uncounted');
  if (/^(nil|none|no|out of stock|outofstock|sold out|no stock|இல்லை)$/.test(text)) return 0;
  const { amount, word } = quantityIn(text, cell.decimalSign) ?? {};
  const each = word ? oneOf(word) : undefined;
  const isCount = !word || (each?.unit === 'pcs' && each.value === 1);
  // In a typed list, 1.000 may well be a thousand.
  const isUnclear =
    cell.number === undefined && cell.decimalSign === '.' && /^[1-9]\d{0,2}\.\d{3}\b/.test(text);
  return checked(cell, isCount && !isUnclear ? amount : undefined);
}

/** A billing program counts in the item's own unit, so 12.5 of an item by the kilo is twelve whole packs. */
export function measuredStockIn(cell: FilledCell, size: PackSize | undefined): number | undefined {
  const quantity = quantityIn(cell.text, cell.decimalSign);
  if (!quantity) return stockIn(cell);
  const { amount, word = '' } = quantity;
  const unit = unitIn(word);
  let packs = amount;
  if (unit && unit !== 'pcs') {
    const [whole, each] = [inSmallUnits({ value: amount, unit }), size && inSmallUnits(size)];
    if (whole.unit !== each?.unit) throw new CellError('notStock');
    packs = Number((whole.value / each.value).toPrecision(12));
  }
  const count = checked(cell, Math.floor(packs));
  if (amount > 0 && count !== amount) cell.warn('stockInPacks', { count });
  return count;
}
