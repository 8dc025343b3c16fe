import { emailDomainError, type Registration } from '@porunai/domain/identity/registration';
import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { invalidContent } from '@porunai/kit/http/errors';
import { settings } from '@porunai/kit/config/settings';
import { lockEmail, worksInShop } from '../accounts';
import { assertSendsMail, countRequest, mailLink, sendNoMail, type MailRequest } from './email-links';
import type { Visitor } from './known-places';
import { hashPassword } from './password-hashes';
import { accounts, signUps, type AccountRow, type SignUpRow } from '../tables';

/** Longer than a link's life, so that someone who comes back late can ask for a new link. */
export const SIGN_UP_SECONDS = 30 * DAY_SECONDS;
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

async function mailNextStep(request: MailRequest): Promise<void> {
  const { email } = request;
  const { account, pending } = await claimsOn(email);
  if (pending.length === 0 || worksInShop(account)) return sendNoMail(request);
  await signUps()
    .where({ email })
    .update({ expires_at: secondsFromNow(SIGN_UP_SECONDS) });
  await mailLink(account ? 'already-registered' : 'verify-email', request);
}

/**
 * A registration is kept even when the address is taken, though it can then never become an account.
 * That way, signing in with its password says "not verified" whether or not the address had an owner.
 */
export async function register(
  { name, email, password }: Registration,
  { address, browser }: Visitor,
): Promise<void> {
  assertAllowedDomain(email);
  assertSendsMail();
  const request = await inTransaction(() => countRequest('registration', email, address));
  const hash = await hashPassword(password, (await claimsOn(email)).hashes[0]);
  await inTransaction(async () => {
    await lockEmail(email);
    await signUps().where({ email, password_hash: hash }).delete();
    await signUps().insert({
      email,
      name,
      password_hash: hash,
      browser,
      expires_at: secondsFromNow(SIGN_UP_SECONDS),
    });
    const surplus = (await claimsOn(email)).pending.slice(MOST_SIGN_UPS).map(({ id }) => id);
    await signUps().whereIn('id', surplus).delete();
    await mailNextStep(request);
  });
}

export function resendVerification(email: string, address: string): Promise<void> {
  assertSendsMail();
  return inTransaction(async () => {
    const request = await countRequest('link', email, address);
    await lockEmail(email);
    await mailNextStep(request);
  });
}
