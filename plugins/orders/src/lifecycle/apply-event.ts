import { formatPaise } from '@porunai/domain/money/paise';
import {
  transition,
  awaitsDecision,
  isHeld,
  netPaidOf,
  refundDueOf,
  paymentStatusOf,
  type OrderEvent,
  type OrderState,
} from '@porunai/domain/orders/lifecycle';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { secondsFromNow } from '@porunai/kit/clock';
import { inTransaction, forUpdate } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { paymentSummariesOf, startRefund, termsOf, type PaymentSummary } from '@porunai/payments/service';
import { recordHistory, type Actor } from './history';
import { issueDueDocuments } from '../invoicing/issue-documents';
import type { Tracking } from '../notifications/events';
import { notify } from '../notifications/notify';
import { isLabelStale } from '../fulfilment/label-content';
import { orderNotFound } from '../queries/orders';
import { searchTextFor } from '../queries/search-text';
import { paymentSummaryIn, stateOf } from './state';
import { moveStock } from './stock';
import { orders, shipments, type HistoryRow, type OrderRow, type ShipmentRow } from '../tables';

// Every change to a placed order comes through here: under its lock, decided by its lifecycle, in one transaction.

/** An order as it stood when it was locked. */
export interface LockedOrder {
  order: OrderRow;
  state: OrderState;
  payments: PaymentSummary;
  shipment: ShipmentRow | undefined;
}

interface EventContext {
  actor: Actor;
  tracking?: Tracking;
  refund?: { reason: string; key?: string; paymentId?: string };
}

const IN_HISTORY: Record<OrderEvent['type'], HistoryRow['event'] | null> = {
  adminSets: 'status',
  shopperCancels: 'status',
  holdEnds: 'expired',
  paymentArrives: 'paid',
  adminRefunds: null,
  adminKeepsRest: 'kept',
  refundIsPaid: 'refunded',
  deliveryFailed: null,
  adminDecides: 'status',
};

const STOCK_REASONS: Partial<Record<OrderEvent['type'], Partial<Record<'take' | 'return', string>>>> = {
  holdEnds: { return: 'Not paid in time' },
  paymentArrives: { take: 'Paid late' },
  adminDecides: { take: 'Parcel replaced', return: 'Parcel came back' },
};

function toDoOf(state: OrderState, payments: PaymentSummary): OrderRow['to_do'] {
  if (awaitsDecision(state)) return 'parcel';
  if (refundDueOf(state) > 0) return 'refund';
  return payments.isClaimed ? 'confirm' : null;
}

async function lock(id: string): Promise<LockedOrder> {
  const order = await forUpdate(orders().where({ id })).first();
  if (!order) throw orderNotFound();
  const payments = paymentSummaryIn(await paymentSummariesOf([id]), order);
  const shipment = await shipments().where({ order_id: id }).orderBy('id', 'desc').first();
  return { order, payments, shipment, state: stateOf(order, payments, shipment) };
}

/** Runs some work on an order, then brings its tax documents and what follows from its payments up to date, and gives the order. */
export function changeOrder(id: string, work: (locked: LockedOrder) => Promise<unknown>): Promise<OrderRow> {
  return inTransaction(async () => {
    const before = await lock(id);
    await work(before);
    const { order, state, payments, shipment } = await lock(id);
    // Cash on delivery stands until other money comes, or a buyer who only tried to pay first would never be packed for.
    const method = order.payment_method === 'cod' && state.paid === 0 ? 'cod' : payments.method;
    const follows = {
      hold_until: isHeld(state)
        ? (order.hold_until ?? secondsFromNow(termsOf(payments.provider).holdSeconds ?? 0))
        : null,
      to_do: toDoOf(state, payments),
      payment_method: method,
      label_is_stale: isLabelStale(before.order, { ...order, payment_method: method }),
      search_text: searchTextFor(order, shipment?.tracking_number),
    };
    await orders().where({ id }).update(follows);
    return issueDueDocuments({ ...order, ...follows }, state, payments);
  });
}

/** Applies one event and all its effects, and gives the order as that leaves it. */
export async function applyEvent(
  locked: LockedOrder,
  event: OrderEvent,
  { actor, ...facts }: EventContext,
): Promise<OrderRow> {
  const step = transition(locked.state, event);
  if ('refusal' in step) {
    const code = step.refusal === 'refund.tooMuch' ? 'REFUND_TOO_LARGE' : 'ORDER_CLOSED';
    throw new ApiError(
      409,
      code,
      formatMessage(step.refusal, { most: formatPaise(netPaidOf(locked.state)) }),
    );
  }
  const { state, effects } = step;
  const statuses = {
    status: state.status,
    payment_status: paymentStatusOf(state),
    keeps_rest: state.keepsRest,
    parcel_outcome: state.outcome,
    closed_as: state.closedAs,
    replacements: state.replacements,
  };
  const order = { ...locked.order, ...statuses };
  await orders().where({ id: order.id }).update(statuses);

  const entry = IN_HISTORY[event.type];
  const amount = 'amount' in event ? event.amount : undefined;
  if (entry && (order.status !== locked.order.status || ['paid', 'refunded', 'kept'].includes(entry)))
    await recordHistory(order, actor, entry, amount === undefined ? undefined : formatPaise(amount));
  if (effects.refund) {
    await startRefund({
      reference: order.id,
      amount: effects.refund,
      reason: 'Order cancelled',
      ...facts.refund,
    });
    await recordHistory(order, actor, 'refund', formatPaise(effects.refund));
  }
  if (effects.notification)
    await notify(order, effects.notification, {
      actor,
      amount: amount ?? refundDueOf(state),
      tracking: facts.tracking,
      provider: locked.payments.provider,
    });
  if (effects.stock) {
    const usual = effects.stock === 'take' ? 'Order reopened' : 'Order cancelled';
    await moveStock(order, effects.stock, actor, STOCK_REASONS[event.type]?.[effects.stock] ?? usual);
  }
  return order;
}
