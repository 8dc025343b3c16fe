import type { StoredProduct } from '@porunai/catalogue/service';
import type { ImportField } from '@porunai/domain/catalogue/import-fields';
import type { ParsedFile, ParsedProduct } from '../parse/parsed-file';
import { exportedSku } from './baselines';
import { cellKey, digestOf, packValues, productValues, PRODUCT_FIELDS, type Values } from './cells';
import type { Snapshot } from './snapshots';

/** A product needs these to be found or to stay on sale. */
const NEVER_EMPTIED: ImportField[] = ['handle', 'name', 'onSale', 'category', 'district', 'pictures'];
const EMPTIED_IN_PACK: ImportField[] = ['variant', 'shippingGrams', 'maxQuantity', 'box', 'mrp', 'barcode'];
const EMPTY: Values = { faqs: [], variant: '' };

/** To undo a mistake, a cell that was empty in the export, and still is, empties its field too. */
export function withEmptyCells(
  parsed: ParsedProduct,
  { snapshot, product }: { snapshot: Snapshot; product: StoredProduct },
  mapping: ParsedFile['mapping'],
): ParsedProduct {
  function emptied<Rows extends { row: number }>(
    rows: Rows,
    sku: string,
    fields: ImportField[],
    shop: Values,
  ): Rows {
    const cells = fields
      .filter((field) => mapping[field] && !rows[field as keyof Rows])
      .filter((field) => !snapshot.cells[cellKey(sku, field)] && digestOf(field, shop[field]))
      .map((field) => [field, { row: rows.row, column: mapping[field], value: EMPTY[field] ?? null }]);
    return { ...rows, ...Object.fromEntries(cells) };
  }
  const packs = parsed.packs.map((pack) => {
    const sku = exportedSku(pack, snapshot);
    const stored = product.packs.find((one) => one.sku === sku);
    return sku && stored ? emptied(pack, sku, EMPTIED_IN_PACK, packValues(stored)) : pack;
  });
  const fields = PRODUCT_FIELDS.filter((field) => !NEVER_EMPTIED.includes(field));
  return emptied({ ...parsed, packs }, '', fields, productValues(product));
}
