import type { Paise } from '../money/paise';
import { LEAST_ONLINE_PAYMENT } from '../money/payment';
import { shareOut, sumOf } from '../money/tax';
import { discountOn, priceOrder, type ShipTo, type Totals } from '../orders/pricing';
import type { DeliveryRules } from '../settings/settings';

/** What a coupon gives, and for which goods. It has one of the first three. */
export interface CouponTerms {
  percent?: number;
  amount?: Paise;
  freeDelivery: boolean;
  minSubtotal: Paise;
  maxDiscount?: Paise;
  addsToDeals: boolean;
}

export interface CouponLine {
  price: Paise;
  quantity: number;
  shippingGrams: number;
  /** Its product is one that the coupon is for. */
  isCovered: boolean;
  isInDeal: boolean;
}

export type Unmet = 'BELOW_MINIMUM' | 'NO_PRODUCT' | 'IN_DEAL' | 'ALREADY_FREE';

/** The totals, and each line's share of the discount. Only the lines that earn the discount share it, so tax follows. */
export function priceWithCoupon(
  lines: CouponLine[],
  to: ShipTo,
  rules: DeliveryRules,
  terms: CouponTerms,
): (Totals & { discounts: Paise[] }) | { unmet: Unmet } {
  const without = priceOrder(lines, to, rules);
  if (!lines.some(({ isCovered }) => isCovered)) return { unmet: 'NO_PRODUCT' };
  const values = lines.map(({ price, quantity, isCovered, isInDeal }) =>
    isCovered && (terms.addsToDeals || !isInDeal) ? price * quantity : 0,
  );
  const goods = sumOf(values, Number);
  if (goods === 0 && !terms.freeDelivery) return { unmet: 'IN_DEAL' };
  if (without.subtotal < terms.minSubtotal) return { unmet: 'BELOW_MINIMUM' };
  if (terms.freeDelivery) {
    if (without.deliveryFee === 0) return { unmet: 'ALREADY_FREE' };
    return { ...without, deliveryFee: 0, total: without.subtotal, discounts: lines.map(() => 0) };
  }

  const off = Math.min(discountOn(goods, terms), terms.maxDiscount ?? Infinity, goods);
  const { total, deliveryFee } = priceOrder(lines, to, rules, { amount: off });
  // No gateway takes less than a rupee, so the coupon covers those last paise too.
  const amount = deliveryFee === 0 && total < LEAST_ONLINE_PAYMENT ? Math.min(off + total, goods) : off;
  return { ...priceOrder(lines, to, rules, { amount }), discounts: shareOut(amount, values) };
}
