import fs from 'node:fs';
import path from 'node:path';
import { EVERYTHING, follow, recordChange } from './changes/change-log';
import { now } from './clock';
import { environment } from './config/environment';
import { inTransaction, tableOf, type StoredTime } from './db/database';

// A restored shop lacks what happened after its backup, and may be only a copy of one that is still selling.

/** The restore command leaves this in DATA_DIR, since the tables that it makes are those of the backup's version. */
export const RESTORE_NOTE = 'restored.json';

export interface Restore {
  backupMadeAt: Date;
  /** When the shop first started on the restored data. */
  restoredAt: Date;
  /** The owner has said that this is the real shop. */
  isConfirmed: boolean;
}

interface RestoreRow {
  id: number;
  backup_made_at: StoredTime;
  restored_at: StoredTime;
  confirmed_at: StoredTime | null;
}

const restores = tableOf<RestoreRow>('kit_restores');

let latest: Restore | undefined;

export function latestRestore(): Restore | undefined {
  return latest;
}

export function unconfirmedRestore(): Restore | undefined {
  return latest?.isConfirmed ? undefined : latest;
}

export function writeRestoreNote(folder: string, backupMadeAt: string): void {
  fs.writeFileSync(path.join(folder, RESTORE_NOTE), JSON.stringify({ backupMadeAt }));
}

async function takeRestoreNote(): Promise<void> {
  const file = path.join(environment().dataDir, RESTORE_NOTE);
  if (!fs.existsSync(file)) return;
  const { backupMadeAt } = JSON.parse(fs.readFileSync(file, 'utf8')) as { backupMadeAt: string };
  await inTransaction(async () => {
    await restores().insert({ backup_made_at: new Date(backupMadeAt), restored_at: now() });
    await recordChange('settings', [EVERYTHING]);
  });
  fs.rmSync(file);
}

export async function followRestores(): Promise<void> {
  await takeRestoreNote();
  await follow('settings', async () => {
    const row = await restores().orderBy('id', 'desc').first();
    latest = row && {
      backupMadeAt: new Date(row.backup_made_at),
      restoredAt: new Date(row.restored_at),
      isConfirmed: row.confirmed_at !== null,
    };
  });
}

export function confirmRestore(): Promise<void> {
  return inTransaction(async () => {
    await restores().whereNull('confirmed_at').update({ confirmed_at: now() });
    await recordChange('settings', [EVERYTHING]);
  });
}
