import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { forbidden, ApiError } from '@porunai/kit/http/errors';
import { lockEmail, isAdmin, verifiedAccount, worksInShop } from '../accounts';
import { adminPasswordCheck } from '../admin';
import { firebaseForBrowsers, uidWith } from '../firebase/client';
import { revokeUsersOf, removeDue } from '../firebase/revocations';
import { resetPasswordAttempts } from './password-attempts';
import { assertSendsMail, countRequest, findLink, mailLink, redeemLink, sendNoMail } from './email-links';
import { forgetPlacesOf, rememberSignIn, type SignInAttempt, type Visitor } from './known-places';
import { findHash, hashPassword } from './password-hashes';
import { claimsOn } from './registration';
import { closeSessionsOf, openSession, type SignedIn } from './sessions';
import { accounts, firebaseUsers, type AccountRow } from '../tables';
import {
  checkSecondStep,
  hasTwoStep,
  isCodeRefusal,
  limitPasswordsAndCodes,
  type CodeRefusal,
} from '../two-step/second-step';

interface Credentials {
  password: string;
  code?: string;
}

/** A hash is slow, so the password may have been reset meanwhile. `isUnchanged` is asked under the account's lock. */
async function openIf(
  id: string,
  code: string | undefined,
  isUnchanged: (account: AccountRow) => Promise<boolean>,
): Promise<SignedIn | CodeRefusal | null> {
  const secondStep = await checkSecondStep(id, code);
  if (isCodeRefusal(secondStep)) return secondStep;
  return inTransaction(async () => {
    const [account] = await accounts().where({ id }).update({ provider: 'email' }).returning('*');
    if (!account || !(await isUnchanged(account))) return null;
    // It may have been turned on meanwhile, too.
    if (secondStep === 'off' && (await hasTwoStep(id))) return 'CODE_NEEDED';
    return openSession({ account, method: 'email' });
  });
}

async function tryPassword(
  email: string,
  { password, code }: Credentials,
): Promise<SignedIn | CodeRefusal | 'unverified' | null> {
  const { account, hashes } = await claimsOn(email);
  // Side by side, so that the admin's address takes about as long as any other.
  const [hash, isUnchanged] = await Promise.all([
    findHash(password, hashes),
    isAdmin(account) && adminPasswordCheck(password),
  ]);
  if (account && isAdmin(account)) {
    if (isUnchanged) return openIf(account.id, code, isUnchanged);
  } else if (account && hash === account.password_hash) {
    return openIf(account.id, code, async (latest) => latest.password_hash === hash);
  }
  return hash ? 'unverified' : null;
}

export async function signInByPassword(attempt: SignInAttempt, credentials: Credentials): Promise<SignedIn> {
  const outcome = await limitPasswordsAndCodes<SignedIn | 'unverified'>(attempt, 401, () =>
    tryPassword(attempt.email, credentials),
  );
  if (!outcome) throw new ApiError(401, 'WRONG_PASSWORD', formatMessage('login.wrong'));
  if (outcome === 'unverified') throw forbidden('login.unverified', 'EMAIL_NOT_VERIFIED');
  await rememberSignIn(attempt);
  return outcome;
}

export function requestPasswordReset(email: string, address: string): Promise<void> {
  assertSendsMail();
  return inTransaction(async () => {
    const request = await countRequest('link', email, address);
    await lockEmail(email);
    const { account, hashes } = await claimsOn(email);
    // Firebase sends its own mail to those whose password it keeps.
    const isAtFirebase =
      account && firebaseForBrowsers() && (await firebaseUsers().where({ account_id: account.id }).first());
    const isOurs = hashes.length > 0 || (account && !isAtFirebase);
    await (isOurs && !worksInShop(account) ? mailLink('reset-password', request) : sendNoMail(request));
  });
}

/**
 * The new password becomes the only one: a user with this address at Firebase is removed, and signing in with Google
 * makes a fresh one. It also signs in, since the guesses that came before may have used up the rate.
 */
export async function resetPassword(token: string, password: string, visitor: Visitor): Promise<SignedIn> {
  // Looked at first, so that made-up tokens cost no hash.
  const link = await findLink('reset', token);
  const { email } = link;
  const [hash, atFirebase] = await Promise.all([hashPassword(password), uidWith(email)]);
  const signedIn = await inTransaction(async () => {
    await redeemLink(link);
    const { pending } = await claimsOn(email);
    const account = await verifiedAccount({ email }, 'email', pending.length === 1 ? pending[0]?.name : '');
    await accounts().where({ id: account.id }).update({ password_hash: hash, password_reset_at: now() });
    await closeSessionsOf(account.id);
    await revokeUsersOf(account.id, atFirebase);
    await forgetPlacesOf(email);
    await rememberSignIn({ email, ...visitor });
    return openSession({ account, method: 'email' });
  });
  await resetPasswordAttempts(email);
  await removeDue();
  return signedIn;
}
