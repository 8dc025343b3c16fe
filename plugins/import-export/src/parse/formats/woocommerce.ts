import { indexBy } from '../../index-by';
import { gstIn } from '../cells/numeric-fields';
import { htmlIn, lastOfPath, lineIn, subtitleOf, yesOrNoIn } from '../cells/text-fields';
import { picturesOf, productIn, type Entry, type ProductFields } from '../entry';
import { attempt, excerpt, type IssueLog } from '../issues';
import { columnOf, fieldsByKey, type Layout } from '../table/layout';
import type { Row, FilledCell } from '../table/row';
import type { Table } from '../table/table';
import { warnOfUnread } from '../table/unread-columns';
import { markUntaxed } from './untaxed';
import { shareParentStock, warnOfAnyChoice, wooColumns, wooPack, type WooColumns } from './woocommerce-packs';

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
  barcode: ['gtinupceanorisbn', 'barcode'],
  category: ['categories'],
  searchTerms: ['tags'],
  pictures: ['images'],
  // Not WooCommerce's, but a seller or a GST plugin may add them.
  nameTa: ['tamilname'],
  district: ['district'],
  hsn: ['hsn', 'hsncode', 'metahsncode', 'metahsnprodid'],
  gstPercent: ['gst', 'gstrate'],
  mrp: ['mrp', 'metamrp'],
};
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
function postIn(cell: FilledCell): string | undefined {
  const post = cell.text.replace(/(?<!\\)\n?\\n/g, '\n').replaceAll('\\\\n', '\\n');
  return htmlIn({ ...cell, text: post.replace(SHORTCODE, '') });
}

/** WordPress stores & in a name as &amp;. */
function unescaped(text: string): string {
  return text.replace(/&#?\w+;/g, (entity) => htmlIn({ text: entity }) ?? ' ');
}

/** A class is the seller's own name for a rate, such as gst-18 or zero-rate. */
function taxClassIn(cell: FilledCell): number | undefined {
  if (/^(parent|standard)$/i.test(cell.text)) return undefined;
  const [, figure] = /^\D*(\d+)\D*$/.exec(cell.text) ?? [];
  const rate = attempt(() => gstIn({ ...cell, text: figure ?? cell.text }));
  if (rate === undefined) cell.warnOnce('taxClass');
  return rate;
}

function taxOf(row: Row, { fields }: Layout, { taxClass }: WooColumns): ProductFields {
  return row.text(fields.gstPercent) ? {} : { gstPercent: row.read(taxClass, taxClassIn) };
}

function productOf(row: Row, layout: Layout, columns: WooColumns): ProductFields {
  const product = productIn(row, layout, {
    // 2 is a product that waits for review.
    onSale: (cell) => cell.text !== '2' && yesOrNoIn(cell),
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
  const hidden = row.read(columns.visibility, (cell) => {
    if (/^(search|catalog)$/i.test(cell.text)) cell.warnOnce('partlyHidden');
    return /^hidden$/i.test(cell.text) ? false : undefined;
  });
  return { ...product, ...taxOf(row, layout, columns), onSale: hidden ?? product.onSale };
}

/** Whether an attribute is shown on the product's page says nothing of the product. */
function attributeFlags({ columns }: Table): Table['columns'] {
  return columns.filter(({ key }) => /^attribute\d+visible$/.test(key));
}

/** A variable product has its text, and each variation, anywhere in the file, names it by SKU or as id:12. */
export function wooEntries(table: Table, rows: Row[], layout: Layout, issues: IssueLog, now: Date): Entry[] {
  const { fields } = layout;
  const columns = wooColumns(table);
  const reading = { layout, columns, now };
  warnOfUnread(
    table,
    [...Object.values(fields), ...Object.values(columns).flat(2), ...attributeFlags(table)],
    issues,
  );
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
    const entry = entryOf(row, productOf(row, layout, columns));
    if (!row.text(fields.name) && !row.text(fields.sku)) row.refuse(fields.name, 'noName');
    entries.push(entry);
    if (!type.startsWith('variable')) entry.packs.push(wooPack(row, entry.product.name, undefined, reading));
    else
      for (const name of [row.text(fields.sku), `id:${row.text(columns.id)}`])
        parents.set(name.toLowerCase(), entry);
  }

  for (const row of rows.filter((one) => typeOf(one) === 'variation')) {
    const named = row.text(columns.parent).toLowerCase();
    const parent = named ? (parents.get(named) ?? parents.get(`id:${named}`)) : undefined;
    if (parent?.product.onSale?.value !== false && /^(0|-1|2)$/.test(row.text(fields.onSale))) {
      row.warn(fields.onSale, 'nothingToSell', {
        name: excerpt(row.text(fields.name)),
        kind: 'this variation is switched off',
      });
      continue;
    }
    // By its SKU it may still be a pack that the shop has.
    if (!parent && !row.text(fields.sku)) row.refuse(columns.parent, 'noParent');
    const entry = entryOf(row, taxOf(row, layout, columns), parent?.key);
    entries.push({ ...entry, packs: [wooPack(row, parent?.product.name, parent?.row, reading)] });
  }

  const byProduct = indexBy(entries, ({ key }) => key);
  for (const [head, ...variations] of byProduct.values()) {
    if (!head) continue;
    shareParentStock(head, variations, layout);
    warnOfAnyChoice(head, variations, columns);
  }
  // A variation has its parent's tax status.
  markUntaxed(entries, columns.taxStatus, ({ key }) =>
    /^(none|shipping)$/i.test(byProduct.get(key)?.[0]?.row.text(columns.taxStatus) ?? ''),
  );
  return entries;
}
