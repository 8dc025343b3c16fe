import { IMPORT_FIELDS, IMPORT_HEADINGS } from '@porunai/domain/catalogue/import-fields';
import type { PackSize, Unit } from '@porunai/domain/catalogue/pack';
import { textOf, type Cell } from '../files/grid';
import { HEADING_ALIASES, type ListField } from './heading-aliases';
import { plain } from '../cells/numbers';
import { attempt } from '../issues';
import { oneOf, sizeIn, unitIn } from '../cells/sizes';

/** What a plain list's heading says of its column. */
export interface Meaning {
  field?: ListField;
  /** The lower, the surer. */
  rank: number;
  /** Weight (g) */
  unit?: Unit;
  /** Rate per kg, or just 250 g: the column holds the prices of that size. */
  priceOf?: PackSize;
  isPaise?: boolean;
  /** Rate (excl. GST) */
  isBeforeGst?: boolean;
}

const MAX_LENGTH = 80;
/** What a heading may add without changing its meaning. Anything else, such as USD, makes it unknown. */
const ASIDES =
  /\b(in )?(rs|inr|rupees|paise|paisa)\b\.?|(in )?(₹|â‚¹|\?)|\(ரூ\.?\)|\b(incl?|including|inclusive of|with)\b\.? ?(all )?(gst|tax(es)?)\b|\((nos?|pcs|packs|optional|required|yes\/no|y\/n)\.?\)/g;
const BEFORE_GST =
  /\b(excl?|excluding|exclusive of|without|before|plus)\b\.? ?(gst|tax(es)?)\b|\+ ?(gst|tax)\b|\b(gst|tax(es)?) extra\b/;
const PRICE_WORD = /\b(selling )?(price|rate|mrp)\b|விலை/;
const PICTURE = /^(product|main)?(image|picture|photo)s?\d*(url|link|src|file|filename|name)?s?\d*$/;

/** Equal for one heading in any case, spacing or punctuation. */
export function headingKey(heading: string): string {
  return plain(heading).replace(/[^\p{L}\p{M}\d]/gu, '');
}

const KNOWN = new Map<string, Meaning>([
  ...IMPORT_FIELDS.map((field) => [headingKey(IMPORT_HEADINGS[field]), { field, rank: 0 }] as const),
  ...Object.entries(HEADING_ALIASES).flatMap(([field, ranks]) =>
    ranks
      .split(';')
      .flatMap((words, rank) =>
        words.split(',').map((word) => [headingKey(word), { field: field as ListField, rank }] as const),
      ),
  ),
]);

function known(text: string): Meaning | undefined {
  const key = headingKey(text);
  return KNOWN.get(key) ?? (PICTURE.test(key) ? { field: 'pictures', rank: 0 } : undefined);
}

function sizeWithUnit(text: string): Meaning | undefined {
  const [, words = '', last = ''] = /^(.*?)[ (]*(?:\bin )?([\p{L}\p{M}]+)[.) ]*$/u.exec(text) ?? [];
  const unit = unitIn(last);
  const { field, rank = 1 } = known(words) ?? {};
  if (unit && field === 'shippingGrams') return { field, rank, unit };
  if (unit && (field === 'size' || (field === 'quantity' && unit !== 'pcs')))
    return { field: 'size', rank, unit };
  return !words && (unit === 'g' || unit === 'ml') ? { field: 'size', rank: 2, unit } : undefined;
}

function priceOfSize(text: string): Meaning | undefined {
  const rest = text
    .replace(PRICE_WORD, '')
    .replace(/[()[\]:]|\b(for|per)\b/g, ' ')
    .replace(/^[ /-]+|[ /-]+$/g, '');
  const priceOf = attempt(() => sizeIn(rest) ?? (PRICE_WORD.test(text) ? oneOf(rest) : undefined));
  return priceOf && { rank: 0, priceOf };
}

export function meaningOf(heading: string): Meaning | undefined {
  if (!heading || heading.length > MAX_LENGTH) return undefined;
  if (heading === '#') return { field: 'ignored', rank: 0 };
  const typed = plain(heading.replace(/(?<=[a-z])(?=[A-Z][a-z])|_/g, ' '));
  if (BEFORE_GST.test(typed)) {
    const meaning = meaningOf(typed.replace(BEFORE_GST, ' '));
    // Beside a price that includes it, this one is not the price.
    return { ...meaning, rank: (meaning?.rank ?? 0) + 2.5, isBeforeGst: true };
  }
  const text = typed
    .replace(ASIDES, ' ')
    .replace(/\( *\)/g, '')
    .trim();
  // Item / பொருள் says one thing twice.
  const english = text.replace(/[\u0b80-\u0bff]/g, '');
  const meaning =
    known(typed) ??
    known(text) ??
    sizeWithUnit(text) ??
    priceOfSize(text) ??
    (text.includes('தமிழ்') ? known(`${english} tamil`) : known(english));
  if (/\bpais[ae]\b/.test(typed))
    return { ...(meaning ?? { field: text ? undefined : 'price', rank: 2 }), isPaise: true };
  return meaning;
}

/** How much a row looks like the headings. Sizes count once, since rows of products have them too. */
export function countKnownHeadings(cells: Cell[]): number {
  const meanings = cells.flatMap((cell) => meaningOf(textOf(cell)) ?? []);
  return new Set(meanings.map(({ field }) => field)).size;
}
