import { toIndiaClock } from '@porunai/domain/time/india-time';
import { secondsFromNow } from '@porunai/kit/clock';
import { countOf, db, inTransaction, advisoryLock } from '@porunai/kit/db/database';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { missedSearches } from '../tables';
import { loggableQuery } from './loggable-query';

const MAX_ROWS = 1000;
const MAX_WAITING = 200;
const KEPT_SECONDS = 90 * 24 * 60 * 60;

/** Counts wait here for a few seconds, so that a search never waits for the database. */
let waiting = new Map<string, number>();

function dayIn(seconds: number): string {
  return toIndiaClock(secondsFromNow(seconds)).slice(0, 10);
}

export function recordMiss(query: string): void {
  const words = loggableQuery(query);
  if (words && (waiting.has(words) || waiting.size < MAX_WAITING))
    waiting.set(words, (waiting.get(words) ?? 0) + 1);
}

/** The most asked for first. */
export function missesInOrder(): ReturnType<typeof missedSearches> {
  return missedSearches().orderBy([
    { column: 'count', order: 'desc' },
    { column: 'last_day', order: 'desc' },
    'words',
  ]);
}

async function write(counts: Map<string, number>): Promise<void> {
  await advisoryLock('missed searches');
  await missedSearches()
    .insert([...counts].map(([words, count]) => ({ words, count, last_day: dayIn(0) })))
    .onConflict('words')
    .merge({
      count: db().raw('catalogue_missed_searches.count + excluded.count'),
      last_day: db().raw('excluded.last_day'),
    });
  if ((await countOf(missedSearches())) > MAX_ROWS)
    await missedSearches().whereNotIn('words', missesInOrder().select('words').limit(MAX_ROWS)).delete();
}

async function saveWaiting(): Promise<void> {
  const counts = waiting;
  if (counts.size === 0) return;
  waiting = new Map();
  await inTransaction(() => write(counts));
}

let latestSave: Promise<unknown> = Promise.resolve();

/** Ends when every miss so far is stored, also those that another caller had begun to save. */
export function saveMisses(): Promise<void> {
  const saved = latestSave.then(saveWaiting);
  latestSave = saved.catch(() => undefined);
  return saved;
}

export async function pruneMisses(): Promise<void> {
  await missedSearches().where('last_day', '<', dayIn(-KEPT_SECONDS)).delete();
}

export const missJobs: Job[] = [
  { name: 'Saving missed searches', everySeconds: 2, run: saveMisses },
  { name: 'Pruning missed searches', everySeconds: 3600, run: pruneMisses },
];
