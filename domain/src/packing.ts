import { hasLeftTheShop, isPaidAtTheDoor, type Standing } from './order-life';

/** How many orders one action can take. */
export const MAX_SELECTED = 500;
export const MAX_NOTE = 1000;

export type Obstacle = 'cancelled' | 'unpaid' | 'refunded' | 'gone';

/** Why an order is not one to pack, if it isn't. */
export function obstacleTo(order: Standing): Obstacle | null {
  if (order.status === 'cancelled') return 'cancelled';
  if (order.paymentStatus !== 'paid' && !isPaidAtTheDoor(order))
    return order.paymentStatus === 'awaiting' ? 'unpaid' : 'refunded';
  return hasLeftTheShop(order.status) ? 'gone' : null;
}

export function mayChangeAddress({ status }: Pick<Standing, 'status'>): boolean {
  return status === 'pending' || status === 'processing';
}
