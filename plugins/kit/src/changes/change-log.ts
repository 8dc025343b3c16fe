import { setImmediate } from 'node:timers/promises';
import { oneAtATime } from '@porunai/domain/one-at-a-time';
import { GAP_LIFE_MS, moveCursor, type Cursor } from './cursor';
import { db, isAmong, runSql, tableOf } from '../db/database';
import { insertAll } from '../db/inserts';
import type { Job } from '../jobs/scheduler';

export type Topic =
  | 'settings'
  | 'letterhead'
  | 'catalogue'
  | 'content'
  | 'redirects'
  | 'stock'
  | 'reviews'
  | 'sales';
/** As a key, says that anything under the topic may have changed. */
export const EVERYTHING = '*';

type Follower = (keys: Set<string>) => Promise<void>;

interface ChangeRow {
  id: number | string;
  topic: Topic;
  key: string;
  noted_at: Date;
}

const KEEP_MS = 60 * 60 * 1000;
const changes = tableOf<ChangeRow>('kit_changes');

const followers: { topic: Topic; apply: Follower }[] = [];
const afterLatestRead = oneAtATime();
let cursor: Cursor | undefined;
let lastReadAt = 0;
let nextRead: Promise<void> | undefined;

/** Call inside the transaction that makes the change, so that both commit or neither does. */
export async function recordChange(topic: Topic, keys: string[]): Promise<void> {
  await insertAll(
    changes,
    keys.map((key) => ({ topic, key, noted_at: new Date() })),
  );
}

async function newestIdBefore(time: number): Promise<number | undefined> {
  const row = await changes().where('noted_at', '<', new Date(time)).orderBy('id', 'desc').first('id');
  return row && Number(row.id);
}

function rowsFrom({ last, gaps }: Cursor): Promise<Omit<ChangeRow, 'noted_at'>[]> {
  const select = 'select id, topic, key from kit_changes where';
  // With "or", SQLite would read the whole table.
  return gaps.size === 0
    ? runSql(`${select} id >= ? order by id`, [last])
    : runSql(`${select} id >= ? union all ${select} ${isAmong('id')} order by id`, [last, [...gaps.keys()]]);
}

async function readChanges(): Promise<void> {
  const startedAt = Date.now();
  // A new process, or one out of touch for so long that its rows may be pruned, loads everything afresh.
  const known = startedAt - lastReadAt < KEEP_MS / 2 ? cursor : undefined;
  const from = known ?? { last: (await newestIdBefore(startedAt - GAP_LIFE_MS)) ?? 0, gaps: new Map() };
  const found = await rowsFrom(from);
  const rows = found.filter((row) => Number(row.id) !== from.last);
  // So does one whose last row is gone: a standby took over that lacks it, perhaps without one query failing.
  if (known?.last && rows.length === found.length) {
    cursor = undefined;
    return readChanges();
  }

  for (const { topic, apply } of followers) {
    const keys = known ? rows.filter((row) => row.topic === topic).map((row) => row.key) : [EVERYTHING];
    if (keys.length > 0) await apply(new Set(keys));
  }
  // Moved only now, so that a follower that failed gets the same changes again.
  const ids = rows.map((row) => Number(row.id));
  cursor = moveCursor(from, ids, startedAt);
  lastReadAt = startedAt;
}

/** Brings this process's memory up to every change committed before the call. Callers that wait together share one read. */
export function catchUp(): Promise<void> {
  if (db().isTransaction)
    throw new Error('Catching up inside a transaction would read changes that may roll back');
  return (nextRead ??= afterLatestRead(async () => {
    // The other requests of this turn of the event loop can share it too.
    await setImmediate();
    nextRead = undefined;
    return readChanges();
  }));
}

/** Loads something into memory now, and keeps it in step with a topic from then on. */
export async function follow(topic: Topic, apply: Follower): Promise<void> {
  await catchUp();
  await afterLatestRead(async () => {
    await apply(new Set([EVERYTHING]));
    followers.push({ topic, apply });
  });
}

/** The newest of the old rows stays, as the place where a new process starts to read. */
async function pruneChanges(): Promise<void> {
  const anchor = await newestIdBefore(Date.now() - KEEP_MS);
  if (anchor !== undefined) await changes().where('id', '<', anchor).delete();
}

export const changeJobs: Job[] = [
  { name: 'Following changes', everySeconds: 0.2, run: catchUp },
  { name: 'Pruning changes', everySeconds: 600, run: pruneChanges },
];
