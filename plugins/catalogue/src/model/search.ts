import type { Sort } from '@porunai/domain/api/catalogue';
import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
import { NOT_KEPT } from '@porunai/kit/staleness';
import { byRelevance, type Hit } from '../search/finder';
import { firstOf } from '../search/first-of';
import { noteMiss } from '../search/misses';
import { applyFilters } from './filtering';
import { findCards, type Card } from './search-index';
import { productOf } from './views';

type Comparison = (a: Hit<Card>, b: Hit<Card>) => number;

const byMatch: Comparison = byRelevance((a, b) => Number(b.item.inStock) - Number(a.item.inStock));
const relevance: Comparison = (a, b) => byMatch(a, b) || a.item.position - b.item.position;

const SORTS: Record<Sort, Comparison> = {
  relevance,
  'price-asc': (a, b) => a.item.price - b.item.price || relevance(a, b),
  'price-desc': (a, b) => b.item.price - a.item.price || relevance(a, b),
  rating: (a, b) => b.item.rating - a.item.rating || relevance(a, b),
  newest: (a, b) => b.item.position - a.item.position,
};

export function search(
  query: CheckedInput<'GET /api/search'>,
  shows: Set<string>,
): Answer<'GET /api/search'> {
  const { q, page, limit, sort = 'relevance' } = query;
  const hits = findCards(q);
  // Filters that leave nothing are no miss, and nor is a further page of one.
  if (q && hits.length === 0 && query.countMiss && page === 1) {
    noteMiss(q);
    shows.add(NOT_KEPT);
  }
  const { kept, facets } = applyFilters(hits, query);
  // They come roughly oldest first, and picking is quickest when the best come early.
  const first = firstOf(sort === 'newest' ? kept.reverse() : kept, page * limit, SORTS[sort]);
  return {
    products: first.slice((page - 1) * limit).map(({ item }) => productOf(item.listing, shows)),
    total: kept.length,
    facets,
  };
}
