import { foldCase } from './engine/substring-index';

const LONGEST = 60;
/** A PIN code has six digits, and a phone or card number more. */
const MAX_DIGITS = 5;
const ADDRESS = /@|:\/\/|www\.|\.(com|in|org|net)\b|gmail/;
/** Letters and digits mixed, as in an order number, a PAN or a password. "500g" is not that. */
const CODE = /[a-z]\d+[a-z]|\d[a-z]+\d/;

/** What may be stored of a search: nothing, if it looks like something personal typed into the wrong box. */
export function loggableQuery(query: string): string | undefined {
  const words = foldCase(query)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const countOf = (kind: RegExp): number => words.match(kind)?.length ?? 0;
  const isPersonal = countOf(/\p{Nd}/gu) > MAX_DIGITS || ADDRESS.test(words) || CODE.test(words);
  return words.length > LONGEST || countOf(/[\p{L}\p{M}]/gu) < 2 || isPersonal ? undefined : words;
}
