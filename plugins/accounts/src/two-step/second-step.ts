import { formatMessage } from '@porunai/domain/i18n/messages';
import { forUpdate, inTransaction } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import type { SignInAttempt } from '../sign-in/known-places';
import { limitPasswordAttempts } from '../sign-in/password-attempts';
import { accounts, authenticators, type AuthenticatorRow } from '../tables';
import { redeemAppCode } from './authenticator';
import { isRecoveryCode, redeemRecoveryCode } from './recovery-codes';

export type CodeRefusal = 'CODE_NEEDED' | 'WRONG_CODE';
type SecondStep = 'off' | 'passed' | CodeRefusal;

export function isCodeRefusal(outcome: unknown): outcome is CodeRefusal {
  return outcome === 'CODE_NEEDED' || outcome === 'WRONG_CODE';
}

export function codeError(refusal: CodeRefusal, status: 400 | 401): ApiError {
  const message = formatMessage(refusal === 'CODE_NEEDED' ? 'twoStep.codeNeeded' : 'twoStep.wrongCode');
  return new ApiError(status, refusal, message, { fields: { code: message } });
}

function authenticatorOf(accountId: string): Promise<AuthenticatorRow | undefined> {
  return authenticators().where({ account_id: accountId }).whereNotNull('confirmed_at').first();
}

export async function hasTwoStep(accountId: string): Promise<boolean> {
  return Boolean(await authenticatorOf(accountId));
}

/** Uses the code up if it is right. */
export async function checkCode(
  authenticator: AuthenticatorRow,
  typed = '',
): Promise<'passed' | CodeRefusal> {
  const code = typed.replace(/[\s-]/g, '');
  if (!code) return 'CODE_NEEDED';
  const isRight = await (isRecoveryCode(code)
    ? redeemRecoveryCode(authenticator.account_id, code)
    : redeemAppCode(authenticator, code));
  return isRight ? 'passed' : 'WRONG_CODE';
}

/** Call it only after the right password. */
export async function checkSecondStep(accountId: string, code: string | undefined): Promise<SecondStep> {
  const authenticator = await authenticatorOf(accountId);
  return authenticator ? checkCode(authenticator, code) : 'off';
}

export async function checkSecondStepInCms(cmsUserId: number, code: string | undefined): Promise<SecondStep> {
  // The lock waits for a set-up that is ending the account's sessions just now, and may have missed this one.
  const account = await inTransaction(async () =>
    forUpdate(accounts().where({ cms_user_id: cmsUserId })).first(),
  );
  return account ? checkSecondStep(account.id, code) : 'off';
}

/** As `limitPasswordAttempts`, and throws a refusal of the code. A wrong code counts as a wrong password. A missing one doesn't. */
export async function limitPasswordsAndCodes<Result>(
  attempt: SignInAttempt,
  refusalStatus: 400 | 401,
  check: () => Promise<Result | CodeRefusal | null>,
): Promise<Result | null> {
  let outcome = null as Result | CodeRefusal | null;
  await limitPasswordAttempts(attempt, async () => {
    outcome = await check();
    return outcome === 'WRONG_CODE' ? null : outcome;
  });
  if (isCodeRefusal(outcome)) throw codeError(outcome, refusalStatus);
  return outcome;
}
