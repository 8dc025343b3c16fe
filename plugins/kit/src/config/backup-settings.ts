import path from 'node:path';
import { StartError } from './start-error';
import { choice, count, type Given } from './variables';

export interface BackupSettings {
  daily: boolean;
  /** How many of the daily ones are kept. */
  keep: number;
  folder: string;
}

/** Whatever is in DATA_DIR/public is served to anyone who asks. */
export function isPublic(place: string, dataDir: string): boolean {
  return `${place}${path.sep}`.startsWith(path.join(dataDir, 'public', path.sep));
}

export function readBackupSettings(given: Given, demo: boolean): BackupSettings {
  const dataDir = path.resolve(given('DATA_DIR') ?? 'data');
  const folder = path.resolve(given('BACKUP_DIR') ?? path.join(dataDir, 'backups'));
  if (isPublic(folder, dataDir))
    throw new StartError('BACKUP_DIR cannot be inside DATA_DIR/public, which anyone can read.');
  return {
    daily: choice(given, 'BACKUPS', demo ? ['off', 'daily'] : ['daily', 'off']) === 'daily',
    keep: count(given, 'BACKUP_KEEP', 14, 3650),
    folder,
  };
}
