import { groupBy } from '../../group-by';
import type { Paise } from '../../money/paise';
import { sumOf } from '../../money/tax';
import { netTotalOf, totalOf } from '../balance';
import { changeItems, type OrderChange, type WantedItem } from '../changes';
import { deliveryFeeFor, gramsOf } from '../pricing';
import type { Line, OrderState } from '../state';
import type { Adjustment, Refusal, Step } from '../step';
import { orderedQuantity } from '../units';
import { MAX_RECIPIENTS } from './limits';
import { partOf, withFees, withParts } from './parts';

// Other packs for one recipient, and more recipients. Both are an ordinary change, made to a recipient's part.

export interface NewRecipient extends Omit<OrderChange, 'discount'> {
  /** Those with the same one share an invoice. */
  placeOfSupply: string;
}

/** By SKU: the price that the admin named for a pack, where every recipient who pays for it has that one. */
function agreedPrices({ lines }: OrderState): Map<string, Paise> {
  const paid = lines.filter((line) => line.price > 0 && orderedQuantity(line) > 0);
  const agreed = [...groupBy(paid, ({ sku }) => sku).values()].filter((all) =>
    all.every(({ hasOwnPrice, price }) => hasOwnPrice && price === all[0].price),
  );
  return new Map(agreed.map(([{ sku, price }]) => [sku, price]));
}

function atPrices(items: WantedItem[], prices: Map<string, Paise>): WantedItem[] {
  return items.map((item) => ({ ...item, ownPrice: item.ownPrice ?? prices.get(item.sku) }));
}

export function changeRecipient(order: OrderState, recipient: number, change: OrderChange): Step | Refusal {
  const part = partOf(order, recipient);
  const prices = agreedPrices(order);
  // A pack that they have already keeps the price of its own line.
  for (const line of part.lines) if (orderedQuantity(line) > 0) prices.delete(line.sku);
  const items = atPrices(change.items, prices);
  const step = changeItems(part, { ...change, items }, order.lines.length - part.lines.length);
  if ('refusal' in step) return step;

  const changed = withFees(withParts(order, [step.state]), new Map([[recipient, step.state.deliveryFee]]));
  const added = step.state.lines.slice(part.lines.length).map((line) => ({ ...line, recipient }));
  return {
    ...step,
    state: { ...changed, lines: [...changed.lines, ...added] },
    adjustments: step.adjustments?.map((one) => ({ ...one, shares: [{ recipient, amount: one.amount }] })),
  };
}

interface Added {
  recipient: number;
  placeOfSupply: string;
  part: OrderState;
}

function chargeFor(added: Added[]): Adjustment {
  const shares = added.map(({ recipient, part }) => ({ recipient, amount: totalOf(part) }));
  const lines = added
    .flatMap(({ part }) => part.lines)
    .map((line) => ({ lineId: line.id, quantity: line.quantity, amount: netTotalOf(line) }));
  return { kind: 'charge', amount: sumOf(shares, ({ amount }) => amount), lines, shares };
}

/** Also when all the others' parcels have left. After the invoice, each place of supply gets a further one. */
export function addRecipients(order: OrderState, people: NewRecipient[]): Step | Refusal {
  if (order.status === 'cancelled') return { refusal: 'order.notInTheShop' };
  if (order.recipients.length + people.length > MAX_RECIPIENTS) return { refusal: 'recipient.tooMany' };
  const nothing = { lines: [], parcels: [], recipients: [], deliveryFee: 0, credited: 0 };
  const empty: OrderState = { ...order, ...nothing, status: 'pending' };
  const prices = agreedPrices(order);
  const lines: Line[] = [...order.lines];
  const added: Added[] = [];
  for (const { placeOfSupply, ...change } of people) {
    const step = changeItems(empty, { ...change, items: atPrices(change.items, prices) }, lines.length);
    if ('refusal' in step) return step;
    const recipient = order.recipients.length + added.length + 1;
    const own = step.state.lines.map((line) => ({ ...line, recipient }));
    const fee = deliveryFeeFor(sumOf(own, netTotalOf), gramsOf(own), change.to, change.rules) ?? 0;
    const deliveryFee = change.coupon === 'freeDelivery' ? 0 : fee;
    added.push({ recipient, placeOfSupply, part: { ...empty, lines: own, deliveryFee } });
    lines.push(...own);
  }

  const recipients = [
    ...order.recipients,
    ...added.map(({ part }) => ({ fee: part.deliveryFee, credited: 0 })),
  ];
  const byPlace = groupBy(added, ({ placeOfSupply }) => placeOfSupply);
  return {
    state: { ...order, lines, recipients, deliveryFee: sumOf(recipients, ({ fee }) => fee) },
    adjustments: order.isInvoiced ? [...byPlace.values()].map(chargeFor) : [],
    notifications: [{ kind: 'changed' }],
  };
}
