import { findPackOnSale, type PackOnSale } from '@porunai/catalogue/service';
import { isDaytime } from '@porunai/domain/time/india-time';
import { catchUp } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import { advisoryLock, forUpdate, inTransaction } from '@porunai/kit/db/database';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { unconfirmedRestore } from '@porunai/kit/restores';
import { queueMessages } from '@porunai/messages/service';
import { backInStockMessage } from './message';
import { alerts, unprovedMails } from './tables';

/** For one pack. The rest hear in the next turns, unless it has sold out again by then. */
const MOST_IN_A_TURN = 50;

function due(): ReturnType<typeof alerts> {
  return isDaytime(now()) ? alerts() : alerts().where({ channel: 'mail' });
}

function buyablePack(sku: string): PackOnSale | undefined {
  const pack = findPackOnSale({ sku });
  return pack && pack.available > 0 && !settings().ordersPaused ? pack : undefined;
}

/** A request is deleted in the transaction that writes its message, so no second process finds it. */
async function tellThoseWaiting(pack: PackOnSale): Promise<void> {
  await advisoryLock('sending stock alerts');
  const waiting = (): ReturnType<typeof alerts> => due().where({ sku: pack.sku });
  const first = await waiting().orderBy('created_at').limit(MOST_IN_A_TURN).pluck('recipient');
  const claimed = await forUpdate(waiting().whereIn('recipient', first)).orderBy('created_at');
  await alerts()
    .whereIn(
      'id',
      claimed.map(({ id }) => id),
    )
    .delete();
  // Someone who asked twice gets one message, in the language that they last asked in.
  for (const alert of new Map(claimed.map((row) => [row.recipient, row])).values()) {
    await queueMessages(backInStockMessage(alert, pack));
    if (alert.unproved_key)
      await unprovedMails().insert({ unproved_key: alert.unproved_key, sent_at: now() });
  }
}

export const sendingAlerts: Job = {
  name: 'Sending stock alerts',
  everySeconds: 15,
  async run(): Promise<void> {
    // The real shop may have told them since the backup.
    if (unconfirmedRestore()) return;
    const skus: string[] = await due().distinct().pluck('sku');
    for (const sku of skus.filter(buyablePack)) {
      await catchUp();
      const pack = buyablePack(sku);
      if (pack) await inTransaction(() => tellThoseWaiting(pack));
    }
  },
};
