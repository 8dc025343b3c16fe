import type { Failure } from '@porunai/domain/api/call';
import type { FieldErrors } from '@porunai/domain/validation/fields';
import type { ContentError } from '@porunai/domain/validation/content-errors';
import { formatMessage, type MessageKey } from '@porunai/domain/i18n/messages';

type Status = 400 | 401 | 402 | 403 | 404 | 409 | 410 | 413 | 429 | 500 | 503;

/** A "no" that the caller should hear. Throwing one rolls back the transaction and becomes the answer. */
export class ApiError extends Error {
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
 * One error speaks for itself; several get the form's general message. A nested field is listed
 * under its whole path and under its own name, which is what a form knows it by.
 */
export function invalid(errors: FieldErrors): ApiError {
  const entries = Object.entries(errors);
  const [first, ...others] = new Set(entries.map(([, key]) => key));
  const fields = entries.flatMap(([path, key]) => [
    [path, formatMessage(key)],
    [path.replace(/^[a-zA-Z]+\.(?=[a-zA-Z]+$)/, ''), formatMessage(key)],
  ]);
  let message = formatMessage('request.invalid');
  if (first && others.length === 0) {
    const isGeneral = first.startsWith('field.') || first === 'content.notJson';
    message = isGeneral ? `${formatMessage(first)}: ${Object.keys(errors).join(', ')}` : formatMessage(first);
  }
  // Among hundreds of recipients, it must say whose field it is.
  const [, recipient] = /^recipients\.(\d+)\./.exec(entries[0]?.[0] ?? '') ?? [];
  if (recipient && first)
    message = formatMessage('recipient.number', {
      number: Number(recipient) + 1,
      message: formatMessage(first),
    });
  return new ApiError(400, 'INVALID', message, { fields: Object.fromEntries(fields) });
}

/** Content that breaks its rules. The message says every different error, and `fields` says where each is. */
export function invalidContent(errors: ContentError[], status: 400 | 409 = 400, code = 'INVALID'): ApiError {
  const message = [...new Set(errors.map((error) => error.message))].reduce(
    (text, next) => `${text}${/[.!]$/.test(text) ? '' : '.'} ${next}`,
  );
  const fields = Object.fromEntries(errors.map((error) => [error.path.join('.'), error.message]));
  return new ApiError(status, code, message, { fields });
}

export function forbidden(key: MessageKey, code = 'FORBIDDEN'): ApiError {
  return new ApiError(403, code, formatMessage(key));
}

export function assertValid(errors: ContentError[]): void {
  if (errors.length > 0) throw invalidContent(errors);
}

export function notFound(key: MessageKey): ApiError {
  return new ApiError(404, 'NOT_FOUND', formatMessage(key));
}

export function rateLimited(seconds: number): ApiError {
  const message =
    seconds > 90
      ? formatMessage('request.tooManyMinutes', { minutes: Math.ceil(seconds / 60) })
      : formatMessage('request.tooMany', { seconds });
  return new ApiError(429, 'RATE_LIMITED', message, { retryAfter: seconds });
}

export function notSignedIn(extra?: Record<string, unknown>): ApiError {
  return new ApiError(401, 'UNAUTHORIZED', formatMessage('access.signIn'), extra);
}
