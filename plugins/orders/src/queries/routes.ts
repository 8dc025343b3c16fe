import { language, pathIn } from '@porunai/domain/i18n/locale';
import { route, type Route } from '@porunai/kit/http/routes';
import { pathOfSmsKey } from './links';
import { countOpenOrders, findOrder, listOrders } from './orders';
import { serveOrderOrOutline, serveOrdersOrOutlines } from './outlines';
import { serveOrders } from './views';

export const queryRoutes: Route[] = [
  route('GET /api/orders', async ({ input, caller }) => {
    const { rows, summary, ...totals } = await listOrders(input, caller);
    return {
      orders: input.all === 'true' ? await serveOrdersOrOutlines(rows, caller) : await serveOrders(rows),
      pagination: { page: input.page, ...totals },
      summary,
    };
  }),

  route('GET /api/orders/:id', async ({ input, caller }) => ({
    order: await serveOrderOrOutline(await findOrder(input.id, caller), caller),
  })),

  route('GET /api/o', ({ input }) => ({ location: pathIn(language(), pathOfSmsKey(input.k)) })),

  route('GET /api/admin/users/:id/open-orders', async ({ input }) => ({
    count: await countOpenOrders(input.id),
  })),
];
