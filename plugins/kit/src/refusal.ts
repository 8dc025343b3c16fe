import type { Failure } from '@porunai/domain/api/call';
import type { Faults } from '@porunai/domain/fields';
import { say } from '@porunai/domain/sentences';

type Status = 400 | 401 | 402 | 403 | 404 | 409 | 413 | 429 | 500;

/** A "no" that the caller should hear. Throwing one rolls back the transaction and becomes the answer. */
export class Refusal extends Error {
  constructor(
    readonly status: Status,
    readonly code: string,
    message: string,
    readonly extra: Record<string, unknown> = {},
  ) {
    super(message);
  }

  get body(): Failure {
    return { success: false, code: this.code, error: this.message, message: this.message, ...this.extra };
  }
}

/**
 * One fault speaks for itself; several get the form's general sentence. A nested field is listed
 * under its whole path and under its own name, which is what a form knows it by.
 */
export function invalid(faults: Faults): Refusal {
  const entries = Object.entries(faults);
  const [first, ...others] = new Set(entries.map(([, key]) => key));
  const fields = entries.flatMap(([path, key]) => [
    [path, say(key)],
    [path.replace(/^[a-zA-Z]+\.(?=[a-zA-Z]+$)/, ''), say(key)],
  ]);
  let message = say('request.invalid');
  if (first && others.length === 0) {
    message = first.startsWith('field.') ? `${say(first)}: ${Object.keys(faults).join(', ')}` : say(first);
  }
  return new Refusal(400, 'INVALID', message, { fields: Object.fromEntries(fields) });
}

export function tooSoon(seconds: number): Refusal {
  const message =
    seconds > 90
      ? say('request.tooManyMinutes', { minutes: Math.ceil(seconds / 60) })
      : say('request.tooMany', { seconds });
  return new Refusal(429, 'RATE_LIMITED', message, { retryAfter: seconds });
}

export function notSignedIn(extra?: Record<string, unknown>): Refusal {
  return new Refusal(401, 'UNAUTHORIZED', say('access.signIn'), extra);
}
