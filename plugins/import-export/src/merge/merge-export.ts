import { setImmediate } from 'node:timers/promises';
import type { StoredProduct } from '@porunai/catalogue/service';
import { asExported } from '../export/export-rows';
import type { ParsedFile, ParsedProduct } from '../parse/parsed-file';
import type { PlanContext } from '../plan/plan';
import { findBaselines } from './baselines';
import type { Conflict } from './conflicts';
import { mergeProduct, withHandle, type Merge } from './merge-product';
import { withEmptyCells } from './overwrite';
import type { Baseline, ImportedRows, Snapshot } from './snapshots';

// An export of this shop is compared three ways: with what it said when it was made, and with the shop as it is now.

const MERGED_AT_ONCE = 100;

export interface MergedFile {
  products: ParsedProduct[];
  conflicts: Conflict[];
  keptNewer: number;
  isOwnExport: boolean;
  /** By row: what to remember as that export's own work. */
  imported: Map<number, ImportedRows>;
}

/** One that was deleted and then imported again still answers to its old SKUs. */
function productNow(
  snapshot: Snapshot,
  { packs }: ParsedProduct,
  { shop }: PlanContext,
): StoredProduct | undefined {
  const product =
    shop.bySlug.get(snapshot.productId) ??
    packs.map(({ sku }) => sku && shop.packByCode(sku.value)?.product).find(Boolean);
  return product && asExported(product, shop.history.products.get(product.documentId)?.sale === 'waiting');
}

/** Gives the rows that count, and notes in `merged` what was left out. */
function mergeRows(
  baseline: Baseline,
  merged: MergedFile,
  { mapping }: ParsedFile,
  context: PlanContext,
): ImportedRows | undefined {
  const { parsed, snapshot, addedKey, isGuessed = false } = baseline;
  if (!snapshot) return { ...baseline, cells: {} };
  const product = productNow(snapshot, parsed, context);
  const afresh = { ...baseline, snapshot: addedKey && !product ? undefined : snapshot, cells: {} };
  if (context.choices.overwrite) {
    if (!product) return afresh;
    const emptied = withEmptyCells(parsed, { snapshot, product }, mapping);
    if (snapshot.imported) snapshot.imported.taken = {};
    return { ...afresh, parsed: addedKey ? withHandle(emptied, product) : emptied };
  }
  const merge: Merge = {
    ...{ snapshot, isGuessed, context, product, isAdded: Boolean(addedKey) },
    ...{ conflicts: [], imported: {}, keepsNewer: false },
  };
  const kept = mergeProduct(merge, parsed);
  merged.conflicts.push(...merge.conflicts);
  merged.keptNewer += Number(merge.keepsNewer);
  return kept && { ...afresh, parsed: kept, cells: merge.imported };
}

/** Any other file passes through as it is. */
export async function mergeExport(file: ParsedFile, context: PlanContext): Promise<MergedFile> {
  const merged: MergedFile = {
    products: [],
    conflicts: [],
    keptNewer: 0,
    isOwnExport: false,
    imported: new Map(),
  };
  for (const [at, baseline] of (await findBaselines(file, context.shop)).entries()) {
    if (at % MERGED_AT_ONCE === 0) await setImmediate();
    merged.isOwnExport ||= Boolean(baseline.snapshot);
    const rows = mergeRows(baseline, merged, file, context);
    if (!rows) continue;
    const { parsed, snapshot, addedKey } = rows;
    // A copy, since matching may add another's rows to it.
    merged.products.push({ ...parsed, packs: [...parsed.packs] });
    if (snapshot || addedKey) for (const { row } of [parsed, ...parsed.packs]) merged.imported.set(row, rows);
  }
  return merged;
}
