import type { Destination } from './address';
import { zoneOf } from './delivery';
import type { Paise } from './money';
import type { DeliveryRules } from './settings';

export interface Totals {
  subtotal: Paise;
  /** What the packs weigh for shipping, together. */
  grams: number;
  /** Null while the destination is unknown; the total then leaves it out. */
  deliveryFee: Paise | null;
  total: Paise;
}

/** Where the goods go. `collected`: the buyer takes them from the shop. Null: not known yet. */
export type Bound = Destination | 'collected' | null;

function deliveryFee(subtotal: Paise, grams: number, to: Destination, rules: DeliveryRules): Paise {
  if (rules.freeDeliveryAbove !== null && subtotal >= rules.freeDeliveryAbove) return 0;
  const zone = zoneOf(to, rules.homeDistrict);
  const extraKilos = Math.max(0, Math.ceil(grams / 1000) - 1);
  return rules.deliveryFees[zone] + extraKilos * rules.extraKgFee[zone];
}

/** The one place where an order's total is made. Quotes and orders, the admin's too, come through it. */
export function priceOrder(
  lines: { price: Paise; quantity: number; shippingGrams: number }[],
  to: Bound,
  rules: DeliveryRules,
): Totals {
  const subtotal = lines.reduce((sum, line) => sum + line.price * line.quantity, 0);
  // Rounded, so that ten packs of 100.1 g don't start a kilo by a rounding error.
  const grams = Math.round(lines.reduce((sum, line) => sum + line.shippingGrams * line.quantity, 0));
  const fee = to === 'collected' ? 0 : to && deliveryFee(subtotal, grams, to, rules);
  return { subtotal, grams, deliveryFee: fee, total: subtotal + (fee ?? 0) };
}
