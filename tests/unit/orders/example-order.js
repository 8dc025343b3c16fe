import { sumOf } from '@porunai/domain/money/tax';
import { transition } from '@porunai/domain/orders/lifecycle';
import { priceOrder, withDiscountShared } from '@porunai/domain/orders/pricing';
import { newOrderState } from '@porunai/domain/orders/state';
import { DEFAULT_SETTINGS } from '@porunai/domain/settings/settings';

/** ₹20 for the first kilo, ₹15 for each further one, and free from ₹1,500. */
const RULES = {
  ...DEFAULT_SETTINGS,
  extraKgFee: { local: 15_00, state: 0, national: 0 },
  freeDeliveryAbove: 1500_00,
};
export const HOME = { state: 'Tamil Nadu', district: 'Tirunelveli' };
const PACKS = {
  A: { price: 100_00, shippingGrams: 250 },
  B: { price: 33_33, shippingGrams: 400 },
  C: { price: 249_00, shippingGrams: 0 },
};

/** An order numbered N, whose lines are N-1, N-2 and so on. An item is `[sku, quantity, ownPrice?]`. */
export function orderOf(items, { discount, codFee = 0, ...terms } = {}) {
  const lines = items.map(([sku, quantity, ownPrice]) => ({
    ...{ sku, quantity, ...PACKS[sku] },
    price: ownPrice ?? PACKS[sku].price,
    hasOwnPrice: ownPrice !== undefined,
  }));
  const { deliveryFee, discountTotal } = priceOrder(lines, HOME, RULES, discount);
  const usual = { waitsForShopper: true, isCashOnDelivery: false, isOnCredit: false, advance: 0 };
  return newOrderState(
    {
      ...usual,
      ...terms,
      number: 'N',
      deliveryFee: deliveryFee + codFee,
      codFee,
      discountPercent: discount?.percent ?? null,
    },
    withDiscountShared(lines, discountTotal),
  );
}

/** The same, with each item for one of some recipients in turn. `fees` are theirs. */
export function orderForMany(items, fees, terms) {
  const order = orderOf(items, terms);
  const own = fees.slice(0, items.length);
  const lines = order.lines.map((line, at) => ({ ...line, recipient: (at % own.length) + 1 }));
  return newOrderState(
    { ...order, isCashOnDelivery: false, codFee: 0, deliveryFee: sumOf(own, Number) },
    lines,
    own,
  );
}

export const pay = (amount, mayRevive) => ({ type: 'paymentArrives', amount, mayRevive });
export const set = (status) => ({ type: 'adminSets', status });
export const ship = (line, quantity) => ({
  type: 'parcelLeaves',
  units: [{ lineId: `N-${line}`, quantity }],
});
export const report = (outcome, parcelId) => ({ type: 'deliveryFailed', outcome, parcelId });
export const decide = (decision) => ({ type: 'adminDecides', decision });
export const refund = (amount) => ({ type: 'adminRefunds', amount, units: [] });
export const takeBack = (line, quantity, { amount, restock = false } = {}) => ({
  type: 'adminRefunds',
  amount,
  units: [{ lineId: `N-${line}`, quantity, restock }],
});
export const change = (items, discount) => ({
  type: 'adminChanges',
  change: {
    items: items.map(([sku, quantity, ownPrice]) => ({ sku, quantity, ownPrice, onSale: PACKS[sku] })),
    ...{ discount, to: HOME, rules: RULES },
  },
});

/** The state after some events, none of which may be refused. */
export function after(order, ...events) {
  return events.reduce((state, event) => {
    const step = transition(state, event);
    if (step.refusal) throw new Error(`${event.type} was refused: ${step.refusal}`);
    return step.state;
  }, order);
}
