import type { Sort } from '@porunai/domain/api/catalogue';
import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
import type { GroupKind } from '../stored';
import { lowestPrice } from './deals';
import type { Listing } from './listing';
import { allGroups, allListings, isInStock } from './products';
import { countBy, productOf } from './views';

type Search = CheckedInput<'GET /api/search'>;
type Found = Answer<'GET /api/search'>;
type Comparison = (a: Listing, b: Listing) => number;

export const inStockFirst: Comparison = (a, b) => Number(isInStock(b)) - Number(isInStock(a));

function comparisonFor(sort: Sort, words: string): Comparison {
  const inName = (listing: Listing): number => Number(listing.facts.name.toLowerCase().includes(words));
  const comparisons: Record<Sort, Comparison> = {
    relevance: (a, b) => inName(b) - inName(a) || inStockFirst(a, b),
    'price-asc': (a, b) => lowestPrice(a) - lowestPrice(b),
    'price-desc': (a, b) => lowestPrice(b) - lowestPrice(a),
    rating: (a, b) => b.facts.ratingValue - a.facts.ratingValue || inStockFirst(a, b),
    newest: (a, b) => b.position - a.position,
  };
  return comparisons[sort];
}

function within(listings: Listing[], kind: GroupKind, names: string[]): Listing[] {
  const wanted = new Set(names.map((name) => name.trim().toLowerCase()));
  return wanted.size === 0 ? listings : listings.filter(({ facts }) => wanted.has(facts[kind].toLowerCase()));
}

function facetOf(listings: Listing[], kind: GroupKind): Found['facets'][GroupKind] {
  const counts = countBy(listings, kind);
  return allGroups(kind).map(({ name }) => ({ name, count: counts.get(name) ?? 0 }));
}

/** Finds the words anywhere in a product's names or descriptions, in any letter case. */
export function search(query: Search, shows: Set<string>): Found {
  const words = query.q?.toLowerCase() ?? '';
  const isInRange = (price: number): boolean =>
    query.price.some(({ from, to }) => price >= from && price <= to);
  const matching = allListings().filter(
    (listing) =>
      listing.searchText.includes(words) &&
      listing.facts.ratingValue >= (query.rating ?? 0) &&
      (query.price.length === 0 || isInRange(lowestPrice(listing))),
  );
  const inCategories = within(matching, 'category', query.category);
  const found = within(inCategories, 'district', query.district);
  const page = found
    .toSorted(comparisonFor(query.sort ?? 'relevance', words))
    .slice((query.page - 1) * query.limit, query.page * query.limit);
  return {
    products: page.map((listing) => productOf(listing, shows)),
    total: found.length,
    // Each facet is counted without its own filter, so that it tells what choosing another value would add.
    facets: {
      category: facetOf(within(matching, 'district', query.district), 'category'),
      district: facetOf(inCategories, 'district'),
    },
  };
}
