import type { Destination } from '../delivery/address';
import { zoneOf } from '../delivery/zones';
import type { Paise } from '../money/paise';
import type { DeliveryRules } from '../settings/settings';

export interface Totals {
  subtotal: Paise;
  /** What the packs weigh for shipping, together. */
  grams: number;
  /** Null while the destination is unknown; the total then leaves it out. */
  deliveryFee: Paise | null;
  total: Paise;
}

/** Where the goods go. `collected`: the buyer takes them from the shop. Null: not known yet. */
export type ShipTo = Destination | 'collected' | null;

/** The started kilos after the first, which the zone's own fee covers. */
export function extraKilos(grams: number): number {
  return Math.max(0, Math.ceil(grams / 1000) - 1);
}

/** How much more the goods must cost to be delivered free: 0 if they are, and null if the shop never does. */
export function shortOfFree(subtotal: Paise, freeDeliveryAbove: Paise | null): Paise | null {
  return freeDeliveryAbove === null ? null : Math.max(0, freeDeliveryAbove - subtotal);
}

function deliveryFee(subtotal: Paise, grams: number, to: Destination, rules: DeliveryRules): Paise {
  if (shortOfFree(subtotal, rules.freeDeliveryAbove) === 0) return 0;
  const zone = zoneOf(to, rules.homeDistrict);
  return rules.deliveryFees[zone] + extraKilos(grams) * rules.extraKgFee[zone];
}

/** The one place where an order's total is made. Quotes and orders, the admin's too, come through it. */
export function priceOrder(
  lines: { price: Paise; quantity: number; shippingGrams: number }[],
  to: ShipTo,
  rules: DeliveryRules,
): Totals {
  const subtotal = lines.reduce((sum, line) => sum + line.price * line.quantity, 0);
  // Rounded, so that ten packs of 100.1 g don't start a kilo by a rounding error.
  const grams = Math.round(lines.reduce((sum, line) => sum + line.shippingGrams * line.quantity, 0));
  const fee = to === 'collected' ? 0 : to && deliveryFee(subtotal, grams, to, rules);
  return { subtotal, grams, deliveryFee: fee, total: subtotal + (fee ?? 0) };
}
