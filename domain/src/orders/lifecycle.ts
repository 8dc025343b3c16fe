import type { Paise } from '../money/paise';
import { balanceOf, isHeld, isInvoiceDue, keepableOf, netPaidOf, overpaidOf } from './balance';
import { changeItems, type OrderChange } from './changes';
import { decideOnParcel, findParcel, markParcel, reportOutcome, shipParcel, takeParcelBack } from './parcels';
import { addRecipients, changeRecipient, type NewRecipient } from './recipients/changes';
import { moveRecipient, type RecipientMove } from './recipients/moves';
import { withoutParcelNews } from './recipients/notifications';
import { hasRecipients, withParcelsBooked } from './recipients/parts';
import { cancelRecipient, refundRecipients } from './recipients/refunds';
import { refundAmount, refundPacks, type RefundedUnits } from './refunds';
import type { OrderState, Parcel } from './state';
import { setStatus } from './status-changes';
import type { OrderStatus, ParcelDecision, ParcelOutcome } from './statuses';
import { credit, type Notification, type Refusal, type Step } from './step';
import { hasEverShipped, hasGoodsOut, statusOf, type LineQuantity } from './units';

export type OrderEvent =
  | { type: 'placed' }
  /** `markedLast`: the parcels that a step back undoes. Left out, that is the last one. */
  | { type: 'adminSets'; status: OrderStatus; markedLast?: string[] }
  | { type: 'adminChanges'; change: OrderChange; recipient?: number }
  | { type: 'recipientsAdded'; people: NewRecipient[] }
  | { type: 'recipientMoves'; move: RecipientMove }
  | { type: 'recipientCancelled'; recipient: number }
  | { type: 'shopperCancels' }
  | { type: 'holdEnds' }
  /** `mayRevive`: an order whose hold ran out could be placed again now. */
  | { type: 'paymentArrives'; amount: Paise; mayRevive?: boolean }
  | { type: 'adminRefunds'; amount?: Paise; units: RefundedUnits[] }
  | { type: 'adminKeepsRest' }
  | { type: 'refundIsPaid'; amount: Paise }
  /** The bank sent back a refund that had been counted as paid. */
  | { type: 'refundIsReturned'; amount: Paise }
  | { type: 'parcelLeaves'; units: LineQuantity[] }
  | { type: 'parcelMarked'; parcelId?: string; status: 'shipped' | 'delivered' }
  | { type: 'parcelTakenBack'; parcelId: string }
  | { type: 'deliveryFailed'; parcelId?: string; outcome: ParcelOutcome | null }
  | { type: 'adminDecides'; parcelId?: string; decision: ParcelDecision };

export function shopperMayCancel(order: OrderState): boolean {
  return order.status === 'pending' && !hasEverShipped(order);
}

function shopperCancels(order: OrderState): Step | Refusal {
  if (!shopperMayCancel(order)) return { refusal: 'order.notCancellable' };
  const state: OrderState = { ...order, status: 'cancelled' };
  return netPaidOf(order) > 0 ? refundAmount(state, netPaidOf(order)) : { state };
}

/** Only money above the balance goes back, unless the order stays cancelled. */
function paymentArrives(order: OrderState, amount: Paise, mayRevive = false): Step | Refusal {
  const status = order.hasExpired && mayRevive ? 'pending' : order.status;
  const state = { ...order, status, paid: order.paid + amount, hasExpired: false };
  const returned = status === 'cancelled' ? amount : Math.min(amount, overpaidOf(state));
  const notifications: Notification[] = [
    { kind: 'paid', amount },
    { kind: 'paymentReturned', amount: returned },
  ];
  if (returned === 0) return { state, notifications: notifications.slice(0, 1) };
  return {
    ...refundAmount(state, returned),
    notifications: notifications.slice(returned === amount ? 1 : 0),
  };
}

function onParcel(
  order: OrderState,
  id: string | undefined,
  rule: (parcel: Parcel) => Step | Refusal,
): Step | Refusal {
  const parcel = findParcel(order, id);
  return 'refusal' in parcel ? parcel : rule(parcel);
}

function ruleFor(order: OrderState, event: OrderEvent): Step | Refusal {
  switch (event.type) {
    case 'placed':
      return { state: order };
    case 'adminSets':
      return setStatus(order, event.status, event.markedLast);
    case 'adminChanges':
      if (event.recipient) return changeRecipient(order, event.recipient, event.change);
      return hasRecipients(order) ? { refusal: 'recipient.wholeChange' } : changeItems(order, event.change);
    case 'recipientsAdded':
      return addRecipients(order, event.people);
    case 'recipientMoves':
      return moveRecipient(order, event.move);
    case 'recipientCancelled':
      return cancelRecipient(order, event.recipient);
    case 'shopperCancels':
      return shopperCancels(order);
    case 'holdEnds':
      return { state: isHeld(order) ? { ...order, status: 'cancelled', hasExpired: true } : order };
    case 'paymentArrives':
      return paymentArrives(order, event.amount, event.mayRevive);
    case 'adminRefunds':
      if (event.units.length === 0) return refundAmount(order, event.amount ?? 0);
      return (hasRecipients(order) ? refundRecipients : refundPacks)(order, event.units, event.amount);
    case 'adminKeepsRest':
      if (order.status !== 'cancelled' || keepableOf(order) === 0) return { refusal: 'refund.nothingToKeep' };
      return {
        state: { ...order, keepsRest: true },
        notifications: [{ kind: 'restKept', amount: keepableOf(order) }],
      };
    case 'refundIsPaid': {
      const { amount } = event;
      if (amount > order.refunding) return { refusal: 'refund.notOwed' };
      const state = { ...order, refunding: order.refunding - amount, refunded: order.refunded + amount };
      return { state, notifications: [{ kind: 'refunded', amount }] };
    }
    case 'refundIsReturned': {
      const { amount } = event;
      const state = { ...order, refunding: order.refunding + amount, refunded: order.refunded - amount };
      return { state, notifications: [{ kind: 'refundReturned', amount }] };
    }
    case 'parcelLeaves':
      return shipParcel(order, event.units);
    case 'parcelMarked':
      return onParcel(order, event.parcelId, (parcel) => markParcel(order, parcel, event.status));
    case 'parcelTakenBack':
      return onParcel(order, event.parcelId, (parcel) => takeParcelBack(order, parcel));
    case 'deliveryFailed':
      return onParcel(order, event.parcelId, (parcel) => reportOutcome(order, parcel, event.outcome));
    case 'adminDecides':
      return onParcel(order, event.parcelId, (parcel) => decideOnParcel(order, parcel, event.decision));
  }
}

/** What follows from any step: the status, the invoice, and the end of a cancelled order that can't come back. */
function completed(
  before: OrderState,
  { adjustments = [], notifications = [], ...step }: Step,
): Required<Step> {
  const state = { ...step.state, status: statusOf(step.state) };
  if (state.status !== 'cancelled')
    return {
      state: { ...state, isInvoiced: state.isInvoiced || isInvoiceDue(state) },
      adjustments,
      notifications,
    };

  // With the goods accounted for, an invoice must not stand for money that will never come.
  const unpaid = state.isInvoiced && !hasGoodsOut(state) ? Math.max(0, balanceOf(state)) : 0;
  const undone = credit(state, { kind: 'unpaid', amount: unpaid, lines: [] });
  const isEmpty = statusOf({ ...state, status: 'processing' }) === 'cancelled';
  return {
    state: { ...undone.state, isClosed: state.isClosed || isEmpty || unpaid > 0 },
    adjustments: [...adjustments, ...undone.adjustments],
    notifications:
      before.status === 'cancelled' ? notifications : [{ kind: state.hasExpired ? 'expired' : 'cancelled' }],
  };
}

/** The lifecycle: from a state and an event to the next state and what must happen with it. */
export function transition(order: OrderState, event: OrderEvent): Required<Step> | Refusal {
  const step = ruleFor(order, event);
  if ('refusal' in step) return step;
  const done = completed(order, step);
  if (!hasRecipients(order)) return done;
  return {
    ...done,
    state: withParcelsBooked(done.state),
    notifications: withoutParcelNews(order, done.state, done.notifications),
  };
}
