import { route, type Route } from '@porunai/kit/routes';
import { howToPay } from '@porunai/payments/service';
import { isPayable, placeOrder } from './checkout';
import { setStatus } from './fulfilment';
import { asAdmin } from './history';
import { idempotencyKeyIn } from './idempotency';
import { priceItems, quoteOf } from './quote';
import { findOrder, listOrders } from './reading';
import { serveOrder, serveOrders } from './views';

export const routes: Route[] = [
  route('POST /api/quote', async ({ input }) =>
    quoteOf(await priceItems(input.items, input.shippingAddress ?? null)),
  ),

  route('POST /api/orders', async ({ input, caller, header }) => {
    const placed = await placeOrder({
      request: input,
      buyer: caller,
      idempotencyKey: idempotencyKeyIn(header),
    });
    return {
      success: true,
      payment: await howToPay(placed.id, placed.number, isPayable(placed)),
      order: await serveOrder(placed),
      inventoryUpdate: { failed: 0, details: [] },
    };
  }),

  route('GET /api/orders', async ({ input, caller }) => {
    const { rows, summary, ...totals } = await listOrders(input, caller);
    return {
      orders: await serveOrders(rows, input.all === 'true' ? caller : undefined),
      pagination: { page: input.page, ...totals },
      summary,
    };
  }),

  route('GET /api/orders/:id', async ({ input, caller }) => ({
    order: await serveOrder(await findOrder(input.id, caller), caller),
  })),

  route('PATCH /api/orders/:id/status', async ({ input, caller }) => ({
    order: await serveOrder(await setStatus(input, asAdmin(caller)), caller),
  })),
];
