import type { SentenceKey } from './sentences';

/** Where the goods are. */
export const ORDER_STATUSES = ['pending', 'processing', 'shipped', 'delivered', 'cancelled'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** Where the money is. */
export const PAYMENT_STATUSES = ['awaiting', 'paid', 'expired', 'refund_due', 'refunded'] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

export interface OrderState {
  status: OrderStatus;
  paymentStatus: PaymentStatus;
  /** Goods that once left the shop never go back on the shelf by themselves. */
  everShipped: boolean;
}

export type OrderEvent = { type: 'adminSets'; status: OrderStatus };
export type OrderEffect =
  | 'takeStock'
  | 'returnStock'
  | 'tellShipped'
  | 'tellDelivered'
  | 'tellCancelled'
  | 'tellReopened';
export type OrderStep = { state: OrderState; effects: OrderEffect[] } | { refusal: SentenceKey };

const MONEY_ON_CANCEL: Partial<Record<PaymentStatus, PaymentStatus>> = { paid: 'refund_due' };
const MONEY_ON_REOPEN: Partial<Record<PaymentStatus, PaymentStatus>> = {
  refund_due: 'paid',
  expired: 'awaiting',
};

const NEWS: Partial<Record<OrderStatus, OrderEffect>> = {
  shipped: 'tellShipped',
  delivered: 'tellDelivered',
  cancelled: 'tellCancelled',
};

export function hasLeftTheShop(status: OrderStatus): boolean {
  return status === 'shipped' || status === 'delivered';
}

export function holdsStock(order: OrderState): boolean {
  return order.status !== 'cancelled' || order.everShipped;
}

function isBackwards(from: OrderStatus, to: OrderStatus): boolean {
  return ORDER_STATUSES.indexOf(to) < ORDER_STATUSES.indexOf(from);
}

function moneyAfter({ status: from, paymentStatus }: OrderState, to: OrderStatus): PaymentStatus {
  if (to === 'cancelled') return MONEY_ON_CANCEL[paymentStatus] ?? paymentStatus;
  if (from === 'cancelled') return MONEY_ON_REOPEN[paymentStatus] ?? paymentStatus;
  return paymentStatus;
}

/** The order's life: from a state and an event to the next state and what must happen with it. */
export function advance(order: OrderState, { status }: OrderEvent): OrderStep {
  if (status === order.status) return { state: order, effects: [] };
  if (order.paymentStatus === 'refunded' && order.status === 'cancelled')
    return { refusal: 'order.refunded' };

  const state: OrderState = {
    status,
    paymentStatus: moneyAfter(order, status),
    everShipped: order.everShipped || hasLeftTheShop(status),
  };
  const effects: OrderEffect[] = [];
  if (holdsStock(state) !== holdsStock(order)) effects.push(holdsStock(state) ? 'takeStock' : 'returnStock');

  // Undoing a slip of the hand, such as delivered back to shipped, is not news for the buyer.
  const news = NEWS[status] ?? (order.status === 'cancelled' ? 'tellReopened' : undefined);
  if (news && (order.status === 'cancelled' || !isBackwards(order.status, status))) effects.push(news);
  return { state, effects };
}

export type Doubt = 'cancelling' | 'backwards' | 'unpaid';

/** Why the panel should ask before making a change, if it should. */
export function doubtAbout(order: Omit<OrderState, 'everShipped'>, to: OrderStatus): Doubt | null {
  if (to === order.status) return null;
  if (to === 'cancelled') return 'cancelling';
  if (isBackwards(order.status, to)) return 'backwards';
  return hasLeftTheShop(to) && order.paymentStatus !== 'paid' ? 'unpaid' : null;
}
