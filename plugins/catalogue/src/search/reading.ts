import { allOf, anyOf, TIER, weakened, type Ask } from './ask';
import { SHORT_KEY, wordOf, type Glossary, type Group, type Word } from './glossary';
import { inLatin } from './sound';
import type { NameVocabulary, Vocabulary } from './vocabulary';
import { isTamil, stemOf } from './words';

// What a typed word plainly says, in the words that the shop's products have.

export interface Lexicon {
  /** The words of names, search terms, categories and districts. */
  names: NameVocabulary;
  /** The words of subtitles and descriptions. */
  prose: Vocabulary;
  glossary: Glossary;
}

const CLOSENESS = { sound: 0.95, glossary: 0.9, part: 0.8, start: 0.75, kind: 0.6 };
/** A key of this length is seldom met by chance, in English prose or inside another word. */
const LONG_KEY = 6;
const SHORTEST_PART = 3;
const MOST_ENDINGS = 100;

function asked(words: string[], closeness: number, tier: number, inProse: boolean): Ask[] {
  return words.map((word) => ({ word, closeness, tier, inProse }));
}

export function isKnownSound({ names, glossary }: Lexicon, key: string): boolean {
  return names.saidAs(key).length > 0 || glossary.names.saidAs(key).length > 0;
}

/** Tamil joins words, adding or dropping a letter at the seam: மலைப்பூண்டு has garlic in it, but வளையல் has no banana. */
function compoundsWith(lexicon: Lexicon, { key }: Word): string[] {
  if (key.length < SHORTEST_PART) return [];
  const isWord = (...rests: string[]): boolean =>
    key.length >= LONG_KEY ||
    rests.some((rest) => rest.length >= SHORTEST_PART && isKnownSound(lexicon, rest));
  const starting = lexicon.names.keysFrom(key).filter((whole) => {
    const rest = whole.slice(key.length);
    return isWord(rest, rest.replace(/^[uyvn]/, ''), key.slice(-1) + rest);
  });
  const ending = lexicon.names.keysEnding(key).filter((whole) => {
    const rest = whole.slice(0, -key.length);
    return isWord(rest, rest.replace(/[uyvn]$/, ''), `${rest}u`, rest.replace(/n?$/, 'm'));
  });
  return [...starting, ...ending].flatMap((whole) => lexicon.names.saidAs(whole));
}

/** The word in any spelling, alone or in a compound. */
export function bySound(lexicon: Lexicon, word: Word): Ask | undefined {
  const { names, prose, glossary } = lexicon;
  const alike = (words: Vocabulary): string[] =>
    words.saidAs(word.key).filter((other) => !glossary.tellsApart(word, other));
  const isInShop = names.has(word.stem) || prose.has(word.stem);
  const inProse = alike(prose).filter((other) => word.key.length >= (isTamil(other) ? SHORT_KEY : LONG_KEY));
  return anyOf([
    ...asked(isInShop ? [word.stem] : [], 1, TIER.name, true),
    ...asked(alike(names), CLOSENESS.sound, TIER.name, false),
    ...asked(inProse, CLOSENESS.sound, TIER.name, true),
    ...asked(compoundsWith(lexicon, word), CLOSENESS.part, TIER.likeName, false),
  ]);
}

/** Any name of these things. */
export function byGroups(lexicon: Lexicon, groups: Group[]): Ask | undefined {
  return anyOf(
    groups.flatMap(({ terms }) =>
      terms.flatMap(({ words, joined }) => [
        bySound(lexicon, joined),
        words.length > 1 ? allOf(words.map((word) => bySound(lexicon, word))) : undefined,
      ]),
    ),
  );
}

/** The word itself, and whatever else its thing is called. */
export function byMeaning(lexicon: Lexicon, word: Word): Ask | undefined {
  const synonyms = byGroups(lexicon, lexicon.glossary.groupsOf(word));
  return anyOf([bySound(lexicon, word), weakened(synonyms, CLOSENESS.glossary, TIER.name)]);
}

/** The words that it may be the start of. By sound only if it is no word yet, or "pattu" would find Pathamadai. */
export function byStart(lexicon: Lexicon, typed: string, { key, stem }: Word): Ask | undefined {
  const { names, prose, glossary } = lexicon;
  const isUnfinished = key.length >= SHORT_KEY && !glossary.names.has(stem);
  const said = isUnfinished ? names.keysFrom(key).flatMap((whole) => names.saidAs(whole)) : [];
  const inNames = [...names.spelledFrom(typed), ...said].slice(0, MOST_ENDINGS);
  const inProse = isUnfinished || isTamil(typed) ? prose.spelledFrom(typed).slice(0, MOST_ENDINGS) : [];
  return anyOf([
    ...asked(inNames, CLOSENESS.start, TIER.likeName, false),
    ...asked(inProse, CLOSENESS.start, TIER.likeName, true),
  ]);
}

/** Each way of cutting a word in two. The second part may lose a letter that only joined them. */
export function cutsOf(typed: string): [head: string, tail: string][] {
  const letters = inLatin(typed);
  const cuts: [string, string][] = [];
  for (let at = SHORTEST_PART; at <= letters.length - SHORTEST_PART; at++) {
    const [head, tail] = [letters.slice(0, at), letters.slice(at)];
    if (tail[0] === 'h' && /[tdszc]$/.test(head)) continue;
    cuts.push([head, tail]);
    if (/^[yv][aeiou]../.test(tail)) cuts.push([head, tail.slice(1)]);
    if (tail[0] === 'u') cuts.push([`${head}u`, tail]);
  }
  return cuts;
}

/** As two or three words that were typed without a space. */
function byParts(lexicon: Lexicon, typed: string, mostParts: number): Ask | undefined {
  const seen = new Set<string>();
  return anyOf(
    cutsOf(typed).map(([first, rest]) => {
      const head = wordOf(stemOf(first));
      if (!isKnownSound(lexicon, head.key)) return undefined;
      const tail = wordOf(stemOf(rest));
      if (seen.size === seen.add(`${head.key} ${tail.key}`).size) return undefined;
      const inThree = mostParts > 2 ? byParts(lexicon, rest, mostParts - 1) : undefined;
      const after = isKnownSound(lexicon, tail.key) ? byMeaning(lexicon, tail) : inThree;
      return after && allOf([byMeaning(lexicon, head), after]);
    }),
  );
}

export function readWord(lexicon: Lexicon, typed: string, mayBeShortStart: boolean): Ask | undefined {
  const word = wordOf(stemOf(typed));
  const kinds = byGroups(lexicon, lexicon.glossary.kindsOf(word));
  const isName = lexicon.glossary.names.has(word.stem);
  const parts = byParts(lexicon, typed, 3);
  return anyOf([
    byMeaning(lexicon, word),
    weakened(kinds, CLOSENESS.kind, TIER.label),
    weakened(parts, CLOSENESS.glossary, isName ? TIER.likeName : TIER.name),
    typed.length >= SHORTEST_PART || mayBeShortStart ? byStart(lexicon, typed, word) : undefined,
  ]);
}

/** Several words as one name: "then kuzhal", "palm jaggery". */
export function readPhrase(lexicon: Lexicon, typed: string[]): Ask | undefined {
  const word = wordOf(typed.map(stemOf).join(''));
  return anyOf([byMeaning(lexicon, word), byStart(lexicon, typed.join(''), word)]);
}
