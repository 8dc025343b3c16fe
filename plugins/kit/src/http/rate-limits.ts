import { now, secondsFromNow } from '../clock';
import { db, inTransaction, tableOf, skipLocked, type StoredTime } from '../db/database';
import { environment } from '../config/environment';
import { host } from '../host';
import type { Job } from '../jobs/scheduler';
import { rateLimited } from './errors';

export interface RateLimit {
  name: string;
  limit: number;
  perSeconds: number;
}

interface RateRow {
  key: string;
  count: number;
  ends_at: StoredTime;
}

const rates = tableOf<RateRow>('kit_rates');

/**
 * Counts one use, and refuses when there have been too many. The counters are rows, so every process
 * shares them, and a use counted inside a transaction is given back if that rolls back.
 */
export async function consumeRateLimit(rate: RateLimit, who: string): Promise<void> {
  if (!environment().rateLimits) return;
  const time = now();
  const [row] = await rates()
    .insert({ key: `${rate.name}:${who}`, count: 1, ends_at: secondsFromNow(rate.perSeconds) })
    .onConflict('key')
    .merge({
      count: db().raw('case when kit_rates.ends_at <= ? then 1 else kit_rates.count + 1 end', [time]),
      ends_at: db().raw('case when kit_rates.ends_at <= ? then excluded.ends_at else kit_rates.ends_at end', [
        time,
      ]),
    })
    .returning(['count', 'ends_at']);
  if (!who && row?.count === rate.limit)
    host().log.warn(`The whole shop has reached its limit of ${rate.limit} ${rate.name}.`);
  if (row && row.count > rate.limit)
    throw rateLimited(Math.ceil((Number(row.ends_at) - time.getTime()) / 1000));
}

/** Takes back one use. The others stay, or a guesser could clear the count by signing in to an account of their own. */
export async function refundRateLimit(rate: RateLimit, who: string): Promise<void> {
  if (!environment().rateLimits) return;
  await rates().where('key', `${rate.name}:${who}`).where('count', '>', 0).decrement('count', 1);
}

export async function resetRateLimit(rate: RateLimit, who: string): Promise<void> {
  await rates().where('key', `${rate.name}:${who}`).delete();
}

export const pruneRateLimits: Job = {
  name: 'Pruning rate counters',
  everySeconds: 600,
  // A request locks several counters in its own order, so waiting for one here could deadlock with it.
  run: () =>
    inTransaction(async () =>
      rates()
        .whereIn('key', skipLocked(rates().select('key').where('ends_at', '<', now())))
        .delete(),
    ),
};
