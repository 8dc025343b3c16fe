import { allOf, anyOf, TIER, weakened, type Ask } from './ask';
import { SHORT_KEY, wordOf, type Word } from './glossary';
import { byGroups, byMeaning, byStart, cutsOf, isKnownSound, type Lexicon } from './reading';
import { likelySlips, otherSlips } from './slips';
import { leewayOf } from './sound';
import { isTamil, stemOf } from './words';

// What a word may have meant, for when its plain reading finds nothing.

const CLOSENESS = { likelySlip: 0.85, otherSlip: 0.75, start: 0.7, related: 0.6 };
/** Shorter words are one slip away from too many others in a description: soap and soak, bike and bite. */
const SHORTEST_IN_PROSE = 6;
const LONGEST_SLIPPED = 24;
const MOST_GUESSES = 12;

type Guess = [stem: string, closeness: number];

function slipped(lexicon: Lexicon, typed: string): Guess[] {
  if (!/^[a-z]+$/.test(typed) || typed.length > LONGEST_SLIPPED) return [];
  const { names, prose, glossary } = lexicon;
  const isWord = (stem: string): boolean =>
    names.has(stem) || glossary.names.has(stem) || (stem.length >= SHORTEST_IN_PROSE && prose.has(stem));
  const soundsLikeOne = ({ key }: Word): boolean => key.length > SHORT_KEY && isKnownSound(lexicon, key);
  const likely = likelySlips(typed)
    .map(stemOf)
    .filter((stem) => isWord(stem) || soundsLikeOne(wordOf(stem)));
  return [
    ...likely.map((stem): Guess => [stem, isWord(stem) ? CLOSENESS.likelySlip : CLOSENESS.otherSlip]),
    ...otherSlips(typed)
      .map(stemOf)
      .filter(isWord)
      .map((stem): Guess => [stem, CLOSENESS.otherSlip]),
  ];
}

function saidOtherwise({ names, glossary }: Lexicon, { stem, key }: Word): Guess[] {
  const leeway = isTamil(stem) && key.length > SHORT_KEY ? Math.max(1, leewayOf(key)) : leewayOf(key);
  return [names, glossary.names].flatMap((words) =>
    words
      .keysNear(key, leeway)
      .filter((near) => near.distance > 0 || key.length > SHORT_KEY)
      .flatMap((near) => words.saidAs(near.key).map((other): Guess => [other, 0.9 - near.distance / 6])),
  );
}

/** So that "turmer" finds மஞ்சள் before it is finished. */
function begun({ glossary: { names } }: Lexicon, typed: string): Guess[] {
  return typed.length < SHORT_KEY ? [] : names.spelledFrom(typed).map((name) => [name, CLOSENESS.start]);
}

function bestOf(lexicon: Lexicon, guesses: Guess[]): Ask | undefined {
  const best = [...new Map(guesses.sort((a, b) => a[1] - b[1]))].sort((a, b) => b[1] - a[1]);
  return anyOf(
    best
      .slice(0, MOST_GUESSES)
      .map(([stem, closeness]) => weakened(byMeaning(lexicon, wordOf(stem)), closeness, TIER.likeName)),
  );
}

/** Two words without a space, of which one is mistyped or the second unfinished. */
function byFaultyParts(lexicon: Lexicon, typed: string): Ask | undefined {
  const roughly = (word: Word): Ask | undefined => bestOf(lexicon, saidOtherwise(lexicon, word));
  const isSure = ({ key }: Word): boolean => key.length >= SHORT_KEY && isKnownSound(lexicon, key);
  return anyOf(
    cutsOf(typed).map(([first, rest]) => {
      const [head, tail] = [wordOf(first), wordOf(stemOf(rest))];
      if (isSure(head))
        return allOf([byMeaning(lexicon, head), anyOf([roughly(tail), byStart(lexicon, rest, tail)])]);
      return isSure(tail) ? allOf([roughly(head), byMeaning(lexicon, tail)]) : undefined;
    }),
  );
}

export function isRealWord({ names, prose, glossary }: Lexicon, typed: string): boolean {
  return [names, prose, glossary.names].some((words) => words.has(stemOf(typed)));
}

/** As a mistake for another word. */
export function guessWord(lexicon: Lexicon, typed: string): Ask | undefined {
  if (/\d/.test(typed)) return undefined;
  const word = wordOf(stemOf(typed));
  const guesses = [...slipped(lexicon, typed), ...saidOtherwise(lexicon, word), ...begun(lexicon, typed)];
  const inParts = (): Ask | undefined =>
    weakened(byFaultyParts(lexicon, typed), CLOSENESS.otherSlip, TIER.likeName);
  return bestOf(lexicon, guesses) ?? (typed.length > LONGEST_SLIPPED ? undefined : inParts());
}

export function guessPhrase(lexicon: Lexicon, typed: string[]): Ask | undefined {
  const joined = typed.map(stemOf).join('');
  if (/\d/.test(joined) || typed.every((word) => isRealWord(lexicon, word))) return undefined;
  const exactSlips = slipped(lexicon, joined).filter(([stem]) => isRealWord(lexicon, stem));
  return bestOf(lexicon, [
    ...exactSlips,
    ...saidOtherwise(lexicon, wordOf(joined)),
    ...begun(lexicon, joined),
  ]);
}

/** A town stands for its district, and a district for its towns. Beside other words, "dry" stands for dry fish. */
export function guessRelated(lexicon: Lexicon, typed: string[], isAlone: boolean): Ask | undefined {
  const word = wordOf(typed.map(stemOf).join(''));
  const groups = lexicon.glossary.groupsOf(word);
  const names = [word, ...groups.flatMap(({ terms }) => terms.map(({ joined }) => joined))];
  const described = isAlone ? [] : names.flatMap((name) => lexicon.glossary.describedBy(name));
  const related = new Set([...groups.flatMap(({ places }) => places), ...described]);
  return weakened(byGroups(lexicon, [...related]), CLOSENESS.related, TIER.label);
}
