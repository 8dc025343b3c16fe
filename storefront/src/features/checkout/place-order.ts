import type { Order, Quote } from '@porunai/domain/api/orders';
import { asCallError, call } from '../../api/client';
import { endAttempt, idempotencyKeyFor } from './draft';
import type { Filled } from './use-checkout-form';

/** Orders exactly what the quote shows, for the total that it shows. The server refuses if that has changed. */
export async function placeOrder(uid: string, quote: Quote, filled: Filled): Promise<Order> {
  const items = quote.items.map(({ sku, quantity }) => ({ sku, quantity }));
  const headers = { 'Idempotency-Key': idempotencyKeyFor(uid, items) };
  try {
    const { order } = await call('POST /api/orders', { ...filled, items, totalAmount: quote.total }, headers);
    endAttempt(uid);
    return order;
  } catch (error) {
    // The shopper has now been told of the earlier order, and may go on to place a second.
    if (asCallError(error).failure?.code === 'KEY_REUSED') endAttempt(uid);
    throw error;
  }
}
