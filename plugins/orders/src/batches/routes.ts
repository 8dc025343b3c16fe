import { route, type Route } from '@porunai/kit/http/routes';
import { orderIdsOfBatch } from '../freshness/held-batches';
import { changeOrder } from '../lifecycle/change-order';
import { asStaff } from '../lifecycle/history';
import { keyedRequest } from '../lifecycle/idempotency';
import { loadOrder } from '../lifecycle/load';
import { orderNotFound } from '../queries/orders';
import { serveOrders } from '../queries/views';
import { orders } from '../tables';
import { sendAnyway } from './leaving';
import { linesToPack, recordOtherBatch } from './picking';
import { setRecall, tellBuyers } from './recall';

export const batchRoutes: Route[] = [
  route('GET /api/admin/batches/:code/orders', async ({ input: { code, sku, page, limit }, caller }) => {
    const ids = await orderIdsOfBatch(code, sku);
    const rows = await orders()
      .whereIn('id', ids.slice((page - 1) * limit, page * limit))
      .orderBy('serial', 'desc');
    return { orders: await serveOrders(rows, caller), total: ids.length };
  }),

  route('PUT /api/admin/batches/:code/recall', ({ input, caller }) => setRecall(input, asStaff(caller))),
  route('POST /api/admin/batches/:code/recall/tell', ({ input, caller }) =>
    tellBuyers(input, asStaff(caller)),
  ),

  route('GET /api/orders/:id/batches', async ({ input: { id, parcelId } }) => {
    const order = await orders().where({ id }).first();
    if (!order) throw orderNotFound();
    return { lines: await linesToPack(await loadOrder(order), parcelId) };
  }),

  route('POST /api/orders/:id/batches', async ({ input, caller, header }) => {
    await recordOtherBatch(input, asStaff(caller), keyedRequest(header, 'batch', input));
    return { success: true as const };
  }),

  route('POST /api/orders/:id/send-anyway', async ({ input, caller }) => {
    await changeOrder(input.id, (locked) => sendAnyway(locked, asStaff(caller)));
    return { success: true as const };
  }),
];
