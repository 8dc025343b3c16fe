import fs from 'node:fs';
import path from 'node:path';
import { environment } from '@porunai/kit/config/environment';
import { StartError } from '@porunai/kit/config/start-error';
import Sqlite from 'better-sqlite3';

/** Kept here so that the collector doesn't close them. */
const held = new Set<Sqlite>();

export function isBusy(error: unknown): boolean {
  return String((error as { code?: string }).code).startsWith('SQLITE_BUSY');
}

/**
 * A lock in DATA_DIR that the system lets go of when its process ends, however it ends. Node has no such locks,
 * and an empty SQLite file has. Gives the way to release it, or nothing if another process is in the way.
 */
export function tryLock(name: 'data' | 'daily-backup', how: 'shared' | 'alone'): (() => void) | undefined {
  const folder = path.join(environment().dataDir, 'locks');
  fs.mkdirSync(folder, { recursive: true });
  const lock = new Sqlite(path.join(folder, name), { timeout: 250 });
  try {
    lock.exec(how === 'alone' ? 'begin exclusive' : 'begin; select * from sqlite_master');
  } catch (error) {
    lock.close();
    if (isBusy(error)) return undefined;
    // Some network disks have no locks, and a shop on PostgreSQL can do without.
    if (/^SQLITE_IOERR_\w*LOCK$/.test(String((error as { code?: string }).code))) return () => undefined;
    throw error;
  }
  held.add(lock);
  return () => void (held.delete(lock) && lock.close());
}

/** Exists only while a restore is exchanging the old data for the new. */
export function restoreMarker(): string {
  return path.join(environment().dataDir, 'restore-unfinished');
}

/** From now until this process ends, no restore can take the data from under it. */
export function lockDataDir(): void {
  if (!tryLock('data', 'shared'))
    throw new StartError('This data is being restored. Wait until that is done.');
  if (fs.existsSync(restoreMarker()))
    throw new StartError('A restore of this data was cut off half way. Run it again, with --force.');
}
