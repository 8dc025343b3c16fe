import { zoneOf, type Destination } from '../delivery/zones';
import type { Paise } from '../money/paise';
import { proportionOf, shareOut, sumOf } from '../money/tax';
import type { DeliveryRules, Settings } from '../settings/settings';

export interface Totals {
  subtotal: Paise;
  discountTotal: Paise;
  /** What the packs weigh for shipping, together. */
  grams: number;
  /** Null while the destination is unknown; the total then leaves it out. */
  deliveryFee: Paise | null;
  total: Paise;
}

/** Where the goods go. `collected`: the buyer takes them from the shop. Null: not known yet. */
export type ShipTo = Destination | 'collected' | null;

/** One of the two. */
export interface Discount {
  amount?: Paise;
  percent?: number;
}

/** The started kilos after the first, which the zone's own fee covers. */
export function extraKilos(grams: number): number {
  return Math.max(0, Math.ceil(grams / 1000) - 1);
}

/** How much more the goods must cost to be delivered free: 0 if they are, and null if the shop never does. */
export function shortOfFree(subtotal: Paise, freeDeliveryAbove: Paise | null): Paise | null {
  return freeDeliveryAbove === null ? null : Math.max(0, freeDeliveryAbove - subtotal);
}

export function gramsOf(lines: { quantity: number; shippingGrams: number }[]): number {
  // Rounded, so that ten packs of 100.1 g don't start a kilo by a rounding error.
  return Math.round(sumOf(lines, (line) => line.shippingGrams * line.quantity));
}

/** `goods` is what the packs cost after any discount. */
export function deliveryFeeFor(goods: Paise, grams: number, to: ShipTo, rules: DeliveryRules): Paise | null {
  if (to === null) return null;
  if (to === 'collected' || shortOfFree(goods, rules.freeDeliveryAbove) === 0) return 0;
  const zone = zoneOf(to, rules.homeDistrict);
  return rules.deliveryFees[zone] + extraKilos(grams) * rules.extraKgFee[zone];
}

export function discountOn(subtotal: Paise, { amount, percent = 0 }: Discount): Paise {
  return amount ?? proportionOf(subtotal, Math.round(percent * 100), 100_00);
}

/** A discount is shared over the lines by their value, before tax. */
export function withDiscountShared<Line extends { price: Paise; quantity: number }>(
  lines: Line[],
  total: Paise,
): (Line & { discount: Paise })[] {
  const shares = shareOut(
    total,
    lines.map((line) => line.price * line.quantity),
  );
  return lines.map((line, at) => ({ ...line, discount: shares[at] ?? 0 }));
}

/** For paying a courier at the door. There is none at the shop's counter, nor when there is nothing to pay. */
export function codFeeFor(total: Paise, to: ShipTo, { codFee }: Pick<Settings, 'codFee'>): Paise {
  return to === 'collected' || total === 0 ? 0 : codFee;
}

/** The one place where a new order's total is made, but for `codFeeFor`. Quotes and orders, the admin's too, come through it. */
export function priceOrder(
  lines: { price: Paise; quantity: number; shippingGrams: number }[],
  to: ShipTo,
  rules: DeliveryRules,
  discount?: Discount,
): Totals {
  const subtotal = sumOf(lines, (line) => line.price * line.quantity);
  const discountTotal = discount ? discountOn(subtotal, discount) : 0;
  const grams = gramsOf(lines);
  const deliveryFee = deliveryFeeFor(subtotal - discountTotal, grams, to, rules);
  const total = subtotal - discountTotal + (deliveryFee ?? 0);
  return { subtotal, discountTotal, grams, deliveryFee, total };
}
