import { hasLeftTheShop, isPaidAtTheDoor, type StatusSummary } from './lifecycle';

/** How many orders one action can take. */
export const MAX_SELECTED = 500;
export const MAX_NOTE = 1000;

export type PackingBlocker = 'cancelled' | 'unpaid' | 'refunded' | 'gone';

/** Why an order is not one to pack, if it isn't. */
export function packingBlockerOf(order: StatusSummary): PackingBlocker | null {
  if (order.status === 'cancelled') return 'cancelled';
  if (order.paymentStatus !== 'paid' && !isPaidAtTheDoor(order))
    return order.paymentStatus === 'awaiting' ? 'unpaid' : 'refunded';
  return hasLeftTheShop(order.status) ? 'gone' : null;
}

export function mayChangeAddress({ status }: Pick<StatusSummary, 'status'>): boolean {
  return status === 'pending' || status === 'processing';
}
