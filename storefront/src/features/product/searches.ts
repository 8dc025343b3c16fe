import type { Answer } from '@porunai/domain/api/contract';
import { productPath } from '@porunai/domain/pages/links';

export const TOP_RATED = 4;
/** One more than is shown, since the product being looked at is left out. */
export const TOP_RATED_SEARCH = { sort: 'rating', limit: TOP_RATED + 1 } as const;

export const HALWA_SEARCH = { q: 'halwa', limit: 1, countMiss: 'false' } as const;

/** Where /items leads: to the halwa, or to the shop when there is none. */
export function halwaPath(found: Answer<'GET /api/search'> | null): string {
  const halwa = found?.products.find(({ name, slug }) =>
    `${name} ${slug}`.toLowerCase().includes(HALWA_SEARCH.q),
  );
  return halwa ? productPath(halwa.slug) : '/shop';
}
