import type { Answer, Input } from '@porunai/domain/api/contract';
import { PRICE_BANDS, RATINGS, SORTS } from '@porunai/domain/catalogue/filters';
import { pageIn } from '../../browser/use-query-params';

export const PAGE_SIZE = 24;
export const PRICES = Object.keys(PRICE_BANDS) as (keyof typeof PRICE_BANDS)[];

export const FILTER_KINDS = ['district', 'category', 'price', 'rating'] as const;
export type FilterKind = (typeof FILTER_KINDS)[number];

export interface Filters {
  district: string[];
  category: string[];
  price: typeof PRICES;
  rating: (typeof RATINGS)[number][];
}

/** "All" among districts or categories is the same as choosing none. */
function namesIn(query: URLSearchParams, kind: string): string[] {
  const names = [...new Set(query.getAll(kind))].filter((name) => name.trim());
  return names.includes('All') ? [] : names.slice(0, 50);
}

/** What an address of the shop page can't use is left out, not refused. */
export function filtersIn(query: URLSearchParams): Filters {
  return {
    district: namesIn(query, 'district'),
    category: namesIn(query, 'category'),
    price: PRICES.filter((range) => query.getAll('price').includes(range)),
    rating: RATINGS.filter((stars) => query.get('rating') === stars),
  };
}

/** A list's address for search engines: with the number of its page, and none of its filters. */
export function withPage(path: string, query: URLSearchParams): string {
  const page = pageIn(query);
  return page > 1 ? `${path}${path.includes('?') ? '&' : '?'}page=${page}` : path;
}

/** The search that an address of the shop page, or of a collection's, stands for. */
export function searchFor(query: URLSearchParams, collection?: string): Input<'GET /api/search'> {
  const { district, category, price, rating } = filtersIn(query);
  const q = query.get('q')?.slice(0, 100) || undefined;
  return {
    q,
    collection,
    // The page searches while the shopper types. `useMissReport` says when they have finished.
    countMiss: q && 'false',
    category,
    district,
    price: price.map((range) => PRICE_BANDS[range]),
    rating: rating[0],
    sort: SORTS.find((sort) => sort === query.get('sort')),
    page: pageIn(query),
    limit: PAGE_SIZE,
  };
}

/** The query with today's names, if it has a category or a district by an earlier one. */
export function withCurrentNames(
  query: URLSearchParams,
  found: Answer<'GET /api/search'> | null | undefined,
): string | undefined {
  const current = new URLSearchParams(
    [...query].map(([key, value]) => [
      key,
      found?.renamed?.find(({ kind, from }) => kind === key && from === value)?.to ?? value,
    ]),
  ).toString();
  return current === query.toString() ? undefined : `?${current}`;
}
