import { language } from '@porunai/domain/i18n/locale';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { environment } from '@porunai/kit/config/environment';
import { host } from '@porunai/kit/host';
import { ApiError, rateLimited } from '@porunai/kit/http/errors';

// The calls that Firebase has for browsers, and that its SDK for servers lacks.

const TIMEOUT_MS = 5000;
const WRONG_PASSWORD = /^(INVALID_LOGIN_CREDENTIALS|INVALID_PASSWORD|EMAIL_NOT_FOUND|USER_DISABLED)/;

interface Answer {
  localId?: string;
  error?: { message?: string };
}

async function post(call: string, body: object): Promise<Answer> {
  const { firebase, publicUrl } = environment();
  if (!firebase) return { error: { message: 'not set up' } };
  const base = firebase.emulator ? `http://${firebase.emulator}/` : 'https://';
  const url = `${base}identitytoolkit.googleapis.com/v1/accounts:${call}?key=${encodeURIComponent(firebase.apiKey)}`;
  return fetch(url, {
    method: 'POST',
    // A key is often limited to the shop's own pages.
    headers: {
      'Content-Type': 'application/json',
      Referer: `${publicUrl}/`,
      'X-Firebase-Locale': language(),
    },
    body: JSON.stringify(body),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json() as Promise<Answer>)
    .catch(() => ({ error: { message: 'no answer' } }));
}

function failure(doing: string, { message = '' }): ApiError {
  if (message.startsWith('TOO_MANY_ATTEMPTS')) return rateLimited(60);
  host().log.error(`Firebase failed while ${doing}: ${message.slice(0, 100)}`);
  return new ApiError(503, 'FIREBASE_UNREACHABLE', formatMessage('login.unreachable'));
}

/** The server asks for it, so that only the mail's reader learns where its link goes on to. */
export async function sendVerificationMail(idToken: string, continueUrl: string): Promise<void> {
  const { error } = await post('sendOobCode', { requestType: 'VERIFY_EMAIL', idToken, continueUrl });
  if (error) throw failure('sending a mail', error);
}

/** The user whose password this is, if it is right. */
export async function uidWithPassword(email: string, password: string): Promise<string | undefined> {
  const { localId, error } = await post('signInWithPassword', { email, password, returnSecureToken: true });
  if (error && !WRONG_PASSWORD.test(error.message ?? '')) throw failure('checking a password', error);
  return localId;
}
