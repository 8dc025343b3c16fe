import { say } from '@porunai/domain/sentences';
import { now } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/database';
import { forbidden, Refusal } from '@porunai/kit/refusal';
import { holdEmail, isAdmin, provedAccount } from './accounts';
import { adminPasswordCheck } from './admin';
import { firebaseForBrowsers } from './firebase/project';
import { forgiveGuesses, limitingGuesses } from './guessing';
import { countMail, emailOfLink, mailLink, redeemLink } from './links';
import { findHash, hashPassword } from './password-hashes';
import { claimsOn } from './registering';
import { closeSessionsOf, openSession, type SignedIn } from './sessions';
import { accounts, type AccountRow } from './tables';

/** A hash is slow, so the password may have been reset meanwhile. `isUnchanged` is asked under the account's lock. */
function openIf(
  id: string,
  isUnchanged: (account: AccountRow) => Promise<boolean>,
): Promise<SignedIn | null> {
  return inTransaction(async () => {
    const [account] = await accounts().where({ id }).update({ provider: 'email' }).returning('*');
    return account && (await isUnchanged(account)) ? openSession({ account, method: 'email' }) : null;
  });
}

async function tryPassword(email: string, password: string): Promise<SignedIn | 'unverified' | null> {
  const { account, hashes } = await claimsOn(email);
  const hash = await findHash(password, hashes);
  if (account && isAdmin(account)) {
    const isUnchanged = await adminPasswordCheck(password);
    if (isUnchanged) return openIf(account.id, isUnchanged);
  } else if (account && hash === account.password_hash) {
    return openIf(account.id, async (latest) => latest.password_hash === hash);
  }
  return hash ? 'unverified' : null;
}

export async function signInByPassword(email: string, password: string, address: string): Promise<SignedIn> {
  const outcome = await limitingGuesses({ email, address }, () => tryPassword(email, password));
  if (!outcome) throw new Refusal(401, 'WRONG_PASSWORD', say('login.wrong'));
  if (outcome === 'unverified') throw forbidden('login.unverified', 'EMAIL_NOT_VERIFIED');
  return outcome;
}

export function offerNewPassword(email: string, address: string): Promise<void> {
  return inTransaction(async () => {
    await countMail(email, address);
    await holdEmail(email);
    const { account, hashes } = await claimsOn(email);
    // Firebase sends its own mail to those whose password it keeps.
    const isOurs = hashes.length > 0 || (account && !firebaseForBrowsers());
    if (isOurs && !isAdmin(account)) await mailLink('reset-password', email);
  });
}

export async function resetPassword(token: string, password: string): Promise<void> {
  const spent = new Refusal(400, 'LINK_SPENT', say('password.linkSpent'));
  // Looked at first, so that made-up tokens cost no hash.
  if (!(await emailOfLink('reset', token))) throw spent;
  const hash = await hashPassword(password);
  await inTransaction(async () => {
    const email = await redeemLink('reset', token);
    if (!email) throw spent;
    const { pending } = await claimsOn(email);
    const { id } = await provedAccount({ email }, 'email', pending.length === 1 ? pending[0]?.name : '');
    await accounts().where({ id }).update({ password_hash: hash, password_reset_at: now() });
    await closeSessionsOf(id);
    await forgiveGuesses(email);
  });
}
