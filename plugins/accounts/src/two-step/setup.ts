import type { AuthenticatorKey, TwoStepStatus } from '@porunai/domain/api/customers/two-step';
import { formatMessage, type MessageKey } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { lockAccount } from '../accounts';
import { closeCmsSessionsOf } from '../cms-users';
import { closeSessionsOf } from '../sign-in/sessions';
import { authenticators } from '../tables';
import { newKey, resetCodeAttempts } from './authenticator';
import { recoveryCodesLeft, removeRecoveryCodes, replaceRecoveryCodes } from './recovery-codes';
import { checkCode, codeError, hasTwoStep } from './second-step';

function conflict(key: MessageKey): ApiError {
  return new ApiError(409, 'CONFLICT', formatMessage(key));
}

export async function twoStepStatus(accountId: string): Promise<TwoStepStatus> {
  return { isOn: await hasTwoStep(accountId), recoveryCodesLeft: await recoveryCodesLeft(accountId) };
}

/** Signing in stays as it is until a code shows that the app has the key. */
export function startSetup(accountId: string): Promise<AuthenticatorKey> {
  return inTransaction(async () => {
    const { email, name } = await lockAccount(accountId);
    if (await hasTwoStep(accountId)) throw conflict('twoStep.isOn');
    const { sealed, ...shown } = newKey(email ?? name);
    await authenticators()
      .insert({ account_id: accountId, sealed_key: sealed, last_step: 0 })
      .onConflict('account_id')
      .merge();
    await resetCodeAttempts(accountId);
    return shown;
  });
}

/** Turns it on, and gives the recovery codes. Every session but that of `token` ends, since none of them gave a code. */
export async function confirmSetup(
  accountId: string,
  code: string | undefined,
  token: string | undefined,
): Promise<string[]> {
  const waiting = await authenticators().where({ account_id: accountId }).first();
  if (!waiting) throw conflict('twoStep.notStarted');
  if (waiting.confirmed_at) throw conflict('twoStep.isOn');
  const outcome = await checkCode(waiting, code);
  if (outcome !== 'passed') throw codeError(outcome, 400);
  return inTransaction(async () => {
    const account = await lockAccount(accountId);
    const isSameKey = await authenticators()
      .where({ account_id: accountId, sealed_key: waiting.sealed_key, confirmed_at: null })
      .update({ confirmed_at: now() });
    if (!isSameKey) throw conflict('twoStep.notStarted');
    await closeSessionsOf(accountId, token);
    if (account.cms_user_id) await closeCmsSessionsOf(account.cms_user_id);
    return replaceRecoveryCodes(accountId);
  });
}

export function renewRecoveryCodes(accountId: string): Promise<string[]> {
  return inTransaction(async () => {
    await lockAccount(accountId);
    if (!(await hasTwoStep(accountId))) throw conflict('twoStep.isOff');
    return replaceRecoveryCodes(accountId);
  });
}

export function turnOffTwoStep(accountId: string): Promise<void> {
  return inTransaction(async () => {
    await lockAccount(accountId);
    await authenticators().where({ account_id: accountId }).delete();
    await removeRecoveryCodes(accountId);
  });
}
