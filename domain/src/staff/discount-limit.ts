import type { Paise } from '../money/paise';
import { sumOf } from '../money/tax';
import { discountOn } from '../orders/pricing';

export interface DiscountedLine {
  /** What a shopper pays for one pack now. */
  shopPrice: Paise;
  price: Paise;
  quantity: number;
  discount: Paise;
}

/**
 * How much more an order gives away than `percent` of its packs' shop prices, or 0. A price below the shop's counts as
 * a discount. One above it makes up for nothing.
 */
export function discountBeyond(lines: DiscountedLine[], percent: number): Paise {
  const worth = sumOf(lines, ({ shopPrice, quantity }) => shopPrice * quantity);
  const given = sumOf(
    lines,
    ({ shopPrice, price, quantity, discount }) => Math.max(0, shopPrice - price) * quantity + discount,
  );
  return Math.max(0, given - discountOn(worth, { percent }));
}
