import type { Failure } from '@porunai/domain/api/call';
import type { Faults } from '@porunai/domain/fields';
import type { Fault } from '@porunai/domain/rules/fault';
import { say, type SentenceKey } from '@porunai/domain/sentences';

type Status = 400 | 401 | 402 | 403 | 404 | 409 | 413 | 429 | 500 | 503;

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
    const isGeneral = first.startsWith('field.') || first === 'content.notJson';
    message = isGeneral ? `${say(first)}: ${Object.keys(faults).join(', ')}` : say(first);
  }
  return new Refusal(400, 'INVALID', message, { fields: Object.fromEntries(fields) });
}

/** Content that breaks its rules. The sentence says every different fault, and `fields` says where each is. */
export function broken(faults: Fault[], status: 400 | 409 = 400, code = 'INVALID'): Refusal {
  const message = [...new Set(faults.map((fault) => fault.message))].reduce(
    (text, next) => `${text}${/[.!]$/.test(text) ? '' : '.'} ${next}`,
  );
  const fields = Object.fromEntries(faults.map((fault) => [fault.path.join('.'), fault.message]));
  return new Refusal(status, code, message, { fields });
}

export function forbidden(key: SentenceKey, code = 'FORBIDDEN'): Refusal {
  return new Refusal(403, code, say(key));
}

export function refuseIfAny(faults: Fault[]): void {
  if (faults.length > 0) throw broken(faults);
}

export function notFound(key: SentenceKey): Refusal {
  return new Refusal(404, 'NOT_FOUND', say(key));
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
