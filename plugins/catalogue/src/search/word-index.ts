import MiniSearch from 'minisearch';
import { TIER, type AllAsk, type Ask, type WordAsk } from './ask';
import { together, Workspace, type Fits } from './fits';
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

const NAMED = ['name', 'nameTa', 'terms'] as const;
const HEAD_BONUS = 1.15;
export const DESCRIPTION_WEIGHT = 0.3;
const UNRANKED = {
  groups: { tier: TIER.label, weight: 0.7 },
  subtitle: { tier: TIER.label, weight: 0.6 },
  description: { tier: TIER.description, weight: DESCRIPTION_WEIGHT },
};
type Shelf = keyof typeof UNRANKED | 'heads';

/** A name's last word says what the thing is: Karupatti Mittai is not karupatti. What follows a bracket or a dash doesn't count. */
function headOf(name: string): string[] {
  return stemsIn(name.split(/[(,|–]| - /)[0] ?? '')
    .filter((stem) => !/\d/.test(stem))
    .slice(-1);
}

function stemsByShelf({ name, nameTa, groups, subtitle, description }: Texts): [Shelf, string[]][] {
  const inProse = (text: string): string[] =>
    wordsIn(text)
      .filter((word) => !GRAMMAR.has(word))
      .map(stemOf);
  return [
    ['heads', [name, nameTa].flatMap(headOf)],
    ['groups', stemsIn(groups)],
    ['subtitle', inProse(subtitle)],
    ['description', inProse(description)],
  ];
}

/**
 * Which products have which words. MiniSearch holds and scores the names. A word of a description may be in
 * thousands of products and decides little, so those are plain lists, which are small and far quicker to go through.
 */
export class WordIndex {
  readonly names = new NameVocabulary();
  readonly prose = new Vocabulary();
  readonly workspace = new Workspace();
  private readonly shelves: Record<Shelf, Map<string, number[]>> = {
    heads: new Map(),
    groups: new Map(),
    subtitle: new Map(),
    description: new Map(),
  };
  private readonly ranked = new MiniSearch<Texts & { id: number }>({
    fields: [...NAMED],
    tokenize: stemsIn,
    processTerm: (stem) => stem,
    searchOptions: { tokenize: (word) => [word], boost: { terms: 0.7 } },
  });

  /** `proseAt` gives a product's subtitle and description, in small letters. */
  constructor(private readonly proseAt: (place: number) => string) {}

  add(place: number, texts: Texts): void {
    this.ranked.add({ ...texts, id: place });
    for (const field of NAMED) for (const stem of stemsIn(texts[field])) this.names.add(stem);
    for (const [shelf, stems] of stemsByShelf(texts)) {
      for (const stem of stems) {
        const having = this.shelves[shelf].get(stem);
        if (!having) {
          this.shelves[shelf].set(stem, [place]);
          this.wordsOn(shelf).add(stem);
        } else if (having[having.length - 1] !== place) having.push(place);
      }
    }
  }

  /** With the texts that it was added with. */
  remove(place: number, texts: Texts): void {
    this.ranked.remove({ ...texts, id: place });
    for (const field of NAMED) for (const stem of stemsIn(texts[field])) this.names.remove(stem);
    for (const [shelf, stems] of stemsByShelf(texts)) {
      for (const stem of stems) {
        const having = this.shelves[shelf].get(stem) ?? [];
        const at = having.indexOf(place);
        if (at < 0) continue;
        having.splice(at, 1);
        if (having.length > 0) continue;
        this.shelves[shelf].delete(stem);
        this.wordsOn(shelf).remove(stem);
      }
    }
  }

  /** The products that have what is asked for, of those `among` if that is given. */
  having(ask: Ask, among?: Fits, found = this.workspace.newFits()): Fits {
    if ('word' in ask) this.findWord(ask, among, found);
    else if ('all' in ask) this.findAll(ask, among, found);
    else for (const part of ask.any) this.having(part, among, found);
    return found;
  }

  private wordsOn(shelf: Shelf): Vocabulary {
    return shelf === 'heads' || shelf === 'groups' ? this.names : this.prose;
  }

  private findAll({ all, written }: AllAsk, among: Fits | undefined, found: Fits): void {
    let sofar: Fits | undefined;
    for (const part of all) {
      const [before, next] = [sofar, this.workspace.newFits()];
      this.having(part, before ?? among).forEach((fit, place) =>
        next.keepBetter(place, together(before?.get(place), fit, 1 / all.length)),
      );
      if (next.size === 0) return;
      sofar = next;
    }
    sofar?.forEach((fit, place) => {
      if (!written || written.test(this.proseAt(place))) found.keepBetter(place, fit);
    });
  }

  private findWord({ word, closeness, tier, inProse }: WordAsk, among: Fits | undefined, found: Fits): void {
    if (this.names.has(word)) {
      const boostDocument = among && ((place: number): number => (among.get(place) ? 1 : 0));
      const heads = new Set(this.shelves.heads.get(word));
      for (const { id, score } of this.ranked.search(word, { boostDocument }))
        found.keepBetter(id, { tier, points: closeness * (heads.has(id) ? HEAD_BONUS : 1), score });
    }
    for (const shelf of inProse ? (['groups', 'subtitle', 'description'] as const) : (['groups'] as const)) {
      const having = this.shelves[shelf].get(word);
      if (!having) continue;
      const fit = {
        tier: Math.max(tier, UNRANKED[shelf].tier),
        points: closeness * UNRANKED[shelf].weight,
        score: 0,
      };
      for (const place of having) if (!among || among.get(place)) found.keepBetter(place, fit);
    }
  }
}
