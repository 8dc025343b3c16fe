import { nameKey } from '@porunai/domain/catalogue/import-fields';
import { indexBy } from '../index-by';
import type { UploadedPicture } from './picture';

// Pictures are found by file name, in any letter case, with or without the ending, and with dashes or spaces.

export function isAddress(text: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(text);
}

/** The last part of a path or an address. */
export function fileNameOf(text: string): string {
  if (!isAddress(text)) return text.split(/[\\/]/).at(-1) ?? '';
  const last = text.split(/[?#]/, 1)[0]?.split('/').at(-1) ?? '';
  try {
    return decodeURIComponent(last);
  } catch {
    return last;
  }
}

function withoutEnding(text: string): string {
  return fileNameOf(text).replace(/\.[a-z]{3,4}$/i, '');
}

export function wordsKey(words: string): string {
  return nameKey(words).replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

export function stemOf(text: string): string {
  return wordsKey(withoutEnding(text));
}

export interface Folder {
  /** Those that fit a cell best: more than one only if nothing tells them apart. */
  called(text: string): UploadedPicture[];
  /** Those named after a product, also with a number: Halwa.jpg, halwa-2.jpg, Halwa (3).jpg. */
  namedAfter(names: string[]): UploadedPicture[];
}

/** `isName` knows the names of all products, so that Combo 2.jpg is not taken for a second picture of Combo. */
export function folderOf(files: UploadedPicture[], isName: (key: string) => boolean): Folder {
  const order = new Intl.Collator('en', { numeric: true });
  const sorted = files.toSorted((one, other) => order.compare(one.path, other.path));
  const byStem = indexBy(sorted, ({ path }) => stemOf(path));
  const numbered = indexBy(sorted, ({ path }) => {
    const [, name = ''] = /^(.+)[ _(-]\d{1,2}\)?$/.exec(withoutEnding(path)) ?? [];
    return isName(stemOf(path)) ? '' : wordsKey(name);
  });
  return {
    called(text) {
      const parts = nameKey(isAddress(text) ? fileNameOf(text) : text).split(/[\\/]/);
      let found = byStem.get(stemOf(text)) ?? [];
      for (let depth = 1; depth <= parts.length && found.length > 1; depth++) {
        const closer = found.filter(({ path }) =>
          `/${nameKey(path)}`.endsWith(`/${parts.slice(-depth).join('/')}`),
        );
        if (closer.length === 0) break;
        found = closer;
      }
      return found;
    },
    namedAfter(names) {
      const keys = names.map(wordsKey);
      return [...new Set([byStem, numbered].flatMap((index) => keys.flatMap((key) => index.get(key) ?? [])))];
    },
  };
}
