import type { Product, ServedPack } from '@porunai/domain/api/catalogue/products';
import { legiblePack, localLabel, packLabel } from '@porunai/domain/catalogue/pack';
import { defaultPack } from '@porunai/domain/orders/cart';

export type Pack = ServedPack & { variant?: string };

export function packText(pack: Pack): string {
  return legiblePack(localLabel(packLabel(pack)));
}

export function packsByPrice(product: Product): Pack[] {
  return product.variants
    .flatMap(({ name, weights }) => weights.map((pack) => ({ ...pack, variant: name })))
    .sort((a, b) => a.price - b.price);
}

/** The pack whose price a list shows for its product. */
export function startingPack(packs: Pack[]): Pack | undefined {
  return defaultPack(packs, ({ quantity }) => quantity);
}

/** The pack that the address names, or else the cheapest that can be bought. */
export function chosenPack(packs: Pack[], sku: string | null): Pack | undefined {
  return packs.find((pack) => pack.sku === sku) ?? startingPack(packs);
}
