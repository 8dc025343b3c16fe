import { keptSkus, type SavedPack } from '@porunai/domain/pack';
import { openStock } from '@porunai/inventory/service';
import { now } from '@porunai/kit/clock';
import { newId } from '@porunai/kit/ids';
import { setPackSku, type StoredProduct } from './content';
import { skus } from './tables';

/** Such as TIR-7K3M9Q. It says nothing of size or price, since those may be corrected. */
async function issueSku(product: StoredProduct): Promise<string> {
  const prefix = (product.slug ?? '')
    .replace(/[^a-z]/gi, '')
    .padEnd(3, 'x')
    .slice(0, 3);
  for (;;) {
    const sku = `${prefix}-${newId(6)}`.toUpperCase();
    const issued = await skus()
      .insert({ sku, product_id: product.documentId, created_at: now() })
      .onConflict('sku')
      .ignore()
      .returning('sku');
    if (issued.length === 0) continue;
    await openStock(sku);
    return sku;
  }
}

/** After a save, gives each pack back the SKU that it had, or a new one. */
export async function settleSkus(product: StoredProduct, packsBefore: SavedPack[]): Promise<void> {
  const owned = await skus().where({ product_id: product.documentId }).pluck('sku');
  const kept = keptSkus(packsBefore, product.packs, owned);
  for (const [index, pack] of product.packs.entries()) {
    const sku = kept[index] ?? (await issueSku(product));
    if (sku !== pack.sku) await setPackSku(pack.id, sku);
  }
}
