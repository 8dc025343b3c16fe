import { keptSkus, kindOf, packKey, packTitle, type SavedPack } from '@porunai/domain/catalogue/pack';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { openStock } from '@porunai/inventory/service';
import { now } from '@porunai/kit/clock';
import { newId } from '@porunai/kit/db/ids';
import { invalidContent } from '@porunai/kit/http/errors';
import { withContents } from '../boxes/listings';
import { listingOf, type Listing } from '../read-model/listing';
import { updateComponentRow, findAll } from '../entries/repository';
import type { StoredProduct } from '../entries/stored';
import { skus } from '../tables';

/** False if the SKU was ever given out before. */
async function claim(sku: string, product: StoredProduct, label: string): Promise<boolean> {
  const claimed = await skus()
    .insert({ sku, product_id: product.documentId, label, created_at: now() })
    .onConflict('sku')
    .ignore()
    .returning('sku');
  if (claimed.length > 0) await openStock(sku);
  return claimed.length > 0;
}

/** Such as TIR-7K3M9Q. It says nothing of size or price, since those may be corrected. */
async function issueSku(product: StoredProduct, label: string): Promise<string> {
  const prefix = (product.slug ?? '')
    .replace(/[^a-z]/gi, '')
    .padEnd(3, 'x')
    .slice(0, 3);
  for (;;) {
    const sku = `${prefix}-${newId(6)}`.toUpperCase();
    if (await claim(sku, product, label)) return sku;
  }
}

function savedPacks(product: StoredProduct | undefined): SavedPack[] {
  return (product?.packs ?? []).map((pack) => {
    const kind = kindOf(pack);
    return { id: pack.id, sku: pack.sku, label: kind ? packKey(kind) : '' };
  });
}

/** An import or an API caller may give a new pack the seller's own SKU, but never one that is another pack's. */
async function claimNamed(product: StoredProduct, packs: SavedPack[]): Promise<void> {
  for (const [index, { sku, label }] of packs.entries()) {
    if (!sku) continue;
    await claim(sku, product, label);
    const owner = await skus().where({ sku }).first();
    if (owner?.product_id !== product.documentId || packs.findIndex((pack) => pack.sku === sku) < index)
      throw invalidContent([errorAt(['packs', index, 'sku'], 'product.skuTaken', { sku })]);
  }
}

/** After a save, gives each pack back the SKU that it had, or a new one. Gives them in the packs' order. */
export async function assignSkus(
  product: StoredProduct,
  before: StoredProduct | undefined,
  areNamed: boolean,
): Promise<string[]> {
  const packs = savedPacks(product);
  if (areNamed) await claimNamed(product, packs);
  const owned = await skus().where({ product_id: product.documentId }).orderBy('created_at');
  const kept = keptSkus(savedPacks(before), packs, owned, areNamed);
  const assigned = [];
  for (const [index, pack] of product.packs.entries()) {
    const label = packs[index]?.label ?? '';
    const sku = kept[index] ?? (await issueSku(product, label));
    await updateComponentRow('shop.pack', pack, { sku, title: packTitle(pack) });
    if (owned.some((row) => row.sku === sku && row.label !== label))
      await skus().where({ sku }).update({ label });
    assigned.push(sku);
  }
  return assigned;
}

/** The products, on sale or not, that have these packs now. Read from the database, so it is right inside a transaction. */
export async function listingsWithSkus(wanted: string[]): Promise<Map<string, Listing>> {
  const owners = await skus().whereIn('sku', [...new Set(wanted)]);
  const products = await findAll('product', { documentId: { $in: owners.map((row) => row.product_id) } });
  return new Map(
    products
      .map(listingOf)
      .map(withContents)
      .flatMap((listing) => listing.packs.map(({ sku }) => [sku, listing])),
  );
}

/** The id of the product that each SKU ever issued was for. */
export async function skuOwners(): Promise<Map<string, string>> {
  return new Map((await skus().select('sku', 'product_id')).map((row) => [row.sku, row.product_id]));
}
