import { emailDomainError, type Registration } from '@porunai/domain/identity/registration';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { invalidContent } from '@porunai/kit/http/errors';
import { settings } from '@porunai/kit/config/settings';
import { lockEmail, isAdmin, verifiedAccount } from '../accounts';
import { countMail, mailLink, newLink, redeemLink } from './email-links';
import { hashPassword } from './password-hashes';
import { accounts, signUps, type AccountRow, type SignUpRow } from '../tables';

/** Longer than a link's life, so that someone who comes back late can ask for a new link. */
const SIGN_UP_SECONDS = 30 * 24 * 60 * 60;
const MOST_SIGN_UPS = 20;

export interface Claims {
  account: AccountRow | undefined;
  /** Newest first. */
  pending: SignUpRow[];
  /** The account's own first. They share a salt, so checking a password against all costs one hash. */
  hashes: string[];
}

/** Who has, or has asked for, an e-mail address. */
export async function claimsOn(email: string): Promise<Claims> {
  const account = await accounts().where({ email }).first();
  const pending = await signUps().where({ email }).where('expires_at', '>', now()).orderBy('id', 'desc');
  const hashes = [account, ...pending].flatMap((claim) => claim?.password_hash ?? []);
  return { account, pending, hashes };
}

export function assertAllowedDomain(email: string): void {
  const message = emailDomainError(email, settings().allowedEmailDomains);
  if (message) throw invalidContent([{ path: ['email'], message }]);
}

async function mailNextStep(email: string): Promise<void> {
  const { account, pending } = await claimsOn(email);
  if (pending.length === 0 || isAdmin(account)) return;
  await signUps()
    .where({ email })
    .update({ expires_at: secondsFromNow(SIGN_UP_SECONDS) });
  await mailLink(account ? 'already-registered' : 'verify-email', email);
}

/**
 * A registration is kept even when the address is taken, though it can then never become an account.
 * That way, signing in with its password says "not verified" whether or not the address had an owner.
 */
export async function register({ name, email, password }: Registration, address: string): Promise<void> {
  assertAllowedDomain(email);
  await inTransaction(() => countMail(email, address));
  const hash = await hashPassword(password, (await claimsOn(email)).hashes[0]);
  await inTransaction(async () => {
    await lockEmail(email);
    await signUps().where({ email, password_hash: hash }).delete();
    await signUps().insert({ email, name, password_hash: hash, expires_at: secondsFromNow(SIGN_UP_SECONDS) });
    const surplus = (await claimsOn(email)).pending.slice(MOST_SIGN_UPS).map(({ id }) => id);
    await signUps().whereIn('id', surplus).delete();
    await mailNextStep(email);
  });
}

export function resendVerification(email: string, address: string): Promise<void> {
  return inTransaction(async () => {
    await countMail(email, address);
    await lockEmail(email);
    await mailNextStep(email);
  });
}

/** Gives the page that the reader of the mail goes on to. */
export function verifyEmail(token: string): Promise<string> {
  return inTransaction(async () => {
    const email = await redeemLink('verify', token);
    const { account, pending } = await claimsOn(email ?? '');
    const [latest, ...others] = pending;
    if (!email || !latest || account) return '/verify-email?result=expired';

    // With several passwords registered, one may be a stranger's, and nothing says which. The owner chooses afresh.
    const isContested = others.length > 0;
    const { id } = await verifiedAccount({ email }, 'email', isContested ? '' : latest.name);
    if (isContested) return newLink('reset', email);
    await accounts().where({ id }).update({ password_hash: latest.password_hash });
    return '/verify-email?result=verified';
  });
}
