import { say } from '@porunai/domain/sentences';
import { Refusal } from '@porunai/kit/refusal';
import type { RequestFacts } from '@porunai/kit/routes';

const MAX_KEY_LENGTH = 200;

export function idempotencyKeyIn(header: RequestFacts['header']): string | null {
  const key = header('Idempotency-Key') ?? null;
  if (key && key.length > MAX_KEY_LENGTH)
    throw new Refusal(400, 'INVALID', say('order.keyTooLong', { limit: MAX_KEY_LENGTH }));
  return key;
}
