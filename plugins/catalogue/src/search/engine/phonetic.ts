import { spell } from '@porunai/kit/documents/romanise';
import { isTamil } from './tokenizer';

type Rules = [RegExp, string][];

/** Where Tamil is not said as it is written. */
const AS_SAID: Rules = [
  [/ற்ற/g, 'ட்ர'],
  [/ன்ற/g, 'ன்ட்ர'],
  [/ஞ/g, 'ன'],
  [/ெய்/g, 'ை'],
];

/** Tamil has one letter for k and g, for t, th and d, for p and b, for s, ch and j, and has no h. So has the key. */
const FOLDS: Rules = [
  [/x/g, 'ks'],
  [/t?c+h|sh|zz|^z(?!h)|j|c(?=[eiy])/g, 's'],
  [/zh?/g, 'l'],
  [/[cqg]/g, 'k'],
  [/[bf]/g, 'p'],
  [/d/g, 't'],
  [/(?<=[ao])w(?![aeiou])/g, 'u'],
  [/w/g, 'v'],
  [/h/g, ''],
  [/m(?=[kts])/g, 'n'],
  [/^y(?=[ei])/, ''],
  [/ee|(?<=..)ey$/g, 'i'],
  [/oo/g, 'u'],
  [/oa$/, 'ova'],
  [/ae/g, 'e'],
  [/ou|avu(?=[^aeiou])/g, 'au'],
  [/(?<![aeou])y/g, 'i'],
  [/[ae]i|[ae]y+(?![aeiou])/g, 'a'],
  [/y(?![aeiouy])/g, 'i'],
  [/([a-z])\1+/g, '$1'],
  // A closing u is barely said, and often not written: Chettinad, sev.
  [/(?<=...[^aeiou])u$/, ''],
];

function apply(rules: Rules, text: string): string {
  return rules.reduce((done, [from, to]) => done.replace(from, to), text);
}

export function transliterate(word: string): string {
  return word.replace(/[\u0b80-\u0bff]+/g, (tamil) => spell(apply(AS_SAID, tamil)));
}

/** What all the spellings of a word share: அல்வா, ஹல்வா, halwa and alva are "alva". */
export function soundKey(word: string): string {
  return apply(FOLDS, transliterate(word)) || word;
}

/** Whether a word's first vowel is long. Latin letters can show that it is, but never that it isn't. */
function startsLong(word: string): boolean | undefined {
  if (!isTamil(word)) return /^[^aeiou]*(aa|ee|oo)/.test(word) || undefined;
  return /^(.்)*([ஆஈஊஏஓ]|.[ாீூேோ])/.test(word);
}

/** In a short word the vowel's length is all that tells a basket (கூடை) from an umbrella (குடை). */
export function differInLength(a: string, b: string): boolean {
  const [first, second] = [startsLong(a), startsLong(b)];
  return first !== undefined && second !== undefined && first !== second;
}

/** Spelled as no Tamil word would be, so its letters say little of its sound: "bike" is not said like பிகே. */
export function looksEnglish(word: string): boolean {
  return /c(?!c?h)|[fqx]|ea|oa|ie|[^aeiou]e$|^[bfgpst]l|^[bd]r|^s[ptk]|[^aeiouy][tkd]$|[^aeiouy]y[^aeiou]/.test(
    word,
  );
}

const isVowel = (letter = ''): boolean => letter !== '' && 'aeiou'.includes(letter);
const NEAR_VOWELS = /^(ei|ie|ou|uo|au|ua)$/;

function costOfChange(a: string, b: string, isFirstVowel: boolean): number {
  if (a === b) return 0;
  if (!isVowel(a) || !isVowel(b)) return 1;
  return isFirstVowel && !NEAR_VOWELS.test(a + b) ? 0.75 : 0.5;
}

/** The edits between two keys. Vowels count for less, because speakers and spellers disagree on them. */
export function soundDistance(a: string, b: string): number {
  const costOfGap = (letter?: string): number => (isVowel(letter) ? 0.5 : 1);
  const firstVowel = a.search(/[aeiou]/);
  let above = [0];
  for (const letter of b) above.push((above.at(-1) ?? 0) + costOfGap(letter));
  for (const [at, letter] of [...a].entries()) {
    const row = [(above[0] ?? 0) + costOfGap(letter)];
    for (const [column, other] of [...b].entries()) {
      row.push(
        Math.min(
          (above[column] ?? 0) + costOfChange(letter, other, at === firstVowel),
          (above[column + 1] ?? 0) + costOfGap(letter),
          (row[column] ?? 0) + costOfGap(other),
        ),
      );
    }
    above = row;
  }
  // Hardly anyone mishears the consonant that a word starts with.
  return (above.at(-1) ?? 0) + (a[0] === b[0] || isVowel(a[0]) || isVowel(b[0]) ? 0 : 1);
}

/** An English word in Tamil script keeps its consonants, but its vowels go by ear: degree is டிகிரி. */
export function isSameLoan(a: string, b: string): boolean {
  const [first = '', second] = [a, b].map((key) => key.replace(/(?<!^)[aeiou]/g, ''));
  return first.length >= 3 && first === second && soundDistance(a, b) <= 1.25;
}

/** How far a key may be from the one that was meant. */
export function maxDistance({ length }: string): number {
  if (length < 4) return 0;
  return length < 7 ? 0.5 : length < 9 ? 1 : length < 12 ? 1.5 : 2;
}
