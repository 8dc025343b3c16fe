import fs from 'node:fs';
import path from 'node:path';
import { environment } from '../config/environment';

/** How the last daily backup went. It is a file, so that a backup that failed for want of the database is on record too. */
export interface BackupRecord {
  triedAt: string;
  failure?: string;
}

function recordFile(): string {
  return path.join(environment().dataDir, 'daily-backup.json');
}

export function lastDailyBackup(): BackupRecord | undefined {
  try {
    return JSON.parse(fs.readFileSync(recordFile(), 'utf8')) as BackupRecord;
  } catch {
    return undefined;
  }
}

export function noteDailyBackup(record: BackupRecord): void {
  fs.writeFileSync(recordFile(), JSON.stringify(record));
}

export function backupFailure(): string | undefined {
  return environment().backups.daily ? lastDailyBackup()?.failure : undefined;
}
