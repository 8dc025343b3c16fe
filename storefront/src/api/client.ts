import type { Failure } from '@porunai/domain/api/call';
import type { Answer, CallName, Input } from '@porunai/domain/api/contract';
import { requestFor } from '@porunai/domain/api/request';
import { localCall } from '@porunai/domain/language';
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
export function refusal(message: string, code = 'INVALID', fields?: Failure['fields']): CallError {
  return new CallError(400, { success: false, code, error: message, message, fields });
}

export function asCallError(error: unknown): CallError {
  return error instanceof CallError ? error : new CallError(0);
}

export async function call<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  headers: Record<string, string> = {},
): Promise<Answer<Name>> {
  const { method, url, body } = requestFor(name, input);
  const token = authToken.get();
  const text = body && JSON.stringify(body);
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(localCall(url), {
      method,
      body: text,
      // A change still reaches the shop if the shopper leaves the page at once.
      keepalive: text !== undefined && text.length < KEEPALIVE_CHARACTERS,
      signal: abort.signal,
      headers: {
        Accept: 'application/json',
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const answer = await response.json();
    if (response.ok) return answer;
    // Only the server's refusal of this very token signs out. A lost connection never does.
    if (answer.code === 'UNAUTHORIZED' && authToken.get() === token) endSession();
    throw new CallError(response.status, answer);
  } catch (error) {
    throw asCallError(error);
  } finally {
    clearTimeout(timer);
  }
}
