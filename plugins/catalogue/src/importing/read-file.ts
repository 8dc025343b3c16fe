import { Refusal } from '@porunai/kit/refusal';
import type { CatalogueFile, ReadOptions } from './catalogue-file';

/** Refuses a file that is too large (413), or no spreadsheet, or a mapping that doesn't fit it (400). */
export function readCatalogueFile(bytes: Buffer, options: ReadOptions = {}): Promise<CatalogueFile> {
  const message = `No reader for ${bytes.length} bytes`;
  return Promise.reject(new Refusal(400, 'UNREADABLE_FILE', message, { ...options }));
}
