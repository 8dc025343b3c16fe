import { nameKey } from '@porunai/domain/catalogue/import-fields';
import type { Located, ParsedPack } from '../parsed-file';
import { countsIn, picturesOf, priceOf, productIn, type Entry } from '../entry';
import { sizeIn } from '../cells/sizes';
import { mrpBeside, shopperPrice } from './before-gst';
import { markUntaxed } from './untaxed';
import { warnOfUnread } from '../table/unread-columns';
import { columnOf, fieldsByKey, type Layout } from '../table/layout';
import { kindIn, withSize, type Option } from './variant-options';
import { attempt, excerpt, type IssueLog } from '../issues';
import type { Row } from '../table/row';
import type { Column, Table } from '../table/table';
import { htmlIn, lastOfPath, subtitleOf, yesOrNoIn } from '../cells/text-fields';

/** The old headings first, then those since 2024. */
const HEADINGS = {
  handle: ['handle', 'urlhandle'],
  name: ['title'],
  description: ['bodyhtml', 'description'],
  subtitle: ['seodescription'],
  category: ['type', 'producttype', 'customproducttype'],
  searchTerms: ['tags'],
  onSale: ['status'],
  sku: ['variantsku', 'sku'],
  price: ['variantprice', 'price'],
  mrp: ['mrp', 'variantcompareatprice', 'compareatprice'],
  barcode: ['variantbarcode', 'barcode'],
  stock: ['variantinventoryqty', 'inventoryquantity'],
  pictures: ['imagesrc', 'productimageurl'],
  // Not Shopify's, but a seller may add them before importing.
  nameTa: ['tamilname'],
  district: ['district'],
  hsn: ['hsn', 'hsncode', 'varianthscode', 'hscode'],
  gstPercent: ['gst', 'gstrate'],
};
const TELLING = [
  'variantprice',
  'variantsku',
  'option1value',
  'bodyhtml',
  'imagesrc',
  'productimageurl',
  'variantinventoryqty',
];

export function shopifyLayout(table: Table): Layout | undefined {
  const isShopify =
    columnOf(table, 'urlhandle') ?? (columnOf(table, 'handle') && columnOf(table, ...TELLING));
  return isShopify && { format: 'shopify', fields: fieldsByKey(table, HEADINGS) };
}

/** What a handle's first row says for all of its rows. */
interface Head {
  name: Located<string> | undefined;
  options: Option[];
  isGiftCard: boolean;
}

/** The columns on stock, tax and net quantity that no field of ours stands for. */
function termColumns(
  table: Table,
): Record<'tracker' | 'policy' | 'taxable' | 'measure' | 'measureUnit', Column | undefined> {
  return {
    tracker: columnOf(table, 'variantinventorytracker', 'inventorytracker'),
    policy: columnOf(table, 'variantinventorypolicy', 'inventorypolicy', 'continuesellingwhenoutofstock'),
    taxable: columnOf(table, 'varianttaxable', 'chargetax'),
    measure: columnOf(table, 'unitpricetotalmeasure'),
    measureUnit: columnOf(table, 'unitpricetotalmeasureunit'),
  };
}
type TermColumns = ReturnType<typeof termColumns>;

/** Without a tracker, or told to continue, Shopify sells whatever the stock is. */
function untrackedIn(row: Row, { tracker, policy }: TermColumns): ParsedPack['isUntracked'] {
  const continues = /^(continue|true)$/i.test(row.text(policy));
  const column = continues ? policy : row.text(tracker) ? undefined : tracker;
  return column && { row: row.number, column: column.name, value: true };
}

/** The net quantity, which the seller gave for a price by the unit. */
function measureIn(row: Row, { measure, measureUnit }: TermColumns): ParsedPack['size'] {
  const unit = row.text(measureUnit).replace(/^item$/i, 'pcs');
  return row.read(measure, ({ text }) => attempt(() => sizeIn(`${text} ${unit}`)));
}

/** A product's first row has its text, each variant has a row, and rows with only a picture follow. */
export function shopifyEntries(table: Table, rows: Row[], layout: Layout, issues: IssueLog): Entry[] {
  const { fields } = layout;
  const options = [1, 2, 3].map((n) => [
    columnOf(table, `option${n}name`),
    columnOf(table, `option${n}value`),
  ]);
  const published = columnOf(table, 'published', 'publishedononlinestore');
  const giftCard = columnOf(table, 'giftcard');
  const taxonomy = columnOf(table, 'productcategory', 'standardizedproducttype');
  const pictures = [fields.pictures, columnOf(table, 'variantimage', 'variantimageurl')];
  const weight = { column: columnOf(table, 'variantgrams', 'weightvaluegrams'), grams: 1 };
  const packColumns = [fields.sku, fields.price, fields.stock, ...options.map(([, value]) => value)];
  const heads = new Map<string, Head>();
  const terms = termColumns(table);
  const base = table.columns.filter(({ key }) => key.startsWith('unitpricebase'));
  warnOfUnread(table, [...Object.values(fields), ...Object.values(terms), ...base, published], issues);

  const entries = rows.flatMap((row): Entry[] => {
    const key = row.text(fields.handle).toLowerCase() || nameKey(row.text(fields.name));
    if (heads.get(key)?.isGiftCard) return [];
    if (table.columns.every((column) => column === fields.handle || !row.text(column))) {
      row.warn(fields.handle, 'headingRow');
      return [];
    }
    const product = productIn(row, layout, {
      description: htmlIn,
      subtitle: (cell) => subtitleOf(cell, cell.text),
    });
    const head = heads.get(key) ?? {
      name: product.name,
      options: options.map(([name, column]) => ({ name: row.text(name), column })),
      isGiftCard: /^true$/i.test(row.text(giftCard)),
    };
    heads.set(key, head);
    if (head.isGiftCard) {
      row.warn(giftCard, 'nothingToSell', { name: excerpt(row.text(fields.name)), kind: 'a gift card' });
      return [];
    }
    if (!key) row.refuse(fields.handle, 'noName');
    const isPublished = row.read(published, yesOrNoIn);
    if (isPublished && product.onSale?.value !== false) product.onSale = isPublished;
    product.category ??= row.read(taxonomy, ({ text }) => lastOfPath(text));
    const entry = { key, row, product, pictures: picturesOf(row, pictures) };
    if (!packColumns.some((column) => row.text(column))) return [{ ...entry, packs: [] }];
    const kind = kindIn(row, head.options);
    const paid = shopperPrice(row, layout, fields.price, priceOf(row, fields.price, layout), undefined);
    const pack = {
      ...countsIn(row, layout),
      ...paid,
      ...mrpBeside(row, layout, Boolean(paid.isBeforeGst)),
      ...withSize({ ...kind, size: kind.size ?? measureIn(row, terms) }, row, head.name, weight),
      isUntracked: untrackedIn(row, terms),
    };
    return [{ ...entry, packs: [pack] }];
  });
  // A GST column was added by the seller on purpose.
  if (!fields.gstPercent)
    markUntaxed(entries, terms.taxable, ({ row }) => /^false$/i.test(row.text(terms.taxable)));
  return entries;
}
