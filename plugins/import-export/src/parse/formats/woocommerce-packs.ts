import { parseTime } from '@porunai/domain/time/india-time';
import { sizedIn } from '../cells/sizes';
import { stockIn } from '../cells/stock';
import { countsIn, otherPriceOf, priceOf, warnOfListPrice, type Entry } from '../entry';
import { attempt, excerpt } from '../issues';
import type { Located, ParsedPack } from '../parsed-file';
import { columnOf, type Layout } from '../table/layout';
import type { Row } from '../table/row';
import type { Column, Table } from '../table/table';
import { mrpBeside, shopperPrice } from './before-gst';
import { kindIn, withSize } from './variant-options';

const GRAMS: Record<string, number> = { weightkg: 1000, weightg: 1, weightlbs: 453.592, weightoz: 28.3495 };
const KEYS = {
  id: ['id'],
  type: ['type'],
  parent: ['parent'],
  visibility: ['visibilityincatalog', 'visibilityincatalogue'],
  taxStatus: ['taxstatus'],
  taxClass: ['taxclass'],
  inStock: ['instock'],
  backorders: ['backordersallowed'],
  soldSingly: ['soldindividually'],
  starts: ['datesalepricestarts'],
  ends: ['datesalepriceends'],
  weight: Object.keys(GRAMS),
};

/** The columns that no field of ours stands for. An attribute has one for its name, and one for its values. */
export type WooColumns = Record<keyof typeof KEYS, Column | undefined> & {
  attributes: (Column | undefined)[][];
};

export function wooColumns(table: Table): WooColumns {
  const numbers = table.columns.flatMap(({ key }) => /^attribute(\d+)values$/.exec(key)?.[1] ?? []);
  const named = Object.entries(KEYS).map(([name, keys]) => [name, columnOf(table, ...keys)]);
  return {
    ...Object.fromEntries(named),
    attributes: numbers
      .sort((a, b) => Number(a) - Number(b))
      .map((n) => [columnOf(table, `attribute${n}name`), columnOf(table, `attribute${n}values`)]),
  };
}

function isSaleOn(row: Row, { starts, ends }: WooColumns, now: Date): boolean {
  return (
    [
      [starts, 'start'],
      [ends, 'end'],
    ] as const
  ).every(([column, edge]) => {
    const text = row.text(column);
    const time = parseTime(text.slice(0, 10), edge);
    if (text && !time) row.warn(column, 'saleDates');
    return !text || (time !== null && (edge === 'start' ? time <= now : now < time));
  });
}

function usesParentStock(row: Row, parent: Row | undefined, { fields }: Layout): boolean {
  return (
    /^parent$/i.test(row.text(fields.stock)) ||
    (!row.text(fields.stock) && Boolean(parent?.text(fields.stock)))
  );
}

/** With backorders, or in stock without a figure, WooCommerce sells without end. */
function stockTerms(
  row: Row,
  parent: Row | undefined,
  layout: Layout,
  { inStock, backorders }: WooColumns,
): Partial<Pick<ParsedPack, 'stock' | 'isUntracked'>> {
  const isShared = usesParentStock(row, parent, layout);
  const isCounted = isShared || row.text(layout.fields.stock) !== '';
  if (!isCounted && /^(0|no|false)$/i.test(row.text(inStock))) return { stock: row.read(inStock, () => 0) };
  const takesBackorders = /^(1|yes|notify)$/i.test(((isShared && parent) || row).text(backorders));
  const column = takesBackorders ? backorders : !isCounted && row.text(inStock) ? inStock : undefined;
  return column ? { isUntracked: { row: row.number, column: column.name, value: true } } : {};
}

/** The pack of a simple product, or of a variation of `parent`. */
export function wooPack(
  row: Row,
  name: Located<string> | undefined,
  parent: Row | undefined,
  { layout, columns, now }: { layout: Layout; columns: WooColumns; now: Date },
): ParsedPack {
  const { fields } = layout;
  const regular = priceOf(row, fields.listPrice, layout);
  const sale =
    row.text(fields.price) && isSaleOn(row, columns, now)
      ? otherPriceOf(row, fields.price, layout)
      : undefined;
  const paid = shopperPrice(row, layout, sale ? fields.price : fields.listPrice, sale ?? regular, undefined);
  warnOfListPrice(row, layout, paid.price, regular);
  // A simple product's attributes only describe it, so of those only a size counts.
  const isVariation = /^variation/i.test(row.text(columns.type)) || row.text(columns.parent) !== '';
  const options = columns.attributes
    .map(([title, column]) => ({ name: row.text(title), column }))
    .filter(
      ({ column }) =>
        isVariation || (!row.text(column).includes(', ') && attempt(() => sizedIn(row.text(column)))),
    );
  const weight = { column: columns.weight, grams: GRAMS[columns.weight?.key ?? ''] ?? 1 };
  return {
    ...countsIn(row, layout, (cell) => (/^parent$/i.test(cell.text) ? undefined : stockIn(cell))),
    ...stockTerms(row, parent, layout, columns),
    ...paid,
    ...mrpBeside(row, layout, Boolean(paid.isBeforeGst)),
    ...withSize(kindIn(row, options), row, name, weight),
    maxQuantity: (parent ?? row).read(columns.soldSingly, ({ text }) => (text === '1' ? 1 : undefined)),
  };
}

/** Stock that a parent holds goes to the one variation that uses it. Among several, only the seller can share it out. */
export function shareParentStock({ row, product }: Entry, variations: Entry[], layout: Layout): void {
  const column = layout.fields.stock;
  const packs = variations
    .filter((variation) => usesParentStock(variation.row, row, layout))
    .flatMap((variation) => variation.packs.filter(({ isUntracked }) => !isUntracked));
  const stock = packs.length > 0 ? row.read(column, stockIn, 'stockLeftOut') : undefined;
  if (packs.length === 1 || stock?.value === 0) for (const pack of packs) pack.stock = stock;
  else if (stock)
    row.warn(column, 'sharedStock', { name: excerpt(product.name?.value ?? ''), count: packs.length });
}

/** A variation that leaves an attribute empty stands for any of the parent's values. */
export function warnOfAnyChoice(
  { row, product }: Entry,
  variations: Entry[],
  { attributes }: WooColumns,
): void {
  for (const [title, column] of attributes) {
    const [option, values] = [row.text(title), row.text(column)];
    const leavesOpen = (variation: Entry): boolean =>
      attributes.some(([name, value]) => variation.row.text(name) === option && !variation.row.text(value));
    if (option && values.includes(',') && variations.some(leavesOpen))
      row.warn(column, 'anyChoice', {
        name: excerpt(product.name?.value ?? ''),
        option: excerpt(option),
        values: excerpt(values.replace(/, ([^,]*)$/, ' or $1')),
      });
  }
}
