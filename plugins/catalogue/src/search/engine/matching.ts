import { anyOf, TIER, type Clause } from './clauses';
import { combineRanks, type Ranks } from './ranks';
import { isDescribing, isStopWord } from '../glossary/stop-words';
import { fuzzyPhrase, relatedTerms, fuzzyWord, isRealWord } from './fuzzy';
import { expandPhrase, expandWord, type Lexicon } from './query-expansion';
import { DESCRIPTION_WEIGHT, type WordIndex } from './word-index';

const MAX_WORDS = 12;
const LONGEST_PHRASE = 3;
const SHORTEST_GUESSED = 4;
/** Guessing is slow, and a long sentence has too many words to guess at. */
const MAX_GUESSED = 3;
const MAX_DOUBTED = 4;
const MAX_WIDENED = 6;

type Reader = (phrase: string[], at: number) => Clause | undefined;

/** One way of taking a query. */
interface Strategy {
  clauseFor: Reader;
  canSkip(word: string): boolean;
  /** It leaves words out, so those that remain must be in more than a description. */
  isLoose?: true;
}

/** Leads past some of the query's words: by having what they ask for or, with no `clause`, by doing without. */
interface Step {
  from: number;
  to: number;
  clause?: Clause;
}

/** The steps that lie on a way from the first word to the last. Neighbouring words may be met as one phrase. */
function stepsThrough(words: string[], { clauseFor, canSkip }: Strategy): Step[] {
  const steps: Step[] = [];
  for (const [from, word] of words.entries()) {
    if (from > 0 && !steps.some(({ to }) => to === from)) continue;
    for (let to = from + 1; to <= Math.min(from + LONGEST_PHRASE, words.length); to++) {
      const clause = clauseFor(words.slice(from, to), from);
      if (clause) steps.push({ from, to, clause });
    }
    if (canSkip(word)) steps.push({ from, to: from + 1 });
  }
  const leadsOn = new Set([words.length]);
  for (const { from, to } of steps.toReversed()) if (leadsOn.has(to)) leadsOn.add(from);
  return steps.filter(({ to }) => leadsOn.has(to));
}

function withEveryWord(index: WordIndex, words: string[], strategy: Strategy): Ranks {
  // At each word, the products that have all the words before it.
  const reached: Ranks[] = [];
  const at = (word: number): Ranks => (reached[word] ??= index.workspace.newRanks());
  // Where nothing has been asked for yet, every product is still in the running.
  const open = new Set([0]);
  for (const { from, to, clause } of stepsThrough(words, strategy)) {
    const [sofar, onward] = [at(from), at(to)];
    if (!clause) {
      sofar.forEach((rank, place) => onward.keepBetter(place, rank));
      if (open.has(from)) open.add(to);
    } else if (open.has(from) || sofar.size > 0) {
      index
        .having(clause, open.has(from) ? undefined : sofar)
        .forEach((rank, place) => onward.keepBetter(place, combineRanks(sofar.get(place), rank, to - from)));
    }
  }
  return at(words.length);
}

function memoized(read: Reader): Reader {
  const known = new Map<string, Clause | undefined>();
  return (phrase, at) => {
    const key = `${at} ${phrase.length}`;
    if (!known.has(key)) known.set(key, read(phrase, at));
    return known.get(key);
  };
}

/** From the plainest to the boldest. One that could find no more than those before it is left out. */
function* strategiesFor(words: string[], lexicon: Lexicon, isAlone: boolean): Generator<Strategy> {
  const plain = memoized(([word = '', ...more], at) =>
    more.length > 0
      ? expandPhrase(lexicon, [word, ...more])
      : expandWord(lexicon, word, at > 0 && at === words.length - 1),
  );
  yield { clauseFor: plain, canSkip: isStopWord };

  const isUnknown = (word: string): boolean =>
    !isRealWord(lexicon, word) && word.length >= SHORTEST_GUESSED - Number(!isAlone);
  const corrected = memoized((phrase, at) => {
    const [word = ''] = phrase;
    if (phrase.length > 1) return anyOf([plain(phrase, at), fuzzyPhrase(lexicon, phrase)]);
    return anyOf([plain(phrase, at), isUnknown(word) ? fuzzyWord(lexicon, word) : undefined]);
  });
  const unknown = words.filter((word) => isUnknown(word) && !isStopWord(word)).length;
  if (unknown > MAX_GUESSED) return;
  if (unknown > 0) yield { clauseFor: corrected, canSkip: isStopWord };
  if (words.filter((word) => !isStopWord(word)).length > MAX_WIDENED) return;

  const widened = memoized((phrase, at) =>
    anyOf([corrected(phrase, at), relatedTerms(lexicon, phrase, isAlone)]),
  );
  yield { clauseFor: widened, canSkip: isStopWord };
  if (isAlone) return;

  // A typo can make another real word: "black paper". The other words must then be right, and vouch for the guess.
  for (const [doubted, word] of words.slice(0, MAX_DOUBTED).entries()) {
    if (word.length < SHORTEST_GUESSED || !isRealWord(lexicon, word)) continue;
    const clauseFor: Reader = (phrase, at) =>
      at === doubted && phrase.length === 1 ? fuzzyWord(lexicon, word) : plain(phrase, at);
    yield { clauseFor, canSkip: isStopWord };
  }

  // The last word says what is wanted, so it is the last to go.
  const isSpare = (word: string): boolean => isStopWord(word) || isDescribing(word);
  const last = words.at(-1) ?? '';
  if (words.slice(0, -1).some(isDescribing))
    yield {
      clauseFor: widened,
      canSkip: (word) => (word === last ? isStopWord(word) : isSpare(word)),
      isLoose: true,
    };
  if (isDescribing(last)) yield { clauseFor: widened, canSkip: isSpare, isLoose: true };

  // Of three words or more, two that fit outweigh one that doesn't. Of two they don't: mango pickle is not prawn pickle.
  const meant = words.filter((word) => !isStopWord(word));
  for (const spared of meant.length > 2 ? meant.slice(0, -1) : [])
    yield { clauseFor: corrected, canSkip: (word) => isStopWord(word) || word === spared, isLoose: true };
}

/** Takes the words as they stand. Only while that finds nothing does it guess. */
export function match(index: WordIndex, lexicon: Lexicon, typed: string[]): Ranks {
  const words = typed.slice(0, MAX_WORDS);
  const meant = words.filter((word) => !isStopWord(word)).length;
  // Words that are each only like something in a long description are no match.
  const leastPoints = meant > 1 ? meant * DESCRIPTION_WEIGHT * 0.99 : 0;
  const found = index.workspace.newRanks();
  for (const strategy of strategiesFor(words, lexicon, meant < 2)) {
    withEveryWord(index, words, strategy).forEach((rank, place) => {
      if (strategy.isLoose ? rank.tier <= TIER.label : rank.points >= leastPoints)
        found.keepBetter(place, rank);
    });
    if (found.size > 0) break;
  }
  return found;
}
