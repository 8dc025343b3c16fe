import type { PackCount } from '../catalogue/pack';
import type { Paise } from '../money/paise';
import { proportionOf, shareOut, sumOf } from '../money/tax';
import type { DeliveryRules } from '../settings/settings';
import { netTotalOf, totalOf } from './balance';
import { contentsKey } from './cart';
import { isInTheShop } from './packing';
import { deliveryFeeFor, discountOn, gramsOf, type Discount, type ShipTo } from './pricing';
import { lineIdOf, newLine, type Line, type OrderState } from './state';
import type { Adjustment, Refusal, Step } from './step';
import { orderedQuantity, sentQuantity, unpackedQuantity, unpackMovedBack } from './units';

export interface WantedItem {
  sku: string;
  /** Only where one pack is on two lines does this matter. */
  lineId?: string;
  quantity: number;
  ownPrice?: Paise;
  filling?: PackCount[];
  /** The pack as it is sold today, if it is. */
  onSale?: { price: Paise; mrp?: Paise; shippingGrams: number; contentsKey?: string };
}

export interface OrderChange {
  /** All that the buyer is to get, with what has left already, and without what was refunded. */
  items: WantedItem[];
  /** In place of the order's own. */
  discount?: Discount;
  to: ShipTo;
  /** What its coupon gave. Free delivery stays free, whatever the order comes to weigh. */
  coupon?: 'discount' | 'freeDelivery';
  rules: DeliveryRules;
}

/** A line, with how many units the buyer was to get, and is now to get. */
interface Planned {
  line: Line;
  had: number;
  wanted: number;
}

/** The units take their share of the discount with them. */
export function withoutUnits(line: Line, count: number): Line {
  const discount = line.discount - proportionOf(line.discount, count, orderedQuantity(line));
  return { ...line, removed: line.removed + count, discount };
}

/** Packs that stay keep their price. More of one costs its own price if it has one, and otherwise today's. */
function place(plan: Planned[], item: WantedItem, newLineId: string): Refusal | undefined {
  const { sku, lineId, ownPrice, filling, onSale } = item;
  const ofPack = plan.filter(
    ({ line }) =>
      line.sku === sku &&
      (!lineId || line.id === lineId) &&
      (!filling || line.contentsKey === contentsKey(filling)),
  );
  const own = ofPack.filter(({ line }) => ownPrice === undefined || line.price === ownPrice);
  let left = item.quantity;
  for (const entry of own) {
    const kept = Math.min(left, Math.max(0, entry.had - entry.wanted));
    [entry.wanted, left] = [entry.wanted + kept, left - kept];
  }
  if (left === 0) return undefined;
  if (!onSale) return { refusal: 'change.notOnSale', sku };

  const special = own.findLast(({ line, had }) => line.hasOwnPrice && had > 0 && (lineId || line.price > 0));
  // The MRP may have dropped since that line's price was agreed.
  const price = Math.min(ownPrice ?? special?.line.price ?? onSale.price, onSale.mrp ?? Infinity);
  const same = plan.findLast(
    ({ line }) => line.sku === sku && line.price === price && line.contentsKey === onSale.contentsKey,
  );
  if (same) same.wanted += left;
  else {
    const sold = { ...onSale, sku, price, hasOwnPrice: ownPrice !== undefined, quantity: 0, discount: 0 };
    plan.push({ line: newLine(newLineId, sold), had: 0, wanted: left });
  }
  return undefined;
}

function planOf(order: OrderState, items: WantedItem[], otherLines: number): Planned[] | Refusal {
  const plan = order.lines.map((line) => ({
    line,
    had: unpackedQuantity(order, line) + sentQuantity(order, line),
    wanted: 0,
  }));
  const isExact = ({ lineId, ownPrice, filling }: WantedItem): boolean =>
    Boolean(lineId ?? filling) || ownPrice !== undefined;
  for (const item of [...items.filter(isExact), ...items.filter((one) => !isExact(one))]) {
    const refusal = place(plan, item, lineIdOf(order.number, otherLines + plan.length + 1));
    if (refusal) return refusal;
  }
  const short = plan.find(({ line, wanted }) => wanted < sentQuantity(order, line));
  return short
    ? { refusal: 'change.sent', lineId: short.line.id, most: sentQuantity(order, short.line) }
    : plan;
}

/** Packs that are added get a percentage too. Of a fixed discount, they get what the removed packs had, and of a coupon's at no higher rate. */
function linesAfter(plan: Planned[], percent: number | null, hasCoupon: boolean): Line[] {
  const kept = plan.map(({ line, had, wanted }) => {
    const count = Math.max(0, had - wanted);
    return { ...withoutUnits(line, count), restocked: line.restocked + count };
  });
  const added = plan.map(({ had, wanted }) => Math.max(0, wanted - had));
  const values = kept.map(({ price }, at) => price * (added[at] ?? 0));
  const value = sumOf(values, Number);
  const freed = sumOf(plan, ({ line }) => line.discount) - sumOf(kept, ({ discount }) => discount);
  const removed = sumOf(plan, ({ line, had, wanted }) => line.price * Math.max(0, had - wanted));
  const passedOn =
    hasCoupon && value < removed ? proportionOf(freed, value, removed) : Math.min(freed, value);
  const shares = shareOut(percent === null ? passedOn : discountOn(value, { percent }), values);
  return kept.map((line, at) => ({
    ...line,
    quantity: line.quantity + (added[at] ?? 0),
    discount: line.discount + (shares[at] ?? 0),
  }));
}

function withDiscount(lines: Line[], discount: Discount): Line[] | Refusal {
  const values = lines.map((line) => line.price * orderedQuantity(line));
  const most = sumOf(values, Number);
  const amount = discountOn(most, discount);
  if (amount > most) return { refusal: 'discount.tooLarge', most };
  const shares = shareOut(amount, values);
  return lines.map((line, at) => ({ ...line, discount: shares[at] ?? 0 }));
}

/** The fee moves by what the change makes of it. So new settings or a corrected address alter nothing by themselves. */
function feeAfter(order: OrderState, plan: Planned[], lines: Line[], change: OrderChange): Paise {
  const { to, rules, coupon } = change;
  if (coupon === 'freeDelivery') return 0;
  const feeFor = (priced: Line[], count: 'had' | 'wanted'): Paise => {
    const grams = gramsOf(plan.map((entry) => ({ ...entry.line, quantity: entry[count] })));
    return deliveryFeeFor(sumOf(priced, netTotalOf), grams, to, rules) ?? 0;
  };
  const [was, is] = [feeFor(order.lines, 'had'), feeFor(lines, 'wanted')];
  const charged = order.deliveryFee - order.codFee;
  if (is === was) return charged;
  return is === 0 || was === 0 ? is : Math.max(0, charged + is - was);
}

function adjustmentsOf(order: OrderState, plan: Planned[], state: OrderState): Adjustment[] {
  const differences = plan.map(({ line, had, wanted }, at) => ({
    lineId: line.id,
    quantity: wanted - had,
    amount: netTotalOf(state.lines[at] ?? line) - netTotalOf(line),
  }));
  return ([1, -1] as const).flatMap((sign) => {
    const lines = differences
      .filter(({ quantity }) => sign * quantity > 0)
      .map(({ lineId, quantity, amount }) => ({
        lineId,
        quantity: sign * quantity,
        amount: Math.abs(amount),
      }));
    const fee = Math.max(0, sign * (state.deliveryFee - order.deliveryFee));
    const amount = sumOf(lines, (line) => line.amount) + fee;
    // A free pack is invoiced too, but there is nothing to credit for one.
    const isNeeded = amount > 0 || (sign > 0 && lines.length > 0);
    return isNeeded ? { kind: sign > 0 ? 'charge' : 'change', amount, lines } : [];
  });
}

/** For one recipient's part, `otherLines` is how many the rest of the order has. New ones are numbered after them. */
export function changeItems(before: OrderState, change: OrderChange, otherLines = 0): Step | Refusal {
  if (!isInTheShop(before)) return { refusal: 'order.notInTheShop' };
  const order = unpackMovedBack(before);
  if (order.parcels.some(({ status, outcome, decision }) => status === 'packed' && outcome && !decision))
    return { refusal: 'parcel.undecided' };
  const { discount } = change;
  if (discount && order.isInvoiced) return { refusal: 'change.discountFixed' };
  const plan = planOf(order, change.items, otherLines);
  if ('refusal' in plan) return plan;
  if (!discount && plan.every(({ had, wanted }) => had === wanted)) return { state: before };

  const repriced = linesAfter(plan, order.discountPercent, Boolean(change.coupon));
  const lines = discount ? withDiscount(repriced, discount) : repriced;
  if ('refusal' in lines) return lines;
  const state = {
    ...order,
    lines,
    deliveryFee: feeAfter(order, plan, lines, change) + order.codFee,
    discountPercent: discount ? (discount.percent ?? null) : order.discountPercent,
  };
  if (totalOf(state) < state.credited) return { refusal: 'change.belowCredits', most: state.credited };
  return {
    state,
    adjustments: order.isInvoiced ? adjustmentsOf(order, plan, state) : [],
    notifications: [{ kind: 'changed' }],
  };
}
