import { now, secondsFromNow } from '../clock';
import { inTransaction, runSql, skipLocked, tableOf, type StoredTime } from '../db/database';
import { environment } from '../config/environment';
import type { Job } from '../jobs/scheduler';
import { rateLimited, type ApiError } from './errors';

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

export interface Use {
  isAllowed: boolean;
  count: number;
  endsAt: Date;
}

export function counterOf(rate: RateLimit, who: string): string {
  return `${rate.name}:${who}`;
}

/**
 * Counts one use, and says whether there have been too many. The counters are rows, so every process
 * shares them, and a use counted inside a transaction is given back if that rolls back.
 */
export async function tryRateLimit(rate: RateLimit, who: string): Promise<Use> {
  const time = now();
  if (!environment().rateLimits) return { isAllowed: true, count: 0, endsAt: time };
  const [row] = (await runSql<RateRow>(
    `insert into kit_rates (key, count, ends_at) values (?, 1, ?) on conflict (key) do update set
      count = case when kit_rates.ends_at <= ? then 1 else kit_rates.count + 1 end,
      ends_at = case when kit_rates.ends_at <= ? then excluded.ends_at else kit_rates.ends_at end
    returning key, count, ends_at`,
    [counterOf(rate, who), secondsFromNow(rate.perSeconds), time, time],
  )) as [RateRow];
  return { isAllowed: row.count <= rate.limit, count: row.count, endsAt: new Date(row.ends_at) };
}

export function refusalOf({ endsAt }: Pick<Use, 'endsAt'>): ApiError {
  return rateLimited(Math.ceil((endsAt.getTime() - now().getTime()) / 1000));
}

/** Counts one use, and refuses when there have been too many. */
export async function consumeRateLimit(rate: RateLimit, who: string): Promise<void> {
  const use = await tryRateLimit(rate, who);
  if (!use.isAllowed) throw refusalOf(use);
}

/** Refuses when the limit has been reached, and counts nothing. */
export async function assertRateLimit(rate: RateLimit, who: string): Promise<void> {
  if (!environment().rateLimits) return;
  const [row] = await runSql<RateRow>(
    'select key, count, ends_at from kit_rates where key = ? and ends_at > ?',
    [counterOf(rate, who), now()],
  );
  if (row && row.count >= rate.limit) throw refusalOf({ endsAt: new Date(row.ends_at) });
}

/** Takes back one use from each. The others stay, or a guesser could clear the count by signing in to an account of their own. */
export async function refundCounters(counters: string[]): Promise<void> {
  if (!environment().rateLimits) return;
  // One by one, so that rows are locked in the order in which they are counted.
  for (const key of counters)
    await runSql('update kit_rates set count = count - 1 where key = ? and count > 0', [key]);
}

/** Clears the count of `who`, and those of a `who` that goes on after a space. */
export async function resetRateLimit(rate: RateLimit, who: string): Promise<void> {
  const key = counterOf(rate, who);
  await rates()
    .where({ key })
    .orWhereRaw('substr(key, 1, ?) = ?', [[...key].length + 1, `${key} `])
    .delete();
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
