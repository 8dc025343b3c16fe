import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { ok } from '../shop/client.js';
import { startRazorpay } from '../services/razorpay.js';
import { restart, sharedShop } from '../shop/shared-shop.js';
import { DATABASES } from '../shop/shop.js';
import { matrix } from '../suite.js';
import { until } from '../waiting.js';

/** Places an order for a new shopper, and gives the ways to act on it. */
export async function placeOrder(shop, { slug = 'seedai', quantity = 2, shopper, key, ...more } = {}) {
  shopper ??= await shop.shopper();
  const items = [{ sku: (await shop.pack(slug)).sku, quantity }];
  const { order, payment } = await ok(
    shopper.order(items, { paymentDetails: undefined, ...more }, key && { 'Idempotency-Key': key }),
  );
  const path = `/api/orders/${order._id}`;
  const read = async () => (await ok(shop.as(shopper.token).get(path))).order;
  const asAdmin = async (method, end, body, headers) =>
    shop.as((await shop.admin()).token).send(method, path + end, body, headers);
  return {
    shopper,
    order,
    payment,
    path,
    read,
    asAdmin,
    becomes: (paymentStatus) =>
      until(`the order to be ${paymentStatus}`, async () => (await read()).paymentStatus === paymentStatus),
    cancel: () => shopper.post(`${path}/cancel`),
    set: (status) => asAdmin('PATCH', '/status', { status }),
    refund: (amount, refundKey) =>
      asAdmin(
        'POST',
        '/refunds',
        { amount, reason: 'Broken' },
        refundKey && { 'Idempotency-Key': refundKey },
      ),
    news: async () =>
      (await shop.inbox(shopper.phone))
        .filter(({ code }) => !code)
        .map(({ subject }) => subject.split(`${order.orderNumber} `)[1])
        .reverse(),
    adminNews: async () =>
      (await shop.inbox('admin@example.com'))
        .filter(({ subject }) => subject.includes(order.orderNumber))
        .map(({ subject }) => subject.split(`${order.orderNumber} `)[1])
        .reverse(),
  };
}

/** The steps of paying through the stand-in. */
export function gatewaySteps(shop, gateway) {
  async function placed(more) {
    const { razorpay } = gateway;
    const it = await placeOrder(shop, more);
    const confirm = (signed) =>
      it.shopper.post('/api/payments/razorpay/confirm', { orderId: it.order._id, ...signed });
    const pay = (change) => razorpay.pay(it.payment.providerOrderId, change);
    const hook = (payment, how) => razorpay.webhook(shop, payment, how);
    return { ...it, razorpay, confirm, pay, hook };
  }
  async function paid(more, change) {
    const it = await placed(more);
    const made = it.pay(change);
    await ok(it.hook(made));
    return { ...it, made };
  }
  const onList = async (method, end, body, headers) =>
    (await shop.admin()).send(method, `/api/admin/payment-issues${end}`, body, headers);
  return {
    placed,
    paid,
    onList,
    act: ({ _id }, action, body, headers) => onList('POST', `/${_id}/${action}`, body, headers),
    issuesOf: async ({ id }, status = 'open') =>
      (await ok(onList('GET', `?limit=100&status=${status}`))).issues.filter(
        ({ paymentId }) => paymentId === id,
      ),
    tell: (entity, status) => ok(gateway.razorpay.tell(shop, entity, status)),
  };
}

/**
 * Runs some tests against a shop with Razorpay's stand-in: on the `usual` database, and on both before a release. Its clock
 * stands still until `shop.wait` moves it, so no job acts before a test wants it to. At the end the books must balance.
 */
export function withRazorpay(title, usual, tests) {
  describe.each(matrix(DATABASES, [usual]))(`${title}, on %s`, (database) => {
    const [shop, gateway] = [{}, {}];
    let time = Date.now();
    shop.wait = (seconds) => shop.process.setClock((time += seconds * 1000));
    shop.crash = async (whileDown) => {
      await shop.process.stop('SIGKILL');
      await whileDown();
      await restart(shop);
    };
    beforeAll(async () => {
      gateway.razorpay = Object.assign(await startRazorpay(), { now: () => time });
      Object.assign(shop, await sharedShop(database, gateway.razorpay.settings));
      await shop.wait(0);
    });
    afterEach(() => void Object.assign(gateway.razorpay, { trouble: null, refundStatus: 'processed' }));
    afterAll(async () => {
      const books = await shop.process.auditBooks();
      await shop.release();
      gateway.razorpay.stop();
      expect(books.faults).toEqual([]);
      expect(shop.process.output).not.toMatch(new RegExp(['failed:', ...gateway.razorpay.secrets].join('|')));
    });
    tests(shop, gateway, database);
  });
}
