import { consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import { callbackKeyOf } from '@porunai/kit/http/order-links';
import { route, type Route } from '@porunai/kit/http/routes';
import { reportFromBrowser, reportFromWebhook, howToPay, notPayable } from '@porunai/payments/service';
import { keepLinkWhilePaying } from '../changes/link';
import { asShopper, asStaff, SYSTEM } from '../lifecycle/history';
import { keyedRequest } from '../lifecycle/idempotency';
import { rejectBankReference, submitBankReference } from './bank-references';
import { choosePayment, confirmPayment, recordPayment } from './payments';
import { findOrder, findOwnOrder } from '../queries/orders';
import { answerCallback } from './callback';
import { applyGatewayReport } from './ledger';
import { shareTransfer } from './transfers';
import { isPayable } from '../lifecycle/summary';
import { listBalances, unpaidOrderOf } from '../queries/balances';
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
    if (caller.link) await keepLinkWhilePaying(found);
    const order = method ? await choosePayment(found.id, { method, details }, { actor: SYSTEM }) : found;
    const payment = await howToPay(order.id, order.number, isPayable(order));
    const callbackKey = caller.link && payment.providerOrderId && callbackKeyOf(order.id, order.link_version);
    return {
      payment: { ...payment, callbackKey },
      order: await serveOrder(order, caller),
    };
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
    await applyGatewayReport(
      await reportFromBrowser(id, input.razorpay_payment_id, input.razorpay_signature),
    );
    return { order: await serveOrder(await findOrder(id, caller), caller) };
  }),

  route('POST /api/payments/razorpay/callback', async ({ input }) => ({
    location: await answerCallback(input),
  })),

  route('POST /api/payments/razorpay/webhook', async ({ input, header }) => {
    await applyGatewayReport(reportFromWebhook(input.body, header('X-Razorpay-Signature') ?? ''), false);
    return { success: true };
  }),

  route('POST /api/orders/:id/payment/confirm', async ({ input, caller }) => ({
    order: await serveOrder(await confirmPayment(input.id, input.reference, asStaff(caller)), caller),
  })),

  route('POST /api/orders/:id/payment/record', async ({ input: { id, ...payment }, caller, header }) => ({
    order: await serveOrder(
      await recordPayment(id, payment, { actor: asStaff(caller) }, keyedRequest(header, 'payment', payment)),
      caller,
    ),
  })),

  route('POST /api/orders/:id/payment/refuse', async ({ input, caller }) => ({
    order: await serveOrder(await rejectBankReference(input.id, input.reference, asStaff(caller)), caller),
  })),

  route('GET /api/admin/balances', ({ input }) => listBalances(input)),

  route('POST /api/admin/transfers', async ({ input, caller, header }) => ({
    orders: (await shareTransfer(input, asStaff(caller), keyedRequest(header, 'transfer', input))).map(
      unpaidOrderOf,
    ),
  })),
];
