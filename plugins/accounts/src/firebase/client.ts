import type { ServiceFault } from '@porunai/domain/api/shop/setup';
import type { FirebaseConfig } from '@porunai/domain/api/shop/shop';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { environment } from '@porunai/kit/config/environment';
import { host } from '@porunai/kit/host';
import { ApiError } from '@porunai/kit/http/errors';
import type { Auth, DecodedIdToken } from 'firebase-admin/auth';
import { LRUCache } from 'lru-cache';
import type { FirebaseSignIn } from '../sign-in/sessions';

// Everything that uses Firebase's SDK is in this file.

const TIMEOUT_MS = 5000;
const REMEMBER_MS = 10_000;
const BAD_TOKEN = /^auth\/(argument-error|invalid-id-token|id-token-|user-not-found|user-disabled)/;
/** The SDK reports a failure to fetch Google's keys with the same code as a forged token. */
const NO_KEYS = /^Error (fetching public keys|while making request)/;

let auth: Auth | undefined;

/** The SDK is large, so a shop without Firebase never loads it. */
export async function connectToFirebase(): Promise<void> {
  const { firebase } = environment();
  if (!firebase) return;
  const { projectId, emulator, serviceAccount } = firebase;
  // The SDK reads this itself, and would take even a space for an emulator.
  process.env.FIREBASE_AUTH_EMULATOR_HOST = emulator ?? '';
  const { cert, initializeApp } = await import('firebase-admin/app');
  const { getAuth } = await import('firebase-admin/auth');
  // With no credential at all, it would go looking for a cloud's metadata server.
  const credential = serviceAccount
    ? cert({ projectId, ...serviceAccount })
    : { getAccessToken: async () => ({ access_token: 'owner', expires_in: 3600 }) };
  auth = getAuth(initializeApp({ projectId, credential }));
}

export function firebaseForBrowsers(): FirebaseConfig | null {
  const { firebase } = environment();
  if (!firebase) return null;
  const { projectId, apiKey, authDomain, emulator } = firebase;
  return { projectId, apiKey, authDomain, emulator };
}

function withTimeout<Result>(request: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject({ code: 'no answer' }), TIMEOUT_MS);
    void request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function codeOf(error: unknown): string {
  return String((error as { code?: string }).code ?? 'unknown cause');
}

function logOutage(doing: string, error: unknown): void {
  host().log.error(`Firebase failed while ${doing}: ${codeOf(error)}`);
}

/** Null for a token that Firebase doesn't stand behind. An outage is a 503, so that it signs nobody out. */
export async function readIdToken(token: string): Promise<DecodedIdToken | null> {
  if (!auth) return null;
  try {
    return await withTimeout(auth.verifyIdToken(token));
  } catch (error) {
    // The SDK throws a plain TypeError for some tokens that are no tokens at all.
    if (error instanceof TypeError) return null;
    if (BAD_TOKEN.test(codeOf(error)) && !NO_KEYS.test((error as Error).message)) return null;
    logOutage('checking a token', error);
    throw new ApiError(503, 'FIREBASE_UNREACHABLE', formatMessage('login.unreachable'));
  }
}

/** The time from which a user's sign-ins count. It moves when their password is reset, and is never for a user who is gone. */
async function fetchValidFrom(uid: string): Promise<number> {
  if (!auth) return Infinity;
  try {
    const user = await withTimeout(auth.getUser(uid));
    return user.disabled ? Infinity : Date.parse(user.tokensValidAfterTime ?? '') || 0;
  } catch (error) {
    if (codeOf(error) === 'auth/user-not-found') return Infinity;
    logOutage('checking a user', error);
    return 0;
  }
}

const validFrom = new LRUCache<string, Promise<number>>({ max: 10_000, ttl: REMEMBER_MS });

/** Zero while Firebase can't be reached. */
export function validFromOf(uid: string, afresh: boolean): Promise<number> {
  let answer = afresh ? undefined : validFrom.get(uid);
  if (!answer) validFrom.set(uid, (answer = fetchValidFrom(uid)));
  return answer;
}

/** Whether Firebase has not revoked a sign-in. While Firebase can't be reached, it stands. */
export async function isStillValid({ uid, time }: FirebaseSignIn, afresh: boolean): Promise<boolean> {
  return time >= (await validFromOf(uid, afresh));
}

/** Who has this address at Firebase, whether or not they ever came here. */
export async function uidWith(email: string): Promise<string | undefined> {
  try {
    return auth && (await withTimeout(auth.getUserByEmail(email))).uid;
  } catch (error) {
    if (codeOf(error) !== 'auth/user-not-found') logOutage('looking for a user', error);
    return undefined;
  }
}

/** Asks for a user who doesn't exist, which needs the service account and changes nothing. */
export async function testFirebase(): Promise<ServiceFault | null> {
  if (!auth) return { cause: 'notSetUp', detail: '' };
  const detail = await withTimeout(auth.getUser('porunai-test')).then(() => null, codeOf);
  if (!detail || detail === 'auth/user-not-found') return null;
  if (/no answer|network-|unable-to-parse/.test(detail)) return { cause: 'unreachable', detail };
  if (/credential|permission/.test(detail)) return { cause: 'login', detail };
  return { cause: /not-found/.test(detail) ? 'refused' : 'unknown', detail };
}

/** False when it has to be tried again. */
export async function removeUser(uid: string): Promise<boolean> {
  if (!auth) return false;
  try {
    await withTimeout(auth.deleteUser(uid));
    return true;
  } catch (error) {
    if (codeOf(error) === 'auth/user-not-found') return true;
    logOutage('removing a user', error);
    return false;
  }
}
