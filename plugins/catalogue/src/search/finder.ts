import { TIER } from './ask';
import { Glossary } from './glossary';
import { match } from './matching';
import { evenCase, haystackOf, seeker, type Haystack } from './substring';
import { WordIndex, type Fit, type Indexed, type Texts } from './word-index';
import { stemsIn, wordsIn } from './words';

interface Entry<Item> extends Indexed, Haystack {
  item: Item;
  /** Where its names end in its text. */
  namesEnd: number;
  wholeNames: string[];
}

export interface Hit<Item> extends Fit {
  item: Item;
}

function entryOf<Item>(item: Item, texts: Texts): Entry<Item> {
  const { name, nameTa, subtitle, description } = texts;
  const names = [name, nameTa].filter(Boolean);
  return {
    item,
    texts,
    // What follows a bracket, a comma or a dash only qualifies the name: "Karupatti (Small)".
    heads: names.flatMap(
      (each) => stemsIn(each.split(/[(,|–]| - /)[0] ?? '').findLast((stem) => !/\d/.test(stem)) ?? [],
    ),
    wholeNames: names.map((each) => wordsIn(each).join(' ')),
    namesEnd: evenCase(names.join('\n')).length,
    ...haystackOf([...names, subtitle, description]),
  };
}

function tierInside({ text, namesEnd }: Entry<unknown>, at: number): number {
  if (at >= namesEnd) return TIER.insideText;
  return at === 0 || text.charCodeAt(at - 1) <= 32 ? TIER.likeName : TIER.insideName;
}

/** The search engine. It knows items only by their texts. */
export class Finder<Item> {
  private readonly entries = new Map<string, Entry<Item>>();
  private readonly index = new WordIndex<Entry<Item>>();
  private glossary = new Glossary();

  /** Adds an item, or replaces the one of that id. Only texts that changed cost anything. */
  put(id: string, item: Item, texts: Texts): void {
    const known = this.entries.get(id);
    if (known && Object.entries(texts).every(([field, text]) => known.texts[field as keyof Texts] === text)) {
      Object.assign(known, { item, texts });
      return;
    }
    this.remove(id);
    const entry = entryOf(item, texts);
    this.entries.set(id, entry);
    this.index.add(entry);
  }

  remove(id: string): void {
    const entry = this.entries.get(id);
    if (entry) this.index.remove(entry);
    this.entries.delete(id);
  }

  /** Sets the groups of names that editors have added. The glossary is applied to queries, so the index stays as it is. */
  setSynonyms(groups: string[][]): void {
    this.glossary = new Glossary(groups);
  }

  /** In no order. Whatever has the query's very letters in its names or descriptions is among them. */
  find(query: string): Hit<Item>[] {
    const words = wordsIn(query);
    const { names, prose } = this.index;
    const fits = match(this.index, { names, prose, glossary: this.glossary }, words);
    const whole = words.join(' ');
    const placeIn = seeker(evenCase(query));
    const hits: Hit<Item>[] = [];
    for (const entry of this.entries.values()) {
      const fit = fits.get(entry);
      const at = fit && fit.tier <= TIER.likeName ? -1 : placeIn(entry);
      if (!fit && at < 0) continue;
      let tier = Math.min(fit?.tier ?? Infinity, at < 0 ? Infinity : tierInside(entry, at));
      if (tier <= TIER.likeName && entry.wholeNames.includes(whole)) tier = TIER.wholeName;
      hits.push({ item: entry.item, tier, points: fit?.points ?? 0, score: fit?.score ?? 0 });
    }
    return hits;
  }
}

/** The better match first. `between` decides among those that match alike, before the finer measures do. */
export function byRelevance<Found extends Fit>(
  between: (a: Found, b: Found) => number,
): (a: Found, b: Found) => number {
  return (a, b) => a.tier - b.tier || between(a, b) || b.points - a.points || b.score - a.score;
}
