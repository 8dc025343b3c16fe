import { nameKey } from '@porunai/domain/catalogue/import-fields';
import { indexBy } from '../index-by';
import type { ParsedProduct } from '../parse/parsed-file';
import { handleOf } from '../plan/product-matching';
import type { ShopState } from '../plan/shop-state';
import { hashOf } from './cells';
import { addedCode, findSnapshots, type Baseline, type Snapshot } from './snapshots';

// Rows that the owner adds to an export have no code. They are compared with what their first import left.

function addedKeyOf(parsed: ParsedProduct): string {
  const name = handleOf(parsed) ?? nameKey(parsed.name?.value ?? `sku ${parsed.packs[0]?.sku?.value}`);
  return `added ${hashOf(name)}`;
}

/** The ids of the products that the rows name by slug or SKU. */
function ownersOf(parsed: ParsedProduct, shop: ShopState): string[] {
  const owners = parsed.packs.map(({ sku }) => sku && shop.packByCode(sku.value)?.product);
  return [...new Set([shop.bySlug.get(handleOf(parsed) ?? ''), ...owners])].flatMap(
    (owner) => owner?.documentId ?? [],
  );
}

/** Gives the products that no export had their `addedKey` and, once they have been imported, a snapshot. */
export async function withAddedProducts(baselines: Baseline[], shop: ShopState): Promise<Baseline[]> {
  const added = baselines.filter(({ snapshot }) => !snapshot).map(({ parsed }) => parsed);
  const byKey = indexBy(await findSnapshots('slug', added.map(addedKeyOf)), ({ slug }) => slug);
  const byOwner = indexBy(
    await findSnapshots('code', added.flatMap((parsed) => ownersOf(parsed, shop)).map(addedCode)),
    ({ productId }) => productId,
  );
  // A file that has a product's exported rows is newer than the one that added it.
  const exported = new Set(baselines.map(({ snapshot }) => snapshot?.productId));

  function snapshotOf(parsed: ParsedProduct, key: string, owner: string | undefined): Snapshot | undefined {
    if (!owner) {
      const known = (byKey.get(key) ?? []).filter(({ productId }) => !exported.has(productId));
      return known.find(({ productId }) => shop.bySlug.has(productId)) ?? known[0];
    }
    const [snapshot] = byOwner.get(owner) ?? [];
    // One product's SKU beside another's name is for the plan to refuse.
    const namesOther = shop.named(parsed.name?.value ?? '').some(({ documentId }) => documentId !== owner);
    return snapshot?.slug === key || !namesOther ? snapshot : undefined;
  }

  return baselines.map((baseline) => {
    if (baseline.snapshot) return baseline;
    const { parsed } = baseline;
    const [[owner, another], addedKey] = [ownersOf(parsed, shop), addedKeyOf(parsed)];
    return another ? baseline : { parsed, addedKey, snapshot: snapshotOf(parsed, addedKey, owner) };
  });
}
