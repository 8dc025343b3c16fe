import { oneAtATime } from '@porunai/domain/one-at-a-time';
import { toIndiaClock } from '@porunai/domain/time/india-time';
import type { Knex } from 'knex';
import { secondsFromNow } from '../clock';
import type { Job } from '../jobs/scheduler';
import { advisoryLock, countOf, db, inTransaction } from './database';

const MAX_ROWS = 1000;
const MAX_WAITING = 200;
const KEPT_SECONDS = 90 * 24 * 60 * 60;

export interface Tallied {
  key: string;
  count: number;
  /** India's date. The time is not kept, since it could tell who asked. */
  lastDay: string;
}

/** Counts what strangers ask for, in a table that keeps only the most frequent and forgets what is old. */
export interface Tally {
  /** Counts wait in memory for a few seconds, so that no request waits for the database. */
  add(key: string): void;
  /** Ends when every count so far is stored. */
  save(): Promise<void>;
  /** The most frequent first. */
  list(): Promise<Tallied[]>;
  clear(keys: string[]): Promise<number>;
  jobs: Job[];
}

function dayIn(seconds: number): string {
  return toIndiaClock(secondsFromNow(seconds)).slice(0, 10);
}

/** The table has this unique column, `count` and `last_day`. `onSave` runs in the transaction that stores some counts. */
export function createTally(
  name: string,
  tableName: string,
  column: string,
  onSave?: (counts: Map<string, number>, day: string) => Promise<void>,
): Tally {
  const table = (): Knex.QueryBuilder => db()(tableName);
  const inOrder = (): Knex.QueryBuilder =>
    table().orderBy([{ column: 'count', order: 'desc' }, { column: 'last_day', order: 'desc' }, column]);
  let waiting = new Map<string, number>();
  const inTurn = oneAtATime();

  async function saveWaiting(): Promise<void> {
    const counts = waiting;
    if (counts.size === 0) return;
    waiting = new Map();
    await inTransaction(async () => {
      await advisoryLock(name);
      await table()
        .insert([...counts].map(([key, count]) => ({ [column]: key, count, last_day: dayIn(0) })))
        .onConflict(column)
        .merge({
          count: db().raw('??.count + excluded.count', [tableName]),
          last_day: db().raw('excluded.last_day'),
        });
      if ((await countOf(table())) > MAX_ROWS)
        await table().whereNotIn(column, inOrder().select(column).limit(MAX_ROWS)).delete();
      await onSave?.(counts, dayIn(0));
    });
  }

  /** Ends when every count so far is stored, also those that another caller had begun to save. */
  function save(): Promise<void> {
    return inTurn(saveWaiting);
  }

  async function prune(): Promise<void> {
    await table().where('last_day', '<', dayIn(-KEPT_SECONDS)).delete();
  }

  return {
    add(key) {
      if (waiting.has(key) || waiting.size < MAX_WAITING) waiting.set(key, (waiting.get(key) ?? 0) + 1);
    },
    save,
    async list() {
      await save();
      await prune();
      return inOrder().select({ key: column, count: 'count', lastDay: 'last_day' });
    },
    async clear(keys) {
      await save();
      return table().whereIn(column, keys).delete();
    },
    jobs: [
      { name: `Saving ${name}`, everySeconds: 2, run: save },
      { name: `Pruning ${name}`, everySeconds: 3600, run: prune },
    ],
  };
}
