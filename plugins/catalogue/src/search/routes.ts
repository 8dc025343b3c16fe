import { route, type Route } from '@porunai/kit/http/routes';
import { findProducts } from './product-index';
import { clearMisses, missedSearches } from './missed-searches';

export const missedSearchRoutes: Route[] = [
  route('GET /api/admin/missed-searches', async ({ input: { page, limit } }) => {
    const all = await missedSearches.list();
    const rows = all.slice((page - 1) * limit, page * limit);
    const searches = rows.map(({ key, ...row }) => ({
      words: key,
      ...row,
      foundNow: findProducts(key).length,
    }));
    return { searches, total: all.length };
  }),

  route('POST /api/admin/missed-searches/clear', async ({ input }) => ({
    count: await clearMisses(input.words),
  })),
];
