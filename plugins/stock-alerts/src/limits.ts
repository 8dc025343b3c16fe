import { formatMessage } from '@porunai/domain/i18n/messages';
import { daysAgo } from '@porunai/kit/clock';
import { advisoryLock, countOf } from '@porunai/kit/db/database';
import { consumeAllowance, sharesOf, type Allowance } from '@porunai/kit/http/allowances';
import { ApiError } from '@porunai/kit/http/errors';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { alerts, unprovedMails, type AlertRow } from './tables';

/** SMS count against a phone's limit for the day, which the news of its orders needs too. */
const PER_ACCOUNT = { mail: 20, sms: 5 };
/** Those that wait and those that were sent lately, so this is all that strangers can send one mailbox. */
const PER_UNPROVED_ADDRESS = 5;
const UNPROVED_MAIL_DAYS = 30;
const WAITING_DAYS = 90;
const UNPROVED: Allowance = {
  name: 'stock-alerts',
  what: 'requests to be told when a pack is back',
  perDay: 500,
  hasReserve: false,
};

/** Call it with the account locked. */
export async function assertAccountHasRoom(accountId: string, channel: AlertRow['channel']): Promise<void> {
  const limit = PER_ACCOUNT[channel];
  if ((await countOf(alerts().where({ account_id: accountId }))) >= limit)
    throw new ApiError(409, 'TOO_MANY_ALERTS', formatMessage('stockAlert.accountFull', { limit }));
}

/** For an address that was only typed. Call it in the transaction that stores the request. */
export async function consumeUnprovedAllowance(key: string, networkAddress: string): Promise<void> {
  await advisoryLock(`stock alerts for ${key}`);
  // In this order, a request that is being sent just now is counted at least once.
  const waiting = await countOf(alerts().where({ unproved_key: key }));
  const sent = await countOf(unprovedMails().where({ unproved_key: key }));
  if (waiting + sent >= PER_UNPROVED_ADDRESS)
    throw new ApiError(409, 'TOO_MANY_ALERTS', formatMessage('stockAlert.addressFull'));
  await consumeAllowance(UNPROVED, sharesOf(UNPROVED, networkAddress));
}

export const pruningAlerts: Job = {
  name: 'Pruning stock alerts',
  everySeconds: 3600,
  async run(): Promise<void> {
    await alerts().where('created_at', '<', daysAgo(WAITING_DAYS)).delete();
    await unprovedMails().where('sent_at', '<', daysAgo(UNPROVED_MAIL_DAYS)).delete();
  },
};
