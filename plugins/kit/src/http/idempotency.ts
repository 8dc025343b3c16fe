import { createHash } from 'node:crypto';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from './errors';
import type { RequestContext } from './routes';

const MAX_KEY_LENGTH = 200;

/** A request that its sender may repeat. */
export interface KeyedRequest {
  key: string;
  hash: string;
}

export function hashOf(request: unknown): string {
  return createHash('sha256').update(JSON.stringify(request)).digest('hex');
}

export function idempotencyKeyIn(header: RequestContext['header']): string | null {
  const key = header('Idempotency-Key') ?? null;
  if (key && key.length > MAX_KEY_LENGTH)
    throw new ApiError(400, 'INVALID', formatMessage('order.keyTooLong', { limit: MAX_KEY_LENGTH }));
  return key;
}

/** `what` is all that makes it this request and no other. */
export function keyedRequest(header: RequestContext['header'], ...what: unknown[]): KeyedRequest | undefined {
  const key = idempotencyKeyIn(header);
  return key ? { key, hash: hashOf(what) } : undefined;
}
