import { countOf } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';
import { hashOf } from '../sign-in/tokens';
import { recoveryCodes } from '../tables';

// Each is too long to guess, even from its hash. So they need no limit of their own, and nobody can lock the owner out of them.

const COUNT = 10;
const LENGTH = 16;

/** `code` has no spaces or dashes. */
export function isRecoveryCode(code: string): boolean {
  return code.length === LENGTH;
}

export async function removeRecoveryCodes(accountId: string): Promise<void> {
  await recoveryCodes().where({ account_id: accountId }).delete();
}

/** Ends the old codes. Call it under the account's lock. */
export async function replaceRecoveryCodes(accountId: string): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, () => newId(LENGTH));
  await removeRecoveryCodes(accountId);
  await recoveryCodes().insert(codes.map((code) => ({ account_id: accountId, code_hash: hashOf(code) })));
  return codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-'));
}

export async function redeemRecoveryCode(accountId: string, code: string): Promise<boolean> {
  const used = recoveryCodes().where({ account_id: accountId, code_hash: hashOf(code.toLowerCase()) });
  return (await used.delete()) > 0;
}

export function recoveryCodesLeft(accountId: string): Promise<number> {
  return countOf(recoveryCodes().where({ account_id: accountId }));
}
