import fs from 'node:fs';
import path from 'node:path';
import { storedShape } from '@porunai/cms/shape';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { commandName } from '@porunai/kit/config/command-name';
import { environment } from '@porunai/kit/config/environment';
import { StartError } from '@porunai/kit/config/start-error';
import { writeRestoreNote } from '@porunai/kit/restores';
import { readCommandLine, type CommandLine } from '../command-line';
import { preflight } from '../preflight';
import { tryLock } from '../storage/locks';
import { removeTemporary, temporary } from '../storage/temporary';
import { valuesIn } from '../storage/tables';
import { newerThanThis } from '../storage/version';
import { isPostgresInUse } from './into-postgres';
import { isSqliteOpen } from './into-sqlite';
import { replaceData } from './replace';
import { unpack, type Unpacked } from './unpack';

const HELP = `Usage: ${commandName('restore')} FILE [--force] [--moved] [--check]

Checks a backup, then restores it into DATA_DIR, and into DATABASE_URL if that is set. Stop the shop first.
A backup of either database restores into either.

  --force    Replace the data that is there. It is backed up first
  --moved    The shop was stopped before this backup, and will run only here. Its invoice numbers go on, and no mail waits
  --check    Only check FILE. This works beside a running shop`;

const OPTIONS = {
  force: { type: 'boolean' },
  moved: { type: 'boolean' },
  check: { type: 'boolean' },
} as const;

async function takeData(): Promise<void> {
  const { dataDir, databaseUrl } = environment();
  if (!tryLock('data', 'alone') || isSqliteOpen(dataDir))
    throw new StartError(`A shop or a command is using ${dataDir}. Stop it first.`);
  if (databaseUrl && (await isPostgresInUse(databaseUrl)))
    throw new StartError('A shop or another program is using the database in DATABASE_URL. Stop it first.');
  // Only a restore that was killed can have left these.
  for (const name of fs.readdirSync(dataDir))
    if (/^restoring-\w{6}$/.test(name)) removeTemporary(path.join(dataDir, name));
}

async function modeOf(archive: Unpacked): Promise<string | undefined> {
  const where = { column: 'key', value: 'app_shop_mode' };
  const [mode] = await valuesIn(archive, 'strapi_core_store_settings', 'value', where);
  return mode ? JSON.parse(String(mode)) : undefined;
}

async function restore(file: string, { force = false, moved = false, check = false }): Promise<void> {
  const { dataDir, demo } = environment();
  if (!check) await takeData();
  const archive = await unpack(file, temporary(fs.mkdtempSync(path.join(dataDir, 'restoring-'))));
  const newer = newerThanThis(archive.data, storedShape());
  if (newer)
    throw new StartError(`${file} is from a newer version (${newer}): restore it with that version.`);
  const mode = await modeOf(archive);
  const about = `a ${mode ?? 'new'} shop of version ${archive.data.version}, as it was on ${formatIndiaTime(archive.madeAt)}`;
  if (check) return console.log(`${file} is whole. It holds ${about}.`);
  if (mode === 'demo' && !demo)
    throw new StartError(`${file} is a demo’s backup, which cannot become a live shop.`);

  if (!moved) writeRestoreNote(archive.folder, archive.madeAt);
  await replaceData(archive, { force });
  console.log(
    `Restored ${about}.${mode === 'live' && demo ? ' Set SHOP_MODE=live before you start it.' : ''}`,
  );
  if (!moved)
    console.log(
      'Its invoices begin a new series. Old mail, SMS and refunds wait until you say in the panel that it is the real shop.',
    );
}

export async function restoreCommand(commandLine: CommandLine): Promise<void> {
  const { file, values } = readCommandLine(commandLine, OPTIONS, HELP);
  if (!fs.existsSync(file) || fs.statSync(file).isDirectory())
    throw new StartError(`There is no file ${file}.`);
  process.noDeprecation = true;
  await preflight({ listens: false });
  await restore(file, values).catch((error: Error) => {
    throw error instanceof StartError ? new StartError(`${error.message} Nothing was changed.`) : error;
  });
}
