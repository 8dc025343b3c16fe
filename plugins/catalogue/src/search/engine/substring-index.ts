import { straightenApostrophes } from '@porunai/domain/i18n/search-words';

const BUCKETS = 4096;
const PER_BLOCK = 32;

/** The bucket of the three letters from `at` on. */
function bucketAt(text: string, at: number): number {
  const run = (text.charCodeAt(at) * 31 + text.charCodeAt(at + 1)) * 131 + text.charCodeAt(at + 2);
  return (Math.imul(run, 0x9e3779b1) >>> 16) % BUCKETS;
}

export function foldCase(text: string): string {
  return straightenApostrophes(text).normalize().toLowerCase();
}

/**
 * Finds letters anywhere in many texts without reading most of them. A block has a number for each bucket,
 * whose 32 bits say which of the block's texts have a run of that bucket.
 */
export class SubstringIndex {
  private readonly blocks: Int32Array[] = [];
  private readonly texts: string[] = [];

  /** An empty text frees the place. */
  set(place: number, text: string): void {
    const block = (this.blocks[Math.floor(place / PER_BLOCK)] ??= new Int32Array(BUCKETS));
    const bit = 1 << place % PER_BLOCK;
    if (this.texts[place]) block.forEach((bits, bucket) => (block[bucket] = bits & ~bit));
    const even = (this.texts[place] = foldCase(text));
    for (let at = 0; at + 3 <= even.length; at++) {
      const bucket = bucketAt(even, at);
      block[bucket] = (block[bucket] ?? 0) | bit;
    }
  }

  textAt(place: number): string {
    return this.texts[place] ?? '';
  }

  /** The place of every text that has these letters, and of a few that don't. */
  candidates(letters: string): number[] {
    const buckets = Array.from({ length: letters.length - 2 }, (_, at) => bucketAt(letters, at));
    const found: number[] = [];
    for (const [index, block] of this.blocks.entries()) {
      let bits = buckets.reduce((common, bucket) => common & (block[bucket] ?? 0), -1);
      for (let place = index * PER_BLOCK; bits !== 0; place++, bits >>>= 1) if (bits & 1) found.push(place);
    }
    return found;
  }
}
