const TITLES = new Set([
  'mr',
  'mrs',
  'ms',
  'miss',
  'dr',
  'sri',
  'shri',
  'smt',
  'thiru',
  'tmt',
  'திரு',
  'திருமதி',
]);

const INITIAL = /^\p{L}\p{M}*$/u;
const HUSBAND = ['mr', 'thiru', 'திரு'];
const WIFE = ['mrs', 'smt', 'tmt', 'திருமதி'];

function partsOf(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [];
}

/** Without titles and initials. */
function wordsOf(name: string): string[] {
  return partsOf(name).filter((word) => !TITLES.has(word) && !INITIAL.test(word));
}

const MAX_SHORT_NAME = 30;

/** What strangers may see of a name: its first word that is no title or initial, and no part of a phone number or address. */
export function shortName(name: string): string {
  const words = name.replace(/\S*[@\p{N}/]\S*/gu, '').match(/[\p{L}\p{M}]+/gu) ?? [];
  return words.find((word) => word.length <= MAX_SHORT_NAME && wordsOf(word).length > 0) ?? '';
}

/** As S. Kumar and R. Kumar are, or Mr Kumar and Mrs Kumar. */
function areMarkedApart(one: string, other: string): boolean {
  const [a = [], b = []] = [one, other].map((name) => partsOf(name).filter((word) => INITIAL.test(word)));
  const hasTitle = (name: string, titles: string[]): boolean => titles.includes(partsOf(name)[0] ?? '');
  const areCouple = (he: string, she: string): boolean => hasTitle(he, HUSBAND) && hasTitle(she, WIFE);
  const haveOtherInitials = a.length > 0 && b.length > 0 && !a.some((initial) => b.includes(initial));
  return haveOtherInitials || areCouple(one, other) || areCouple(other, one);
}

/**
 * Whether two names can be one person's. "R. Meena" and "Meena Raman" can, and two people of one family can't.
 * Nothing can be said where one is missing, or they are in different scripts.
 */
export function compareNames(one: string, other: string): 'same' | 'different' | 'unknown' {
  const [a, b] = [wordsOf(one), wordsOf(other)];
  const isLatin = (words: string[]): boolean => /[a-z]/.test(words.join(''));
  if (a.length === 0 || b.length === 0 || isLatin(a) !== isLatin(b)) return 'unknown';
  if (areMarkedApart(one, other)) return 'different';
  const isWithin = (few: string[], all: string[]): boolean => few.every((word) => all.includes(word));
  return isWithin(a, b) || isWithin(b, a) || a.join('') === b.join('') ? 'same' : 'different';
}
