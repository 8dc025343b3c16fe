import { buffer } from 'node:stream/consumers';
import { MAX_IMPORT_BYTES } from '@porunai/domain/catalogue/import-fields';
import { fromBuffer, type Entry, type ZipFile } from 'yauzl';
import { refusedFile } from './remarks';

const MOST_PARTS = 5000;
const OTHER_ZIPS: [part: RegExp, kind: string][] = [
  [/^content\.xml$/, 'an OpenDocument file'],
  [/^xl\/workbook\.bin$/, 'a binary Excel workbook (.xlsb)'],
  [/^word\//, 'a Word document'],
  [/\.iwa$/, 'a Numbers file'],
];

function listParts(bytes: Buffer): Promise<{ zip: ZipFile; entries: Entry[] }> {
  return new Promise((resolve, reject) => {
    fromBuffer(bytes, { lazyEntries: false }, (error, zip) => {
      if (error) return reject(error);
      if (zip.entryCount > MOST_PARTS) reject(refusedFile('tooLargeUnpacked'));
      const entries: Entry[] = [];
      zip.on('entry', (entry) => entries.push(entry));
      zip.on('error', reject).on('end', () => resolve({ zip, entries }));
    });
  });
}

function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    zip.openReadStream(entry, (error, stream) => (error ? reject(error) : resolve(buffer(stream))));
  });
}

/** A workbook's XML by path. The sizes that it declares are added up first, and each part is then held to its own. */
export async function workbookParts(bytes: Buffer): Promise<Map<string, string>> {
  const { zip, entries } = await listParts(bytes);
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_IMPORT_BYTES)
    throw refusedFile('tooLargeUnpacked');
  if (!entries.some(({ fileName }) => fileName === 'xl/workbook.xml')) {
    const other = OTHER_ZIPS.find(([part]) => entries.some(({ fileName }) => part.test(fileName)));
    throw refusedFile('otherKind', { kind: other?.[1] ?? 'a zip of other files' });
  }
  const parts = new Map<string, string>();
  for (const entry of entries.filter(({ fileName }) => /\.(xml|rels)$/.test(fileName)))
    parts.set(entry.fileName, (await unpack(zip, entry)).toString());
  return parts;
}
