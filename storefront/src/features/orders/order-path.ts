import type { Order } from '@porunai/domain/api/orders';

export function orderPath(order: Order): string {
  return `/order-confirmation/${order._id}`;
}
