import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { checkBooks } from '../../support/shop/audit.js';
import { ok } from '../../support/shop/client.js';
import { gatewaySteps, placeOrder, withRazorpay } from '../../support/steps/orders.js';
import { sharedShop } from '../../support/shop/shared-shop.js';
import { DEFAULT_DATABASES } from '../../support/suite.js';
import { until } from '../../support/waiting.js';
import { callback } from './books/callback.js';
import { comparison } from './books/comparison.js';
import { oddPayments } from './books/odd-payments.js';
import { refundEvents } from './books/refund-events.js';

const SHELF = 6;
const STEPS = [
  'order',
  'order',
  'pay',
  'pay',
  'expire',
  'cancel',
  'adminCancels',
  'reopen',
  'ship',
  'refund',
];
const paise = (rupees) => Math.round(rupees * 100);
const total = (list, amountOf) => list.reduce((sum, item) => sum + amountOf(item), 0);

withRazorpay('the books', 'postgres', (shop, gateway) => {
  test('after every step of random orders, payments, expiries, cancellations and refunds, units and paise add up', async () => {
    const { razorpay } = gateway;
    const admin = await shop.admin();
    let keys = 0;
    const step = fc.record({
      name: fc.constantFrom(...STEPS),
      which: fc.nat(9),
      size: fc.integer({ min: 1, max: 3 }),
    });

    async function run(steps) {
      // The run before may have ended with holds running out, which the shop's memory follows a moment later.
      await shop.process.runJobs('Following changes');
      const { sku } = await shop.stock('seedai', SHELF);
      const placed = [];
      const readAll = () => Promise.all(placed.map((it) => it.read()));
      for (const { name, which, size } of [{ name: 'order', size: 2 }, ...steps]) {
        const it = placed[which % placed.length];
        const answer = await {
          order: () =>
            placeOrder(shop, { quantity: size }).then(
              (made) => void placed.push(made),
              (error) => void expect(error.message).toContain('OUT_OF_STOCK'),
            ),
          pay: () => razorpay.webhook(shop, razorpay.pay(it.payment.providerOrderId)),
          expire: () =>
            shop
              .wait(900)
              .then(() =>
                until('the holds', async () => !(await readAll()).some((order) => order.holdUntil)),
              ),
          cancel: () => it.cancel(),
          adminCancels: () => it.set('cancelled'),
          reopen: () => it.set('pending'),
          ship: () => it.set('shipped'),
          refund: () => it.refund(size * 60.05, `key-${++keys}`),
        }[name]();
        expect([undefined, 200, 201, 409]).toContain(answer?.status);
        const orders = await until('refunds to be sent', async () => {
          const all = await readAll();
          return all.every(({ refunds }) => refunds.every(({ status }) => status === 'paid')) && all;
        });

        const [{ quantity }] = await shop.sql(`select quantity from inventory_stock where sku = '${sku}'`);
        const holding = orders.filter(
          (order) => order.status !== 'cancelled' || order.history.some(({ status }) => status === 'shipped'),
        );
        expect(quantity + total(holding, (order) => order.items[0].quantity)).toBe(SHELF);
        for (const [index, order] of orders.entries()) {
          const made = [...razorpay.payments.values()].filter(
            (one) => one.order_id === placed[index].payment.providerOrderId,
          );
          const [cameIn, wentBack] = [
            total(made, ({ amount }) => amount),
            total(made, ({ id }) => razorpay.refundedOf(id)),
          ];
          expect([paise(order.paidAmount), paise(order.refundedAmount)]).toEqual([cameIn, wentBack]);
          expect(cameIn - wentBack).toBeLessThanOrEqual(paise(order.total));
          if (order.status === 'cancelled') expect(paise(order.owedAmount)).toBe(cameIn - wentBack);
        }
      }
      // So that no hold of this run ends in the next.
      for (const order of await readAll())
        if (order.holdUntil)
          await ok(admin.patch(`/api/orders/${order._id}/status`, { status: 'cancelled' }));
    }
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 12 }), run), {
      seed: 6,
      numRuns: 6,
      endOnFailure: true,
    });
  });

  // These share the shop, which saves a start for each.
  describe('at Razorpay', () => {
    const steps = { shop, gateway, ...gatewaySteps(shop, gateway) };
    beforeAll(async () => {
      await shop.process.runJobs('Following changes');
      await shop.stock('seedai', 1000);
    });
    describe('payments that do not fit', () => oddPayments(steps));
    describe('refunds and disputes', () => refundEvents(steps));
    describe('the way back inside an app', () => callback(steps));
    describe('the comparison', () => comparison(steps));
  });
});

test.each(DEFAULT_DATABASES)(
  'the check command names each thing that does not add up, and fails: %s',
  async (database) => {
    const shop = await sharedShop(database);
    const card = { paymentMethod: 'card', paymentDetails: { cardLast4: '4242' } };
    const [unpaid, cancelled, short, sent] = [
      await placeOrder(shop, card),
      await placeOrder(shop, card),
      await placeOrder(shop, card),
      await placeOrder(shop, card),
    ].map(({ order }) => order);
    const { sku } = unpaid.items[0];
    await ok((await shop.admin()).patch(`/api/orders/${sent._id}/status`, { status: 'shipped' }));
    await shop.release();
    await shop.sql('update order_shipment_lines set quantity = 3');
    await shop.sql(`update inventory_stock set quantity = 7 where sku = '${sku}'`);
    await shop.sql(`update payments set status = 'awaiting' where reference = '${unpaid._id}'`);
    await shop.sql(
      `update orders set status = 'cancelled', payment_status = 'refund_due' where id = '${cancelled._id}'`,
    );
    await shop.sql(`update payments set amount = 100 where reference = '${short._id}'`);
    expect(await checkBooks(shop.settings, ['npm', 'run', '--silent', 'check'])).toEqual({
      code: 1,
      output: [
        `Pack ${sku} has 7 in stock, but its ledger adds up to 42.`,
        `Order ${unpaid.orderNumber}: it is marked paid, but its payments say awaiting.`,
        `Order ${cancelled.orderNumber}: what lists and reports show of it is out of date (sales, to_pack, to_refund).`,
        `Order ${cancelled.orderNumber}: it should hold 0 of pack ${sku}, but the ledger says 2.`,
        `Order ${short.orderNumber}: it is marked paid, but its payments say part_paid.`,
        `Order ${short.orderNumber}: its buyer is asked for ₹0, not ₹199.`,
        `Order ${sent.orderNumber}: more of pack ${sku} is sent or refunded than was ordered.`,
        'Orders checked: 4. Faults: 7.\n',
      ].join('\n'),
    });
  },
);
