import { lockAccount, rememberAddress } from '@porunai/accounts/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import { language } from '@porunai/domain/i18n/locale';
import { secondsFromNow } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import type { Caller } from '@porunai/kit/http/routes';
import { createPayment, providerFor, termsFor, type PaymentIntent } from '@porunai/payments/service';
import { reserveDispatchDay, plannedDispatch } from './dispatch-days';
import { assertUnrestricted } from './restrictions';
import { asShopper, recordHistory, SYSTEM } from '../lifecycle/history';
import { assertUnpaidLimit } from '../lifecycle/holds';
import { invoiceAtCheckout } from '../invoicing/issue-documents';
import { insertOrder, placeOnce, type Attempt, type Buyer } from './new-order';
import { notify } from '../notifications/notify';
import { priceItems, assertExpectedTotal, type PricedOrder } from './quote';
import { takeForNewOrder } from '../lifecycle/stock';
import type { OrderRow } from '../tables';
import type { NewOrderParts } from '../queries/views';

type Request = CheckedInput<'POST /api/orders'>;
type Checkout = Attempt & { request: Request; shopper: Caller };

/** `fresh` spares the answer from reading back what was just written. A repeated request lacks it. */
interface Placed {
  order: OrderRow;
  fresh?: NewOrderParts;
}

const ORDERS_PER_SHOPPER: RateLimit = { name: 'orders', limit: 120, perSeconds: 60 * 60 };

/** What the account has proved comes first. A gift's address says nothing of its buyer, or the news would spoil it. */
function buyerOf({ shopper, request: { buyer, gift, shippingAddress } }: Checkout): Buyer {
  const own = gift ? undefined : shippingAddress;
  return {
    buyer_name: shopper.name || (buyer?.name ?? own?.name ?? ''),
    buyer_phone: shopper.phone ?? buyer?.phone ?? own?.phone ?? '',
    buyer_email: shopper.email ?? buyer?.email ?? own?.email ?? null,
    buyer_language: language(),
  };
}

/** The order, its day, its stock, its payment and its messages, together or not at all. */
function writeOrder(checkout: Checkout, priced: PricedOrder): Promise<Placed | undefined> {
  const { request, shopper } = checkout;
  const actor = asShopper(shopper);
  const intent: PaymentIntent = { method: request.paymentMethod, details: request.paymentDetails ?? {} };
  const terms = termsFor(intent, priced.total);
  return inTransaction(async () => {
    const written = await insertOrder(checkout, priced, {
      channel: 'web',
      ...buyerOf(checkout),
      ...plannedDispatch(request.dispatchDate),
      payment_status: terms.isPaidAtOnce ? 'paid' : 'awaiting',
      payment_method: request.paymentMethod,
      hold_until: terms.holdSeconds ? secondsFromNow(terms.holdSeconds) : null,
    });
    if (!written) return undefined;
    // Either locks the account, so one shopper's orders count against the cap one at a time.
    await (request.gift ? lockAccount(shopper.id) : rememberAddress(shopper.id, request.shippingAddress));
    await consumeRateLimit(ORDERS_PER_SHOPPER, shopper.id);
    const { lines } = written;
    const order = await reserveDispatchDay(written.order, request.dispatchDate);
    const history = [await recordHistory({ ...order, payment_status: 'awaiting' }, actor, 'placed')];
    if (terms.isPaidAtOnce) history.push(await recordHistory(order, SYSTEM, 'paid'));
    else await assertUnpaidLimit(order, terms);
    await notify(order, 'placed', { actor, lines });

    // Stock comes late, to hold its rows briefly, but before the payment: nobody pays for what isn't there.
    await takeForNewOrder(order, priced.lines, actor);
    const payment = await createPayment(order.id, terms.provider, intent, order.total);
    const documents = terms.isPaidAtOnce ? await invoiceAtCheckout(order, lines) : undefined;
    return { order, fresh: { lines, history, payment, documents } };
  });
}

export function placeOrder(
  request: Request,
  shopper: Caller,
  idempotencyKey: string | null,
): Promise<Placed> {
  const checkout = { request, shopper, accountId: shopper.id, idempotencyKey };
  const { items, shippingAddress: to } = request;
  return placeOnce(checkout, async () => {
    providerFor(request.paymentMethod);
    const priced = await priceItems({ items, to, pin: to.postalCode, isByAdmin: false });
    assertUnrestricted(priced.lines, priced);
    await assertExpectedTotal(priced, request.totalAmount);
    return writeOrder(checkout, priced);
  });
}
