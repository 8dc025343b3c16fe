import type { Product, ServedPack } from '@porunai/domain/api/catalogue';

export function productPath(slug: string): string {
  return `/fooditem/${encodeURIComponent(slug)}`;
}

export function packsByPrice(product: Product): ServedPack[] {
  return product.variants.flatMap((variant) => variant.weights).sort((a, b) => a.price - b.price);
}

/** The pack that the address names, or else the cheapest that can be bought. */
export function chosenPack(packs: ServedPack[], sku: string | null): ServedPack | undefined {
  return packs.find((pack) => pack.sku === sku) ?? packs.find((pack) => pack.quantity > 0) ?? packs[0];
}
