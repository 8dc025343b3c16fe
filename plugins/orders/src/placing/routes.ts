import { route, type Route } from '@porunai/kit/http/routes';
import { howToPay } from '@porunai/payments/service';
import { asAdmin, asShopper } from '../lifecycle/history';
import { idempotencyKeyIn } from '../lifecycle/idempotency';
import { isPayable } from '../lifecycle/summary';
import { linkTo } from '../queries/links';
import { serveLoaded, serveOrder } from '../queries/views';
import { checkoutDraft, manualDraft } from './drafts';
import { knownBuyer } from './known-buyer';
import { placeOrder } from './place-order';
import { priceItems, quoteOf } from './quote';

export const placingRoutes: Route[] = [
  route('POST /api/quote', async ({ input: { items, shippingAddress } }) =>
    quoteOf(await priceItems({ items, to: null, pin: null, ...shippingAddress, isByAdmin: false })),
  ),

  route('POST /api/orders', async ({ input, caller, address, header }) => {
    const { order, fresh } = await placeOrder(
      checkoutDraft(input, caller, address, idempotencyKeyIn(header)),
      asShopper(caller),
    );
    return {
      success: true,
      payment: await howToPay(order.id, order.number, isPayable(order), fresh?.payment),
      order: fresh ? serveLoaded(fresh, fresh) : await serveOrder(order),
      inventoryUpdate: { failed: 0, details: [] },
    };
  }),

  route('POST /api/admin/quote', async ({ input: { items, discount, shippingAddress, isCollected } }) => {
    const { to = null, pin = null } = shippingAddress ?? {};
    return quoteOf(
      await priceItems({ items, discount, to: isCollected ? 'collected' : to, pin, isByAdmin: true }),
    );
  }),

  route('POST /api/admin/orders', async ({ input, caller, header }) => {
    const { order } = await placeOrder(manualDraft(input, idempotencyKeyIn(header)), asAdmin(caller));
    return { success: true, order: await serveOrder(order, caller), link: linkTo(order) };
  }),

  route('GET /api/admin/buyer', ({ input }) => knownBuyer(input.phone)),
];
