import type { Paise } from '../money/paise';

/** Where the goods are. */
export const ORDER_STATUSES = ['pending', 'processing', 'shipped', 'delivered', 'cancelled'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** Where the money is. */
export const PAYMENT_STATUSES = ['awaiting', 'paid', 'expired', 'refund_due', 'refunded'] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

export const ADMIN_CHANNELS = ['phone', 'whatsapp', 'counter'] as const;
export const CHANNELS = ['web', ...ADMIN_CHANNELS] as const;
export type Channel = (typeof CHANNELS)[number];

/** Why a parcel didn't arrive. One that was `refused` at the door has come back too. */
export const PARCEL_OUTCOMES = ['returned', 'refused', 'lost'] as const;
export type ParcelOutcome = (typeof PARCEL_OUTCOMES)[number];

/** These end the order. The other two send it again. */
export const PARCEL_CLOSINGS = ['restock', 'writeOff'] as const;
export type ParcelClosing = (typeof PARCEL_CLOSINGS)[number];
export const PARCEL_DECISIONS = ['reship', 'replace', ...PARCEL_CLOSINGS] as const;
export type ParcelDecision = (typeof PARCEL_DECISIONS)[number];

export function endsTheOrder(decision: ParcelDecision): decision is ParcelClosing {
  return decision === 'restock' || decision === 'writeOff';
}

/** Goods that are lost can neither go again nor back on the shelf. */
export function decisionsAfter(outcome: ParcelOutcome): readonly ParcelDecision[] {
  return outcome === 'lost' ? ['replace', 'writeOff'] : PARCEL_DECISIONS;
}

export interface PaymentTotals {
  /** All that came in, a second payment included. */
  paid: Paise;
  /** Refunds that are decided but not yet paid out. */
  refunding: Paise;
  refunded: Paise;
}

export interface OrderState extends PaymentTotals {
  status: OrderStatus;
  total: Paise;
  /** Goods that once left the shop never go back on the shelf by themselves. */
  everShipped: boolean;
  /** Cancelled because its hold ran out. Only such an order revives on a late payment. */
  hasExpired: boolean;
  /** The next step is the shopper's, and is to pay. Not so for cash on delivery, or once a bank reference is given. */
  waitsForShopper: boolean;
  /** Cancelled, and settled by the admin without all of it being refunded. */
  keepsRest: boolean;
  /** What became of its last parcel, if that didn't arrive. */
  outcome: ParcelOutcome | null;
  /** How the admin then ended the order, for good. */
  closedAs: ParcelClosing | null;
  /** How many times its goods were written off and fresh ones taken. */
  replacements: number;
}

export type OrderEvent =
  | { type: 'adminSets'; status: OrderStatus }
  | { type: 'shopperCancels' }
  | { type: 'holdEnds' }
  | { type: 'paymentArrives'; isInStock: boolean }
  | { type: 'adminRefunds'; amount: Paise }
  | { type: 'adminKeepsRest'; amount: Paise }
  | { type: 'refundIsPaid'; amount: Paise }
  | { type: 'deliveryFailed'; outcome: ParcelOutcome | null }
  | { type: 'adminDecides'; decision: ParcelDecision };

export type NotificationKind =
  | 'paid'
  | 'shipped'
  | 'delivered'
  | 'cancelled'
  | 'expired'
  | 'reopened'
  | 'paymentReturned'
  | 'refunded'
  | 'restKept'
  | 'reshipping';

interface Effects {
  stock?: 'take' | 'return';
  /** A refund of this much is to be started. */
  refund?: Paise;
  notification?: NotificationKind;
}

export type Transition =
  | { state: OrderState; effects: Effects }
  | {
      refusal:
        | 'order.notCancellable'
        | 'order.refunded'
        | 'refund.notOwed'
        | 'refund.nothingToKeep'
        | 'refund.tooMuch'
        | 'parcel.notSent'
        | 'parcel.undecided'
        | 'parcel.noOutcome'
        | 'parcel.notHere'
        | 'parcel.closed';
    };

export function hasLeftTheShop(status: OrderStatus): boolean {
  return status === 'shipped' || status === 'delivered';
}

/** How many times over the order's packs are off the shelf. */
export function setsTaken(order: OrderState): number {
  const isBack = order.everShipped ? order.closedAs === 'restock' : order.status === 'cancelled';
  return order.replacements + (isBack ? 0 : 1);
}

/** Also for a shipped order that was cancelled or set back, since its goods are still out. */
export function mayReportParcel(order: OrderState): boolean {
  return order.everShipped && !order.closedAs;
}

export function awaitsDecision({ outcome, closedAs }: Pick<OrderState, 'outcome' | 'closedAs'>): boolean {
  return outcome !== null && closedAs === null;
}

/** What the shop has been paid and is not giving back. */
export function netPaidOf({ paid, refunding, refunded }: PaymentTotals): Paise {
  return paid - refunding - refunded;
}

export function refundDueOf(order: OrderState): Paise {
  return order.refunding + (order.status === 'cancelled' && !order.keepsRest ? netPaidOf(order) : 0);
}

export function paymentStatusOf(order: OrderState): PaymentStatus {
  if (order.paid === 0) return order.hasExpired ? 'expired' : 'awaiting';
  if (netPaidOf(order) > 0 && order.status !== 'cancelled') return 'paid';
  if (refundDueOf(order) > 0) return 'refund_due';
  return netPaidOf(order) >= order.total && order.keepsRest ? 'paid' : 'refunded';
}

/** Whether its time to pay is running. An admin who starts packing an unpaid order has chosen to keep it. */
export function isHeld(order: OrderState): boolean {
  return order.waitsForShopper && order.paid === 0 && order.status === 'pending' && !order.everShipped;
}

export function shopperMayCancel(order: Pick<OrderState, 'status' | 'everShipped'>): boolean {
  return order.status === 'pending' && !order.everShipped;
}

function isBackwards(from: OrderStatus, to: OrderStatus): boolean {
  return ORDER_STATUSES.indexOf(to) < ORDER_STATUSES.indexOf(from);
}

/** Stock follows from the two states, and a refund from what the second has begun to give back. */
function step(before: OrderState, change: Partial<OrderState>, notification?: NotificationKind): Transition {
  const state = { ...before, ...change };
  const effects: Effects = { notification };
  const more = setsTaken(state) - setsTaken(before);
  if (more !== 0) effects.stock = more > 0 ? 'take' : 'return';
  if (state.refunding > before.refunding) effects.refund = state.refunding - before.refunding;
  return { state, effects };
}

function isRefunded(order: OrderState): boolean {
  return order.paid > 0 && netPaidOf(order) === 0;
}

/** Cancelling leaves the money owed but unsent, so that a slip of the hand can be undone. */
function adminSets(order: OrderState, status: OrderStatus): Transition {
  if (status === order.status) return step(order, {});
  const isReopening = order.status === 'cancelled';
  if (order.closedAs) return { refusal: 'parcel.closed' };
  if (isReopening && isRefunded(order)) return { refusal: 'order.refunded' };
  // A parcel that is delivered after all needs no decision. Any other way on must say what becomes of the goods.
  if (order.outcome && status !== 'delivered') return { refusal: 'parcel.undecided' };

  const change = {
    status,
    outcome: null,
    hasExpired: false,
    keepsRest: false,
    everShipped: order.everShipped || hasLeftTheShop(status),
  };
  if (status === 'pending' || status === 'processing')
    return step(order, change, isReopening ? 'reopened' : undefined);
  // Undoing a slip, such as delivered back to shipped, is nothing to tell the buyer.
  return step(order, change, isReopening || !isBackwards(order.status, status) ? status : undefined);
}

function paymentArrives(order: OrderState, isInStock: boolean): Transition {
  const received = { paid: order.paid + order.total, hasExpired: false };
  if (order.paid === 0 && order.status !== 'cancelled') return step(order, received, 'paid');
  if (order.hasExpired && isInStock) return step(order, { ...received, status: 'pending' }, 'paid');
  return step(order, { ...received, refunding: order.refunding + order.total }, 'paymentReturned');
}

/** Ending it leaves any money owed, as cancelling does. Sending it again costs the buyer nothing. */
function adminDecides(order: OrderState, decision: ParcelDecision): Transition {
  if (order.closedAs) return { refusal: 'parcel.closed' };
  if (!order.outcome) return { refusal: 'parcel.noOutcome' };
  if (!decisionsAfter(order.outcome).includes(decision)) return { refusal: 'parcel.notHere' };
  if (endsTheOrder(decision)) {
    const notification = order.status === 'cancelled' ? undefined : 'cancelled';
    return step(order, { status: 'cancelled', closedAs: decision }, notification);
  }
  if (isRefunded(order)) return { refusal: 'order.refunded' };
  const replacements = order.replacements + Number(decision === 'replace');
  return step(order, { status: 'processing', outcome: null, keepsRest: false, replacements }, 'reshipping');
}

/** The lifecycle: from a state and an event to the next state and what must happen with it. */
export function transition(order: OrderState, event: OrderEvent): Transition {
  switch (event.type) {
    case 'adminSets':
      return adminSets(order, event.status);
    case 'shopperCancels':
      if (!shopperMayCancel(order)) return { refusal: 'order.notCancellable' };
      return step(order, { status: 'cancelled', refunding: order.refunding + netPaidOf(order) }, 'cancelled');
    case 'holdEnds':
      return isHeld(order)
        ? step(order, { status: 'cancelled', hasExpired: true }, 'expired')
        : step(order, {});
    case 'paymentArrives':
      return paymentArrives(order, event.isInStock);
    case 'adminRefunds':
      if (event.amount <= 0 || event.amount > netPaidOf(order)) return { refusal: 'refund.tooMuch' };
      return step(order, { refunding: order.refunding + event.amount });
    case 'adminKeepsRest':
      if (order.status !== 'cancelled' || netPaidOf(order) === 0) return { refusal: 'refund.nothingToKeep' };
      return step(order, { keepsRest: true }, 'restKept');
    case 'refundIsPaid':
      if (event.amount > order.refunding) return { refusal: 'refund.notOwed' };
      return step(
        order,
        { refunding: order.refunding - event.amount, refunded: order.refunded + event.amount },
        'refunded',
      );
    case 'deliveryFailed':
      if (order.closedAs) return { refusal: 'parcel.closed' };
      return mayReportParcel(order) ? step(order, { outcome: event.outcome }) : { refusal: 'parcel.notSent' };
    case 'adminDecides':
      return adminDecides(order, event.decision);
  }
}

/** What a list shows of an order's goods and money. */
export interface StatusSummary {
  status: OrderStatus;
  paymentStatus: PaymentStatus;
  paymentMethod: string;
  isBookedAhead?: boolean;
}

export function isPaidAtTheDoor({ paymentMethod, paymentStatus }: StatusSummary): boolean {
  return paymentMethod === 'cod' && paymentStatus === 'awaiting';
}

export type Confirmation = 'cancelling' | 'backwards' | 'unpaid' | 'early';

/** Why the panel should ask before making a change, if it should. */
export function confirmationFor(order: StatusSummary, to: OrderStatus): Confirmation | null {
  if (to === order.status) return null;
  if (to === 'cancelled') return 'cancelling';
  if (isBackwards(order.status, to)) return 'backwards';
  if (!hasLeftTheShop(to)) return null;
  if (order.paymentStatus !== 'paid' && !isPaidAtTheDoor(order)) return 'unpaid';
  return order.isBookedAhead && !hasLeftTheShop(order.status) ? 'early' : null;
}
