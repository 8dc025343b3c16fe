import { groupBy } from '../group-by';
import type { Paise } from '../money/paise';
import { shareOut, sumOf } from '../money/tax';
import { balanceDueOf, chargedOf, isWhollyRefunded, worthOf } from './balance';
import { isInTheShop } from './packing';
import { hasRecipients, partsOf, withParts } from './recipients/parts';
import { parcelIdOf, type OrderState, type Parcel } from './state';
import {
  decisionsAfter,
  isClosing,
  type ParcelClosing,
  type ParcelDecision,
  type ParcelOutcome,
} from './statuses';
import { credit, withLine, withParcel, type Refusal, type Step } from './step';
import {
  bookedParcel,
  openParcels,
  sentParcels,
  statusOf,
  unitsToSend,
  unpackedQuantity,
  unpackMovedBack,
  unrefunded,
  type LineQuantity,
} from './units';

function countOf(units: LineQuantity[], lineId: string): number {
  return sumOf(units, (one) => (one.lineId === lineId ? one.quantity : 0));
}

export function worthOfUnits(order: OrderState, units: LineQuantity[]): Paise {
  const byLine = groupBy(units, ({ lineId }) => lineId);
  return sumOf(order.lines, (line) => worthOf(order, line, countOf(byLine.get(line.id) ?? [], line.id)));
}

function cashWithCouriers(order: OrderState): Paise {
  return sumOf(sentParcels(order), ({ cashToCollect }) => cashToCollect);
}

/** A courier collects for the packs in hand, and any fees that no other parcel is to collect. An advance pays for the earliest. */
export function cashToCollectFor(order: OrderState, units: LineQuantity[]): Paise {
  if (!order.isCashOnDelivery) return 0;
  const worth = worthOfUnits(order, units);
  const dueSoFar = Math.max(0, balanceDueOf(order) - (worthOfUnits(order, unitsToSend(order)) - worth));
  return Math.max(Math.min(dueSoFar, worth), dueSoFar - cashWithCouriers(order));
}

export function shipParcel(before: OrderState, units: LineQuantity[]): Step | Refusal {
  if (!isInTheShop(before)) return { refusal: 'order.notInTheShop' };
  if (hasRecipients(before)) return shipToRecipients(before, units);
  if (bookedParcel(before)?.outcome) return { refusal: 'parcel.undecided' };
  const order = unpackMovedBack(before);
  for (const line of order.lines) {
    const most = unpackedQuantity(order, line);
    if (countOf(units, line.id) > most) return { refusal: 'parcel.tooMany', lineId: line.id, most };
  }
  const booked = bookedParcel(order);
  const parcel: Parcel = {
    id: booked?.id ?? parcelIdOf(order.number, order.parcels.length + 1),
    status: 'shipped',
    hasLeft: true,
    lines: order.lines
      .map(({ id }) => ({ lineId: id, quantity: countOf(units, id), refunded: 0, restocked: 0 }))
      .filter(({ quantity }) => quantity > 0),
    cashToCollect: cashToCollectFor(order, units),
    outcome: null,
    decision: null,
  };
  return {
    state: booked ? withParcel(order, parcel.id, parcel) : { ...order, parcels: [...order.parcels, parcel] },
    notifications: [{ kind: 'shipped', parcelId: parcel.id }],
  };
}

/** Each recipient's packs leave in their own parcel. */
function shipToRecipients(order: OrderState, units: LineQuantity[]): Step | Refusal {
  const byLine = groupBy(units, ({ lineId }) => lineId);
  const steps: Step[] = [];
  for (const part of partsOf(order)) {
    const own = part.lines.flatMap(({ id }) => byLine.get(id) ?? []);
    if (own.length === 0) continue;
    const step = shipParcel(part, own);
    if ('refusal' in step) return step;
    steps.push(step);
  }
  return {
    state: withParts(
      order,
      steps.map(({ state }) => state),
    ),
    notifications: steps.flatMap(({ notifications = [] }) => notifications),
  };
}

/** Unnamed, it is the one that awaits a decision, or else the latest that is on its way, or else the latest. */
export function findParcel(order: OrderState, id: string | undefined): Parcel | Refusal {
  const open = openParcels(order);
  const parcel = id
    ? order.parcels.find((one) => one.id === id && one.lines.length > 0)
    : (open.find(({ outcome }) => outcome) ??
      open.findLast(({ status }) => status === 'shipped') ??
      open.at(-1));
  if (parcel) return parcel.decision ? { refusal: 'parcel.closed' } : parcel;
  if (id) return { refusal: 'parcel.unknown' };
  return { refusal: order.isClosed ? 'parcel.closed' : 'parcel.notSent' };
}

/** A parcel that is delivered after all needs no decision. Undoing a slip is nothing to tell the buyer. */
export function markParcel(
  order: OrderState,
  parcel: Parcel,
  status: 'shipped' | 'delivered',
): Step | Refusal {
  if (parcel.status === 'packed') return { refusal: 'parcel.notSent' };
  if (status === 'shipped') return { state: withParcel(order, parcel.id, { status }) };
  const isNews = parcel.status !== status && order.status !== 'cancelled';
  return {
    state: withParcel(order, parcel.id, { status, outcome: null }),
    notifications: isNews ? [{ kind: 'delivered', parcelId: parcel.id }] : [],
  };
}

/** It was marked as shipped by mistake, and waits to leave again. */
export function takeParcelBack(order: OrderState, parcel: Parcel): Step | Refusal {
  if (order.status === 'cancelled') return { refusal: 'order.notInTheShop' };
  if (parcel.outcome) return { refusal: 'parcel.undecided' };
  if (!parcel.lines.some(unrefunded)) return { refusal: 'order.nothingLeft' };
  return { state: withParcel(order, parcel.id, { status: 'packed' }) };
}

export function reportOutcome(order: OrderState, parcel: Parcel, outcome: ParcelOutcome | null): Step {
  return { state: withParcel(order, parcel.id, { outcome }) };
}

/** It costs the buyer nothing. Packs that were refunded meanwhile don't go again. */
function sendAgain(order: OrderState, parcel: Parcel, decision: ParcelDecision): Step | Refusal {
  if (order.isClosed) return { refusal: 'order.closed' };
  if (isWhollyRefunded(order) || !parcel.lines.some(unrefunded)) return { refusal: 'order.refunded' };
  let state = withParcel({ ...order, status: 'processing', keepsRest: false }, parcel.id, { decision });
  for (const part of decision === 'replace' ? parcel.lines : [])
    state = withLine(state, part.lineId, ({ replaced }) => ({ replaced: replaced + unrefunded(part) }));
  return { state, notifications: [{ kind: 'reshipping', parcelId: parcel.id }] };
}

/** The fees that a closed parcel was to collect beside its packs, if no parcel is left that could. */
function uncollectableFees(closed: OrderState, parcel: Parcel, forPacks: Paise): Paise {
  if (unitsToSend(closed).length > 0) return 0;
  const uncovered = balanceDueOf(closed) - cashWithCouriers(closed);
  return Math.max(0, Math.min(uncovered, parcel.cashToCollect, forPacks + closed.deliveryFee) - forPacks);
}

/** If that ends the order, its money is owed as after any cancelling. Otherwise the parcel's packs are credited. */
function close(order: OrderState, parcel: Parcel, decision: ParcelClosing): Step {
  const isRestocked = decision === 'restock';
  const lines = parcel.lines.map((part) => (isRestocked ? { ...part, restocked: part.quantity } : part));
  let state = withParcel(order, parcel.id, { decision, lines });
  for (const part of isRestocked ? parcel.lines : [])
    state = withLine(state, part.lineId, ({ restocked }) => ({
      restocked: restocked + part.quantity - part.restocked,
    }));
  if (statusOf({ ...state, status: 'processing' }) === 'cancelled') return { state };

  const units = lines.map((part) => ({ lineId: part.lineId, quantity: unrefunded(part) }));
  const worths = units.map((one) => worthOfUnits(order, [one]));
  const forPacks = Math.min(sumOf(worths, Number), chargedOf(order));
  const shares = shareOut(forPacks, worths);
  const amount = forPacks + uncollectableFees(state, parcel, forPacks);
  return {
    ...credit(
      withParcel(state, parcel.id, { lines: lines.map((part) => ({ ...part, refunded: part.quantity })) }),
      {
        kind: 'return',
        amount,
        lines: units.map((one, at) => ({ ...one, amount: shares[at] ?? 0 })),
      },
    ),
    notifications: amount > 0 && order.status !== 'cancelled' ? [{ kind: 'credited', amount }] : [],
  };
}

export function decideOnParcel(order: OrderState, parcel: Parcel, decision: ParcelDecision): Step | Refusal {
  if (!parcel.outcome) return { refusal: 'parcel.noOutcome' };
  if (!decisionsAfter(parcel.outcome).includes(decision)) return { refusal: 'parcel.notHere' };
  return isClosing(decision) ? close(order, parcel, decision) : sendAgain(order, parcel, decision);
}
