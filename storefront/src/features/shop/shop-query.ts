import type { Sort } from '@porunai/domain/api/catalogue';
import type { Input } from '@porunai/domain/api/contract';
import { pageIn } from '../../browser/use-query';

export const PAGE_SIZE = 24;
export const SHOP_SORTS = ['relevance', 'price-asc', 'price-desc', 'newest'] as const satisfies Sort[];

/** The search that an address of the shop page stands for. What it can't use is left out, not refused. */
export function searchFor(query: URLSearchParams): Input<'GET /api/search'> {
  return {
    q: query.get('q')?.slice(0, 100) || undefined,
    category: query.getAll('category').slice(0, 50),
    district: query.getAll('district').slice(0, 50),
    sort: SHOP_SORTS.find((sort) => sort === query.get('sort')),
    page: pageIn(query),
    limit: PAGE_SIZE,
  };
}
