// An archive is a .tar.gz of: the manifest, the rows, the files, then the checksums. Every later version must read it.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { storedTable } from '../storage/tables';
import { dataVersion } from '../storage/version';

export const FORMAT = 1;
export const MANIFEST = 'porunai-backup.json';
export const CHECKSUMS = 'checksums.sha256';

/** The folders of DATA_DIR that are carried, under the same names. */
export const FOLDERS = ['public/uploads', 'secrets'];

export const manifest = z.object({
  format: z.literal(FORMAT),
  madeAt: z.iso.datetime(),
  data: dataVersion,
  tables: z.array(storedTable),
});
export type Manifest = z.output<typeof manifest>;

/** Holds a table's rows as numbered files, in which each line is a row as a JSON array. */
export function rowsFolder(table: string): string {
  return `tables/${encodeURIComponent(table)}`;
}

/** Whether a name is that of rows or a carried file, and stays inside the folder that it is unpacked in. */
export function isContent(name: string): boolean {
  return (
    ['tables', ...FOLDERS].some((folder) => name.startsWith(`${folder}/`)) &&
    name.split('/').every((part) => !/^\.{0,2}$|[\\\n\0]/.test(part))
  );
}

export function newChecksum(): ReturnType<typeof createHash> {
  return createHash('sha256');
}

/** As `sha256sum` writes it. */
export function checksumLine(name: string, checksum: ReturnType<typeof newChecksum>): string {
  return `${checksum.digest('hex')}  ${name}\n`;
}
