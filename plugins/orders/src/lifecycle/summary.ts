import type { Order } from '@porunai/domain/api/orders/order';
import { isUnpaid } from '@porunai/domain/orders/statuses';
import { sentParcels } from '@porunai/domain/orders/units';
import { isBookedAhead, type Dispatch } from '../placing/dispatch-days';
import type { OrderRow } from '../tables';
import type { LoadedOrder } from './load';

export function statusSummaryOf(
  order: Pick<OrderRow, 'status' | 'payment_status' | 'payment_method' | 'due_date'> & Dispatch,
): Pick<Order, 'status' | 'paymentStatus' | 'paymentMethod' | 'dueDate' | 'dispatchDate' | 'isBookedAhead'> {
  return {
    status: order.status,
    paymentStatus: order.payment_status,
    paymentMethod: order.payment_method,
    dueDate: order.due_date ?? undefined,
    dispatchDate: order.dispatch_date ?? undefined,
    isBookedAhead: isBookedAhead(order) || undefined,
  };
}

export function isPayable(order: OrderRow): boolean {
  return isUnpaid({ paymentStatus: order.payment_status }) && order.status !== 'cancelled';
}

export function isCashWithCourier({ state }: LoadedOrder): boolean {
  return state.isCashOnDelivery && sentParcels(state).length > 0;
}

/** A shopper has chosen at checkout, unless a balance has come since. Nobody may once a bank reference is given. */
export function mayChoosePayment(loaded: LoadedOrder): boolean {
  const { order, payments } = loaded;
  const isOpen = order.channel !== 'web' || payments.paid > 0 || payments.provider === 'shop';
  return isOpen && isPayable(order) && !payments.claim && !isCashWithCourier(loaded);
}
