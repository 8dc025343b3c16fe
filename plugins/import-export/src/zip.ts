import type { Entry, ZipFile } from 'yauzl';

export async function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return entries;
}

/** As the entries declare it. */
export function unpackedSize(entries: Entry[]): number {
  return entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
}
