import { groupBy } from '../group-by';
import type { Paise } from '../money/paise';
import { proportionOf, shareOut, sumOf } from '../money/tax';
import { balanceOf, chargedOf, netPaidOf, netTotalOf, overpaidOf, worthOf } from './balance';
import { withoutUnits } from './changes';
import { hasRecipients, partsOf, withParts } from './recipients/parts';
import type { Line, OrderState } from './state';
import { credit, withLine, withParcel, type Adjustment, type Refusal, type Step } from './step';
import {
  isSentAgain,
  orderedQuantity,
  refundedQuantity,
  unitsToSend,
  unpackedQuantity,
  unpackMovedBack,
  unrefunded,
  type LineQuantity,
} from './units';

export interface RefundedUnits extends LineQuantity {
  restock: boolean;
  /** Left out, packs that are still to send come first, and then those of the latest parcel. */
  parcelId?: string;
}

/** Money goes back and no pack moves. It is an overpayment first. Before the invoice, the rest is the advance. */
export function refundAmount(order: OrderState, amount: Paise): Step | Refusal {
  const most = netPaidOf(order);
  if (amount <= 0 || amount > most) return { refusal: 'refund.tooMuch', most };
  const credited = order.isInvoiced ? Math.max(0, amount - overpaidOf(order)) : 0;
  return credit(
    { ...order, refunding: order.refunding + amount },
    { kind: 'refund', amount: credited, lines: [] },
  );
}

/** Moves the units out of the sale. Those of a cancelled order that never left are on the shelf already. */
function takeBack(
  order: OrderState,
  line: Line,
  { quantity, restock, parcelId }: RefundedUnits,
): OrderState | Refusal {
  const withdrawn = parcelId ? 0 : Math.min(quantity, unpackedQuantity(order, line));
  let [state, left] = [order, quantity - withdrawn];
  let restocked = restock || order.status === 'cancelled' ? withdrawn : 0;
  for (const parcel of order.parcels.toReversed()) {
    const part = parcel.lines.find(({ lineId }) => lineId === line.id);
    if (!part || isSentAgain(parcel) || (parcelId && parcel.id !== parcelId)) continue;
    const count = Math.min(left, unrefunded(part));
    if (count > 0 && restock && (parcel.outcome === 'lost' || parcel.decision === 'writeOff'))
      return { refusal: 'parcel.notHere' };
    const back = restock ? Math.min(count, part.quantity - part.restocked) : 0;
    const changed = { ...part, refunded: part.refunded + count, restocked: part.restocked + back };
    state = withParcel(state, parcel.id, {
      lines: parcel.lines.map((one) => (one === part ? changed : one)),
    });
    [left, restocked] = [left - count, restocked + back];
  }
  if (left > 0) return { refusal: 'refund.lineTooMany', lineId: line.id, most: quantity - left };
  return withLine(state, line.id, () => ({
    withdrawn: line.withdrawn + withdrawn,
    restocked: line.restocked + restocked,
  }));
}

/** Gives the order with all of them taken back, and what each entry is worth. */
function takeAllBack(
  order: OrderState,
  units: RefundedUnits[],
): { state: OrderState; worths: Paise[] } | Refusal {
  if (hasRecipients(order)) return takeBackFromEach(order, units);
  let state = order;
  const worths: Paise[] = [];
  for (const one of units) {
    const line = state.lines.find(({ id }) => id === one.lineId);
    if (!line) return { refusal: 'order.lineUnknown' };
    const earlier = sumOf(
      worths.map((worth, at) => (units[at]?.lineId === line.id ? worth : 0)),
      Number,
    );
    worths.push(worthOf(state, { ...line, credited: line.credited + earlier }, one.quantity));
    const next = takeBack(state, line, one);
    if ('refusal' in next) return next;
    state = next;
  }
  return { state, worths };
}

/** Recipient by recipient, so that the work doesn't grow with the square of thousands of lines. */
function takeBackFromEach(order: OrderState, units: RefundedUnits[]): ReturnType<typeof takeAllBack> {
  const owners = new Map(order.lines.map(({ id, recipient }) => [id, recipient]));
  const parts = partsOf(order);
  const worths = new Map<RefundedUnits, Paise | undefined>();
  const changed: OrderState[] = [];
  for (const [recipient, own] of groupBy(units, ({ lineId }) => String(owners.get(lineId)))) {
    const part = parts[Number(recipient) - 1];
    const taken = part ? takeAllBack(part, own) : ({ refusal: 'order.lineUnknown' } as const);
    if ('refusal' in taken) return taken;
    changed.push(taken.state);
    own.forEach((one, at) => worths.set(one, taken.worths[at]));
  }
  return { state: withParts(order, changed), worths: units.map((one) => worths.get(one) ?? 0) };
}

/** What the buyer still owes is lowered first, and only the rest is paid out. */
function payOut(before: OrderState, step: Step, amount: Paise): Step {
  const { state } = step;
  const isOver = before.status === 'cancelled' || (!state.isInvoiced && unitsToSend(state).length === 0);
  const paidOut = Math.min(amount, isOver ? netPaidOf(state) : overpaidOf(state));
  const isNews = !isOver && paidOut < amount && balanceOf(before) > 0;
  return {
    ...step,
    state: { ...state, refunding: state.refunding + paidOut },
    notifications: isNews ? [{ kind: 'credited', amount }] : [],
  };
}

/** With no invoice to credit, the packs simply come off the order. The last ones stay listed, to show what it was. */
function removeBeforeInvoice(order: OrderState, taken: OrderState, worth: Paise): Step {
  if (unitsToSend(taken).length === 0) return payOut(order, { state: taken }, worth);
  const lines = taken.lines.map((line, at) => {
    const { withdrawn } = order.lines[at] ?? line;
    return withoutUnits({ ...line, withdrawn }, line.withdrawn - withdrawn);
  });
  return payOut(order, { state: { ...taken, lines } }, worth);
}

/** A pack counts once its whole price has gone back, so ₹20 off a dented tin doesn't use the tin up. */
function packsPaidFor(order: OrderState, named: Adjustment['lines'], at: number): number {
  const { lineId, quantity } = named[at] ?? { quantity: 0 };
  const line = order.lines.find(({ id }) => id === lineId);
  if (!line) return 0;
  const credited =
    line.credited + sumOf(named.slice(0, at + 1), (one) => (one.lineId === lineId ? one.amount : 0));
  const isPaidFor = (count: number): boolean =>
    proportionOf(netTotalOf(line), refundedQuantity(order, line) + count, orderedQuantity(line)) <= credited;
  let count = quantity;
  while (count > 0 && !isPaidFor(count)) count--;
  return count;
}

/** Left out, the amount is what was paid for those packs, and so never the delivery fee. */
export function refundPacks(
  before: OrderState,
  units: RefundedUnits[],
  given: Paise | undefined,
): Step | Refusal {
  const isUnpacked = before.status !== 'cancelled' && !units.some(({ parcelId }) => parcelId);
  const order = isUnpacked ? unpackMovedBack(before) : before;
  const all = takeAllBack(order, units);
  if ('refusal' in all) return all;
  const worth = sumOf(all.worths, Number);
  const amount = given ?? worth;
  if (!order.isInvoiced)
    return amount === worth
      ? removeBeforeInvoice(order, all.state, worth)
      : { refusal: 'refund.beforeInvoice', most: worth };

  const most = chargedOf(order) + overpaidOf(order);
  if (amount > most) return { refusal: 'refund.tooMuch', most };
  const forPacks = Math.min(amount, worth, chargedOf(order));
  const shares = shareOut(forPacks, all.worths);
  const named = units.map(({ lineId, quantity }, at) => ({ lineId, quantity, amount: shares[at] ?? 0 }));
  const takesAll = amount >= Math.min(worth, most) || amount === 0;
  let { state } = takesAll ? all : { state: order };
  for (const [at, one] of takesAll ? [] : units.entries()) {
    const quantity = one.restock ? one.quantity : packsPaidFor(state, named, at);
    const some = takeAllBack(state, [{ ...one, quantity }]);
    if ('refusal' in some) return some;
    state = some.state;
    named[at] = { lineId: one.lineId, quantity, amount: shares[at] ?? 0 };
  }
  const credited = forPacks + Math.max(0, amount - forPacks - overpaidOf(order));
  return payOut(order, credit(state, { kind: 'refund', amount: credited, lines: named }), amount);
}
