import fs from 'node:fs';
import path from 'node:path';
import { commandName } from '@porunai/kit/config/command-name';
import { environment } from '@porunai/kit/config/environment';
import { StartError } from '@porunai/kit/config/start-error';
import { RESTORE_NOTE } from '@porunai/kit/restores';
import { newBackupName } from '../backup/folder';
import { FOLDERS } from '../backup/format';
import { carriedFiles, makeBackup } from '../backup/make';
import { withBootLock } from '../postgres/connection';
import { removeTemporary } from '../storage/temporary';
import { lookAtDatabase } from '../storage/snapshot';
import { SQLITE_FILE } from '../storage/sqlite';
import { holdsShop } from '../storage/tables';
import { swapOf } from './swap';
import { replacePostgres } from './into-postgres';
import { buildSqlite } from './into-sqlite';
import type { Unpacked } from './unpack';

const SQLITE_FILES = ['', '-wal', '-shm', '-journal'].map((ending) => SQLITE_FILE + ending);

async function hasDatabase(): Promise<boolean> {
  const { dataDir, databaseUrl } = environment();
  if (!databaseUrl) return fs.existsSync(path.join(dataDir, SQLITE_FILE));
  return lookAtDatabase((snapshot) => {
    const isAnothers =
      !holdsShop(snapshot) && snapshot.tables.some(({ name }) => !/^(shop_version$|strapi_)/.test(name));
    if (isAnothers)
      throw new StartError(
        'The database in DATABASE_URL has tables that are not a shop’s. Use an empty one.',
      );
    return holdsShop(snapshot);
  });
}

/** False if the old database is a file that can't be read, which is a good reason to restore. It is then kept as it is. */
async function backUpFirst(): Promise<boolean> {
  const file = newBackupName('before-restore');
  try {
    await makeBackup(file, { hasBootLock: true });
  } catch (error) {
    if (environment().databaseUrl) throw error;
    return false;
  }
  console.log(`The data that was here is backed up in ${file}.`);
  return true;
}

/** Puts an archive's data in place of the shop's. If that fails, the shop's is as it was. */
export async function replaceData(archive: Unpacked, { force }: { force: boolean }): Promise<void> {
  const { dataDir, databaseUrl } = environment();
  await withBootLock(databaseUrl, async () => {
    const [hadDatabase, hadFiles] = [await hasDatabase(), carriedFiles(dataDir).length > 0];
    if ((hadDatabase || hadFiles) && !force) {
      const place = hadDatabase && databaseUrl ? 'The database in DATABASE_URL' : dataDir;
      throw new StartError(
        `${place} already holds a shop’s data. To replace it, keeping a copy, add --force, as in "${commandName('restore')} FILE --force".`,
      );
    }
    const needsNoCopy = hadDatabase ? await backUpFirst() : !hadFiles;

    const aside = newBackupName('before-restore', dataDir).replace(/\.tar\.gz$/, `-${process.pid}`);
    const exchange = swapOf([...FOLDERS, RESTORE_NOTE, ...(databaseUrl ? [] : SQLITE_FILES)], {
      dataDir,
      fresh: archive.folder,
      aside,
    });
    try {
      if (databaseUrl) await replacePostgres(databaseUrl, archive, exchange.begin);
      else await buildSqlite(archive).then(exchange.begin);
    } catch (error) {
      exchange.undo();
      throw new StartError(`The restore failed: ${(error as Error).message.replace(/^.* - /s, '')}.`);
    }
    exchange.finish();
    if (needsNoCopy) removeTemporary(aside);
    else console.log(`The files that were here are kept in ${aside}.`);
  });
}
