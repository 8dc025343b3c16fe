import { allOf, anyOf, inNamesOnly, TIER, weakened, type Clause } from './clauses';
import { LONG_KEY, SHORT_KEY, wordOf, type Word } from '../glossary/glossary';
import { isDescribing } from '../glossary/stop-words';
import { byGroups, byMeaning, byStart, cutsOf, isName, type Lexicon } from './query-expansion';
import { likelyTypos, otherTypos, tamilTypos } from './typos';
import { differInLength, isSameLoan, maxDistance, soundDistance } from './phonetic';
import { isTamil, stemOf } from './tokenizer';

// What a word may have meant, for when its plain reading finds nothing.

const CLOSENESS = { likelyTypo: 0.85, otherTypo: 0.75, start: 0.7, related: 0.6 };
/** Shorter words are one typo away from too many others in a description: soap and soak, bike and bite. */
const SHORTEST_IN_PROSE = 6;
const SHORTEST_IN_TAMIL = 6;
const MAX_TYPO_LENGTH = 24;
const MAX_CANDIDATES = 8;

type Candidate = [stem: string, closeness: number];

export function isRealWord({ names, prose, glossary }: Lexicon, typed: string): boolean {
  const stem = stemOf(typed);
  return names.has(stem) || prose.has(stem) || glossary.names.has(stem);
}

function typosOf(typed: string): { likely: string[]; other: string[] } {
  if (typed.length > MAX_TYPO_LENGTH) return { likely: [], other: [] };
  if (/^[a-z]+$/.test(typed)) return { likely: likelyTypos(typed), other: otherTypos(typed) };
  return { likely: isTamil(typed) && typed.length >= SHORTEST_IN_TAMIL ? tamilTypos(typed) : [], other: [] };
}

function byTypo(lexicon: Lexicon, typed: string): Candidate[] {
  const { names, prose, glossary } = lexicon;
  const { likely, other } = typosOf(typed);
  const isListed = (stem: string): boolean => names.has(stem) || glossary.names.has(stem);
  const soundsLikeName = (word: Word): boolean =>
    word.key.length >= (glossary.isEnglish(typed) ? LONG_KEY : SHORT_KEY + 1) &&
    [names, glossary.names].some((words) =>
      words.withSoundKey(word.key).some((name) => !glossary.isEnglish(name)),
    );
  const candidates: Candidate[] = [];
  for (const stem of likely.map(stemOf)) {
    if (isListed(stem) || (stem.length >= SHORTEST_IN_PROSE && prose.has(stem)))
      candidates.push([stem, CLOSENESS.likelyTypo]);
    else if (soundsLikeName(wordOf(stem))) candidates.push([stem, CLOSENESS.otherTypo]);
  }
  for (const stem of other.map(stemOf))
    if (isListed(stem) || (stem.length > SHORTEST_IN_PROSE && prose.has(stem)))
      candidates.push([stem, CLOSENESS.otherTypo]);
  return candidates;
}

/** Words that are said nearly like it. The shorter the word, the less it may differ. */
function bySimilarSound({ names, glossary }: Lexicon, { stem, key }: Word): Candidate[] {
  if (key.length < (isTamil(stem) ? SHORT_KEY + 1 : SHORT_KEY)) return [];
  const isNear = (other: string, distance: number): boolean => {
    const isEnglish = glossary.isEnglish(stem) || glossary.isEnglish(other);
    if (key.length <= LONG_KEY && differInLength(stem, other)) return false;
    if (!isEnglish) return distance <= maxDistance(key);
    return key.length >= LONG_KEY && distance <= Math.max(0.5, maxDistance(key) - 0.5);
  };
  const candidates: Candidate[] = [];
  for (const words of [names, glossary.names]) {
    for (const near of words.keysNear(key, key.length > SHORT_KEY ? 2 : 1)) {
      if (near.length < SHORT_KEY || (near === key && key.length === SHORT_KEY)) continue;
      const distance = soundDistance(key, near);
      const isLoan = (other: string): boolean =>
        isTamil(other) !== isTamil(stem) &&
        key.length > SHORT_KEY &&
        !glossary.names.has(other) &&
        isSameLoan(key, near);
      for (const other of words.withSoundKey(near))
        if (isNear(other, distance) || isLoan(other)) candidates.push([other, 0.9 - distance / 6]);
    }
  }
  return candidates;
}

/** So that "turmer" finds மஞ்சள் before it is finished. At least half of the name must be there. */
function begun({ glossary }: Lexicon, typed: string): Candidate[] {
  const names = typed.length < SHORT_KEY ? [] : glossary.names.spelledFrom(typed);
  return names.filter((name) => name.length <= typed.length * 2).map((name) => [name, CLOSENESS.start]);
}

/** A guess at a name is not looked for in descriptions, where it would nearly always find something. */
function bestOf(lexicon: Lexicon, candidates: Candidate[]): Clause | undefined {
  const best = new Map<string, number>();
  for (const [stem, closeness] of candidates.sort((a, b) => b[1] - a[1]))
    if (best.size < MAX_CANDIDATES && !best.has(stem)) best.set(stem, closeness);
  return anyOf(
    [...best].map(([stem, closeness]) => {
      const meaning = byMeaning(lexicon, wordOf(stem));
      const isSure = closeness >= CLOSENESS.likelyTypo || stem.length >= SHORTEST_IN_PROSE;
      return weakened(isSure ? meaning : inNamesOnly(meaning), closeness, TIER.likeName);
    }),
  );
}

/** Two words without a space, of which one is mistyped or the second unfinished. */
function byMistypedParts(lexicon: Lexicon, typed: string): Clause | undefined {
  const isSure = (word: Word): boolean => word.key.length >= SHORT_KEY && isName(lexicon, word);
  const roughly = (part: string): Clause | undefined =>
    part.length < SHORT_KEY
      ? undefined
      : bestOf(lexicon, [...byTypo(lexicon, part), ...bySimilarSound(lexicon, wordOf(part))]);
  const cuts =
    typed.length > MAX_TYPO_LENGTH ? [] : cutsOf(typed).map((cut) => cut.map(wordOf) as [Word, Word]);
  const [head, rest] = cuts.findLast(([first]) => isSure(first)) ?? [];
  const [start, tail] = cuts.find(([, last]) => isSure(last)) ?? [];
  const either = anyOf([
    head &&
      rest &&
      allOf([byMeaning(lexicon, head), anyOf([roughly(rest.stem), byStart(lexicon, rest.stem, rest)])]),
    start && tail && allOf([roughly(start.stem), byMeaning(lexicon, tail)]),
  ]);
  return weakened(inNamesOnly(either), CLOSENESS.otherTypo, TIER.likeName);
}

/** As a mistake for another word. */
export function fuzzyWord(lexicon: Lexicon, typed: string): Clause | undefined {
  if (/\d/.test(typed)) return undefined;
  const word = wordOf(stemOf(typed));
  const candidates = [...byTypo(lexicon, typed), ...bySimilarSound(lexicon, word), ...begun(lexicon, typed)];
  return bestOf(lexicon, candidates) ?? byMistypedParts(lexicon, typed);
}

export function fuzzyPhrase(lexicon: Lexicon, typed: string[]): Clause | undefined {
  const joined = typed.map(stemOf).join('');
  if (/\d/.test(joined) || typed.every((word) => isRealWord(lexicon, word))) return undefined;
  return bestOf(lexicon, [
    ...byTypo(lexicon, joined),
    ...bySimilarSound(lexicon, wordOf(joined)),
    ...begun(lexicon, joined),
  ]);
}

/** A town stands for its district, and a district for its towns. Beside other words, "dried" and karuvadu, dried fish, do too. */
export function relatedTerms(lexicon: Lexicon, typed: string[], isAlone: boolean): Clause | undefined {
  const word = wordOf(typed.map(stemOf).join(''));
  const groups = lexicon.glossary.groupsOf(word);
  const clauses = [
    byGroups(
      lexicon,
      groups.flatMap(({ places }) => places),
    ),
  ];
  if (!isAlone) {
    const qualities = groups.flatMap(({ terms }) => terms.flatMap(({ words }) => words.slice(0, -1)));
    clauses.push(byGroups(lexicon, lexicon.glossary.describedBy(word)));
    clauses.push(
      ...qualities.filter(({ stem }) => isDescribing(stem)).map((quality) => byMeaning(lexicon, quality)),
    );
  }
  return weakened(inNamesOnly(anyOf(clauses)), CLOSENESS.related, TIER.label);
}
