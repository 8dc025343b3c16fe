import { setTimeout as sleep } from 'node:timers/promises';
import type { ImportProgress } from '@porunai/domain/api/catalogue/import';
import { isoTime } from '@porunai/kit/db/database';
import { logFailure } from '@porunai/kit/host';
import { newId } from '@porunai/kit/db/ids';
import { ApiError } from '@porunai/kit/http/errors';
import { importLock, type ImportLockRow } from '../tables';
import { importMessage } from './messages';

// One import at a time, in whichever process. Its row gets a heartbeat twice a second, so that after a crash
// the next import need not wait long. One that was only slow finds at its next batch that the lock is gone.

const HEARTBEAT_MS = 500;
const DEAD_AFTER_MS = 5000;

export interface ImportLock {
  /** In each batch's transaction. False if another import has taken over, and nothing more may be written. */
  advance(progress: { done: number; total: number }): Promise<boolean>;
  isStopping(): boolean;
}

let stopAt = Infinity;
const running = new Set<Promise<unknown>>();

async function latest(): Promise<ImportLockRow> {
  const row = await importLock().first();
  if (!row) throw new Error('The import lock has lost its row');
  return row;
}

function seenAt({ seen_at }: ImportLockRow): number {
  return new Date(seen_at ?? 0).getTime();
}

function isAlive(row: ImportLockRow): boolean {
  return row.state === 'running' && Date.now() - seenAt(row) < DEAD_AFTER_MS;
}

export async function latestProgress(): Promise<ImportProgress> {
  const row = await latest();
  const { state, file_name: fileName, done, total, started_at } = row;
  return {
    state: state === 'running' && !isAlive(row) ? 'interrupted' : state,
    ...{ fileName, done, total, startedAt: started_at === null ? null : isoTime(started_at) },
  };
}

async function claim(token: string, fileName: string): Promise<void> {
  const first = await latest();
  for (let row = first; ; row = await latest()) {
    if (isAlive(row)) {
      if (seenAt(row) !== seenAt(first))
        throw new ApiError(409, 'IMPORT_RUNNING', importMessage('running', { file: row.file_name }));
      await sleep(HEARTBEAT_MS / 5);
      continue;
    }
    const times = { started_at: new Date(), seen_at: new Date() };
    const mine = { token, state: 'running' as const, file_name: fileName, done: 0, total: 0, ...times };
    if (await importLock().where({ token: row.token }).update(mine)) return;
  }
}

async function hold<Result>(fileName: string, work: (lock: ImportLock) => Promise<Result>): Promise<Result> {
  const token = newId();
  await claim(token, fileName);
  const note = async (fields: Partial<ImportLockRow>): Promise<boolean> =>
    (await importLock()
      .where({ token })
      .update({ ...fields, seen_at: new Date() })) > 0;
  const heartbeat = setInterval(
    () => void note({}).catch((error: unknown) => logFailure('Noting an import', error)),
    HEARTBEAT_MS,
  );
  try {
    return await work({ advance: note, isStopping: () => Date.now() >= stopAt });
  } finally {
    clearInterval(heartbeat);
    const { done, total } = await latest();
    await note({ state: done < total ? 'interrupted' : 'finished' });
  }
}

/** Refuses with IMPORT_RUNNING while another import holds the lock. */
export function withImportLock<Result>(
  fileName: string,
  work: (lock: ImportLock) => Promise<Result>,
): Promise<Result> {
  const held = hold(fileName, work).finally(() => running.delete(held));
  running.add(held);
  return held;
}

/** For a process that is ending: an import gets this long to finish, and then stops after its batch. */
export async function drainImports(seconds: number): Promise<void> {
  stopAt = Math.min(stopAt, Date.now() + seconds * 1000);
  await Promise.allSettled(running);
}
