import { parseTime } from '@porunai/domain/time/india-time';
import type { ParsedPack, Located } from '../parsed-file';
import {
  countsIn,
  otherPriceOf,
  picturesOf,
  priceOf,
  productIn,
  withListPrice,
  type Entry,
  type ProductFields,
} from '../entry';
import { backorderedStockIn } from '../cells/numeric-fields';
import { columnOf, fieldsByKey, type Layout } from '../table/layout';
import { kindIn, withSize } from './variant-options';
import { attempt, excerpt } from '../issues';
import type { Row, FilledCell } from '../table/row';
import { sizedIn } from '../cells/sizes';
import type { Column, Table } from '../table/table';
import { htmlIn, lastOfPath, lineIn, subtitleOf } from '../cells/text-fields';

const HEADINGS = {
  name: ['name'],
  sku: ['sku'],
  onSale: ['published'],
  isTrending: ['isfeatured'],
  subtitle: ['shortdescription'],
  description: ['description'],
  stock: ['stock'],
  price: ['saleprice'],
  listPrice: ['regularprice'],
  category: ['categories'],
  searchTerms: ['tags'],
  pictures: ['images'],
  // Not WooCommerce's, but a seller or a GST plugin may add them.
  nameTa: ['tamilname'],
  district: ['district'],
  hsn: ['hsn', 'hsncode', 'metahsncode', 'metahsnprodid'],
  gstPercent: ['gst', 'gstrate'],
};
const GRAMS: Record<string, number> = { weightkg: 1000, weightg: 1, weightlbs: 453.592, weightoz: 28.3495 };
const TYPE = /^(simple|variable|variation|grouped|external)\b/i;
const NOT_SOLD = { grouped: 'it is a group of other products', external: 'it is a link to another site' };
const SHORTCODE = /\[\/?(?:[a-z]+_\w+|caption|gallery|embed|video)(?: [^[\]]*)?\]/g;

export function wooLayout(table: Table): Layout | undefined {
  const hasTypes = columnOf(table, 'type')?.samples.some((text) => TYPE.test(text));
  const hasOwnHeadings =
    columnOf(table, 'regularprice') &&
    columnOf(table, 'isfeatured', 'visibilityincatalog', 'attribute1values', 'parent');
  const isWoo = hasOwnHeadings || (hasTypes && columnOf(table, 'regularprice', 'parent', 'published'));
  return isWoo ? { format: 'woocommerce', fields: fieldsByKey(table, HEADINGS) } : undefined;
}

/** WordPress writes a line end as \n, and means it. */
function postIn({ text }: FilledCell): string | undefined {
  const post = text.replace(/(?<!\\)\n?\\n/g, '\n').replaceAll('\\\\n', '\\n');
  return htmlIn({ text: post.replace(SHORTCODE, '') });
}

/** WordPress stores & in a name as &amp;. */
function unescaped(text: string): string {
  return text.replace(/&#?\w+;/g, (entity) => htmlIn({ text: entity }) ?? ' ');
}

function productOf(row: Row, layout: Layout): ProductFields {
  return productIn(row, layout, {
    name: (cell) => unescaped(lineIn(cell)),
    description: postIn,
    subtitle: (cell) => subtitleOf(cell, postIn(cell)),
    searchTerms: (cell) => unescaped(lineIn(cell)),
    // Of several, the first. But Sweets, Sweets > Halwa is one category, named with its parent.
    category({ text }) {
      const paths = text.split(/(?<!\\),/).map((path) => path.trim().replaceAll('\\,', ','));
      const [first = ''] = paths.filter(lastOfPath);
      const name = lastOfPath(paths.find((path) => path.startsWith(`${first} >`)) ?? first);
      return name && unescaped(name);
    },
  });
}

/** The columns that no field of ours stands for. */
function wooColumns(table: Table): Record<
  'id' | 'type' | 'parent' | 'inStock' | 'starts' | 'ends' | 'weight',
  Column | undefined
> & {
  attributes: (Column | undefined)[][];
} {
  const numbers = table.columns.flatMap(({ key }) => /^attribute(\d+)values$/.exec(key)?.[1] ?? []);
  return {
    id: columnOf(table, 'id'),
    type: columnOf(table, 'type'),
    parent: columnOf(table, 'parent'),
    inStock: columnOf(table, 'instock'),
    starts: columnOf(table, 'datesalepricestarts'),
    ends: columnOf(table, 'datesalepriceends'),
    weight: columnOf(table, ...Object.keys(GRAMS)),
    attributes: numbers
      .sort((a, b) => Number(a) - Number(b))
      .map((n) => [columnOf(table, `attribute${n}name`), columnOf(table, `attribute${n}values`)]),
  };
}
type WooColumns = ReturnType<typeof wooColumns>;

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

function packOf(
  row: Row,
  layout: Layout,
  columns: WooColumns,
  name: Located<string> | undefined,
  now: Date,
): ParsedPack {
  const { fields } = layout;
  const regular = priceOf(row, fields.listPrice, layout);
  const sale =
    row.text(fields.price) && isSaleOn(row, columns, now)
      ? otherPriceOf(row, fields.price, layout)
      : undefined;
  const counts = countsIn(row, layout, (cell) =>
    /^parent$/i.test(cell.text) ? undefined : backorderedStockIn(cell),
  );
  counts.stock ??= row.read(columns.inStock, (cell) => {
    if (/^(0|no|false)$/i.test(cell.text)) return 0;
    cell.warnOnce('uncounted');
    return undefined;
  });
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
    ...counts,
    ...withListPrice(row, layout, sale ?? regular, regular),
    ...withSize(kindIn(row, options), row, name, weight),
  };
}

/** A variable product has its text, and each variation, anywhere in the file, names it by SKU or as id:12. */
export function wooEntries(table: Table, rows: Row[], layout: Layout, now: Date): Entry[] {
  const { fields } = layout;
  const columns = wooColumns(table);
  const typeOf = (row: Row): string =>
    /^[\w-]*/.exec(row.text(columns.type).toLowerCase())?.[0] ||
    (row.text(columns.parent) ? 'variation' : 'simple');
  const entryOf = (row: Row, product: ProductFields, key = `row ${row.number}`): Entry => ({
    key,
    row,
    product,
    pictures: picturesOf(row, [fields.pictures]),
    packs: [],
  });

  const parents = new Map<string, Entry>();
  const entries: Entry[] = [];
  for (const row of rows.filter((one) => typeOf(one) !== 'variation')) {
    const type = typeOf(row);
    if (type === 'grouped' || type === 'external') {
      row.warn(columns.type, 'nothingToSell', { name: excerpt(row.text(fields.name)), kind: NOT_SOLD[type] });
      continue;
    }
    const entry = entryOf(row, productOf(row, layout));
    if (!row.text(fields.name) && !row.text(fields.sku)) row.refuse(fields.name, 'noName');
    entries.push(entry);
    if (!type.startsWith('variable')) entry.packs.push(packOf(row, layout, columns, entry.product.name, now));
    else
      for (const name of [row.text(fields.sku), `id:${row.text(columns.id)}`])
        parents.set(name.toLowerCase(), entry);
  }

  for (const row of rows.filter((one) => typeOf(one) === 'variation')) {
    const named = row.text(columns.parent).toLowerCase();
    const parent = named ? (parents.get(named) ?? parents.get(`id:${named}`)) : undefined;
    if (parent?.product.onSale?.value !== false && /^(0|-1)$/.test(row.text(fields.onSale))) {
      row.warn(fields.onSale, 'nothingToSell', {
        name: excerpt(row.text(fields.name)),
        kind: 'this variation is switched off',
      });
      continue;
    }
    // By its SKU it may still be a pack that the shop has.
    if (!parent && !row.text(fields.sku)) row.refuse(columns.parent, 'noParent');
    const entry = entryOf(row, {}, parent?.key);
    entries.push({ ...entry, packs: [packOf(row, layout, columns, parent?.product.name, now)] });
  }
  return entries;
}
