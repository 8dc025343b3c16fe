import type { CheckedInput } from '@porunai/domain/api/contract';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { now } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { offeredProviders, createPayment } from '@porunai/payments/service';
import { adminsDispatch } from './dispatch-days';
import { setStatus } from '../fulfilment/status';
import { assertUnrestricted } from './restrictions';
import { recordHistory, type Actor } from '../lifecycle/history';
import { insertOrder, placeOnce, UNNAMED, type Attempt } from './new-order';
import { notify } from '../notifications/notify';
import { choosePayment, recordPayment } from '../payments/payments';
import { priceItems, assertExpectedTotal, type PricedOrder } from './quote';
import { takeForNewOrder } from '../lifecycle/stock';
import type { OrderRow, SoldLine } from '../tables';

type Request = CheckedInput<'POST /api/admin/orders'>;

/** Every manual order starts unpaid. Money that came with it then arrives as any other would. */
async function takePayment(
  order: OrderRow,
  lines: SoldLine[],
  request: Request,
  actor: Actor,
): Promise<OrderRow> {
  const { paymentMethod: method, paymentDetails: details, reference } = request;
  if (method === 'cash' || method === 'bank') return recordPayment(order.id, { method, reference }, actor);
  if (method && details && offeredProviders()[method] === 'test')
    return choosePayment(order.id, { method, details });
  await notify(order, 'placed', { actor, lines });
  return order;
}

async function writeOrder(
  attempt: Attempt & { request: Request },
  priced: PricedOrder,
  actor: Actor,
): Promise<{ order: OrderRow } | undefined> {
  const { request } = attempt;
  const { buyer, channel, paymentMethod = 'upi', shippingAddress } = request;
  const method = paymentMethod === 'cash' || paymentMethod === 'bank' ? 'upi' : paymentMethod;
  const isOffTheShelf = channel === 'counter' && !shippingAddress;
  const written = await insertOrder(attempt, priced, {
    channel,
    buyer_name: buyer?.name ?? UNNAMED,
    buyer_phone: buyer?.phone ?? '',
    buyer_email: buyer?.email ?? ((!request.gift && shippingAddress?.email) || null),
    buyer_language: buyer?.language ?? 'en',
    ...(await adminsDispatch(request.dispatchDate ?? (isOffTheShelf ? indiaDay(now()) : undefined))),
    payment_status: 'awaiting',
    payment_method: method,
    hold_until: null,
    note: request.note ?? null,
  });
  if (!written) return undefined;
  const { order, lines } = written;
  await recordHistory(order, actor, 'placed');
  await takeForNewOrder(order, priced.lines, actor);
  await createPayment(order.id, method === 'cod' ? 'cod' : 'shop', { method, details: {} }, order.total);
  const settled = await takePayment(order, lines, request, actor);
  return {
    order: request.isHandedOver ? await setStatus({ id: order.id, status: 'delivered' }, actor) : settled,
  };
}

/** An order by phone, by WhatsApp or at the counter. It keeps its stock until it is paid or the admin cancels it. */
export function placeManualOrder(
  request: Request,
  actor: Actor,
  idempotencyKey: string | null,
): Promise<{ order: OrderRow }> {
  const attempt = { request, accountId: null, idempotencyKey };
  const { items, shippingAddress: to } = request;
  return placeOnce(attempt, async () => {
    const priced = await priceItems({
      items,
      to: to ?? 'collected',
      pin: to?.postalCode ?? null,
      isByAdmin: true,
    });
    if (!request.despiteLimits) assertUnrestricted(priced.lines, priced);
    await assertExpectedTotal(priced, request.totalAmount);
    return inTransaction(() => writeOrder(attempt, priced, actor));
  });
}
