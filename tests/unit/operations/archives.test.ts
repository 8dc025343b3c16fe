import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import zlib from 'node:zlib';
import { readEnvironment } from '@porunai/kit/config/environment';
import fc from 'fast-check';
import { Header } from 'tar';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { writeArchive } from '../../../cli/src/backup/write-archive';
import { swapOf } from '../../../cli/src/restore/swap';
import { unpack } from '../../../cli/src/restore/unpack';
import { newerThanThis, THIS_VERSION } from '../../../cli/src/storage/version';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-archives-'));
vi.stubEnv('DATA_DIR', path.join(folder, 'data'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

const DATA = { version: '0.1.0', fingerprint: '', fields: [], steps: {} };
const NOTES = { name: 'notes', columns: [{ name: 'text', kind: 'text' }] };
const MANIFEST = { format: 1, madeAt: '2026-01-01T00:00:00.000Z', data: DATA, tables: [NOTES] };
const PICTURE = `public/uploads/${'அல்வா '.repeat(12)}.webp`;
const FILES = {
  'porunai-backup.json': JSON.stringify(MANIFEST),
  'tables/notes/000001.jsonl': '["ஒன்று\\n"]\n[null]\n',
  [PICTURE]: createHash('shake256', { outputLength: 3000 }).update('picture').digest(),
  'secrets/empty': '',
};

async function archiveOf(files) {
  const file = path.join(folder, 'made.tar.gz');
  await writeArchive(
    file,
    Object.entries(files).map(([name, bytes]) => ({ name, bytes: Buffer.from(bytes) })),
  );
  return fs.readFileSync(file);
}

function unpackBytes(bytes) {
  const place = fs.mkdtempSync(path.join(folder, 'try-'));
  fs.writeFileSync(`${place}.tar.gz`, bytes);
  return unpack(`${place}.tar.gz`, place);
}

let whole;
beforeAll(async () => void (whole = await archiveOf(FILES)));
const withTar = (change) => zlib.gzipSync(change(zlib.gunzipSync(whole)));

test('an archive gives back its rows and files, whatever their names', async () => {
  const archive = await unpackBytes(whole);
  const rows = [];
  for await (const some of archive.rows(NOTES)) rows.push(...some);
  expect(rows).toEqual([['ஒன்று\n'], [null]]);
  expect(fs.readFileSync(path.join(archive.folder, PICTURE))).toEqual(FILES[PICTURE]);
});

/** Now and then a changed byte is only another way of compressing the same content. */
function isWhole(bytes) {
  try {
    return zlib.gunzipSync(bytes).equals(zlib.gunzipSync(whole));
  } catch {
    return false;
  }
}

test('an archive that is cut short or changed anywhere is refused', async () => {
  // The first ten bytes are gzip's header, whose time and origin mean nothing. The last of its data may end in spare bits.
  const place = fc.integer({ min: 10, max: whole.length - 10 });
  await fc.assert(
    fc.asyncProperty(place, fc.boolean(), async (at, cuts) => {
      const bytes = cuts
        ? whole.subarray(0, at + 9)
        : whole.map((byte, index) => (index === at ? ~byte : byte));
      fc.pre(!isWhole(bytes));
      await expect(unpackBytes(bytes)).rejects.toMatchObject({ name: 'StartError' });
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['an empty file', () => '', /damaged|not a backup/],
  ['text', () => 'Item,Price\nHalwa,90\n', 'is not a backup'],
  ['compressed text', () => zlib.gzipSync('Halwa,90\n'.repeat(500)), 'is not a backup'],
  ['another archive', () => archiveOf({ 'readme.txt': 'hello' }), 'is not a backup'],
  ['a later format', () => archiveOf({ 'porunai-backup.json': '{"format":2}', new: '' }), 'newer version'],
  ['a manifest that says nothing', () => archiveOf({ 'porunai-backup.json': '{}' }), 'damaged'],
  [
    'a changed row',
    () => withTar((tar) => tar.fill('1234', tar.indexOf('[null]') + 1, tar.indexOf('[null]') + 5)),
    'damaged',
  ],
  ['no checksums', () => withTar((tar) => tar.subarray(0, tar.indexOf('checksums.sha256'))), 'damaged'],
  ['a path that climbs', () => archiveOf({ ...FILES, 'secrets/../../escaped': 'x' }), 'no place in a backup'],
  [
    'a path from the root',
    () => archiveOf({ ...FILES, [path.join(folder, 'escaped')]: 'x' }),
    'no place in a backup',
  ],
  ['a file for elsewhere', () => archiveOf({ ...FILES, 'strapi/escaped.js': 'x' }), 'no place in a backup'],
  [
    'a link',
    () =>
      withTar((tar) => {
        const at = tar.indexOf('secrets/empty');
        new Header({ path: 'secrets/empty', type: 'SymbolicLink', linkpath: folder, size: 0 }).encode(
          tar,
          at,
        );
        return tar;
      }),
    'no place in a backup',
  ],
])('what is no whole backup is refused by its cause: %s', async (_, make, cause) => {
  await expect(unpackBytes(await make())).rejects.toThrow(cause);
  expect(fs.existsSync(path.join(folder, 'escaped'))).toBe(false);
});

test('a backup that fails half way leaves no file, and the one that it would replace', async () => {
  const file = path.join(fs.mkdtempSync(path.join(folder, 'failing-')), 'shop.tar.gz');
  fs.writeFileSync(file, 'yesterday');
  async function* entries() {
    yield { name: 'first', bytes: randomBytes(100_000) };
    throw new Error('The database went away');
  }
  await expect(writeArchive(file, entries())).rejects.toThrow('went away');
  expect(fs.readdirSync(path.dirname(file))).toEqual(['shop.tar.gz']);
  expect(fs.readFileSync(file, 'utf8')).toBe('yesterday');
});

test('an exchange of files is marked while it lasts, and can be taken back', () => {
  const [dataDir, fresh] = ['data', 'fresh'].map((name) => path.join(folder, name));
  for (const place of [dataDir, fresh]) {
    fs.mkdirSync(path.join(place, 'secrets'), { recursive: true });
    fs.writeFileSync(path.join(place, 'secrets/key'), place);
  }
  const state = () => [fs.readFileSync(path.join(dataDir, 'secrets/key'), 'utf8'), fs.readdirSync(dataDir)];
  const exchange = swapOf(['secrets', 'shop.sqlite'], {
    dataDir,
    fresh,
    aside: path.join(dataDir, 'aside'),
  });
  exchange.begin();
  expect(state()).toEqual([fresh, ['aside', 'restore-unfinished', 'secrets']]);
  exchange.undo();
  expect(state()).toEqual([dataDir, ['secrets']]);
});

test('data is newer by its version, a migration or a field', () => {
  const shape = { migrations: { orders: { '001-a': 1, '002-b': 1 } }, fields: ['products.name'] };
  const isNewer = (data) => Boolean(newerThanThis({ ...DATA, ...data }, shape));
  const older = [{}, { version: THIS_VERSION }, { steps: { orders: ['001-a'] }, fields: ['products.name'] }];
  const newer = [
    { version: THIS_VERSION.replace(/\.\d+\./, '.100.') },
    { steps: { orders: ['003-c'] } },
    { steps: { gifts: ['001-a'] } },
    { fields: ['products.colour'] },
  ];
  expect(older.filter(isNewer)).toEqual([]);
  expect(newer.filter(isNewer)).toEqual(newer);
});

test('daily backups are on in a live shop, off in a demo, and never public', () => {
  const live = { SHOP_MODE: 'live', PUBLIC_URL: 'https://shop.example.com', DATA_DIR: '/shop' };
  expect(readEnvironment(live).backups).toEqual({ daily: true, keep: 14, folder: '/shop/backups' });
  expect(readEnvironment({}).backups.daily).toBe(false);
  expect(() => readEnvironment({ ...live, BACKUP_DIR: '/shop/public/uploads' })).toThrow('BACKUP_DIR cannot');
  expect(() => readEnvironment({ BACKUP_KEEP: '0' })).toThrow('BACKUP_KEEP must be');
});
