import { expect, test } from 'vitest';
import { ok } from '../../../support/shop/client.js';
import { placeOrder } from '../../../support/steps/orders.js';
import { expectFailure, statusesOf } from '../../../support/suite.js';
import { orderOf } from './fixture.js';

export function links({ shop, admin, gateway, setTime, entered }) {
  const made = {};
  const statusOf = async ({ holder, path }) => (await holder.get(path)).status;

  test('a private link ends 90 days after its order is delivered or cancelled, for all that it opens', async () => {
    await setTime('2027-05-01T10:00');
    for (const name of ['delivered', 'open', 'owed', 'reopened'])
      made[name] = await entered({ paymentMethod: 'cash' });
    for (const name of ['cancelled', 'owing', 'paying']) made[name] = await entered();
    await setTime('2027-05-03T10:00');
    for (const name of ['delivered', 'owing', 'paying', 'reopened']) await ok(made[name].set('delivered'));
    for (const name of ['cancelled', 'owed']) await ok(made[name].set('cancelled'));
    await ok(made.reopened.set('shipped'));

    const { delivered, cancelled } = made;
    await setTime('2027-08-01T09:59');
    await ok(delivered.act('PUT', '/note', { note: 'A later change moves nothing' }));
    const { linkEndsAt, payments, invoices } = await orderOf(delivered.holder.get(delivered.path));
    expect([linkEndsAt, await statusOf(cancelled)]).toEqual(['2027-08-01T04:30:00.000Z', 200]);

    await setTime('2027-08-01T10:00');
    const { holder, path, order } = delivered;
    const signed = { razorpay_order_id: 'order_1', razorpay_payment_id: 'pay_1', razorpay_signature: 'a' };
    const reads = [
      '',
      '/invoice',
      `/invoices/${invoices[0]._id}`,
      '/credit-notes/1',
      `/payments/${payments[0]._id}/receipt`,
    ];
    expect(
      await statusesOf([
        ...reads.map((end) => holder.get(path + end)),
        holder.post(`${path}/pay`),
        cancelled.holder.post(`${cancelled.path}/reference`, { reference: '909090909090' }),
        holder.post('/api/payments/razorpay/confirm', { orderId: order._id, ...signed }),
      ]),
    ).toEqual(Array(8).fill(410));
    expectFailure(await holder.get(`${path}?lang=ta`), 410, 'LINK_ENDED', expect.stringContaining('இணைப்பு'));
    expect((await delivered.read()).hasLinkEnded).toBe(true);
    await ok((await shop.shopper(order.userId.phone.slice(-10))).get(path));
  });

  test('a link goes on working while its order is open, or money is owed either way', async () => {
    const { open, reopened, owed, owing, paying } = made;
    expect(await Promise.all([open, reopened, owed, owing].map(statusOf))).toEqual([200, 200, 200, 200]);
    await ok(owing.pay());
    const { refund } = await ok(owed.takeBack([], owed.order.total));
    expect(await statusOf(owed)).toBe(200);
    await ok(owed.act('POST', `/refunds/${refund._id}/paid`));
    expect([await statusOf(owing), await statusOf(owed)]).toEqual([410, 410]);

    const { payment } = await ok(paying.holder.post(`${paying.path}/pay`, { paymentMethod: 'card' }));
    await ok(gateway.razorpay.webhook(shop, gateway.razorpay.pay(payment.providerOrderId)));
    expect((await orderOf(paying.holder.get(paying.path))).paymentStatus).toBe('paid');
    await setTime('2027-08-02T10:00');
    expect(await statusOf(paying)).toBe(410);
  });

  test('a new link ends the old one, and works for 90 days on an old order', async () => {
    const renewed = async (it) => {
      const { link } = await ok(it.act('POST', '/link'));
      expect((await shop.inbox(it.order.userId.phone))[0].link).toBe(link);
      expect(await statusOf(it)).toBe(404);
      return { ...it, holder: shop.as(link.split('/').at(-1)) };
    };
    const both = [await renewed(made.delivered), await renewed(made.open)];
    await setTime('2027-10-31T09:59');
    expect(await Promise.all(both.map(statusOf))).toEqual([200, 200]);
    await setTime('2027-10-31T10:00');
    expect(await Promise.all(both.map(statusOf))).toEqual([410, 200]);
    const { order } = await placeOrder(shop);
    expectFailure(await admin.post(`/api/orders/${order._id}/link`), 409, 'NO_LINK');
  });
}
