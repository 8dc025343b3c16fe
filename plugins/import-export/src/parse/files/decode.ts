import { MAX_IMPORT_BYTES } from '@porunai/domain/catalogue/import-fields';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** The encodings that the shop reads, as the detector and as the decoder name them. */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16',
  'utf-16-be': 'utf-16',
  cp1252: 'windows-1252',
};

export function decodeText(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    // Tamil with one damaged byte fits none of them.
    noMatchEncoding: 'utf-8',
    maxBytes: MAX_IMPORT_BYTES,
    compatNames: false,
  });
  // It names none for what starts like a binary file, as a list headed "BM Stores" does.
  return iconv.decode(bytes, ENCODINGS[encoding ?? ''] ?? 'utf-8');
}
