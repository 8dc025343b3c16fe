import { formatMessage } from '@porunai/domain/i18n/messages';
import { tableOf } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import type { KeyedRequest } from '@porunai/kit/http/idempotency';

export { hashOf, idempotencyKeyIn, keyedRequest, type KeyedRequest } from '@porunai/kit/http/idempotency';

/** An Idempotency-Key that has been used on an order, and what for. */
interface RequestRow {
  order_id: string;
  key: string;
  hash: string;
}

const requests = tableOf<RequestRow>('order_requests');

/** Call under the order's lock. A request that is then refused rolls back, and so doesn't use its key up. */
export async function isRepeat(orderId: string, request: KeyedRequest | undefined): Promise<boolean> {
  if (!request) return false;
  const earlier = await requests().where({ order_id: orderId, key: request.key }).first();
  if (!earlier) await requests().insert({ order_id: orderId, ...request });
  else if (earlier.hash !== request.hash)
    throw new ApiError(409, 'KEY_REUSED', formatMessage('order.requestReused'));
  return Boolean(earlier);
}
