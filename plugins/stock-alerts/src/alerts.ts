import { buyerKeyOf, isAssumed, lockAccount } from '@porunai/accounts/service';
import { findPackOnSale } from '@porunai/catalogue/service';
import type { StockAlert } from '@porunai/domain/api/customers/stock-alerts';
import { language } from '@porunai/domain/i18n/locale';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { isForeign } from '@porunai/domain/identity/phone';
import { now } from '@porunai/kit/clock';
import { inTransaction, isoTime } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';
import { ApiError, invalid, notFound } from '@porunai/kit/http/errors';
import type { Caller } from '@porunai/kit/http/routes';
import { canSendSms, deliveryOf } from '@porunai/messages/service';
import { assertAccountHasRoom, consumeUnprovedAllowance } from './limits';
import { alerts, type AlertRow } from './tables';

type Destination = Pick<AlertRow, 'channel' | 'recipient' | 'unproved_key'>;

function serveAlert({ id, sku, recipient, created_at }: AlertRow): StockAlert {
  return { _id: id, sku, to: recipient, createdAt: isoTime(created_at) };
}

function typedAddress(email: string): Destination {
  if (!deliveryOf('mail')) throw new ApiError(409, 'NO_MAIL', formatMessage('stockAlert.noMail'));
  return { channel: 'mail', recipient: email, unproved_key: buyerKeyOf({ email }) };
}

/** The account's own address or phone, if the shop can write there. */
export async function ownDestination({ id, email, phone }: Caller): Promise<Destination | undefined> {
  if (email && deliveryOf('mail'))
    return (await isAssumed(id))
      ? typedAddress(email)
      : { channel: 'mail', recipient: email, unproved_key: null };
  return phone && !isForeign(phone) && canSendSms('backInStock')
    ? { channel: 'sms', recipient: phone, unproved_key: null }
    : undefined;
}

async function save(
  sku: string,
  to: Destination,
  accountId: string | null,
  address: string,
): Promise<StockAlert> {
  const pack = findPackOnSale({ sku });
  if (!pack) throw notFound('product.notFound');
  if (pack.available > 0) throw new ApiError(409, 'IN_STOCK', formatMessage('stockAlert.inStock'));
  if (to.unproved_key) await consumeUnprovedAllowance(to.unproved_key, address);
  const row = { ...to, id: newId(), sku, language: language(), account_id: accountId, created_at: now() };
  await alerts().insert(row);
  return serveAlert(row);
}

/** Each request is a row of its own, so a stranger can neither see nor withdraw what the address's owner asked for. */
export function addGuestAlert(sku: string, email: string, address: string): Promise<StockAlert> {
  return inTransaction(() => save(sku, typedAddress(email), null, address));
}

/** Asking again for the same pack replaces the earlier request. */
export function addAccountAlert(
  { sku, email }: { sku: string; email?: string },
  caller: Caller,
  address: string,
): Promise<StockAlert> {
  return inTransaction(async () => {
    await lockAccount(caller.id);
    const to = email && email !== caller.email ? typedAddress(email) : await ownDestination(caller);
    if (!to) throw invalid({ email: deliveryOf('mail') ? 'address.email' : 'stockAlert.noMail' });
    await alerts().where({ account_id: caller.id, sku }).delete();
    await assertAccountHasRoom(caller.id, to.channel);
    return save(sku, to, caller.id, address);
  });
}

/** Without its address, since the id stays in a browser that others may use. */
export async function findAlert(id: string): Promise<Omit<StockAlert, 'to'>> {
  const row = await alerts().where({ id }).first();
  if (!row) throw notFound('stockAlert.notFound');
  const { to: _, ...alert } = serveAlert(row);
  return alert;
}

export async function withdrawAlert(id: string): Promise<void> {
  if (!(await alerts().where({ id }).delete())) throw notFound('stockAlert.notFound');
}

/** With those that were asked for as a guest, or by anyone else, for the account's proved `contacts`. */
export async function alertsOf(accountId: string, contacts: string[]): Promise<StockAlert[]> {
  const rows = await alerts()
    .where({ account_id: accountId })
    .orWhereIn('recipient', contacts)
    .orderBy('created_at');
  return rows.map(serveAlert);
}

export async function eraseAlertsTo(contact: string): Promise<void> {
  await alerts().where({ recipient: contact }).delete();
}

/** How many people wait for each pack. */
export async function countWaiting(): Promise<{ sku: string; waiting: number }[]> {
  const rows = await alerts()
    .groupBy('sku')
    .orderBy('sku')
    .select('sku')
    .countDistinct({ waiting: 'recipient' });
  return rows.map(({ sku, waiting }) => ({ sku, waiting: Number(waiting) }));
}
