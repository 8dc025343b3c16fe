import { storedShape } from '@porunai/cms/shape';
import { StartError } from '@porunai/kit/config/start-error';
import { newBackupName, prune } from './backup/folder';
import { makeBackup } from './backup/make';
import { lookAtDatabase } from './storage/snapshot';
import { holdsShop } from './storage/tables';
import { markVersion, newerThanThis, THIS_VERSION, versionOf } from './storage/version';

const BACKUPS_KEPT = 3;

/**
 * Runs under the boot lock, before Strapi loads and changes the tables to suit this version.
 * Refuses data from a newer version, and backs up data that is about to be changed.
 */
export async function prepareUpgrade(): Promise<void> {
  const shape = storedShape();
  const { hasShop, data } = await lookAtDatabase(async (snapshot) => ({
    hasShop: holdsShop(snapshot),
    data: await versionOf(snapshot),
  }));

  // A developer may take back a field that they have just added.
  const newer = newerThanThis(process.env.NODE_ENV === 'development' ? { ...data, fields: [] } : data, shape);
  if (newer) {
    throw new StartError(
      `This data is from a newer version (${newer}): run that version, or restore a backup from before it.`,
    );
  }

  const willChange = data.fingerprint !== shape.fingerprint;
  if (hasShop && willChange) {
    const file = newBackupName('before-upgrade');
    console.log(`Backing up before the upgrade, to ${file}…`);
    await makeBackup(file, { hasBootLock: true }).catch((error: Error) => {
      throw new StartError(`${error.message} So the data is not upgraded: make room, or set BACKUP_DIR.`);
    });
    prune('before-upgrade', file, BACKUPS_KEPT);
  }
  // Marked first, so that an upgrade that fails at every start doesn't push out the backup from before it.
  if (willChange || data.version !== THIS_VERSION) await markVersion(shape);
}
