import { allOf, anyOf, inNamesOnly, TIER, weakened, type Clause } from './clauses';
import {
  LONG_KEY,
  SHORT_KEY,
  wordOf,
  type Glossary,
  type Group,
  type Term,
  type Word,
} from '../glossary/glossary';
import { differInLength, transliterate } from './phonetic';
import type { NameVocabulary, Vocabulary } from './vocabulary';
import { isTamil, stemOf } from './tokenizer';

// What a typed word plainly says, in the words that the shop's products have.

export interface Lexicon {
  /** The words of names, search terms, categories and districts. */
  names: NameVocabulary;
  /** The words of subtitles and descriptions. */
  prose: Vocabulary;
  glossary: Glossary;
}

const CLOSENESS = { sound: 0.95, glossary: 0.9, part: 0.8, start: 0.75, kind: 0.6 };
const SHORTEST_PART = 3;
/** The keys of பூ, a flower, and காய், an unripe fruit. */
const SHORT_ENDINGS = ['pu', 'ka'];
const MAX_ENDINGS = 100;

function wordClauses(words: string[], closeness: number, tier: number, inProse: boolean): Clause[] {
  return words.map((word) => ({ word, closeness, tier, inProse }));
}

/** Whether the shop or the glossary has a name that is spelled or said like this. */
export function isName({ names, glossary }: Lexicon, word: Word): boolean {
  return [names, glossary.names].some((words) =>
    words.withSoundKey(word.key).some((other) => !glossary.tellsApart(word, other)),
  );
}

/** Tamil joins words, adding or dropping a letter at the seam: மலைப்பூண்டு has garlic in it, but வளையல் has no banana. */
function compoundsWith({ names, glossary }: Lexicon, { stem, key }: Word): string[] {
  if (key.length < SHORT_KEY) return [];
  const isLong = key.length >= LONG_KEY && !glossary.isEnglish(stem);
  const isWord = (rest: string): boolean =>
    SHORT_ENDINGS.includes(rest) ||
    (rest.length >= SHORTEST_PART &&
      names.withSoundKey(rest).length + glossary.names.withSoundKey(rest).length > 0);
  const starting = names.keysFrom(key).filter((whole) => {
    const rest = whole.slice(key.length);
    // One more sound may make another thing: மிளகாய், a chilli, is no மிளகு.
    if (rest.length === 1 && glossary.names.withSoundKey(whole).length > 0) return false;
    return isLong || [rest, rest.replace(/^[uyvn]/, ''), key.slice(-1) + rest].some(isWord);
  });
  const end = key.replace(/u$/, '');
  const ending = names.keysEnding(end).filter((whole) => {
    const rest = whole.slice(0, -end.length);
    return isLong || [rest, rest.replace(/[uyvn]$/, ''), `${rest}u`, rest.replace(/n?$/, 'm')].some(isWord);
  });
  const wholes = [...starting, ...ending].flatMap((whole) => names.withSoundKey(whole));
  return glossary.isEnglish(stem) ? wholes.filter((whole) => whole.includes(stem)) : wholes;
}

/** The word in any spelling, alone or in a compound. `onlyUnlisted` leaves out spellings that have meanings of their own. */
function bySound(lexicon: Lexicon, word: Word, onlyUnlisted = false): Clause | undefined {
  const { names, prose, glossary } = lexicon;
  const isAlike = (other: string): boolean =>
    !(onlyUnlisted && glossary.names.has(other)) && !glossary.tellsApart(word, other);
  const alike = (words: Vocabulary): string[] => words.withSoundKey(word.key).filter(isAlike);
  const isInShop = names.has(word.stem) || prose.has(word.stem);
  const inProse = alike(prose).filter((other) => word.key.length >= (isTamil(other) ? SHORT_KEY : LONG_KEY));
  return anyOf([
    ...wordClauses(isInShop ? [word.stem] : [], 1, TIER.name, true),
    ...wordClauses(alike(names), CLOSENESS.sound, TIER.name, false),
    ...wordClauses(inProse, CLOSENESS.sound, TIER.name, true),
    ...wordClauses(compoundsWith(lexicon, word), CLOSENESS.part, TIER.likeName, false),
  ]);
}

/** A name of several words may be in any order in a product's name. In its description they must stand together. */
function byTerm(lexicon: Lexicon, { words, joined }: Term): (Clause | undefined)[] {
  const asOne = bySound(lexicon, joined, true);
  if (words.length === 1) return [asOne];
  const inRow = words.every(({ stem }) => lexicon.prose.has(stem)) && {
    all: wordClauses(
      words.map(({ stem }) => stem),
      1,
      TIER.name,
      true,
    ),
    // A stem may differ from its word in the last letter.
    written: new RegExp(
      words.map(({ stem }) => stem.slice(0, Math.max(3, stem.length - 1))).join('\\S{0,4}[ -]'),
    ),
  };
  return [asOne, inNamesOnly(allOf(words.map((word) => bySound(lexicon, word)))), inRow || undefined];
}

/** Any name of these things. */
export function byGroups(lexicon: Lexicon, groups: Group[]): Clause | undefined {
  return anyOf(groups.flatMap(({ terms }) => terms.flatMap((term) => byTerm(lexicon, term))));
}

/** The word itself, whatever else its thing is called, and the kinds of that thing. */
export function byMeaning(lexicon: Lexicon, word: Word): Clause | undefined {
  const { glossary } = lexicon;
  const kinds = glossary
    .kindsOf(word)
    .flatMap(({ terms }) => terms.filter(({ words }) => words.length === 1));
  return anyOf([
    bySound(lexicon, word),
    weakened(byGroups(lexicon, glossary.groupsOf(word)), CLOSENESS.glossary, TIER.name),
    weakened(
      inNamesOnly(anyOf(kinds.map(({ joined }) => bySound(lexicon, joined, true)))),
      CLOSENESS.kind,
      TIER.label,
    ),
  ]);
}

/** The words that it may be the start of. By sound only if it is no word yet, or "pattu" would find Pathamadai. */
export function byStart(lexicon: Lexicon, typed: string, word: Word): Clause | undefined {
  const { names, prose, glossary } = lexicon;
  const isUnfinished = typed.length >= SHORTEST_PART && glossary.groupsOf(word).length === 0;
  const goesBySound = isUnfinished && word.key.length >= (glossary.isEnglish(typed) ? LONG_KEY : SHORT_KEY);
  const said = (goesBySound ? names.keysFrom(word.key) : [])
    .flatMap((whole) => names.withSoundKey(whole))
    .filter((whole) => word.key.length > SHORT_KEY || !differInLength(typed, whole));
  const inNames = [...names.spelledFrom(typed), ...said].slice(0, MAX_ENDINGS);
  const inProse = isUnfinished || isTamil(typed) ? prose.spelledFrom(typed).slice(0, MAX_ENDINGS) : [];
  return anyOf([
    ...wordClauses(inNames, CLOSENESS.start, TIER.likeName, false),
    ...wordClauses(inProse, CLOSENESS.start, TIER.likeName, true),
  ]);
}

/** Each way of cutting a word in two. The second part may lose a letter that only joined them. */
export function cutsOf(typed: string): [head: string, tail: string][] {
  const letters = transliterate(typed);
  const cuts: [string, string][] = [];
  for (let at = SHORTEST_PART; at <= letters.length - SHORTEST_PART; at++) {
    const [head, tail] = [letters.slice(0, at), letters.slice(at)];
    if (tail[0] === 'h' && /[zc]$/.test(head)) continue;
    cuts.push([head, tail]);
    if (/^[yv][aeiou]../.test(tail)) cuts.push([head, tail.slice(1)]);
    if (tail[0] === 'u') cuts.push([`${head}u`, tail]);
  }
  return cuts;
}

/** As two or three words that were typed without a space. */
function byParts(lexicon: Lexicon, typed: string, mostParts: number): Clause | undefined {
  const seen = new Set<string>();
  return anyOf(
    cutsOf(typed).map(([first, rest]) => {
      const head = wordOf(stemOf(first));
      if (!isName(lexicon, head)) return undefined;
      const tail = wordOf(stemOf(rest));
      const cut = `${head.key} ${tail.key}`;
      if (seen.has(cut)) return undefined;
      seen.add(cut);
      if (isName(lexicon, tail)) return allOf([byMeaning(lexicon, head), byMeaning(lexicon, tail)]);
      const others = mostParts > 2 ? byParts(lexicon, rest, mostParts - 1) : undefined;
      return others && allOf([byMeaning(lexicon, head), others]);
    }),
  );
}

export function expandWord(lexicon: Lexicon, typed: string, mayBeShortStart: boolean): Clause | undefined {
  const word = wordOf(stemOf(typed));
  // A word that is known whole is not the sum of its parts, though a name may have it with a space.
  const parts = byParts(lexicon, typed, 3);
  const isListed = lexicon.glossary.names.has(word.stem);
  return anyOf([
    byMeaning(lexicon, word),
    weakened(isListed ? inNamesOnly(parts) : parts, CLOSENESS.glossary, TIER.name),
    typed.length >= SHORTEST_PART || mayBeShortStart ? byStart(lexicon, typed, word) : undefined,
  ]);
}

/** Several words as one name: "then kuzhal", "palm jaggery". */
export function expandPhrase(lexicon: Lexicon, typed: string[]): Clause | undefined {
  const word = wordOf(typed.map(stemOf).join(''));
  return anyOf([byMeaning(lexicon, word), byStart(lexicon, typed.join(''), word)]);
}
