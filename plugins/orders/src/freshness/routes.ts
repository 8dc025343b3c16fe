import { route, type Route } from '@porunai/kit/http/routes';
import { serveOrders } from '../queries/views';
import { orders } from '../tables';
import { orderIdsOfBatch } from './held-batches';

export const batchRoutes: Route[] = [
  route('GET /api/admin/batches/:code/orders', async ({ input: { code, sku, page, limit }, caller }) => {
    const ids = await orderIdsOfBatch(code, sku);
    const rows = await orders()
      .whereIn('id', ids.slice((page - 1) * limit, page * limit))
      .orderBy('serial', 'desc');
    return { orders: await serveOrders(rows, caller), total: ids.length };
  }),
];
