import type { Order } from '@porunai/domain/api/orders/orders';
import { hasLeftTheShop, type OrderState } from '@porunai/domain/orders/lifecycle';
import { termsOf, type PaymentSummary } from '@porunai/payments/service';
import { isBookedAhead, type Dispatch } from '../placing/dispatch-days';
import type { OrderRow, ShipmentRow } from '../tables';

/** An order as its lifecycle sees it, from the rows that hold it. */
export function stateOf(
  order: OrderRow,
  payments: PaymentSummary,
  shipment: ShipmentRow | undefined,
): OrderState {
  return {
    status: order.status,
    total: order.total,
    paid: payments.paid,
    refunding: payments.refunding,
    refunded: payments.refunded,
    everShipped: Boolean(shipment?.shipped_at) || order.reshipments > 0,
    hasExpired: order.payment_status === 'expired',
    // The admin has spoken to the buyer of an order that they entered, and gives it as long as they like.
    waitsForShopper:
      order.channel === 'web' && termsOf(payments.provider).holdSeconds !== undefined && !payments.isClaimed,
    keepsRest: Boolean(order.keeps_rest),
    outcome: order.parcel_outcome,
    closedAs: order.closed_as,
    replacements: order.replacements,
  };
}

export function statusSummaryOf(
  order: Pick<OrderRow, 'status' | 'payment_status' | 'payment_method'> & Dispatch,
): Pick<Order, 'status' | 'paymentStatus' | 'paymentMethod' | 'dispatchDate' | 'isBookedAhead'> {
  return {
    status: order.status,
    paymentStatus: order.payment_status,
    paymentMethod: order.payment_method,
    dispatchDate: order.dispatch_date ?? undefined,
    isBookedAhead: isBookedAhead(order) || undefined,
  };
}

export function isPayable(order: OrderRow): boolean {
  return order.payment_status === 'awaiting' && order.status !== 'cancelled';
}

/** Not once a bank reference is given, nor once a courier is on the way to collect cash. */
export function mayChoosePayment(order: OrderRow, payments: PaymentSummary): boolean {
  const isWithCourier = order.payment_method === 'cod' && hasLeftTheShop(order.status);
  return order.channel !== 'web' && isPayable(order) && !payments.isClaimed && !isWithCourier;
}

export function paymentSummaryIn(summaries: Map<string, PaymentSummary>, order: OrderRow): PaymentSummary {
  const payments = summaries.get(order.id);
  if (!payments) throw new Error(`Order ${order.number} has no payment`);
  return payments;
}
