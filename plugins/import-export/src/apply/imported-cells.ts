import { BLANK_PRODUCT, type StoredProduct } from '@porunai/catalogue/service';
import type { ImportField } from '@porunai/domain/catalogue/import-fields';
import { asExported } from '../export/export-rows';
import { addedSku, exportedSku, rowKey } from '../merge/baselines';
import {
  cellKey,
  digestsIn,
  fileValues,
  PACK_FIELDS,
  packValues,
  PRODUCT_FIELDS,
  productValues,
  type Digests,
} from '../merge/cells';
import {
  recordAddedProduct,
  recordImportedCells,
  type ImportedCells,
  type ImportedRows,
} from '../merge/snapshots';
import type { PackPlan, ProductPlan } from '../plan/plan';
import { savesProduct } from '../plan/product';

// Remembers what the rows of an export wrote, so that the same file again undoes nothing.

function packsOf({ packs }: ProductPlan, { parsed }: ImportedRows): PackPlan[] {
  return packs.filter((pack) => parsed.packs.includes(pack.parsed));
}

/** A row that no export had, at its first import or as it brings its pack back. */
function isFirstImport({ parsed, before }: PackPlan, { snapshot }: ImportedRows): boolean {
  return !snapshot || !exportedSku(parsed, snapshot) || (!before && Boolean(addedSku(parsed, snapshot)));
}

/** An added row is remembered even where it changes nothing, since the shop may change later. */
export function rowsToRecord(plan: ProductPlan): ImportedRows[] {
  return (plan.target.importedRows ?? []).filter(
    (rows) =>
      savesProduct(plan) || !rows.snapshot || packsOf(plan, rows).some((pack) => isFirstImport(pack, rows)),
  );
}

function productAfter({ target, fields, groups, needs }: ProductPlan): StoredProduct {
  const product = { ...BLANK_PRODUCT, ...target.before, ...fields, ...groups } as StoredProduct;
  return asExported(product, needs.length > 0);
}

function importedCellsOf(
  plan: ProductPlan,
  rows: ImportedRows,
  skus: Map<PackPlan | undefined, string>,
): Omit<ImportedCells, 'revision'> {
  const { snapshot, parsed } = rows;
  const earlier = snapshot?.imported;
  const addedSkus = { ...earlier?.addedSkus };
  const added: Digests = snapshot ? {} : digestsIn('', PRODUCT_FIELDS, productValues(productAfter(plan)));
  const values = fileValues(parsed);
  // These may have failed, as a picture that wasn't sent does. They must count next time.
  if (!plan.pictures) delete values.pictures;
  for (const kind of ['category', 'district'] as const) if (!plan.groups[kind]) delete values[kind];
  const said = digestsIn('', PRODUCT_FIELDS, values);

  for (const pack of packsOf(plan, rows)) {
    const isFirst = isFirstImport(pack, rows);
    const sku = (!isFirst && snapshot && exportedSku(pack.parsed, snapshot)) || (skus.get(pack) ?? '');
    const [inFile, after] = [fileValues(pack.parsed), packValues(pack.after)];
    const isWritten = (field: ImportField): boolean =>
      (field !== 'mrp' && field !== 'barcode') || pack.after[field] !== (pack.before?.[field] ?? null);
    Object.assign(said, digestsIn(sku, PACK_FIELDS.filter(isWritten), inFile));
    if (!isFirst) continue;
    addedSkus[rowKey(pack.parsed)] = sku;
    for (const field of PACK_FIELDS) added[cellKey(sku, field)] = '';
    Object.assign(added, digestsIn(sku, PACK_FIELDS, after));
  }

  const taken = Object.fromEntries(
    Object.entries(said).filter(
      ([key, digest]) => digest !== (added[key] ?? snapshot?.cells[key]) || earlier?.taken?.[key],
    ),
  );
  const cells = { ...rows.cells, ...taken };
  // A name that only found the product, as its Tamil name does, was not written.
  if (!('name' in plan.fields) && !rows.cells.name) delete cells.name;
  return {
    cells,
    taken: { ...earlier?.taken, ...taken },
    added: { ...earlier?.added, ...added },
    addedSkus,
  };
}

/** In the transaction that writes the product. `skus` has the SKU that each of its packs then has. */
export async function recordImportedRows(
  plan: ProductPlan,
  productId: string,
  skus: Map<PackPlan | undefined, string>,
): Promise<void> {
  const revision = (plan.target.before?.revision ?? 0) + Number(savesProduct(plan));
  for (const rows of rowsToRecord(plan)) {
    const imported = { revision, ...importedCellsOf(plan, rows, skus) };
    if (rows.addedKey) await recordAddedProduct(productId, rows.addedKey, imported);
    else if (rows.snapshot) await recordImportedCells(rows.snapshot.code, imported);
  }
}
