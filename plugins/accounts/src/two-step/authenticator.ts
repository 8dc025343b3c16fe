import type { AuthenticatorKey } from '@porunai/domain/api/customers/two-step';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { raiseAlert } from '@porunai/kit/alerts';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { encryptionWith } from '@porunai/kit/config/encryption';
import { settings } from '@porunai/kit/config/settings';
import { consumeCounters } from '@porunai/kit/http/allowances';
import { ApiError } from '@porunai/kit/http/errors';
import { refundCounters, resetRateLimit, type RateLimit, type Use } from '@porunai/kit/http/rate-limits';
import { Secret, TOTP } from 'otpauth';
import { accounts, authenticators, type AuthenticatorRow } from '../tables';

// The codes of an authenticator app (RFC 6238): six digits, new every 30 seconds.

const WRONG_CODES: RateLimit[] = [
  { name: 'app-codes-per-quarter-hour', limit: 5, perSeconds: 15 * 60 },
  { name: 'app-codes-per-day', limit: 20, perSeconds: DAY_SECONDS },
];

// This secret is made at a shop's first start, so every backup and every machine of the shop has it.
const { encrypt, decrypt } = encryptionWith('cms-encryption');

export function newKey(email: string): AuthenticatorKey & { sealed: string } {
  const secret = new Secret({ size: 20 });
  // In the app's label, a colon ends the issuer's name.
  const issuer = settings().shopName.replaceAll(':', ' ');
  const uri = new TOTP({ issuer, label: email, secret }).toString();
  return { key: secret.base32, uri, sealed: encrypt(secret.base32) };
}

function keyOf({ sealed_key: sealed }: AuthenticatorRow): string {
  try {
    return decrypt(sealed);
  } catch {
    throw new ApiError(409, 'KEY_LOST', formatMessage('twoStep.keyLost'));
  }
}

function warnOfGuesses({ isAllowed }: Use, staffName: string | undefined): void {
  if (isAllowed) return;
  raiseAlert({
    code: staffName ? 'STAFF_CODE_GUESSED' : 'TWO_STEP_CODE_GUESSED',
    message: staffName
      ? `Someone gave the right password of ${staffName}, and then too many wrong codes. If it was not them, choose Reset sign-in under Staff.`
      : 'Someone gave the admin’s right password, and then too many wrong codes. If it was not you, change the password now. A recovery code still lets you sign in.',
    endsAt: secondsFromNow(DAY_SECONDS),
  });
}

/** Whether the code is right and new. Call it outside a transaction, so that a wrong one stays counted. */
export async function redeemAppCode(authenticator: AuthenticatorRow, code: string): Promise<boolean> {
  const { account_id: who, sealed_key: sealed, confirmed_at: confirmedAt } = authenticator;
  const app = new TOTP({ secret: keyOf(authenticator) });
  const member = await accounts().where({ id: who }).whereNotNull('staff_role').first();
  const watch = confirmedAt ? (use: Use): void => warnOfGuesses(use, member?.name) : undefined;
  const counted = await consumeCounters(WRONG_CODES.map((rate) => ({ rate, who, watch })));
  const timestamp = now().getTime();
  // The codes just before and after count too, for a slow typist and a phone whose clock is a little off.
  const drift = /^\d{6}$/.test(code) ? app.validate({ token: code, timestamp, window: 1 }) : null;
  if (drift === null) return false;
  const step = app.counter({ timestamp }) + drift;
  const isFirstUse = await authenticators()
    .where({ account_id: who, sealed_key: sealed })
    .where('last_step', '<', step)
    .update({ last_step: step });
  if (isFirstUse) await refundCounters(counted);
  return isFirstUse > 0;
}

export async function resetCodeAttempts(accountId: string): Promise<void> {
  for (const rate of WRONG_CODES) await resetRateLimit(rate, accountId);
}
