import type { Failure } from '@porunai/domain/api/call';
import type { Answer, CallName, Input } from '@porunai/domain/api/contract';
import { requestFor } from '@porunai/domain/api/request';
import { localCall } from '@porunai/domain/i18n/locale';
import { t } from '../text/t';
import { authToken, endSession } from './session';

const TIMEOUT_MS = 30_000;
/** Browsers allow 64 kB for all the requests that outlive their page. */
const KEEPALIVE_CHARACTERS = 4000;

/** A call that failed. With status 0 no answer came, so it may or may not have taken effect. */
export class CallError extends Error {
  constructor(
    readonly status: number,
    readonly failure?: Failure,
  ) {
    super(failure?.message ?? t('page.offline'));
  }
}

/** A refusal that the browser makes by itself, in the server's shape. */
export function clientError(message: string, code = 'INVALID', fields?: Failure['fields']): CallError {
  return new CallError(400, { success: false, code, error: message, message, fields });
}

export function asCallError(error: unknown): CallError {
  return error instanceof CallError ? error : new CallError(0);
}

export function bearerHeader(token: string | null | undefined): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

interface RequestOptions<Result> {
  method: string;
  url: string;
  body?: object;
  headers?: Record<string, string>;
  /** Without one, it waits as long as the shop works. */
  timeoutMs?: number;
  read(response: Response): Promise<Result>;
}

/** Every request to the shop goes through here, and whatever goes wrong is a CallError. */
export async function send<Result>({
  method,
  url,
  body,
  headers,
  timeoutMs,
  read,
}: RequestOptions<Result>): Promise<Result> {
  // A token that the caller brings is not the session's, so its refusal signs nobody out.
  const token = headers?.Authorization ? undefined : authToken.get();
  const form = body instanceof FormData ? body : undefined;
  const text = body && !form ? JSON.stringify(body) : undefined;
  const abort = new AbortController();
  const timer = timeoutMs && setTimeout(() => abort.abort(), timeoutMs);
  try {
    const response = await fetch(localCall(url), {
      method,
      body: form ?? text,
      // A change still reaches the shop if the shopper leaves the page at once.
      keepalive: text !== undefined && text.length < KEEPALIVE_CHARACTERS,
      signal: abort.signal,
      headers: {
        Accept: 'application/json',
        ...(text && { 'Content-Type': 'application/json' }),
        ...bearerHeader(token),
        ...headers,
      },
    });
    if (response.ok) return await read(response);
    const failure = await response.json();
    // Only the server's refusal of this very token signs out. A lost connection never does.
    if (failure.code === 'UNAUTHORIZED' && token && authToken.get() === token) endSession();
    throw new CallError(response.status, failure);
  } catch (error) {
    throw asCallError(error);
  } finally {
    clearTimeout(timer);
  }
}

export function call<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  headers?: Record<string, string>,
): Promise<Answer<Name>> {
  return send({
    ...requestFor(name, input),
    headers,
    timeoutMs: TIMEOUT_MS,
    read: (response) => response.json(),
  });
}
