import { hasLeftTheShop, isPaidLater, type StatusSummary } from './statuses';

/** How many orders one action can take. */
export const MAX_SELECTED = 1000;
export const MAX_NOTE = 1000;

export type PackingBlocker = 'cancelled' | 'unpaid' | 'refunded' | 'gone';

/** Why an order is not one to pack, if it isn't. An advance is enough for the kitchen to start. */
export function packingBlockerOf(order: StatusSummary): PackingBlocker | null {
  const { status, paymentStatus } = order;
  if (status === 'cancelled') return 'cancelled';
  if (paymentStatus !== 'paid' && paymentStatus !== 'part_paid' && !isPaidLater(order))
    return paymentStatus === 'awaiting' ? 'unpaid' : 'refunded';
  return hasLeftTheShop(status) ? 'gone' : null;
}

/** Some of it has yet to leave, so its packs, address and day can still change. */
export function isInTheShop({ status }: Pick<StatusSummary, 'status'>): boolean {
  return status === 'pending' || status === 'processing';
}
