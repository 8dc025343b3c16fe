import MiniSearch from 'minisearch';
import { TIER, type Ask, type WordAsk } from './ask';
import { GRAMMAR } from './glossary/fillers';
import { NameVocabulary, Vocabulary } from './vocabulary';
import { stemOf, stemsIn, wordsIn } from './words';

/** What is searched of one product. A field with several texts has a line for each. */
export interface Texts {
  name: string;
  nameTa: string;
  terms: string;
  /** Its category and district. */
  groups: string;
  subtitle: string;
  description: string;
}

/** How well a product matches. `points` says how near the words are to those typed, and `score` is MiniSearch's. */
export interface Fit {
  tier: number;
  points: number;
  score: number;
}

export interface Indexed {
  texts: Texts;
  /** Its names and descriptions, in small letters. */
  text: string;
  /** The last words of its names, which say what it is: Karupatti Mittai is not karupatti. */
  heads: string[];
}

const NAMED = ['name', 'nameTa', 'terms'] as const;
const HEAD_BONUS = 1.15;
export const DESCRIPTION_WEIGHT = 0.3;
const UNRANKED = {
  groups: { tier: TIER.label, weight: 0.7 },
  subtitle: { tier: TIER.label, weight: 0.6 },
  description: { tier: TIER.description, weight: DESCRIPTION_WEIGHT },
};
type Unranked = keyof typeof UNRANKED;
const UNRANKED_FIELDS = Object.keys(UNRANKED) as Unranked[];

export function keepBetter<Entry>(fits: Map<Entry, Fit>, entry: Entry, fit: Fit): void {
  const known = fits.get(entry);
  if (!known || (known.tier - fit.tier || fit.points - known.points || fit.score - known.score) > 0)
    fits.set(entry, fit);
}

/** A product is as good a match as its weakest word. */
export function together(first: Fit | undefined, next: Fit, share: number): Fit {
  const { tier = 0, points = 0, score = 0 } = first ?? {};
  return { tier: Math.max(tier, next.tier), points: points + next.points * share, score: score + next.score };
}

function stemsOf(texts: Texts, field: Unranked): Set<string> {
  const words = wordsIn(texts[field]);
  return new Set((field === 'groups' ? words : words.filter((word) => !GRAMMAR.has(word))).map(stemOf));
}

/**
 * Which products have which words. MiniSearch holds and scores the names. A word of a description may be in
 * thousands of products and decides little, so those are plain sets, which are ten times quicker to go through.
 */
export class WordIndex<Entry extends Indexed> {
  readonly names = new NameVocabulary();
  readonly prose = new Vocabulary();
  private readonly sets: Record<Unranked, Map<string, Set<Entry>>> = {
    groups: new Map(),
    subtitle: new Map(),
    description: new Map(),
  };
  private readonly ranked = new MiniSearch<Entry>({
    fields: [...NAMED],
    extractField: (entry, field) => (field === 'id' ? entry : entry.texts[field as keyof Texts]) as string,
    tokenize: stemsIn,
    processTerm: (stem) => stem,
    searchOptions: { tokenize: (word) => [word], boost: { terms: 0.7 } },
  });

  add(entry: Entry): void {
    this.ranked.add(entry);
    for (const field of NAMED) for (const stem of stemsIn(entry.texts[field])) this.names.add(stem);
    for (const field of UNRANKED_FIELDS) {
      for (const stem of stemsOf(entry.texts, field)) {
        const having = this.sets[field].get(stem);
        if (having) having.add(entry);
        else {
          this.sets[field].set(stem, new Set([entry]));
          this.wordsOf(field).add(stem);
        }
      }
    }
  }

  remove(entry: Entry): void {
    this.ranked.remove(entry);
    for (const field of NAMED) for (const stem of stemsIn(entry.texts[field])) this.names.remove(stem);
    for (const field of UNRANKED_FIELDS) {
      for (const stem of stemsOf(entry.texts, field)) {
        const having = this.sets[field].get(stem);
        having?.delete(entry);
        if (having?.size !== 0) continue;
        this.sets[field].delete(stem);
        this.wordsOf(field).remove(stem);
      }
    }
  }

  /** The products that have what is asked for, of those `among` if that is given. */
  having(ask: Ask, among?: Map<Entry, Fit>, found = new Map<Entry, Fit>()): Map<Entry, Fit> {
    if ('word' in ask) this.findWord(ask, among, found);
    else if ('any' in ask) for (const part of ask.any) this.having(part, among, found);
    else {
      let sofar: Map<Entry, Fit> | undefined;
      for (const part of ask.all) {
        const next = this.having(part, sofar ?? among);
        for (const [entry, fit] of next)
          next.set(entry, together(sofar?.get(entry), fit, 1 / ask.all.length));
        sofar = next;
        if (next.size === 0) break;
      }
      for (const [entry, fit] of sofar ?? [])
        if (ask.written?.test(entry.text) ?? true) keepBetter(found, entry, fit);
    }
    return found;
  }

  private wordsOf(field: Unranked): Vocabulary {
    return field === 'groups' ? this.names : this.prose;
  }

  private findWord(ask: WordAsk, among: Map<Entry, Fit> | undefined, found: Map<Entry, Fit>): void {
    const { word, closeness } = ask;
    if (this.names.has(word)) {
      const boostDocument = among && ((entry: Entry): number => Number(among.has(entry)));
      for (const { id, score } of this.ranked.search(word, { boostDocument })) {
        const points = closeness * ((id as Entry).heads.includes(word) ? HEAD_BONUS : 1);
        keepBetter(found, id, { tier: ask.tier, points, score });
      }
    }
    for (const field of ask.inProse ? UNRANKED_FIELDS : (['groups'] as const)) {
      const having = this.sets[field].get(word);
      if (!having) continue;
      const { tier, weight } = UNRANKED[field];
      const fit = { tier: Math.max(tier, ask.tier), points: closeness * weight, score: 0 };
      const [few, many] = among && among.size < having.size ? [among, having] : [having, among];
      for (const entry of few.keys()) if (!many || many.has(entry)) keepBetter(found, entry, fit);
    }
  }
}
