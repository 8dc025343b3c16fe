import type { Destination } from './address';
import type { Paise } from './money';
import { TAMIL_NADU } from './places';
import type { DeliveryRules } from './settings';

export interface Totals {
  subtotal: Paise;
  /** Null while the destination is unknown; the total then leaves it out. */
  deliveryFee: Paise | null;
  total: Paise;
}

function deliveryFee(subtotal: Paise, to: Destination, rules: DeliveryRules): Paise {
  if (rules.freeDeliveryAbove !== null && subtotal >= rules.freeDeliveryAbove) return 0;
  if (to.state !== TAMIL_NADU) return rules.deliveryFees.national;
  return to.district === rules.homeDistrict ? rules.deliveryFees.local : rules.deliveryFees.state;
}

/** The one place where an order's total is made. Quotes and orders both come through it. */
export function priceOrder(
  lines: { price: Paise; quantity: number }[],
  to: Destination | null,
  rules: DeliveryRules,
): Totals {
  const subtotal = lines.reduce((sum, line) => sum + line.price * line.quantity, 0);
  const fee = to && deliveryFee(subtotal, to, rules);
  return { subtotal, deliveryFee: fee, total: subtotal + (fee ?? 0) };
}
