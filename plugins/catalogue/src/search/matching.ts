import { anyOf, type Ask } from './ask';
import { isDescribing, isFiller } from './glossary/fillers';
import { guessPhrase, guessRelated, guessWord, isRealWord } from './guessing';
import { readPhrase, readWord, type Lexicon } from './reading';
import {
  DESCRIPTION_WEIGHT,
  keepBetter,
  together,
  type Fit,
  type Indexed,
  type WordIndex,
} from './word-index';

const MOST_WORDS = 12;
const LONGEST_PHRASE = 3;

/** One way of taking a query. */
interface Approach {
  askFor(phrase: string[], at: number): Ask | undefined;
  canSkip(word: string): boolean;
}

/** The products that have every word, where neighbouring words may also be met as one phrase. */
function withEveryWord<Entry extends Indexed>(
  index: WordIndex<Entry>,
  words: string[],
  approach: Approach,
): Map<Entry, Fit> {
  // At each place, the products that have all the words before it.
  const reached = Array.from({ length: words.length + 1 }, () => new Map<Entry, Fit>());
  let isAllSkipped = true;
  for (const [at, word] of words.entries()) {
    const sofar = reached[at] ?? new Map<Entry, Fit>();
    for (let length = 1; length <= LONGEST_PHRASE && (isAllSkipped || sofar.size > 0); length++) {
      const onward = reached[at + length];
      const ask = onward && approach.askFor(words.slice(at, at + length), at);
      if (!ask) continue;
      for (const [entry, fit] of index.having(ask, isAllSkipped ? undefined : sofar))
        keepBetter(onward, entry, together(sofar.get(entry), fit, length));
    }
    const next = reached[at + 1];
    if (next && approach.canSkip(word)) for (const [entry, fit] of sofar) keepBetter(next, entry, fit);
    else isAllSkipped = false;
  }
  return reached.at(-1) ?? new Map();
}

function remembering(askFor: Approach['askFor']): Approach['askFor'] {
  const known = new Map<string, Ask | undefined>();
  return (phrase, at) => {
    const key = `${at} ${phrase.length}`;
    if (!known.has(key)) known.set(key, askFor(phrase, at));
    return known.get(key);
  };
}

/** Takes the words as they stand. Only while that finds nothing does it guess, each time more boldly. */
export function match<Entry extends Indexed>(
  index: WordIndex<Entry>,
  lexicon: Lexicon,
  typed: string[],
): Map<Entry, Fit> {
  const words = typed.slice(0, MOST_WORDS);
  const meant = words.filter((word) => !isFiller(word)).length;
  const isAlone = meant < 2;
  const leastPoints = meant * DESCRIPTION_WEIGHT * 0.99;
  const plain = remembering(([word = '', ...more], at) =>
    more.length > 0
      ? readPhrase(lexicon, [word, ...more])
      : readWord(lexicon, word, at > 0 && at === words.length - 1),
  );
  const mended = remembering((phrase, at) => {
    const [word = ''] = phrase;
    if (phrase.length > 1) return anyOf([plain(phrase, at), guessPhrase(lexicon, phrase)]);
    const mayBeMistyped = !isRealWord(lexicon, word) && word.length >= (isAlone ? 4 : 3);
    return anyOf([plain(phrase, at), mayBeMistyped ? guessWord(lexicon, word) : undefined]);
  });
  const widened = remembering((phrase, at) =>
    anyOf([mended(phrase, at), guessRelated(lexicon, phrase, isAlone)]),
  );
  // A slip can make another real word: "black paper". The other words must then be right, and vouch for the guess.
  const doubting = (doubted: number): Approach => ({
    askFor: (phrase, at) =>
      at === doubted && phrase.length === 1 ? guessWord(lexicon, words[at] ?? '') : plain(phrase, at),
    canSkip: isFiller,
  });
  const doubtable = [...words.keys()].filter(
    (at) => !isAlone && (words[at] ?? '').length >= 4 && isRealWord(lexicon, words[at] ?? ''),
  );

  const approaches: Approach[] = [
    { askFor: plain, canSkip: isFiller },
    { askFor: mended, canSkip: isFiller },
    { askFor: widened, canSkip: isFiller },
    ...doubtable.map(doubting),
    { askFor: widened, canSkip: (word) => isFiller(word) || (isDescribing(word) && word !== words.at(-1)) },
    { askFor: widened, canSkip: (word) => isFiller(word) || isDescribing(word) },
  ];
  for (const approach of approaches) {
    const found = withEveryWord(index, words, approach);
    // Words that are each only like something in a long description are no match.
    if (!isAlone) for (const [entry, { points }] of found) if (points < leastPoints) found.delete(entry);
    if (found.size > 0) return found;
  }
  return new Map();
}
