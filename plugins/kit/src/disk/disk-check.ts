import { randomBytes, randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { endAlert, raiseAlert } from '../alerts';
import { now, secondsFromNow } from '../clock';
import { environment } from '../config/environment';
import { db } from '../db/database';
import { driverEvents } from '../db/driver';
import { isDatabaseDown } from '../db/outage';
import { host } from '../host';
import type { Job } from '../jobs/scheduler';
import { fullDiskMessage, isNoRoom, setFullDisk, type FullDisk } from './full-disk';

const MB = 1024 * 1024;
/** The owner is warned below the smaller of these two. */
const LOW = { bytes: 2048 * MB, share: 0.2 };
/** The warning ends only well above its limit, or a disk that hovers there would send mail after mail. */
const RECOVERED = 1.25;
/** Below this, only a write can tell whether there is room. */
const DOUBTFUL_BYTES = 16 * MB;
/** Hosted databases turn read-only when their storage is used up. */
const READ_ONLY = '25006';

let hasWriteFailed = false;
let warnedUntil: Date | undefined;

function noteFailure(error: NodeJS.ErrnoException): void {
  if (isNoRoom(error) || error.code === READ_ONLY || error.code?.startsWith('SQLITE_IOERR'))
    hasWriteFailed = true;
}

/** A quota, or a database on another machine, shows only when a write fails. */
export function watchFailedWrites(): void {
  db().on('query-error', noteFailure);
  driverEvents.on('failure', noteFailure);
}

export async function isFolderFull(): Promise<boolean> {
  const file = path.join(environment().dataDir, `disk-check-${randomUUID()}`);
  try {
    // Random, since a disk that compresses has room for any number of zeros.
    await fs.writeFile(file, randomBytes(MB), { flush: true });
    return false;
  } catch (error) {
    if (isNoRoom(error)) return true;
    throw error;
  } finally {
    await fs.rm(file, { force: true });
  }
}

/** A new table needs new room, where a row might fit into an old page. Unlogged, since PostgreSQL stops if its log has none. */
async function isPostgresFull(): Promise<boolean> {
  try {
    await db().raw(
      'create unlogged table kit_disk_check as select generate_series(1, 25000); drop table kit_disk_check',
    );
    return false;
  } catch (error) {
    if (isNoRoom(error) || (error as NodeJS.ErrnoException).code === READ_ONLY) return true;
    throw error;
  }
}

async function findFullDisk(): Promise<FullDisk | undefined> {
  if (await isFolderFull()) return 'folder';
  return environment().databaseUrl && !isDatabaseDown() && (await isPostgresFull()) ? 'database' : undefined;
}

async function warnIfLow(freeBytes: number, allBytes: number): Promise<void> {
  const limit = Math.min(LOW.bytes, LOW.share * allBytes);
  if (freeBytes < limit && !(warnedUntil && warnedUntil > now())) {
    warnedUntil = secondsFromNow(DAY_SECONDS);
    raiseAlert({
      code: 'DISK_LOW',
      message: `The server’s disk is nearly full: ${Math.floor(freeBytes / MB)} MB are left. When it is full, the shop cannot take orders. Move old backups off the server, or make the disk larger.`,
      endsAt: warnedUntil,
    });
  } else if (warnedUntil && freeBytes > limit * RECOVERED) {
    await endAlert('DISK_LOW');
    warnedUntil = undefined;
  }
}

async function checkDisk(): Promise<void> {
  const { bavail, blocks, bsize, files, ffree } = await fs.statfs(environment().dataDir);
  const before = fullDiskMessage();
  const isOutOfFiles = files > 0 && ffree === 0;
  if (before || hasWriteFailed || isOutOfFiles || bavail * bsize < DOUBTFUL_BYTES) {
    hasWriteFailed = false;
    setFullDisk(await findFullDisk());
  }
  const message = fullDiskMessage();
  if (message && message !== before) host().log.error(message);
  if (before && !message) host().log.info('The disk has room again.');
  if (!message) await warnIfLow(bavail * bsize, blocks * bsize);
}

export const diskCheck: Job = { name: 'Checking the disk', everySeconds: 2, run: checkDisk };
