import type { Sort } from '@porunai/domain/api/catalogue';
import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
import { NOT_KEPT } from '@porunai/kit/staleness';
import { byRelevance, type Hit } from '../search/finder';
import { firstOf } from '../search/first-of';
import { noteMiss } from '../search/misses';
import { lowestPrice } from './deals';
import { applyFilters } from './filtering';
import type { Listing } from './listing';
import { allListings, isInStock } from './products';
import { finder } from './search-index';
import { productOf } from './views';

type Comparison = (a: Hit<Listing>, b: Hit<Listing>) => number;

export function inStockFirst(a: Listing, b: Listing): number {
  return Number(isInStock(b)) - Number(isInStock(a));
}

const byMatch: Comparison = byRelevance((a, b) => inStockFirst(a.item, b.item));

/** Whatever one of these leaves equal goes by relevance, and then by its place in the shop. */
const SORTS: Record<Sort, Comparison> = {
  relevance: () => 0,
  'price-asc': (a, b) => lowestPrice(a.item) - lowestPrice(b.item),
  'price-desc': (a, b) => lowestPrice(b.item) - lowestPrice(a.item),
  rating: (a, b) => b.item.facts.ratingValue - a.item.facts.ratingValue,
  newest: (a, b) => b.item.position - a.item.position,
};

function everything(): Hit<Listing>[] {
  return allListings().map((item) => ({ item, tier: 0, points: 0, score: 0 }));
}

export function search(
  query: CheckedInput<'GET /api/search'>,
  shows: Set<string>,
): Answer<'GET /api/search'> {
  const { q, page, limit, sort = 'relevance' } = query;
  const hits = q ? finder.find(q) : everything();
  // Filters that leave nothing are no miss, and nor is a further page of one.
  if (q && hits.length === 0 && query.countMiss && page === 1) {
    noteMiss(q);
    shows.add(NOT_KEPT);
  }
  const { kept, facets } = applyFilters(hits, query);
  const bySort = SORTS[sort];
  const compare: Comparison = (a, b) => bySort(a, b) || byMatch(a, b) || a.item.position - b.item.position;
  // They come roughly oldest first, and picking is quickest when the best come early.
  const first = firstOf(sort === 'newest' ? kept.reverse() : kept, page * limit, compare);
  return {
    products: first.slice((page - 1) * limit).map(({ item }) => productOf(item, shows)),
    total: kept.length,
    facets,
  };
}
