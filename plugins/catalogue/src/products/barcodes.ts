import { barcodeKey, tidyBarcode } from '@porunai/domain/catalogue/barcode';
import { errorAt, type ContentError } from '@porunai/domain/validation/content-errors';
import { db } from '@porunai/kit/db/database';
import type { Knex } from 'knex';
import type { StoredProduct } from '../entries/stored';
import { listingsWithCode } from '../read-model/products';

export function tidyBarcodes(data: Record<string, unknown>): void {
  if (!Array.isArray(data.packs)) return;
  for (const pack of data.packs as ({ barcode?: unknown } | null)[])
    if (typeof pack?.barcode === 'string') pack.barcode = tidyBarcode(pack.barcode) || null;
}

/** The row ids of the products, on sale or not, with a pack whose `barcodeKey` is that of this code. */
export function productsWithBarcode(knex: Knex, code: string): Knex.QueryBuilder {
  const packs = knex('components_shop_packs')
    .select('id')
    .whereNotNull('barcode')
    .whereRaw("lower(ltrim(barcode, '0')) = ?", [barcodeKey(code)]);
  return knex('products_cmps').select('entity_id').where({ field: 'packs' }).whereIn('cmp_id', packs);
}

/** The packs that a scanned SKU or barcode names. One that was sold may have gone off sale since, so those are found too. */
export async function skusWithCode(code: string): Promise<string[]> {
  const [sku, key] = [code.toLowerCase(), barcodeKey(tidyBarcode(code))];
  const onSale = listingsWithCode(code)
    .flatMap(({ packs }) => packs)
    .filter((pack) => pack.sku.toLowerCase() === sku || (pack.barcode && barcodeKey(pack.barcode) === key));
  if (onSale.length > 0) return onSale.map((pack) => pack.sku);
  return db()('components_shop_packs')
    .whereRaw("lower(sku) = ? or lower(ltrim(barcode, '0')) = ?", [sku, key || null])
    .pluck('sku');
}

/** The barcodes that this save gives a product, and that another product has. */
export async function takenBarcodes(
  saved: StoredProduct,
  before: StoredProduct | undefined,
): Promise<ContentError[]> {
  const errors: ContentError[] = [];
  for (const [index, { barcode }] of saved.packs.entries()) {
    if (!barcode || before?.packs.some((pack) => pack.barcode === barcode)) continue;
    const other: { name: string } | undefined = await db()('products')
      .whereIn('id', productsWithBarcode(db(), barcode))
      .whereNot({ id: saved.id })
      .first('name');
    if (other) errors.push(errorAt(['packs', index, 'barcode'], 'barcode.taken', { barcode, ...other }));
  }
  return errors;
}
