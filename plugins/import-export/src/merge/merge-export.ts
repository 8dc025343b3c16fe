import { setImmediate } from 'node:timers/promises';
import type { StoredProduct } from '@porunai/catalogue/service';
import { asExported } from '../export/export-rows';
import type { ParsedFile, ParsedProduct } from '../parse/parsed-file';
import type { PlanContext } from '../plan/plan';
import { findBaselines } from './baselines';
import type { Digests } from './cells';
import type { Conflict } from './conflicts';
import { mergeProduct, type Merge } from './merge-product';
import { withEmptyCells } from './overwrite';
import type { Snapshot } from './snapshots';

// An export of this shop is compared three ways: with what it said when it was made, and with the shop as it is now.

const MERGED_AT_ONCE = 100;

export interface MergedFile {
  products: ParsedProduct[];
  conflicts: Conflict[];
  keptNewer: number;
  isOwnExport: boolean;
  /** By product, and then by export code: the cells to remember as that export's own work. */
  imported: Map<string, Map<string, Digests>>;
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

/** Any other file passes through as it is. */
export async function mergeExport(file: ParsedFile, context: PlanContext): Promise<MergedFile> {
  const merged: MergedFile = {
    products: [],
    conflicts: [],
    keptNewer: 0,
    isOwnExport: false,
    imported: new Map(),
  };
  for (const [at, { parsed, snapshot, isGuessed = false }] of (
    await findBaselines(file, context.shop)
  ).entries()) {
    if (at % MERGED_AT_ONCE === 0) await setImmediate();
    const product = snapshot && productNow(snapshot, parsed, context);
    merged.isOwnExport ||= Boolean(snapshot);
    if (!snapshot || context.choices.overwrite) {
      merged.products.push(
        snapshot && product ? withEmptyCells(parsed, { snapshot, product }, file.mapping) : parsed,
      );
      continue;
    }
    const merge: Merge = {
      snapshot,
      isGuessed,
      context,
      product,
      conflicts: [],
      imported: {},
      keepsNewer: false,
    };
    const kept = mergeProduct(merge, parsed);
    if (kept) merged.products.push(kept);
    merged.conflicts.push(...merge.conflicts);
    merged.keptNewer += Number(merge.keepsNewer);
    if (product && Object.keys(merge.imported).length > 0) {
      const byCode = merged.imported.get(product.documentId) ?? new Map<string, Digests>();
      merged.imported.set(product.documentId, byCode.set(snapshot.code, merge.imported));
    }
  }
  return merged;
}
