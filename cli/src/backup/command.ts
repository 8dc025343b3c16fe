import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isPublic } from '@porunai/kit/config/backup-settings';
import { commandName } from '@porunai/kit/config/command-name';
import { environment } from '@porunai/kit/config/environment';
import { StartError } from '@porunai/kit/config/start-error';
import { readCommandLine, type CommandLine } from '../command-line';
import { preflight } from '../preflight';
import { lockDataDir } from '../storage/locks';
import { newBackupName } from './folder';
import { makeBackup } from './make';

const HELP = `Usage: ${commandName('backup')} [FILE] [--force]

Writes the database, the pictures and the secrets to one archive. It works beside a running shop.
Without FILE, the archive goes in BACKUP_DIR. If FILE is a folder, it goes there.

  --force    Replace FILE if it exists`;

function chooseFile(named: string): string {
  if (!named) return newBackupName('porunai');
  return fs.existsSync(named) && fs.statSync(named).isDirectory() ? newBackupName('porunai', named) : named;
}

export async function backupCommand(commandLine: CommandLine): Promise<void> {
  const { file: named, values } = readCommandLine(
    commandLine,
    { force: { type: 'boolean' } },
    HELP,
    'optional',
  );
  await preflight({ listens: false });
  const { dataDir } = environment();
  const file = chooseFile(named);
  if (isPublic(file, dataDir))
    throw new StartError('A backup cannot go inside DATA_DIR/public, which anyone can read.');
  if (fs.existsSync(file)) {
    if (!values.force)
      throw new StartError(`${file} exists. Choose another name, or replace it with --force.`);
    const isShops = path.dirname(file) === dataDir && path.basename(file).startsWith('shop.sqlite');
    if (isShops || !fs.statSync(file).isFile())
      throw new StartError(`${file} cannot be replaced by a backup.`);
  }

  lockDataDir();
  // Shoppers come first.
  os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
  await makeBackup(file);
  console.log(`Wrote ${file} (${(fs.statSync(file).size / 1e6).toFixed(1)} MB).`);
}
