import type { Refund } from '@porunai/domain/api/orders/order-parts/money';
import { toPaise, toRupees } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { newId } from '@porunai/kit/db/ids';
import { notSignedIn } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { refundIdsWithKey } from '@porunai/payments/service';
import { asShopper, asStaff } from '../lifecycle/history';
import { hashOf, keyedRequest } from '../lifecycle/idempotency';
import { findOrder, findOwnOrder } from '../queries/orders';
import { serveOrder } from '../queries/views';
import { cancelByShopper, keepRest, markRefundPaid, refundByAdmin, retryRefund } from './refunds';

/** Money that goes back through several payments is answered as one refund, by the part that is least far along. */
function asOne(parts: Refund[]): Refund | undefined {
  const main =
    parts.find(({ status }) => status === 'owed') ??
    parts.find(({ status }) => status === 'sending') ??
    parts[0];
  return main && { ...main, amount: toRupees(sumOf(parts, ({ amount }) => toPaise(amount))) };
}

export const refundRoutes: Route[] = [
  route('POST /api/orders/:id/cancel', async ({ input, caller }) => {
    const { id, channel } = await findOwnOrder(input.id, caller);
    if (caller.link && channel !== 'web') throw notSignedIn();
    await cancelByShopper(id, asShopper(caller), input.onlyIfUnpaid);
    return { order: await serveOrder(await findOrder(id, caller)) };
  }),

  route('POST /api/orders/:id/refunds', async ({ input, caller, header }) => {
    const what = ['refund', input.amount, input.lines];
    // The refund's rows are found again by its key, so one that came without a key is given one.
    const request = keyedRequest(header, ...what) ?? { key: newId(), hash: hashOf(what) };
    await refundByAdmin(input, asStaff(caller), request);
    const ids = await refundIdsWithKey(input.id, request.key);
    const order = await serveOrder(await findOrder(input.id, caller), caller);
    return { order, refund: asOne(order.refunds.filter(({ _id }) => ids.includes(_id))) };
  }),

  route('POST /api/orders/:id/refunds/:refundId/paid', async ({ input, caller }) => {
    await markRefundPaid(input, asStaff(caller));
    return { order: await serveOrder(await findOrder(input.id, caller), caller) };
  }),

  route('POST /api/orders/:id/refunds/:refundId/retry', async ({ input, caller }) => {
    await retryRefund(input.id, input.refundId);
    return { order: await serveOrder(await findOrder(input.id, caller), caller) };
  }),

  route('POST /api/orders/:id/keep-rest', async ({ input, caller }) => ({
    order: await serveOrder(await keepRest(input.id, input.amount, asStaff(caller)), caller),
  })),
];
