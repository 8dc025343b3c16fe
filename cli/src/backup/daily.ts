import { execFile } from 'node:child_process';
import path from 'node:path';
import { lastDailyBackup, noteDailyBackup } from '@porunai/kit/jobs/backup-record';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { logFailure } from '@porunai/kit/host';
import { tryLock } from '../storage/locks';
import { newBackupName, prune } from './folder';

const HOUR_MS = 3600 * 1000;
/** 3 in the morning in India is 21:30 UTC. */
const NIGHT_MS = 21.5 * HOUR_MS;
/** A shop that has just started has better things to do. */
const SETTLING_MS = 60_000;

function dayOf(time: number): number {
  return Math.floor((time - NIGHT_MS) / (24 * HOUR_MS));
}

function isDue(): boolean {
  const last = lastDailyBackup();
  if (!last) return true;
  const [triedAt, time] = [Date.parse(last.triedAt), now().getTime()];
  return last.failure ? Math.abs(time - triedAt) >= HOUR_MS : dayOf(time) !== dayOf(triedAt);
}

/** In a process of its own, so that the shop's neither pauses nor grows. */
function backUpInChildProcess(file: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const stop = (): boolean => child.kill();
    const child = execFile(
      process.execPath,
      [path.join(__dirname, 'daily-process.js'), file],
      (error, _out, said) => {
        process.off('exit', stop);
        if (error) reject(new Error(said.trim() || `Its process ended with ${error.signal ?? error.code}.`));
        else resolve();
      },
    );
    process.on('exit', stop);
  });
}

async function backUpIfDue(): Promise<void> {
  const release = isDue() && tryLock('daily-backup', 'alone');
  if (!release) return;
  const triedAt = now().toISOString();
  try {
    // Another process may have finished it between the first look and the lock.
    if (!isDue()) return;
    const file = newBackupName('daily');
    await backUpInChildProcess(file);
    prune('daily', file, environment().backups.keep);
    noteDailyBackup({ triedAt });
  } catch (error) {
    logFailure('The daily backup', error);
    noteDailyBackup({ triedAt, failure: (error as Error).message });
  } finally {
    release();
  }
}

/** One of the processes that share DATA_DIR makes each. A day that was missed is made up for, and a failure is tried hourly. */
export function startDailyBackups(): void {
  if (!environment().backups.daily) return;
  const later = (ms: number): number => now().getTime() + ms;
  let notBefore = later(SETTLING_MS);
  // Not one of the shop's jobs, since stopping waits for those.
  setInterval(() => {
    if (now().getTime() < notBefore) return;
    notBefore = Infinity;
    backUpIfDue().then(
      () => (notBefore = later(SETTLING_MS)),
      (error: unknown) => {
        logFailure('Recording the daily backup', error);
        notBefore = later(HOUR_MS);
      },
    );
  }, 500).unref();
}
