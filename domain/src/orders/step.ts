import { groupBy } from '../group-by';
import type { Paise } from '../money/paise';
import { sumOf } from '../money/tax';
import { sharesOfCredit, withSharesCredited, type Share } from './recipients/credits';
import { hasRecipients } from './recipients/parts';
import type { Line, OrderState, Parcel } from './state';
import type { LineQuantity } from './units';

// What a rule gives back: the next state and what must happen with it, or why it can't be.

export type NotificationKind =
  | 'paid'
  | 'changed'
  | 'shipped'
  | 'delivered'
  | 'cancelled'
  | 'expired'
  | 'reopened'
  | 'paymentReturned'
  | 'credited'
  | 'refunded'
  | 'refundReturned'
  | 'restKept'
  | 'reshipping';

export interface Notification {
  kind: NotificationKind;
  amount?: Paise;
  parcelId?: string;
}

/** `return` is for packs that came back or never arrived, and `unpaid` undoes what a cancelled order didn't pay. */
export const CREDIT_CAUSES = ['refund', 'change', 'return', 'unpaid'] as const;
export type CreditCause = (typeof CREDIT_CAUSES)[number];

/** An alteration of an invoiced sale. A `charge` becomes a further invoice, and any other a credit note. */
export interface Adjustment {
  kind: 'charge' | CreditCause;
  /** What the lines leave of it is a charge's delivery fee, or a credit that names no packs. */
  amount: Paise;
  lines: (LineQuantity & { amount: Paise })[];
  /** In an order for many recipients, whose it is. They add up to the amount. */
  shares?: Share[];
}

export interface Step {
  state: OrderState;
  adjustments?: Adjustment[];
  notifications?: Notification[];
}

export interface Refusal {
  refusal:
    | 'order.notCancellable'
    | 'order.refunded'
    | 'order.closed'
    | 'order.nothingLeft'
    | 'order.notInTheShop'
    | 'order.lineUnknown'
    | 'change.sent'
    | 'change.belowCredits'
    | 'change.discountFixed'
    | 'discount.tooLarge'
    | 'change.notOnSale'
    | 'refund.notOwed'
    | 'refund.nothingToKeep'
    | 'refund.tooMuch'
    | 'refund.lineTooMany'
    | 'refund.beforeInvoice'
    | 'parcel.tooMany'
    | 'parcel.unknown'
    | 'parcel.notSent'
    | 'parcel.undecided'
    | 'parcel.noOutcome'
    | 'parcel.notHere'
    | 'parcel.closed'
    | 'recipient.nothingToSend'
    | 'recipient.stateFixed'
    | 'recipient.tooMany'
    | 'recipient.withCourier'
    | 'recipient.wholeChange';
  /** The line or the pack that it is about, and the most packs or paise that would be allowed. */
  lineId?: string;
  sku?: string;
  most?: number;
}

export function withLine(order: OrderState, id: string, change: (line: Line) => Partial<Line>): OrderState {
  return {
    ...order,
    lines: order.lines.map((line) => (line.id === id ? { ...line, ...change(line) } : line)),
  };
}

export function withParcel(order: OrderState, id: string, change: Partial<Parcel>): OrderState {
  return { ...order, parcels: order.parcels.map((one) => (one.id === id ? { ...one, ...change } : one)) };
}

/** Lowers what the buyer has to pay. A credit of nothing needs no document. */
export function credit(order: OrderState, adjustment: Adjustment): Required<Omit<Step, 'notifications'>> {
  const named = groupBy(adjustment.lines, ({ lineId }) => lineId);
  const lines = order.lines.map((line) => {
    const own = named.get(line.id);
    return own ? { ...line, credited: line.credited + sumOf(own, ({ amount }) => amount) } : line;
  });
  const state = { ...order, lines, credited: order.credited + adjustment.amount };
  if (adjustment.amount <= 0) return { state, adjustments: [] };
  if (!hasRecipients(order)) return { state, adjustments: [adjustment] };
  const shares = adjustment.shares ?? sharesOfCredit(order, adjustment);
  return {
    state: { ...state, recipients: withSharesCredited(order, shares) },
    adjustments: [{ ...adjustment, shares }],
  };
}
