import { language, localCall, localPath } from '@porunai/domain/i18n/locale';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { consumeAllowance, sharesOf, type Allowance } from '@porunai/kit/http/allowances';
import { consumeRateLimit, refundCounters, type RateLimit } from '@porunai/kit/http/rate-limits';
import { ApiError, forbidden } from '@porunai/kit/http/errors';
import { localShopName } from '@porunai/kit/config/settings';
import { deliveryOf, queueMessages } from '@porunai/messages/service';
import { lockEmail } from '../accounts';
import { pastBuyer } from '../past-buyers';
import { MAILS, type MailKind } from './mail-templates';
import { links, type LinkRow } from '../tables';
import { hashOf, newToken } from './tokens';

const HOUR = 60 * 60;
export const INVITATION_DAYS = 7;
const LINK_SECONDS = { verify: 24 * HOUR, reset: HOUR, invite: INVITATION_DAYS * 24 * HOUR };

const MAILS_PER_DAY = 2000;
const LINK_MAILS: Allowance = {
  name: 'mails',
  what: 'mails with a sign-in link that nobody used',
  perDay: MAILS_PER_DAY,
  hasReserve: true,
};
/** Each network has a share for each, so that requests for links can't stop its neighbours from registering. */
const REQUESTS = {
  registration: { name: 'registrations', what: 'unfinished registrations', perDay: MAILS_PER_DAY },
  link: { name: 'link-requests', what: 'requests for a sign-in link', perDay: MAILS_PER_DAY },
};
const PER_EMAIL: RateLimit = { name: 'mails-per-email', limit: 5, perSeconds: HOUR };

/** A request for a mail, with the counters that it added to. */
export interface MailRequest {
  email: string;
  counters: string[];
}

/** Counted whether or not a mail then goes out, so that a refusal tells nothing about the address. Call it in a transaction. */
export async function countRequest(
  kind: keyof typeof REQUESTS,
  email: string,
  address: string,
): Promise<MailRequest> {
  await consumeRateLimit(PER_EMAIL, email);
  const counters = await consumeAllowance(LINK_MAILS, sharesOf(REQUESTS[kind], address), () =>
    pastBuyer({ email }),
  );
  return { email, counters };
}

/** A request that sends no mail costs the shop nothing. It still counts against its network. */
export function sendNoMail({ counters }: MailRequest): Promise<void> {
  return refundCounters(counters.slice(-1));
}

export function assertSendsMail(): void {
  if (!deliveryOf('mail')) throw forbidden('register.noMail', 'NOT_OFFERED');
}

/** Gives the link's path. It starts from PUBLIC_URL in a mail, never from a request's Host header. */
export async function newLink(
  purpose: LinkRow['purpose'],
  { email, counters }: MailRequest,
): Promise<string> {
  const token = newToken();
  const expiresAt = secondsFromNow(LINK_SECONDS[purpose]);
  await links().insert({
    token_hash: hashOf(token),
    purpose,
    email,
    counters: JSON.stringify(counters),
    expires_at: expiresAt,
  });
  // A browser never sends what follows the #, so no proxy's log can hold a token that is still to be used.
  return purpose === 'verify'
    ? localCall(`/api/verify-email?token=${token}`)
    : localPath(`/reset-password${purpose === 'invite' ? '?staff' : ''}#${token}`);
}

export async function mailLink(kind: MailKind, request: MailRequest): Promise<void> {
  const { subject, lead, end } = MAILS[language()][kind];
  const link =
    environment().publicUrl + (await newLink(kind === 'verify-email' ? 'verify' : 'reset', request));
  const shopName = localShopName();
  const text = [lead, link, end, shopName].join('\n\n');
  await queueMessages({
    channel: 'mail',
    to: request.email,
    kind,
    subject: `${shopName}: ${subject}`,
    text,
    link,
  });
}

export function linkSpent(): ApiError {
  return new ApiError(400, 'LINK_SPENT', formatMessage('password.linkSpent'));
}

export async function lookUpLink(purpose: LinkRow['purpose'], token: string): Promise<LinkRow | undefined> {
  return links()
    .where({ token_hash: hashOf(token), purpose })
    .where('expires_at', '>', now())
    .first();
}

/** Refuses a link that is made up, used or too old. */
export async function findLink(purpose: LinkRow['purpose'], token: string): Promise<LinkRow> {
  const link = await lookUpLink(purpose, token);
  if (!link) throw linkSpent();
  return link;
}

/** Uses a link up, and locks its address. Call it in a transaction, before any other lock. */
export async function redeemLink(link: LinkRow): Promise<void> {
  // Counters are locked before the address, as when a mail is asked for. The loser of a race rolls this back.
  await refundCounters(JSON.parse(link.counters ?? '[]'));
  await lockEmail(link.email);
  const isFirst = await links().where({ token_hash: link.token_hash }).delete();
  if (!isFirst) throw linkSpent();
}
