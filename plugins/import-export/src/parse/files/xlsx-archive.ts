import { finished } from 'node:stream/promises';
import { MAX_IMPORT_BYTES } from '@porunai/domain/catalogue/import-fields';
import { fromBufferPromise } from 'yauzl';
import { entriesOf, unpackedSize } from '../../zip';
import { fileError } from '../issues';

const MAX_PARTS = 5000;
const OTHER_ZIPS: [part: RegExp, kind: string][] = [
  [/^content\.xml$/, 'an OpenDocument file'],
  [/^xl\/workbook\.bin$/, 'a binary Excel workbook (.xlsb)'],
  [/^word\//, 'a Word document'],
  [/\.iwa$/, 'a Numbers file'],
];

/** Refuses a zip that is no workbook, or that unpacks to too much. The workbook library would take gigabytes. */
export async function assertWorkbookArchive(bytes: Buffer): Promise<void> {
  const zip = await fromBufferPromise(bytes);
  if (zip.entryCount > MAX_PARTS) throw fileError('tooLargeUnpacked');
  const entries = await entriesOf(zip);
  if (unpackedSize(entries) > MAX_IMPORT_BYTES) throw fileError('tooLargeUnpacked');
  if (!entries.some(({ fileName }) => fileName === 'xl/workbook.xml')) {
    const other = OTHER_ZIPS.find(([part]) => entries.some(({ fileName }) => part.test(fileName)));
    throw fileError('otherKind', { kind: other?.[1] ?? 'a zip of other files' });
  }
  // yauzl stops an entry that outgrows the size it declares.
  for (const entry of entries) await finished((await zip.openReadStreamPromise(entry)).resume());
}
