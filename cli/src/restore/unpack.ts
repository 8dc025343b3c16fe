import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { StartError } from '@porunai/kit/config/start-error';
import { Parser, type ReadEntry } from 'tar';
import {
  CHECKSUMS,
  checksumLine,
  FOLDERS,
  FORMAT,
  isContent,
  MANIFEST,
  manifest,
  newChecksum,
  rowsFolder,
  type Manifest,
} from '../backup/format';
import type { Table, Value } from '../storage/tables';

/** An archive that has been checked, and whose files lie in a folder. */
export interface Unpacked extends Manifest {
  folder: string;
  rows(table: Table): AsyncIterable<Value[][]>;
}

const NOT_A_BACKUP = 'is not a backup of a Porunai shop';
const DAMAGED = 'is damaged or cut short';
const LARGEST_MANIFEST = 10 << 20;

class BadArchive extends Error {}

function readManifest(folder: string): Manifest {
  const found = JSON.parse(fs.readFileSync(path.join(folder, MANIFEST), 'utf8'));
  if (found?.format > FORMAT) throw new BadArchive('is from a newer version: restore it with that version');
  return manifest.parse(found);
}

/** Writes out each entry, and gives the list of checksums that the archive should end with. */
async function extract(file: string, folder: string): Promise<string> {
  let [checksums, hasBegun] = ['', false];
  function take(entry: ReadEntry): void {
    const { path: name, type, size } = entry;
    if (!hasBegun && (name !== MANIFEST || size > LARGEST_MANIFEST)) throw new BadArchive(NOT_A_BACKUP);
    if (type !== 'File' || (hasBegun && name !== CHECKSUMS && !isContent(name)))
      throw new BadArchive(`holds ${JSON.stringify(name)}, which has no place in a backup`);
    hasBegun = true;
    const place = path.join(folder, name);
    if (fs.existsSync(place)) throw new BadArchive(DAMAGED);
    fs.mkdirSync(path.dirname(place), { recursive: true });
    const handle = fs.openSync(place, 'wx', name.startsWith('public/') ? 0o644 : 0o600);
    const checksum = newChecksum();
    entry.on('end', () => {
      fs.closeSync(handle);
      if (name !== CHECKSUMS) checksums += checksumLine(name, checksum);
      // At once, as a later format may hold entries that this one would refuse.
      if (name === MANIFEST) readManifest(folder);
    });
    entry.on('data', (bytes) => {
      checksum.update(bytes);
      fs.writeFileSync(handle, bytes);
    });
  }

  // The parser works as it is written to, so whatever its handlers throw comes out of write().
  const parser = new Parser({ strict: true, onReadEntry: take });
  for (const event of ['error', 'ignoredEntry'])
    parser.on(event, () => {
      throw new BadArchive(hasBegun ? DAMAGED : NOT_A_BACKUP);
    });
  const [source, gunzip] = [fs.createReadStream(file), zlib.createGunzip({ chunkSize: 1 << 16 })];
  try {
    for await (const bytes of source.on('error', (error) => gunzip.destroy(error)).pipe(gunzip))
      parser.write(bytes);
  } catch (error) {
    const isForeign = !hasBegun && /incorrect header check/.test((error as Error).message);
    throw isForeign ? new BadArchive(NOT_A_BACKUP) : error;
  } finally {
    source.destroy();
  }
  if (!hasBegun) throw new BadArchive(NOT_A_BACKUP);
  return checksums;
}

async function* rowsIn(folder: string, table: Table): AsyncIterable<Value[][]> {
  const parts = path.join(folder, rowsFolder(table.name));
  for (const part of fs.existsSync(parts) ? fs.readdirSync(parts).sort() : []) {
    const lines = await fs.promises.readFile(path.join(parts, part), 'utf8');
    yield lines
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line) as Value[]);
  }
}

/** Reads the whole archive into an empty folder. Anything wrong with it is one sentence. */
export async function unpack(file: string, folder: string): Promise<Unpacked> {
  try {
    for (const name of FOLDERS)
      fs.mkdirSync(path.join(folder, name), { recursive: true, mode: name === 'secrets' ? 0o700 : 0o755 });
    const checksums = await extract(file, folder);
    const listed = path.join(folder, CHECKSUMS);
    if (!fs.existsSync(listed) || fs.readFileSync(listed, 'utf8') !== checksums)
      throw new BadArchive(DAMAGED);
    return { ...readManifest(folder), folder, rows: (table) => rowsIn(folder, table) };
  } catch (error) {
    const { message, syscall } = error as NodeJS.ErrnoException;
    const fault =
      error instanceof BadArchive ? message : syscall ? `cannot be unpacked (${message})` : DAMAGED;
    throw new StartError(`${file} ${fault}.`);
  }
}
