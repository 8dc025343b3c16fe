import type { PackCount } from '../catalogue/pack';

/** How many products one wishlist can have. */
export const MAX_WISHES = 200;

/** Equal for two boxes that hold the same, in whatever order that is listed. */
export function contentsKey(contents: PackCount[] = []): string {
  return contents
    .map(({ sku, quantity }) => `~${sku}*${quantity}`)
    .sort()
    .join('');
}

/** What tells a cart's lines apart: the SKU and, of a box that the shopper filled, the filling. */
export function lineKey({ sku, filling }: { sku: string; filling?: PackCount[] }): string {
  return sku + contentsKey(filling);
}

/** The most of a pack that a shopper's order may have: its own limit, higher or lower, or else the shop's. */
export function quantityLimit(pack: { maxQuantity?: number }, shopLimit: number): number {
  return pack.maxQuantity ?? shopLimit;
}

/** How many of a pack one shopper can have now. */
export function maxPurchasable(
  pack: { available?: number; maxQuantity?: number },
  shopLimit: number,
): number {
  return Math.min(quantityLimit(pack, shopLimit), pack.available ?? Infinity);
}

/** A guest's quantity and the account's, made one. A sold-out pack keeps its line, so that the cart can say so. */
export function mergedQuantity(guests: number, saved: number, most: number): number {
  return Math.max(1, Math.min(Math.max(guests, saved), most));
}

/** The packs that a product's price goes by: those in stock or, once it has sold out, all. */
export function offeredPacks<Pack>(packs: Pack[], stockOf: (pack: Pack) => number): Pack[] {
  const inStock = packs.filter((pack) => stockOf(pack) > 0);
  return inStock.length > 0 ? inStock : packs;
}

/** The pack that stands for a product when none was chosen: the cheapest that it offers. */
export function defaultPack<Pack extends { price: number }>(
  packs: Pack[],
  stockOf: (pack: Pack) => number,
): Pack | undefined {
  return [...offeredPacks(packs, stockOf)].sort((a, b) => a.price - b.price)[0];
}
