import type { Order } from '@porunai/domain/api/orders/order';
import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';

/** A packer is given other people's orders without their amounts. */
export function hasAmounts(order: OrderOutline): order is Order {
  return 'total' in order;
}
