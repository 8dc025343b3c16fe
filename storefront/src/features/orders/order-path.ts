import type { Order } from '@porunai/domain/api/orders/order';

/** Navigation state for an order's page. */
export interface OrderPageState {
  /** Set when the order has just been placed. */
  orderNumber?: string;
  /** Names the order where the address doesn't. */
  order?: Pick<Order, '_id'>;
  /** The filter and page of My Orders, to go back to. */
  listQuery?: string;
}

export function orderPath(order: Pick<Order, '_id'>): string {
  return `/order-confirmation/${encodeURIComponent(order._id)}`;
}
