import { nameKey } from '@porunai/domain/catalogue/import-fields';
import { stockLevels } from '@porunai/inventory/service';
import { findAll, type GroupKind, type StoredGroup, type StoredProduct } from '../../stored';
import { oldSlugs, skus } from '../../tables';
import { recall, type Memory } from '../memory';

interface FoundPack {
  product: StoredProduct;
  sku: string;
}

/** The whole catalogue, on sale or not, read once so that no row of the file costs a query. */
export interface ShopState {
  /** By slug, old slug or id. */
  byAddress: Map<string, StoredProduct>;
  named(name: string): StoredProduct[];
  /** By its SKU in any letter case, or by a code that an earlier file gave it. */
  packCalled(code: string): FoundPack | undefined;
  /** The product that each SKU ever issued was for. */
  skuOwners: Map<string, string>;
  levels: Map<string, number>;
  groups: Record<GroupKind, StoredGroup[]>;
  memory: Memory;
}

function byName(products: StoredProduct[], field: 'name' | 'nameTa'): Map<string, StoredProduct[]> {
  const index = new Map<string, StoredProduct[]>();
  for (const product of products) {
    const key = nameKey(product[field] ?? '');
    if (key && !index.get(key)?.push(product)) index.set(key, [product]);
  }
  return index;
}

export async function readShop(): Promise<ShopState> {
  const products = await findAll('product');
  const memory = await recall();

  const byAddress = new Map(products.map((product) => [product.documentId, product]));
  for (const { slug, product_id } of await oldSlugs()) {
    const product = byAddress.get(product_id);
    if (product) byAddress.set(slug, product);
  }
  for (const product of products) if (product.slug) byAddress.set(product.slug, product);

  const packs = products.flatMap((product) =>
    product.packs.flatMap(({ sku }) => (sku ? [{ product, sku }] : [])),
  );
  const exact = new Map(packs.map((pack) => [pack.sku, pack]));
  const caseless = new Map(packs.map((pack) => [pack.sku.toLowerCase(), pack]));
  const [names, tamilNames] = [byName(products, 'name'), byName(products, 'nameTa')];
  return {
    byAddress,
    named: (name) => names.get(nameKey(name)) ?? tamilNames.get(nameKey(name)) ?? [],
    packCalled: (code) =>
      exact.get(code) ??
      exact.get(memory.aliases.get(code.toLowerCase()) ?? '') ??
      caseless.get(code.toLowerCase()),
    skuOwners: new Map((await skus().select('sku', 'product_id')).map((row) => [row.sku, row.product_id])),
    levels: await stockLevels(),
    groups: { category: await findAll('category'), district: await findAll('district') },
    memory,
  };
}
