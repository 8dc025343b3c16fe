import { route, type Route } from '@porunai/kit/http/routes';
import { howToPay } from '@porunai/payments/service';
import { placeOrder } from './placing/checkout';
import { setStatus } from './fulfilment/status';
import { asAdmin } from './lifecycle/history';
import { idempotencyKeyIn } from './placing/idempotency';
import { priceItems, quoteOf } from './placing/quote';
import { findOrder, listOrders } from './queries/orders';
import { isPayable } from './lifecycle/state';
import { decideOnParcel, reportParcel } from './fulfilment/failed-deliveries';
import { serveNewOrder, serveOrder, serveOrders } from './queries/views';

export const routes: Route[] = [
  route('POST /api/quote', async ({ input: { items, shippingAddress } }) =>
    quoteOf(await priceItems({ items, to: null, pin: null, ...shippingAddress, isByAdmin: false })),
  ),

  route('POST /api/orders', async ({ input, caller, header }) => {
    const { order, fresh } = await placeOrder(input, caller, idempotencyKeyIn(header));
    return {
      success: true,
      payment: await howToPay(order.id, order.number, isPayable(order), fresh?.payment),
      order: fresh ? serveNewOrder(order, fresh) : await serveOrder(order),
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

  route('PUT /api/orders/:id/parcel', async ({ input, caller }) => ({
    order: await serveOrder(await reportParcel(input, asAdmin(caller)), caller),
  })),

  route('POST /api/orders/:id/parcel/decision', async ({ input, caller }) => ({
    order: await serveOrder(await decideOnParcel(input.id, input.decision, asAdmin(caller)), caller),
  })),
];
