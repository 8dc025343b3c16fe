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

/** Without titles and initials. */
function wordsOf(name: string): string[] {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [];
  return words.filter((word) => !TITLES.has(word) && !/^\p{L}\p{M}*$/u.test(word));
}

/**
 * Whether two names can be one person's. "R. Meena" and "Meena Raman" can, and two people of one family can't.
 * Nothing can be said where one is missing, or they are in different scripts.
 */
export function compareNames(one: string, other: string): 'same' | 'different' | 'unknown' {
  const [a, b] = [wordsOf(one), wordsOf(other)];
  const isLatin = (words: string[]): boolean => /[a-z]/.test(words.join(''));
  if (a.length === 0 || b.length === 0 || isLatin(a) !== isLatin(b)) return 'unknown';
  const isWithin = (few: string[], all: string[]): boolean => few.every((word) => all.includes(word));
  return isWithin(a, b) || isWithin(b, a) || a.join('') === b.join('') ? 'same' : 'different';
}
