const ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const ALPHABET = ROWS.join('');

const NEIGHBOURS = new Map(
  ROWS.flatMap((keys, row) =>
    [...keys].map((key, at) => {
      const around = [ROWS[row - 1]?.slice(at, at + 2), keys[at - 1], keys[at + 1]];
      return [key, [...around, ROWS[row + 1]?.slice(Math.max(0, at - 1), at + 1)].join('')] as const;
    }),
  ),
);

/** What was meant if a thumb slipped once: onto the next key, onto two keys at once, or out of order. */
export function likelyTypos(typed: string): string[] {
  return [...typed].flatMap((letter, at) => {
    const [before, after] = [typed.slice(0, at), typed.slice(at + 1)];
    const near = NEIGHBOURS.get(letter) ?? '';
    const isStray = [before.at(-1), after[0]].some((beside) => beside && (near + letter).includes(beside));
    return [
      ...[...near].map((other) => before + other + after),
      ...(isStray ? [before + after] : []),
      ...(after ? [before + after[0] + letter + after.slice(1)] : []),
    ];
  });
}

/** What any other single error may have hidden. The shorter the word, the likelier that it is simply another word. */
export function otherTypos(typed: string): string[] {
  const meant = [];
  for (let at = typed.length < 6 ? 1 : 0; at <= typed.length; at++) {
    const [before, rest, after] = [typed.slice(0, at), typed.slice(at), typed.slice(at + 1)];
    for (const letter of ALPHABET) meant.push(before + letter + rest);
    if (typed.length < 5 || !rest) continue;
    meant.push(before + after);
    for (const letter of ALPHABET) meant.push(before + letter + after);
  }
  return meant;
}

/** The same for Tamil script: a sign too many, two out of order, or a dot left out. */
export function tamilTypos(typed: string): string[] {
  return [...typed].flatMap((sign, at) => {
    const [before, after] = [typed.slice(0, at), typed.slice(at + 1)];
    return [before + after, `${before}${sign}்${after}`, before + after.slice(0, 1) + sign + after.slice(1)];
  });
}
