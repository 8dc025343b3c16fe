import type { Paise } from '@porunai/domain/money/paise';
import { namesIn } from '@porunai/domain/catalogue/rules/synonym';
import { readAs } from '@porunai/kit/changes/cache-invalidation';
import { TIER } from './engine/clauses';
import { SearchEngine, type Hit } from './engine/search-engine';
import type { Texts } from './engine/word-index';
import { followType } from '../entries/in-memory';
import type { GroupKind } from '../entries/stored';
import { Backlog } from './backlog';
import { dealsVersion, lowestPrice } from '../deals/pricing';
import type { ListedGroup, Listing } from '../read-model/listing';
import { allGroups, isInStock, listingsWithCode, LISTS } from '../read-model/products';

/** What a search filters and sorts a product by. Fetching this from 10,000 listings and their packs would take 10 ms. */
export interface IndexedProduct {
  listing: Listing;
  position: number;
  category: ListedGroup | undefined;
  district: ListedGroup | undefined;
  /** In thousandths: a whole number lies in the object itself, and a fraction elsewhere in memory. */
  rating: number;
  inStock: boolean;
  price: Paise;
}

// What is on sale, by its words. The read model keeps it in step.
const engine = new SearchEngine<IndexedProduct>();
/** Indexing 10,000 products takes seconds, and only a search by words has to wait for it. */
const indexing = new Backlog();
const indexedProducts = new Map<string, Hit<IndexedProduct>>();
let pricedAt = dealsVersion();

export function inThousandths(stars: number): number {
  return Math.round(stars * 1000) | 0;
}

function lines(...texts: (string | null | undefined)[]): string {
  return [...new Set(texts)].filter(Boolean).join('\n');
}

function groupsOf({ facts }: Listing): Record<GroupKind, ListedGroup | undefined> {
  const groupOf = (kind: GroupKind): ListedGroup | undefined =>
    allGroups(kind).find(({ name }) => name === facts[kind]);
  return { category: groupOf('category'), district: groupOf('district') };
}

function textsOf({ listing, category, district }: Pick<IndexedProduct, 'listing' | GroupKind>): Texts {
  const { facts, notes, tamil } = listing;
  return {
    name: facts.name,
    nameTa: facts.nameTa,
    terms: notes.searchTerms,
    groups: lines(facts.category, category?.nameTa, facts.district, district?.nameTa),
    subtitle: lines(facts.subtitle, tamil.facts.subtitle, ...listing.packs.map(({ variant }) => variant)),
    description: lines(facts.description, tamil.facts.description),
  };
}

/** For a product that will soon be on sale, so that a search need not then wait for it. Until then it is not found. */
export function indexWordsAhead(listing: Listing): void {
  const [id, source] = [listing.facts._id, { listing, ...groupsOf(listing) }];
  if (!indexedProducts.has(id)) indexing.add(id, () => engine.put(id, undefined, () => textsOf(source)));
}

export function indexProduct(listing: Listing): void {
  const { facts, position } = listing;
  const { category, district } = groupsOf(listing);
  const indexed = {
    listing,
    position,
    category,
    district,
    rating: inThousandths(facts.ratingValue),
    inStock: isInStock(listing),
    price: lowestPrice(listing) | 0,
  };
  indexedProducts.set(facts._id, { item: indexed, tier: 0, points: 0, score: 0 });
  indexing.add(facts._id, () => engine.put(facts._id, indexed, () => textsOf(indexed)));
}

export function unindexProduct(id: string): void {
  indexedProducts.delete(id);
  indexing.add(id, () => engine.remove(id));
}

export function indexStock(listing: Listing): void {
  const indexed = indexedProducts.get(listing.facts._id)?.item;
  if (!indexed) return;
  indexed.inStock = isInStock(listing);
  indexed.price = lowestPrice(listing) | 0;
}

function findBySku(typed: string): Hit<IndexedProduct>[] {
  return [...new Set(listingsWithCode(typed))].flatMap(({ facts }) => {
    const hit = indexedProducts.get(facts._id);
    return hit ? { ...hit, tier: TIER.sku } : [];
  });
}

/** Whatever reads the index calls this first. */
function openIndex(): void {
  readAs(LISTS, () => {
    if (pricedAt === dealsVersion()) return;
    for (const { item } of indexedProducts.values()) item.price = lowestPrice(item.listing) | 0;
    pricedAt = dealsVersion();
  });
}

/** The products that match some words, a SKU or a barcode, or without words all of them, in no order. */
export function findProducts(words: string | undefined): Hit<IndexedProduct>[] {
  openIndex();
  if (!words) return [...indexedProducts.values()];
  const bySku = findBySku(words);
  // A seller's own SKU may be a plain word, such as HALWA, which must still find the other halwas.
  if (bySku.length > 0 && /\d/.test(words)) return bySku;
  indexing.finish();
  const byWords = engine.find(words);
  if (bySku.length === 0) return byWords;
  return [...bySku, ...byWords.filter(({ item }) => bySku.every((hit) => hit.item !== item))];
}

export function findIndexed(id: string): Hit<IndexedProduct> | undefined {
  openIndex();
  return indexedProducts.get(id);
}

export function followSynonyms(): Promise<void> {
  return followType('synonym', (entries) => engine.setSynonyms(entries.map(namesIn)));
}
