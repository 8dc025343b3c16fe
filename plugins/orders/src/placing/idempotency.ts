import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import type { RequestContext } from '@porunai/kit/http/routes';

const MAX_KEY_LENGTH = 200;

export function idempotencyKeyIn(header: RequestContext['header']): string | null {
  const key = header('Idempotency-Key') ?? null;
  if (key && key.length > MAX_KEY_LENGTH)
    throw new ApiError(400, 'INVALID', formatMessage('order.keyTooLong', { limit: MAX_KEY_LENGTH }));
  return key;
}
