import { isDeepStrictEqual } from 'node:util';
import { TIER } from './clauses';
import type { Rank, Ranks } from './ranks';
import { Glossary } from '../glossary/glossary';
import { match } from './matching';
import { foldCase, SubstringIndex } from './substring-index';
import { WordIndex, type Texts } from './word-index';
import { tokenize } from './tokenizer';

export interface Hit<Item> extends Rank {
  item: Item;
}

const inTier = (tier: number): Rank => ({ tier, points: 0, score: 0 });
const INSIDE = {
  wordStart: inTier(TIER.likeName),
  name: inTier(TIER.insideName),
  text: inTier(TIER.insideText),
};

function wholeNamesOf({ name, nameTa }: Texts): string[] {
  return [name, nameTa].map((each) => tokenize(each).join(' ')).filter(Boolean);
}

/**
 * The search engine. It knows items only by their texts, and gives each a numbered place in its indexes.
 * A typed word stands for the shop's words that have its sound (phonetic.ts), or that of another name in the glossary.
 * An item must have every word, and only if none does are guesses tried (matching.ts). There is no dictionary, so a
 * real word that is one slip from something on sale is taken for it: "mask" finds Maasi.
 */
export class SearchEngine<Item> {
  private readonly entries = new Map<string, { place: number; textsOf: () => Texts }>();
  private readonly items: (Item | undefined)[] = [];
  private readonly vacant: number[] = [];
  private readonly byWholeName = new Map<string, number[]>();
  private readonly nameLetters = new SubstringIndex();
  private readonly proseLetters = new SubstringIndex();
  private readonly words = new WordIndex((place) => this.proseLetters.textAt(place));
  private glossary?: Glossary;

  /**
   * Adds an item, or replaces the one of that id. Only texts that changed cost anything. `textsOf` must always give
   * the same texts: it is asked again to take them out, which saves keeping a copy of every description. With no item,
   * the texts are only indexed, and are not found yet.
   */
  put(id: string, item: Item | undefined, textsOf: () => Texts): void {
    const [known, texts] = [this.entries.get(id), textsOf()];
    const place = known && isDeepStrictEqual(known.textsOf(), texts) ? known.place : this.index(id, texts);
    this.entries.set(id, { place, textsOf });
    this.items[place] = item;
  }

  remove(id: string): void {
    const entry = this.entries.get(id);
    if (!entry) return;
    const [place, texts] = [entry.place, entry.textsOf()];
    this.words.remove(place, texts);
    for (const letters of [this.nameLetters, this.proseLetters]) letters.set(place, '');
    for (const name of wholeNamesOf(texts)) {
      const others = this.byWholeName.get(name)?.filter((other) => other !== place) ?? [];
      if (others.length > 0) this.byWholeName.set(name, others);
      else this.byWholeName.delete(name);
    }
    this.entries.delete(id);
    this.items[place] = undefined;
    this.vacant.push(place);
  }

  /** Sets the groups of names that editors have added. The glossary is applied to queries, so the index stays as it is. */
  setSynonyms(groups: string[][]): void {
    this.glossary = new Glossary(groups);
  }

  /** In no order. Whatever has the query's very letters in its names or descriptions is among them. */
  find(query: string): Hit<Item>[] {
    const { names, prose, workspace } = this.words;
    workspace.begin(this.items.length);
    const typed = tokenize(query);
    const ranks = match(this.words, { names, prose, glossary: (this.glossary ??= new Glossary()) }, typed);
    this.addByLetters(foldCase(query), ranks);
    for (const place of this.byWholeName.get(typed.join(' ')) ?? [])
      ranks.keepBetter(place, inTier(TIER.wholeName));

    const hits: Hit<Item>[] = [];
    ranks.forEach(({ tier, points, score }, place) => {
      const item = this.items[place];
      if (item !== undefined) hits.push({ item, tier, points, score });
    });
    return hits;
  }

  private index(id: string, texts: Texts): number {
    this.remove(id);
    const place = this.vacant.pop() ?? this.items.length;
    this.words.add(place, texts);
    this.nameLetters.set(place, `${texts.name}\n${texts.nameTa}`);
    this.proseLetters.set(place, `${texts.subtitle}\n${texts.description}`);
    for (const name of wholeNamesOf(texts))
      this.byWholeName.set(name, this.byWholeName.get(name)?.concat(place) ?? [place]);
    return place;
  }

  private addByLetters(letters: string, ranks: Ranks): void {
    if (!letters) return;
    const startsWord = (names: string): boolean =>
      names.startsWith(letters) || names.includes(` ${letters}`) || names.includes(`\n${letters}`);
    for (const place of this.nameLetters.candidates(letters)) {
      if ((ranks.get(place)?.tier ?? Infinity) <= TIER.likeName) continue;
      const names = this.nameLetters.textAt(place);
      if (names.includes(letters))
        ranks.keepBetter(place, startsWord(names) ? INSIDE.wordStart : INSIDE.name);
    }
    for (const place of this.proseLetters.candidates(letters))
      if (!ranks.get(place) && this.proseLetters.textAt(place).includes(letters))
        ranks.keepBetter(place, INSIDE.text);
  }
}

/** The better match first. `between` decides among those that match alike, before the finer measures do. */
export function byRelevance<Found extends Rank>(
  between: (a: Found, b: Found) => number,
): (a: Found, b: Found) => number {
  return (a, b) => a.tier - b.tier || between(a, b) || b.points - a.points || b.score - a.score;
}
