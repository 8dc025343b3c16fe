import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { environment } from '@porunai/kit/config/environment';
import { StartError } from '@porunai/kit/config/start-error';
import { withBootLock } from '../postgres/connection';
import { removeTemporary, temporary } from '../storage/temporary';
import { takeSnapshot } from '../storage/snapshot';
import { holdsShop, type Snapshot } from '../storage/tables';
import { versionOf } from '../storage/version';
import { clearLeftovers } from './folder';
import { FOLDERS, FORMAT, isContent, MANIFEST, rowsFolder, type Manifest } from './format';
import { writeArchive, type Entry } from './write-archive';

const CHARACTERS_IN_A_PART = 1 << 20;

/** The carried files that DATA_DIR has now, by their names in an archive. */
export function carriedFiles(dataDir: string): string[] {
  return FOLDERS.filter((folder) => fs.existsSync(path.join(dataDir, folder)))
    .flatMap((folder) =>
      fs
        .readdirSync(path.join(dataDir, folder), { recursive: true, encoding: 'utf8' })
        .map((name) => `${folder}/${name}`),
    )
    .filter(
      (name) => isContent(name) && fs.statSync(path.join(dataDir, name), { throwIfNoEntry: false })?.isFile(),
    );
}

/** Gives each file a second name, so that it lasts even if an editor deletes it meanwhile. That takes no room. */
function pinFiles(dataDir: string, pins: string, pinned: Map<string, string>): void {
  for (const name of carriedFiles(dataDir).filter((one) => !pinned.has(one))) {
    const [file, pin] = [path.join(dataDir, name), path.join(pins, String(pinned.size))];
    try {
      fs.linkSync(fs.realpathSync(file), pin);
      pinned.set(name, pin);
    } catch {
      // It has just gone, or this disk has no links.
      pinned.set(name, file);
    }
  }
}

async function* entriesOf(snapshot: Snapshot, files: Map<string, string>): AsyncIterable<Entry> {
  const { tables } = snapshot;
  const about: Manifest = {
    format: FORMAT,
    madeAt: new Date().toISOString(),
    data: await versionOf(snapshot),
    tables,
  };
  yield { name: MANIFEST, bytes: Buffer.from(JSON.stringify(about)) };

  for (const table of tables) {
    let [lines, parts] = ['', 0];
    const part = (): Entry => ({
      name: `${rowsFolder(table.name)}/${String(++parts).padStart(6, '0')}.jsonl`,
      bytes: Buffer.from(lines),
    });
    for await (const rows of snapshot.rows(table)) {
      for (const row of rows) lines += `${JSON.stringify(row)}\n`;
      if (lines.length < CHARACTERS_IN_A_PART) continue;
      yield part();
      lines = '';
    }
    if (lines) yield part();
  }

  for (const [name, place] of files) if (fs.existsSync(place)) yield { name, bytes: fs.readFileSync(place) };
}

/** Writes the shop's data, as it stands at one moment, to an archive. The shop may be selling. */
export async function makeBackup(file: string, { hasBootLock = false } = {}): Promise<void> {
  const { dataDir, databaseUrl } = environment();
  const pins = temporary(path.join(dataDir, `backup-${randomUUID()}.partial`));
  const files = new Map<string, string>();
  let snapshot: Snapshot | undefined;
  try {
    clearLeftovers(dataDir);
    fs.mkdirSync(pins, { mode: 0o700 });
    // Under the lock, so that it is never of tables that another process is half way through upgrading.
    await withBootLock(hasBootLock ? undefined : databaseUrl, async () => {
      // Before and after, since a picture's file comes and goes at another moment than its row.
      pinFiles(dataDir, pins, files);
      snapshot = await takeSnapshot();
      pinFiles(dataDir, pins, files);
    });
    if (!snapshot || !holdsShop(snapshot)) {
      const place = databaseUrl ? 'the database in DATABASE_URL' : dataDir;
      throw new StartError(`There is no shop to back up in ${place}.`);
    }
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    await writeArchive(file, entriesOf(snapshot, files));
  } catch (error) {
    if (error instanceof StartError) throw error;
    throw new StartError(`The backup ${file} could not be made: ${(error as Error).message}.`, {
      cause: error,
    });
  } finally {
    await snapshot?.close();
    removeTemporary(pins);
  }
}
