import type { ServiceFault } from '@porunai/domain/api/shop/setup';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import type { Shiprocket } from '@porunai/kit/config/outside-services';
import { assertNoTransaction } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { bodyOf, downloadPublic, type FetchRules } from '@porunai/kit/http/public-download';
import { redacted, secretsIn } from '@porunai/kit/logging/redaction';
import * as z from 'zod';
import { asCourierError, CourierError } from '../provider';

/** For one call, together with any signing in that it needs. */
const CALL_SECONDS = 15;
const PAUSE_SECONDS = { usual: 3, most: 60 };
/** Many wrong passwords lock the API user, so a day's parcels must not each try one. */
const REFUSED_LOGIN_MS = 30_000;

let session: Promise<string> | undefined;
let pausedUntil = 0;

export function account(): Shiprocket {
  const { shiprocket } = environment();
  if (!shiprocket) throw new CourierError('Shiprocket is no longer set up.', 'notSetUp');
  return shiprocket;
}

export function isPaused(): boolean {
  return now().getTime() < pausedUntil;
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [];
}

/** Each call has a place of its own for what went wrong. */
function wordsOf(body: unknown): string {
  const { message, errors, response, not_created } = Object(body) as Record<string, unknown>;
  return textsIn([message, errors, response, not_created]).join('\n').slice(0, 500);
}

/** An answer with status 200 may hold its real status. */
function statusOf(body: unknown, httpStatus: number): number {
  const { status_code, status } = Object(body) as Record<string, unknown>;
  return Math.max(httpStatus, Number(status_code) || 0, Number(status) || 0);
}

function lost(): never {
  throw new CourierError('Shiprocket did not answer.', 'unreachable');
}

function slowDown(): never {
  throw new CourierError('Shiprocket asks the shop to slow down.', 'busy', 429);
}

/** For an answer that lacks what was asked for, whatever its HTTP status. */
export function refusal(body: unknown, httpStatus = 200): CourierError {
  const code = statusOf(body, httpStatus);
  const isPassing = code >= 500 || code === 429 || code === 408;
  const words = wordsOf(body);
  const shown = redacted(words.replaceAll('\n', ' '), secretsIn(environment()));
  const reason = shown.replace(/\.$/, '') || `no reason given (${code})`;
  return new CourierError(`Shiprocket: ${reason}.`, isPassing ? 'busy' : 'refused', code, words);
}

async function send(path: string, signal: AbortSignal, body?: object, token?: string): Promise<unknown> {
  const response = await fetch(`${account().apiUrl}/${path}`, {
    method: body ? 'POST' : 'GET',
    body: body && JSON.stringify(body),
    headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
    redirect: 'error',
    signal,
  }).catch(lost);
  const text = await response.text().catch(lost);
  let answer: unknown;
  try {
    answer = JSON.parse(text || '{}');
  } catch {
    if (response.ok) lost();
  }
  const status = statusOf(answer, response.status);
  if (status === 429) {
    const seconds = Number(response.headers.get('Retry-After')) || PAUSE_SECONDS.usual;
    pausedUntil = now().getTime() + Math.min(seconds, PAUSE_SECONDS.most) * 1000;
    slowDown();
  }
  if (!response.ok || status === 401) throw refusal(answer, response.status);
  return answer;
}

async function signIn(signal: AbortSignal): Promise<string> {
  const { email, password } = account();
  try {
    const answer = await send('auth/login', signal, { email, password });
    const { data } = z.object({ token: z.string().regex(/^[!-~]+$/) }).safeParse(answer);
    if (!data) throw refusal(answer);
    return data.token;
  } catch (thrown) {
    const error = asCourierError(thrown);
    if (!error.isRefusal) throw error;
    throw new CourierError(
      `${error.message} Check SHIPROCKET_EMAIL and SHIPROCKET_PASSWORD.`,
      'login',
      error.status,
    );
  }
}

/** Calls that run side by side share one signing in. */
function newSession(signal: AbortSignal): Promise<string> {
  const started = signIn(signal);
  const forget = (): void => void (session === started && (session = undefined));
  started.catch((error: CourierError) =>
    error.isRefusal ? setTimeout(forget, REFUSED_LOGIN_MS).unref() : forget(),
  );
  return (session = started);
}

/** Gives the answer unread, since one with status 200 may be a refusal too. */
export async function request(path: string, body?: object): Promise<unknown> {
  assertNoTransaction();
  if (isPaused()) slowDown();
  const signal = AbortSignal.timeout(CALL_SECONDS * 1000);
  const used = session ?? newSession(signal);
  const token = await used;
  try {
    return await send(path, signal, body, token);
  } catch (error) {
    if (asCourierError(error).status !== 401) throw error;
  }
  const renewed = await (session && session !== used ? session : newSession(signal));
  return send(path, signal, body, renewed).catch((thrown: unknown) => {
    // The password is right, so this token only ended early, as when another server signs in.
    const error = asCourierError(thrown);
    throw error.status === 401 ? new CourierError(error.message, 'busy', 401) : error;
  });
}

export async function ask<Answer>(path: string, shape: z.ZodType<Answer>, body?: object): Promise<Answer> {
  const answer = await request(path, body);
  const read = shape.safeParse(answer);
  if (read.success) return read.data;
  if (Object.keys(Object(answer) as object).length === 0) lost();
  throw refusal(answer);
}

const FILES: FetchRules = {
  accept: 'application/pdf',
  megabytes: 40,
  seconds: 30,
  errorFor: (_kind, _address, cause = 'its address is not a public https one') =>
    new ApiError(503, 'COURIER_FAILED', cause),
};

/** The API's own host was chosen by the owner. Any other must be a public one. */
export async function fetchFile(address: string): Promise<Buffer> {
  try {
    if (!URL.canParse(address) || new URL(address).origin !== new URL(account().apiUrl).origin)
      return await downloadPublic(address, FILES);
    const signal = AbortSignal.timeout(FILES.seconds * 1000);
    const { status, body } = await fetch(address, { redirect: 'error', signal });
    if (status !== 200 || !body) throw new Error(`the site answered ${status}`);
    return await bodyOf(body, FILES.megabytes);
  } catch (error) {
    throw new CourierError(`It could not be fetched: ${(error as Error).message}.`, 'unreachable');
  }
}

export function testShiprocket(): Promise<ServiceFault | null> {
  return newSession(AbortSignal.timeout(CALL_SECONDS * 1000)).then(
    () => null,
    (error: unknown) => ({
      cause: asCourierError(error).fault,
      detail: String(asCourierError(error).status ?? ''),
    }),
  );
}
