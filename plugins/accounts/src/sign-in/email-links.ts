import { language, localCall, localPath } from '@porunai/domain/i18n/locale';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import { forbidden } from '@porunai/kit/http/errors';
import { localShopName } from '@porunai/kit/config/settings';
import { deliveryOf, queueMessages } from '@porunai/messages/service';
import { lockEmail } from '../accounts';
import { MAILS, type MailKind } from './mail-templates';
import { links, type LinkRow } from '../tables';
import { hashOf, newToken } from './tokens';

const HOUR = 60 * 60;
const LINK_SECONDS = { verify: 24 * HOUR, reset: HOUR };

const PER_ADDRESS: RateLimit = { name: 'mails-per-address', limit: 30, perSeconds: HOUR };
/** So that no one network can use up the whole shop's day. */
const PER_ADDRESS_DAILY: RateLimit = { name: 'mails-per-address-daily', limit: 100, perSeconds: 24 * HOUR };
const PER_EMAIL: RateLimit = { name: 'mails-per-email', limit: 5, perSeconds: HOUR };
const PER_SHOP: RateLimit = { name: 'mails-per-shop', limit: 2000, perSeconds: 24 * HOUR };

/** Counted whether or not a mail then goes out, so that a refusal tells nothing about the address. */
export async function countMail(email: string, address: string): Promise<void> {
  if (!deliveryOf('mail')) throw forbidden('register.noMail', 'NOT_OFFERED');
  await consumeRateLimit(PER_ADDRESS, address);
  await consumeRateLimit(PER_ADDRESS_DAILY, address);
  await consumeRateLimit(PER_EMAIL, email);
  await consumeRateLimit(PER_SHOP, '');
}

/** Gives the link's path. It starts from PUBLIC_URL in a mail, never from a request's Host header. */
export async function newLink(purpose: LinkRow['purpose'], email: string): Promise<string> {
  const token = newToken();
  const expiresAt = secondsFromNow(LINK_SECONDS[purpose]);
  await links().insert({ token_hash: hashOf(token), purpose, email, expires_at: expiresAt });
  // A browser never sends what follows the #, so no proxy's log can hold a token that is still to be used.
  return purpose === 'reset'
    ? localPath(`/reset-password#${token}`)
    : localCall(`/api/verify-email?token=${token}`);
}

export async function mailLink(kind: MailKind, email: string): Promise<void> {
  const { subject, lead, end } = MAILS[language()][kind];
  const link = environment().publicUrl + (await newLink(kind === 'verify-email' ? 'verify' : 'reset', email));
  const shopName = localShopName();
  const text = [lead, link, end, shopName].join('\n\n');
  await queueMessages({ channel: 'mail', to: email, kind, subject: `${shopName}: ${subject}`, text, link });
}

export async function emailOfLink(purpose: LinkRow['purpose'], token: string): Promise<string | undefined> {
  const link = await links()
    .where({ token_hash: hashOf(token), purpose })
    .where('expires_at', '>', now())
    .first();
  return link?.email;
}

/** Uses a link up, and gives the address that it proves. Call it in a transaction. */
export async function redeemLink(purpose: LinkRow['purpose'], token: string): Promise<string | undefined> {
  const email = await emailOfLink(purpose, token);
  if (!email) return undefined;
  await lockEmail(email);
  const isFirst = await links()
    .where({ token_hash: hashOf(token) })
    .delete();
  return isFirst ? email : undefined;
}
