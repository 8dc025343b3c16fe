import MiniSearch from 'minisearch';
import { TIER, type AllClause, type Clause, type WordClause } from './clauses';
import { combineRanks, Workspace, type Ranks } from './ranks';
import { GRAMMAR } from '../glossary/stop-words';
import { NameVocabulary, Vocabulary } from './vocabulary';
import { stemOf, stemsIn, tokenize } from './tokenizer';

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
type Field = keyof typeof UNRANKED | 'heads';

/** A name's last word says what the thing is: Karupatti Mittai is not karupatti. What follows a bracket or a dash doesn't count. */
function headOf(name: string): string[] {
  return stemsIn(name.split(/[(,|–]| - /)[0] ?? '')
    .filter((stem) => !/\d/.test(stem))
    .slice(-1);
}

function stemsByField({ name, nameTa, groups, subtitle, description }: Texts): [Field, string[]][] {
  const inProse = (text: string): string[] =>
    tokenize(text)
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
  private readonly postings: Record<Field, Map<string, number[]>> = {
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
    for (const [field, stems] of stemsByField(texts)) {
      for (const stem of stems) {
        const having = this.postings[field].get(stem);
        if (!having) {
          this.postings[field].set(stem, [place]);
          this.vocabularyOf(field).add(stem);
        } else if (having[having.length - 1] !== place) having.push(place);
      }
    }
  }

  /** With the texts that it was added with. */
  remove(place: number, texts: Texts): void {
    this.ranked.remove({ ...texts, id: place });
    for (const field of NAMED) for (const stem of stemsIn(texts[field])) this.names.remove(stem);
    for (const [field, stems] of stemsByField(texts)) {
      for (const stem of stems) {
        const having = this.postings[field].get(stem) ?? [];
        const at = having.indexOf(place);
        if (at < 0) continue;
        having.splice(at, 1);
        if (having.length > 0) continue;
        this.postings[field].delete(stem);
        this.vocabularyOf(field).remove(stem);
      }
    }
  }

  /** The products that have what is asked for, of those `among` if that is given. */
  having(clause: Clause, among?: Ranks, found = this.workspace.newRanks()): Ranks {
    if ('word' in clause) this.findWord(clause, among, found);
    else if ('all' in clause) this.findAll(clause, among, found);
    else for (const part of clause.any) this.having(part, among, found);
    return found;
  }

  private vocabularyOf(field: Field): Vocabulary {
    return field === 'heads' || field === 'groups' ? this.names : this.prose;
  }

  private findAll({ all, written }: AllClause, among: Ranks | undefined, found: Ranks): void {
    let sofar: Ranks | undefined;
    for (const part of all) {
      const [before, next] = [sofar, this.workspace.newRanks()];
      this.having(part, before ?? among).forEach((rank, place) =>
        next.keepBetter(place, combineRanks(before?.get(place), rank, 1 / all.length)),
      );
      if (next.size === 0) return;
      sofar = next;
    }
    sofar?.forEach((rank, place) => {
      if (!written || written.test(this.proseAt(place))) found.keepBetter(place, rank);
    });
  }

  private findWord(
    { word, closeness, tier, inProse }: WordClause,
    among: Ranks | undefined,
    found: Ranks,
  ): void {
    if (this.names.has(word)) {
      const boostDocument = among && ((place: number): number => (among.get(place) ? 1 : 0));
      const heads = new Set(this.postings.heads.get(word));
      for (const { id, score } of this.ranked.search(word, { boostDocument }))
        found.keepBetter(id, { tier, points: closeness * (heads.has(id) ? HEAD_BONUS : 1), score });
    }
    for (const field of inProse ? (['groups', 'subtitle', 'description'] as const) : (['groups'] as const)) {
      const having = this.postings[field].get(word);
      if (!having) continue;
      const rank = {
        tier: Math.max(tier, UNRANKED[field].tier),
        points: closeness * UNRANKED[field].weight,
        score: 0,
      };
      for (const place of having) if (!among || among.get(place)) found.keepBetter(place, rank);
    }
  }
}
