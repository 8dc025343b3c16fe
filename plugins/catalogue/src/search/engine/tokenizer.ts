import { straightenApostrophes } from '@porunai/domain/i18n/search-words';
import { romanise } from '@porunai/kit/documents/romanise';

const LONGEST_WORD = 40;
/** Latin accents, apostrophes, and the joiners that keyboards leave between letters. */
const UNSEEN = /[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}|'/gu;
/** Tamil repeats a word's first consonant at the end of the word before: முந்திரிப் பருப்பு. */
const LINKING_CONSONANT = /([கசதப])்(?=\s+\1)/g;
const QUANTITY = /(?<=\d) (?=(?:g|gms?|grams?|kg|kilo|ml|l|ltr|litre|pcs|கிராம்|கிலோ)(?![\p{L}\p{M}]))/gu;
/** Tamil's vowel signs are marks, not letters. A word that lost them would fall to pieces. */
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
const PLAIN = /^[ -&(-~\n]*$/;
/** Anything but plain English and Tamil, or a Tamil letter that was typed in two parts. */
const UNEVEN = /[^ -&(-~\n\u0b80-\u0bff]|\u0b92\u0bd7|[\u0bc6\u0bc7][\u0bbe\u0bd7]/;

export function isTamil(word: string): boolean {
  return /^[\u0b80-\u0bff]+$/.test(word);
}

/** Normalising is most of the work of indexing, and few texts need it. */
function normalized(text: string): string {
  return UNEVEN.test(text)
    ? romanise(straightenApostrophes(text).normalize('NFKD').replace(UNSEEN, '').normalize())
    : text;
}

/** The words of a text, in small letters and without accents. India's other scripts become Latin. */
export function tokenize(text: string): string[] {
  const even = PLAIN.test(text) ? text : normalized(text).replace(LINKING_CONSONANT, '');
  const words = even.toLowerCase().replace(QUANTITY, '').match(WORD) ?? [];
  return words.map((word) => word.slice(0, LONGEST_WORD));
}

/** One form for a word and its plural. It need not be a word: chilly, chilli and chillies are all "chilli". */
export function stemOf(word: string): string {
  if (word.length < 4) return word;
  switch (word.at(-1)) {
    case 's':
      if (word.endsWith('leaves')) return `${word.slice(0, -3)}f`;
      return word.replace(/(?<=..i|..o|ch|sh|ss|x)es$|(?<![su])s$/, '');
    case 'e':
      return word.replace(/(?<=..i)e$/, '');
    case 'y':
      return word.replace(/(?<![aeiou])y$/, 'i');
    case '்':
      return word.replace(/(?<=..)ங்கள்$/, 'ம்').replace(/(?<=...)(க்)?கள்$|(?<=..்)ஸ்$/, '');
    default:
      return word;
  }
}

export function stemsIn(text: string): string[] {
  return tokenize(text).map(stemOf);
}
