import { MAX_IMPORT_ROWS, nameKey } from '@porunai/domain/catalogue/import-fields';
import type { PackSize } from '@porunai/domain/catalogue/pack';
import type { Located } from '../parsed-file';
import { picturesOf, type Entry, type ProductFields } from '../entry';
import { unusedColumns, type Layout } from '../table/layout';
import { sizePriceColumns } from './price-list-layout';
import { listPack, packsBySize } from './price-list-packs';
import { attempt, fileError } from '../issues';
import type { Row } from '../table/row';
import { isSameSize, sizedIn, sizeIn, splitSize } from '../cells/sizes';
import { isFigure, type Column, type Table } from '../table/table';

/** How a list is read, and which of its columns that uses. */
interface ListReading {
  layout: Layout;
  pictures: Column[];
  sizePrices: Column[];
}

/** What a row says of its product. Nothing for a row that is passed over. */
export type ProductReader = (row: Row, layout: Layout) => ProductFields | undefined;

export function listReading(table: Table, layout: Layout): ListReading {
  const fields = { ...layout.fields };
  const more = unusedColumns(table, fields).filter(({ meaning }) => meaning?.field === 'pictures');
  const pictures = fields.pictures ? [fields.pictures, ...more] : [];
  const sizePrices = sizePriceColumns(table, fields);
  if (sizePrices.length === 1)
    return { layout: { ...layout, fields: { ...fields, price: sizePrices[0] } }, pictures, sizePrices: [] };
  // One code, stock, weight or MRP can't be shared out among a row's several packs.
  if (sizePrices.length > 1)
    for (const field of ['sku', 'stock', 'mrp', 'listPrice', 'barcode', 'unit', 'shippingGrams'] as const)
      delete fields[field];
  return { layout: { ...layout, fields }, pictures, sizePrices };
}

/** The column of a row's only cell, if that is neither a pack's size nor its price: SWEETS, or Prices include GST. */
function loneColumn(row: Row, table: Table, { fields }: Layout): Column | undefined {
  const filled = table.columns.filter((column) => row.text(column));
  const [only, other] = filled.filter(
    (column) => column.meaning?.field !== 'ignored' || !isFigure(row.text(column)),
  );
  if (other) return undefined;
  const text = row.text(only);
  const isPack = only === fields.size ? attempt(() => sizedIn(text)) : only !== fields.name && isFigure(text);
  return isPack ? undefined : (only ?? filled[0]);
}

/** Takes a size out of the name: Halwa 250g. A name that is only a size stands under its product's. */
function takeSize(product: ProductFields, row: Row, { fields }: Layout): Located<PackSize> | undefined {
  const { name } = product;
  if (!name) return undefined;
  const stated = row.text(fields.size);
  const alone = stated ? undefined : attempt(() => sizeIn(name.value));
  const { size, rest } = alone ? { size: alone, rest: '' } : (attempt(() => splitSize(name.value)) ?? {});
  const statedSize = stated ? attempt(() => sizeIn(stated, fields.size?.meaning?.unit)) : size;
  if (!size || !statedSize || !isSameSize(size, statedSize)) return undefined;
  product.name = rest ? { ...name, value: rest } : undefined;
  return { ...name, value: size };
}

/** Reads a plain list, or the shop's own export. A row without a name is one more pack of the product above. */
export function listEntries(
  table: Table,
  rows: Row[],
  { layout, pictures, sizePrices }: ListReading,
  productOf: ProductReader,
): Entry[] {
  const { fields, format } = layout;
  const entries: Entry[] = [];
  let packCount = 0;
  let above: { key: string; isLost: boolean } | undefined;
  for (const [at, row] of rows.entries()) {
    const lone = loneColumn(row, table, layout);
    const next = rows[at + 1];
    const nextName = next?.text(fields.name) ?? '';
    const headsPacks =
      lone === fields.name &&
      next &&
      !loneColumn(next, table, layout) &&
      (!nextName || attempt(() => sizeIn(nextName)));
    if (lone && !headsPacks) {
      row.warn(lone, 'headingRow');
      above = undefined;
      continue;
    }
    const product = productOf(row, layout);
    if (!product) continue;
    const gstPercent = product.gstPercent?.value;
    const named = format === 'porunai' || sizePrices.length > 0 ? undefined : takeSize(product, row, layout);
    const packs =
      sizePrices.length > 0
        ? packsBySize(row, layout, sizePrices, gstPercent)
        : listPack(row, layout, named, gstPercent);
    packCount += packs.length;
    if (packCount > MAX_IMPORT_ROWS) throw fileError('tooManyPacks');
    const [pack] = packs;
    const isNameLost = !product.name && !named && row.text(fields.name) !== '';
    const own = product.handle
      ? `handle ${product.handle.value.toLowerCase()}`
      : product.name && `name ${nameKey(product.name.value)}`;
    const tellsPack = named ?? (row.text(fields.size) || row.text(fields.variant));
    const follows = !own && !isNameLost && tellsPack ? above : undefined;
    if ((!own && !follows && !pack?.sku && !isNameLost) || follows?.isLost)
      row.refuse(fields.name ?? fields.sku, 'noName');
    const key = own ?? follows?.key ?? `row ${row.number}`;
    above =
      own || follows || isNameLost ? { key, isLost: isNameLost || Boolean(follows?.isLost) } : undefined;
    entries.push({ key, row, product, pictures: picturesOf(row, pictures), packs });
  }
  return joinedByName(entries);
}

/** A row added to an export has no slug yet. It joins the product of its name. */
function joinedByName(entries: Entry[]): Entry[] {
  const handles = new Map<string, string>();
  for (const { key, product } of entries.toReversed())
    if (product.handle && product.name) handles.set(`name ${nameKey(product.name.value)}`, key);
  return entries.map((entry) => ({ ...entry, key: handles.get(entry.key) ?? entry.key }));
}
