import { route, type Route } from '@porunai/kit/http/routes';
import { asAdmin } from '../lifecycle/history';
import { idempotencyKeyIn } from './idempotency';
import { linkTo } from '../queries/links';
import { priceItems, quoteOf } from './quote';
import { serveOrder } from '../queries/views';
import { knownBuyer } from './known-buyer';
import { placeManualOrder } from './manual-orders';

export const manualOrderRoutes: Route[] = [
  route('POST /api/admin/quote', async ({ input: { items, shippingAddress, isCollected } }) => {
    const { to = null, pin = null } = shippingAddress ?? {};
    return quoteOf(await priceItems({ items, to: isCollected ? 'collected' : to, pin, isByAdmin: true }));
  }),

  route('POST /api/admin/orders', async ({ input, caller, header }) => {
    const { order } = await placeManualOrder(input, asAdmin(caller), idempotencyKeyIn(header));
    return { success: true, order: await serveOrder(order, caller), link: linkTo(order) };
  }),

  route('GET /api/admin/buyer', ({ input }) => knownBuyer(input.phone)),
];
