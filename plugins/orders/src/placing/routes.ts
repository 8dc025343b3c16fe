import { callerOf } from '@porunai/accounts/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import type { Quote } from '@porunai/domain/api/orders/quotes';
import { pin as wholePin } from '@porunai/domain/delivery/address';
import { notFound } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { resolveDestination } from '@porunai/kit/places/addresses';
import { placesOfPin } from '@porunai/kit/places/pins';
import { howToPay } from '@porunai/payments/service';
import { refusalsOfPhone } from '../cash-on-delivery/refused-parcels';
import { guesserOf, staffGuesserOf } from '../coupons/redeem';
import { assertUseLeft, type Customer } from '../coupons/uses';
import { asShopper, asStaff, GUEST } from '../lifecycle/history';
import { idempotencyKeyIn } from '../lifecycle/idempotency';
import { isPayable } from '../lifecycle/summary';
import { linkTo } from '../queries/links';
import { serveLoaded, serveOrder } from '../queries/views';
import { resolveRecipients } from '../recipients/pricing';
import { checkoutDraft, manualDraft } from './drafts';
import { knownBuyer } from './known-buyer';
import { placeOrder } from './place-order';
import { priceItems, quoteOf, type DayWish, type PricedOrder, type QuoteRequest } from './quote';
import { assertWithinDiscountLimit } from './staff-limits';

function shipToIn({
  shippingAddress,
  isCollected,
  paymentMethod,
  recipients,
}: CheckedInput<'POST /api/quote'>): Pick<QuoteRequest, 'to' | 'pin' | 'recipients' | 'isCashOnDelivery'> {
  const { to = null, pin = null } = shippingAddress ?? {};
  return {
    pin,
    recipients: resolveRecipients(recipients),
    isCashOnDelivery: paymentMethod === 'cod',
    to: isCollected ? 'collected' : to && resolveDestination(to, pin, 'shippingAddress'),
  };
}

async function quoteFor(priced: PricedOrder, wish: DayWish, customer: Customer = {}): Promise<Quote> {
  if (priced.coupon) await assertUseLeft(priced.coupon, customer);
  return quoteOf(priced, wish);
}

export const placingRoutes: Route[] = [
  route('GET /api/pins/:pin', ({ input }) => {
    const [main, ...others] = placesOfPin(wholePin.safeParse(input.pin).data ?? '');
    if (!main) throw notFound('address.pinUnknown');
    return { ...main, others };
  }),

  route('POST /api/quote', async ({ input, token, address }) => {
    const { items, couponCode } = input;
    // Only a coupon makes it matter who asks.
    const shopper = (couponCode && (await callerOf(token))) || undefined;
    const guesser = guesserOf(shopper?.id, address);
    const priced = await priceItems({ items, couponCode, guesser, ...shipToIn(input), isByAdmin: false });
    return quoteFor(priced, input, shopper);
  }),

  route('POST /api/orders', async ({ input, caller, address, header }) => {
    const { order, fresh } = await placeOrder(
      checkoutDraft(input, caller, address, idempotencyKeyIn(header)),
      caller ? asShopper(caller) : GUEST,
    );
    return {
      success: true,
      payment: await howToPay(order.id, order.number, isPayable(order), fresh?.payment),
      order: fresh ? serveLoaded(fresh, fresh) : await serveOrder(order),
      link: caller ? undefined : linkTo(order),
      inventoryUpdate: { failed: 0, details: [] },
    };
  }),

  route('POST /api/admin/quote', async ({ input, caller }) => {
    const { items, discount, couponCode } = input;
    const guesser = staffGuesserOf(caller);
    const priced = await priceItems({
      items,
      discount,
      couponCode,
      guesser,
      ...shipToIn(input),
      isByAdmin: true,
    });
    assertWithinDiscountLimit(priced, caller);
    return quoteFor(priced, input);
  }),

  route('POST /api/admin/orders', async ({ input, caller, header }) => {
    const { order } = await placeOrder(manualDraft(input, idempotencyKeyIn(header)), asStaff(caller));
    return { success: true, order: await serveOrder(order, caller), link: linkTo(order) };
  }),

  route('GET /api/admin/buyer', async ({ input }) => ({
    ...(await knownBuyer(input.phone)),
    refusedParcels: (await refusalsOfPhone(input.phone)) || undefined,
  })),
];
