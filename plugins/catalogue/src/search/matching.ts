import { anyOf, TIER, type Ask } from './ask';
import { together, type Fits } from './fits';
import { isDescribing, isFiller } from './glossary/fillers';
import { guessPhrase, guessRelated, guessWord, isRealWord } from './guessing';
import { readPhrase, readWord, type Lexicon } from './reading';
import { DESCRIPTION_WEIGHT, type WordIndex } from './word-index';

const MOST_WORDS = 12;
const LONGEST_PHRASE = 3;
const SHORTEST_GUESSED = 4;
/** Guessing is slow, and a long sentence has too many words to guess at. */
const MOST_GUESSED = 3;
const MOST_DOUBTED = 4;
const MOST_WIDENED = 6;

type Reader = (phrase: string[], at: number) => Ask | undefined;

/** One way of taking a query. */
interface Approach {
  askFor: Reader;
  canSkip(word: string): boolean;
  /** It leaves words out, so those that remain must be in more than a description. */
  isLoose?: true;
}

/** Leads past some of the query's words: by having what they ask for or, with no `ask`, by doing without. */
interface Step {
  from: number;
  to: number;
  ask?: Ask;
}

/** The steps that lie on a way from the first word to the last. Neighbouring words may be met as one phrase. */
function stepsThrough(words: string[], { askFor, canSkip }: Approach): Step[] {
  const steps: Step[] = [];
  for (const [from, word] of words.entries()) {
    if (from > 0 && !steps.some(({ to }) => to === from)) continue;
    for (let to = from + 1; to <= Math.min(from + LONGEST_PHRASE, words.length); to++) {
      const ask = askFor(words.slice(from, to), from);
      if (ask) steps.push({ from, to, ask });
    }
    if (canSkip(word)) steps.push({ from, to: from + 1 });
  }
  const leadsOn = new Set([words.length]);
  for (const { from, to } of steps.toReversed()) if (leadsOn.has(to)) leadsOn.add(from);
  return steps.filter(({ to }) => leadsOn.has(to));
}

function withEveryWord(index: WordIndex, words: string[], approach: Approach): Fits {
  // At each word, the products that have all the words before it.
  const reached: Fits[] = [];
  const at = (word: number): Fits => (reached[word] ??= index.workspace.newFits());
  // Where nothing has been asked for yet, every product is still in the running.
  const open = new Set([0]);
  for (const { from, to, ask } of stepsThrough(words, approach)) {
    const [sofar, onward] = [at(from), at(to)];
    if (!ask) {
      sofar.forEach((fit, place) => onward.keepBetter(place, fit));
      if (open.has(from)) open.add(to);
    } else if (open.has(from) || sofar.size > 0) {
      index
        .having(ask, open.has(from) ? undefined : sofar)
        .forEach((fit, place) => onward.keepBetter(place, together(sofar.get(place), fit, to - from)));
    }
  }
  return at(words.length);
}

function remembering(read: Reader): Reader {
  const known = new Map<string, Ask | undefined>();
  return (phrase, at) => {
    const key = `${at} ${phrase.length}`;
    if (!known.has(key)) known.set(key, read(phrase, at));
    return known.get(key);
  };
}

/** From the plainest to the boldest. One that could find no more than those before it is left out. */
function* approachesTo(words: string[], lexicon: Lexicon, isAlone: boolean): Generator<Approach> {
  const plain = remembering(([word = '', ...more], at) =>
    more.length > 0
      ? readPhrase(lexicon, [word, ...more])
      : readWord(lexicon, word, at > 0 && at === words.length - 1),
  );
  yield { askFor: plain, canSkip: isFiller };

  const isUnknown = (word: string): boolean =>
    !isRealWord(lexicon, word) && word.length >= SHORTEST_GUESSED - Number(!isAlone);
  const mended = remembering((phrase, at) => {
    const [word = ''] = phrase;
    if (phrase.length > 1) return anyOf([plain(phrase, at), guessPhrase(lexicon, phrase)]);
    return anyOf([plain(phrase, at), isUnknown(word) ? guessWord(lexicon, word) : undefined]);
  });
  const unknown = words.filter((word) => isUnknown(word) && !isFiller(word)).length;
  if (unknown > MOST_GUESSED) return;
  if (unknown > 0) yield { askFor: mended, canSkip: isFiller };
  if (words.filter((word) => !isFiller(word)).length > MOST_WIDENED) return;

  const widened = remembering((phrase, at) =>
    anyOf([mended(phrase, at), guessRelated(lexicon, phrase, isAlone)]),
  );
  yield { askFor: widened, canSkip: isFiller };
  if (isAlone) return;

  // A slip can make another real word: "black paper". The other words must then be right, and vouch for the guess.
  for (const [doubted, word] of words.slice(0, MOST_DOUBTED).entries()) {
    if (word.length < SHORTEST_GUESSED || !isRealWord(lexicon, word)) continue;
    const askFor: Reader = (phrase, at) =>
      at === doubted && phrase.length === 1 ? guessWord(lexicon, word) : plain(phrase, at);
    yield { askFor, canSkip: isFiller };
  }

  // The last word says what is wanted, so it is the last to go.
  const isSpare = (word: string): boolean => isFiller(word) || isDescribing(word);
  const last = words.at(-1) ?? '';
  if (words.slice(0, -1).some(isDescribing))
    yield {
      askFor: widened,
      canSkip: (word) => (word === last ? isFiller(word) : isSpare(word)),
      isLoose: true,
    };
  if (isDescribing(last)) yield { askFor: widened, canSkip: isSpare, isLoose: true };

  // Of three words or more, two that fit outweigh one that doesn't. Of two they don't: mango pickle is not prawn pickle.
  const meant = words.filter((word) => !isFiller(word));
  for (const spared of meant.length > 2 ? meant.slice(0, -1) : [])
    yield { askFor: mended, canSkip: (word) => isFiller(word) || word === spared, isLoose: true };
}

/** Takes the words as they stand. Only while that finds nothing does it guess. */
export function match(index: WordIndex, lexicon: Lexicon, typed: string[]): Fits {
  const words = typed.slice(0, MOST_WORDS);
  const meant = words.filter((word) => !isFiller(word)).length;
  // Words that are each only like something in a long description are no match.
  const leastPoints = meant > 1 ? meant * DESCRIPTION_WEIGHT * 0.99 : 0;
  const found = index.workspace.newFits();
  for (const approach of approachesTo(words, lexicon, meant < 2)) {
    withEveryWord(index, words, approach).forEach((fit, place) => {
      if (approach.isLoose ? fit.tier <= TIER.label : fit.points >= leastPoints) found.keepBetter(place, fit);
    });
    if (found.size > 0) break;
  }
  return found;
}
