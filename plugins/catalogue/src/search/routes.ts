import { countOf } from '@porunai/kit/db/database';
import { route, type Route } from '@porunai/kit/http/routes';
import { findProducts } from './product-index';
import { pruneMisses, missesInOrder, saveMisses } from './missed-searches';
import { missedSearches } from '../tables';

export const missedSearchRoutes: Route[] = [
  route('GET /api/admin/missed-searches', async ({ input: { page, limit } }) => {
    await saveMisses();
    await pruneMisses();
    const rows = await missesInOrder()
      .offset((page - 1) * limit)
      .limit(limit);
    return {
      searches: rows.map(({ words, count, last_day }) => ({
        words,
        count,
        lastDay: last_day,
        foundNow: findProducts(words).length,
      })),
      total: await countOf(missedSearches()),
    };
  }),

  route('POST /api/admin/missed-searches/clear', async ({ input }) => {
    await saveMisses();
    return { count: await missedSearches().whereIn('words', input.words).delete() };
  }),
];
