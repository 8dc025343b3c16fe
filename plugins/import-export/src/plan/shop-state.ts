import {
  findAll,
  formerGroupNames,
  oldSlugOwners,
  skuOwners,
  type GroupKind,
  type StoredGroup,
  type StoredProduct,
} from '@porunai/catalogue/service';
import { barcodeKey } from '@porunai/domain/catalogue/barcode';
import { nameKey } from '@porunai/domain/catalogue/import-fields';
import { stockLevels } from '@porunai/inventory/service';
import { indexBy } from '../index-by';
import { loadHistory, type ImportHistory } from '../history';

interface FoundPack {
  product: StoredProduct;
  sku: string;
}

/** The whole catalogue, on sale or not, read once so that no row of the file costs a query. */
export interface ShopState {
  /** By slug, old slug or id. */
  bySlug: Map<string, StoredProduct>;
  named(name: string): StoredProduct[];
  /** By its SKU in any letter case, or by a code that an earlier file gave it. */
  packByCode(code: string): FoundPack | undefined;
  /** By `barcodeKey`. */
  byBarcode: Map<string, StoredProduct>;
  /** The product that each SKU ever issued was for. */
  skuOwners: Map<string, string>;
  levels: Map<string, number>;
  groups: Record<GroupKind, StoredGroup[]>;
  formerGroupNames: Awaited<ReturnType<typeof formerGroupNames>>;
  history: ImportHistory;
}

export async function readShop(): Promise<ShopState> {
  const products = await findAll('product');
  const history = await loadHistory();

  const bySlug = new Map(products.map((product) => [product.documentId, product]));
  for (const [slug, productId] of await oldSlugOwners()) {
    const product = bySlug.get(productId);
    if (product) bySlug.set(slug, product);
  }
  for (const product of products) if (product.slug) bySlug.set(product.slug, product);

  const packs = products.flatMap((product) =>
    product.packs.flatMap(({ sku }) => (sku ? [{ product, sku }] : [])),
  );
  const exact = new Map(packs.map((pack) => [pack.sku, pack]));
  const caseless = new Map(packs.map((pack) => [pack.sku.toLowerCase(), pack]));
  const names = indexBy(products, ({ name }) => nameKey(name ?? ''));
  const tamilNames = indexBy(products, ({ nameTa }) => nameKey(nameTa ?? ''));
  return {
    bySlug,
    named: (name) => names.get(nameKey(name)) ?? tamilNames.get(nameKey(name)) ?? [],
    packByCode: (code) =>
      exact.get(code) ??
      exact.get(history.aliases.get(code.toLowerCase()) ?? '') ??
      caseless.get(code.toLowerCase()),
    byBarcode: new Map(
      products.flatMap((product) =>
        product.packs.flatMap(({ barcode }) => (barcode ? [[barcodeKey(barcode), product] as const] : [])),
      ),
    ),
    skuOwners: await skuOwners(),
    levels: await stockLevels(),
    groups: { category: await findAll('category'), district: await findAll('district') },
    formerGroupNames: await formerGroupNames(),
    history,
  };
}
