import { keptSkus, packLabel, type SavedPack } from '@porunai/domain/pack';
import { openStock } from '@porunai/inventory/service';
import { now } from '@porunai/kit/clock';
import { newId } from '@porunai/kit/ids';
import { setPackSku, type StoredProduct } from './content';
import { skus } from './tables';

/** Such as TIR-7K3M9Q. It says nothing of size or price, since those may be corrected. */
async function issueSku(product: StoredProduct, label: string): Promise<string> {
  const prefix = (product.slug ?? '')
    .replace(/[^a-z]/gi, '')
    .padEnd(3, 'x')
    .slice(0, 3);
  for (;;) {
    const sku = `${prefix}-${newId(6)}`.toUpperCase();
    const issued = await skus()
      .insert({ sku, product_id: product.documentId, label, created_at: now() })
      .onConflict('sku')
      .ignore()
      .returning('sku');
    if (issued.length === 0) continue;
    await openStock(sku);
    return sku;
  }
}

function savedPacks(product: StoredProduct | undefined): SavedPack[] {
  return (product?.packs ?? []).map(({ id, sku, value, unit }) => ({
    id,
    sku,
    label: value && unit ? packLabel({ value, unit }) : '',
  }));
}

/** After a save, gives each pack back the SKU that it had, or a new one. */
export async function settleSkus(product: StoredProduct, before: StoredProduct | undefined): Promise<void> {
  const owned = await skus().where({ product_id: product.documentId }).orderBy('created_at');
  const packs = savedPacks(product);
  const kept = keptSkus(savedPacks(before), packs, owned);
  for (const [index, { id, label, sku: carried }] of packs.entries()) {
    const sku = kept[index] ?? (await issueSku(product, label));
    if (sku !== carried) await setPackSku(id, sku);
    if (owned.some((row) => row.sku === sku && row.label !== label))
      await skus().where({ sku }).update({ label });
  }
}
