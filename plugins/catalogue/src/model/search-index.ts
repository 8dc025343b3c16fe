import type { Paise } from '@porunai/domain/money/paise';
import { namesIn } from '@porunai/domain/catalogue/rules/synonym';
import { EVERYTHING, follow } from '@porunai/kit/changes/change-log';
import { markStale } from '@porunai/kit/changes/cache-invalidation';
import { Finder, type Hit } from '../search/finder';
import type { Texts } from '../search/word-index';
import { findAll, type GroupKind } from '../stored';
import { Backlog } from './backlog';
import { dealsVersion, lowestPrice } from './deals';
import type { ListedGroup, Listing } from './listing';
import { allGroups, isInStock } from './products';

/** What a search filters and sorts a product by. Fetching this from 10,000 listings and their packs would take 10 ms. */
export interface Card {
  listing: Listing;
  position: number;
  category: ListedGroup | undefined;
  district: ListedGroup | undefined;
  /** In thousandths: a whole number lies in the card itself, and a fraction elsewhere in memory. */
  rating: number;
  inStock: boolean;
  price: Paise;
}

// What is on sale, by its words. The read model keeps it in step.
const finder = new Finder<Card>();
/** Indexing 10,000 products takes seconds, and only a search by words has to wait for it. */
const indexing = new Backlog();
const cards = new Map<string, Hit<Card>>();
let pricedAt = dealsVersion();

export function inThousandths(stars: number): number {
  return Math.round(stars * 1000) | 0;
}

function lines(...texts: (string | null | undefined)[]): string {
  return [...new Set(texts)].filter(Boolean).join('\n');
}

export function indexProduct(listing: Listing): void {
  const { facts, notes, position, tamil } = listing;
  const groupOf = (kind: GroupKind): ListedGroup | undefined =>
    allGroups(kind).find(({ name }) => name === facts[kind]);
  const [category, district] = [groupOf('category'), groupOf('district')];
  const card = {
    listing,
    position,
    category,
    district,
    rating: inThousandths(facts.ratingValue),
    inStock: isInStock(listing),
    price: lowestPrice(listing) | 0,
  };
  cards.set(facts._id, { item: card, tier: 0, points: 0, score: 0 });
  const textsOf = (): Texts => ({
    name: facts.name,
    nameTa: facts.nameTa,
    terms: notes.searchTerms,
    groups: lines(facts.category, category?.nameTa, facts.district, district?.nameTa),
    subtitle: lines(facts.subtitle, tamil.facts.subtitle, ...listing.packs.map(({ variant }) => variant)),
    description: lines(facts.description, tamil.facts.description),
  });
  indexing.add(facts._id, () => finder.put(facts._id, card, textsOf));
}

export function unindexProduct(id: string): void {
  cards.delete(id);
  indexing.add(id, () => finder.remove(id));
}

export function indexStock(listing: Listing): void {
  const card = cards.get(listing.facts._id)?.item;
  if (card) card.inStock = isInStock(listing);
}

/** The products that match some words, or without words all of them, in no order. */
export function findCards(words: string | undefined): Hit<Card>[] {
  if (pricedAt !== dealsVersion()) {
    for (const { item } of cards.values()) item.price = lowestPrice(item.listing) | 0;
    pricedAt = dealsVersion();
  }
  if (!words) return [...cards.values()];
  indexing.finish();
  return finder.find(words);
}

export function followSynonyms(): Promise<void> {
  return follow('content', async (types) => {
    if (!types.has('synonym') && !types.has(EVERYTHING)) return;
    finder.setSynonyms((await findAll('synonym')).map(namesIn));
    markStale('all');
  });
}
