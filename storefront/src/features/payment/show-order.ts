import type { Order } from '@porunai/domain/api/orders';
import { remember } from '../../api/use-call';

/** Puts the order that a call answered with on its page. */
export function showOrder({ order }: { order: Order }): void {
  remember('GET /api/orders/:id', { id: order._id }, { order });
}
