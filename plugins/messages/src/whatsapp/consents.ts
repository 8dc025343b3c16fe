import { now } from '@porunai/kit/clock';
import { isoTime } from '@porunai/kit/db/database';
import { latestRestore } from '@porunai/kit/restores';
import { consents, outbox, type ConsentRow } from '../tables';

// A yes is for one order and one phone. Anyone can type any number at checkout, so it must say nothing about that
// number's other orders. A STOP comes from the phone itself, so it ends them all.

export async function recordConsent(
  orderNumber: string,
  phone: string,
  source: ConsentRow['source'],
): Promise<void> {
  await consents()
    .insert({ order_number: orderNumber, phone, source, agreed_at: now(), stopped_at: null })
    .onConflict('order_number')
    .merge();
}

export async function hasConsent(orderNumber: string, phone: string): Promise<boolean> {
  const standing = consents().where({ order_number: orderNumber, phone }).whereNull('stopped_at');
  return Boolean(await standing.first('phone'));
}

export async function stopConsents(which: { order_number: string } | { phone: string }): Promise<void> {
  await consents().where(which).whereNull('stopped_at').update({ stopped_at: now() });
}

/** A backup lacks every STOP that came after it, so no yes in it can be trusted. Mail and SMS carry the news on. */
export async function stopRestoredConsents(): Promise<void> {
  const restoredAt = latestRestore()?.restoredAt;
  if (restoredAt)
    await consents()
      .where('agreed_at', '<', restoredAt)
      .whereNull('stopped_at')
      .update({ stopped_at: restoredAt });
}

/** For a shopper's download. */
export async function consentsOf(orderNumbers: string[]): Promise<object[]> {
  const rows = await consents().whereIn('order_number', orderNumbers).orderBy('agreed_at');
  return rows.map(({ order_number, phone, source, agreed_at, stopped_at }) => ({
    ...{ orderNumber: order_number, phone, source },
    agreedAt: isoTime(agreed_at),
    stoppedAt: stopped_at ? isoTime(stopped_at) : null,
  }));
}

/** With what was sent under them, to whichever phone. What is still queued goes by mail or SMS. */
export async function eraseConsents(orderNumbers: string[]): Promise<void> {
  await consents().whereIn('order_number', orderNumbers).delete();
  await outbox().whereIn('order_number', orderNumbers).whereNot({ status: 'queued' }).delete();
}
