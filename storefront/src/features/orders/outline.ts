import type { Order, OrderOutline } from '@porunai/domain/api/orders/order';

/** A packer is given other people's orders without their amounts. */
export function hasAmounts(order: OrderOutline): order is Order {
  return 'total' in order;
}
