import { formatMessage } from '@porunai/domain/i18n/messages';
import { consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import { notFound, ApiError } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { paymentsFromBrowser, paymentsFromWebhook, howToPay, notPayable } from '@porunai/payments/service';
import { asAdmin, asShopper } from '../lifecycle/history';
import { idempotencyKeyIn } from '../placing/idempotency';
import {
  choosePayment,
  confirmPayment,
  submitBankReference,
  receivePayments,
  recordPayment,
  rejectBankReference,
} from './payments';
import { findOrder, findOwnOrder } from '../queries/orders';
import { cancelByShopper, markRefundPaid, refundByAdmin, retryRefund } from './refunds';
import { isPayable } from '../lifecycle/state';
import { serveOrder } from '../queries/views';

/** Each one mails the admin. */
const REFERENCES: RateLimit = { name: 'references', limit: 20, perSeconds: 60 * 60 };

const CHOICES: RateLimit = { name: 'choices of payment', limit: 60, perSeconds: 60 * 60 };

export const paymentRoutes: Route[] = [
  route('POST /api/orders/:id/pay', async ({ input, caller }) => {
    const found = await findOwnOrder(input.id, caller);
    if (!isPayable(found)) throw notPayable();
    const { paymentMethod: method, paymentDetails: details = {} } = input;
    if (method) await consumeRateLimit(CHOICES, caller.id);
    const order = method ? await choosePayment(found.id, { method, details }) : found;
    return {
      payment: await howToPay(order.id, order.number, isPayable(order)),
      order: await serveOrder(order, caller),
    };
  }),

  route('POST /api/orders/:id/cancel', async ({ input, caller }) => {
    const { id } = await findOwnOrder(input.id, caller);
    await cancelByShopper(id, asShopper(caller), input.onlyIfUnpaid);
    return { order: await serveOrder(await findOrder(id, caller)) };
  }),

  route('POST /api/orders/:id/reference', async ({ input, caller }) => {
    const { id } = await findOwnOrder(input.id, caller);
    await consumeRateLimit(REFERENCES, caller.id);
    return {
      order: await serveOrder(await submitBankReference(id, input.reference, asShopper(caller)), caller),
    };
  }),

  route('POST /api/payments/razorpay/confirm', async ({ input, caller }) => {
    const { id } = await findOwnOrder(input.orderId, caller);
    await receivePayments(await paymentsFromBrowser(id, input.razorpay_payment_id, input.razorpay_signature));
    return { order: await serveOrder(await findOrder(id, caller), caller) };
  }),

  route('POST /api/payments/razorpay/webhook', async ({ input, header }) => {
    await receivePayments(await paymentsFromWebhook(input.body, header('X-Razorpay-Signature') ?? ''));
    return { success: true };
  }),

  route('POST /api/orders/:id/payment/confirm', async ({ input, caller }) => ({
    order: await serveOrder(await confirmPayment(input.id, input.reference, asAdmin(caller))),
  })),

  route('POST /api/orders/:id/payment/record', async ({ input, caller }) => ({
    order: await serveOrder(await recordPayment(input.id, input, asAdmin(caller)), caller),
  })),

  route('POST /api/orders/:id/payment/refuse', async ({ input, caller }) => ({
    order: await serveOrder(await rejectBankReference(input.id, input.reference, asAdmin(caller))),
  })),

  route('POST /api/orders/:id/refunds', async ({ input, caller, header }) => {
    const key = idempotencyKeyIn(header);
    if (!key) throw new ApiError(400, 'INVALID', formatMessage('refund.key'));
    const refundId = await refundByAdmin({ ...input, key }, asAdmin(caller));
    const order = await serveOrder(await findOrder(input.id, caller));
    const refund = order.refunds.find(({ _id }) => _id === refundId);
    if (!refund) throw notFound('refund.notFound');
    return { order, refund };
  }),

  route('POST /api/orders/:id/refunds/:refundId/paid', async ({ input, caller }) => {
    await markRefundPaid(input, asAdmin(caller));
    return { order: await serveOrder(await findOrder(input.id, caller)) };
  }),

  route('POST /api/orders/:id/refunds/:refundId/retry', async ({ input, caller }) => {
    await retryRefund(input.id, input.refundId);
    return { order: await serveOrder(await findOrder(input.id, caller)) };
  }),
];
