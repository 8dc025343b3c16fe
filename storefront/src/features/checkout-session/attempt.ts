import { newIdempotencyKey } from '../../api/idempotency-key';
import { stored } from '../../browser/storage';

// The idempotency key of an order whose success this browser has not yet seen. Every try uses it, from any tab,
// so an answer lost on the way can't lead to a second order that the shopper didn't ask for.
const attempt = stored('localStorage', 'checkoutAttempt', (text) => text);

export const unfinishedAttempt = attempt.get;

export function attemptKey(): string {
  const key = attempt.get() ?? newIdempotencyKey();
  attempt.set(key);
  return key;
}

export function endAttempt(): void {
  attempt.set(null);
}
