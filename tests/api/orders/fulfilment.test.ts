import { expect, test } from 'vitest';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { expectFailure, onEachDatabase } from '../../support/suite.js';

onEachDatabase('the admin and an order', (shop) => {
  async function placed(slug, more) {
    const shopper = await shop.shopper();
    const { order } = await ok(shopper.order([{ sku: (await shop.pack(slug)).sku, quantity: 2 }], more));
    const admin = await shop.admin();
    return {
      shopper,
      order,
      set: (status, trackingNumber, expectedStatus) =>
        admin.patch(`/api/orders/${order._id}/status`, { status, trackingNumber, expectedStatus }),
      read: async () => (await ok(shopper.get(`/api/orders/${order._id}`))).order,
    };
  }
  const numbersFound = async (query) =>
    (await ok((await shop.admin()).get(`/api/orders?all=true&${query}`))).orders.map(
      (order) => order.orderNumber,
    );

  test('shipping shows to the shopper, is in the history, and is told once', async () => {
    const { shopper, set, read } = await placed('seedai');
    await Promise.all([ok(set('shipped', 'ET1IN')), ok(set('shipped', 'ET1IN'))]);
    const order = await read();
    expect(order).toMatchObject({
      status: 'shipped',
      trackingNumber: 'ET1IN',
      shippedAt: expect.any(String),
    });
    expect(order.deliveredAt).toBeUndefined();
    expect(order.history.slice(2)).toMatchObject([
      { event: 'status', status: 'shipped', by: 'admin' },
      { event: 'tracking', note: 'ET1IN' },
    ]);
    expect((await shop.inbox(shopper.phone)).filter(({ text }) => text.includes('shipped'))).toMatchObject([
      { text: expect.stringContaining('ET1IN') },
    ]);
    expect((await ok(set('delivered'))).order).toMatchObject({
      trackingNumber: 'ET1IN',
      shippedAt: order.shippedAt,
      deliveredAt: expect.any(String),
    });
  });

  test('cancelling returns the stock once, and reopening takes it again or is refused', async () => {
    const { set, read } = await placed('thattai');
    await Promise.all([1, 2, 3].map(() => ok(set('cancelled'))));
    expect([await shop.stockOf('thattai'), (await read()).paymentStatus]).toEqual([50, 'refund_due']);

    await shop.stock('thattai', 1);
    expectFailure(await set('processing'), 409, 'OUT_OF_STOCK');
    expect((await read()).status).toBe('cancelled');
    await shop.stock('thattai', 2);
    expect((await ok(set('processing'))).order.paymentStatus).toBe('paid');
    expect(await shop.stockOf('thattai')).toBe(0);
  });

  test('an order that was ever shipped is not restocked', async () => {
    const { set } = await placed('athirasam');
    for (const status of ['shipped', 'pending', 'cancelled', 'processing']) {
      await ok(set(status));
      expect(await shop.stockOf('athirasam'), status).toBe(48);
    }
  });

  test('a change made from a stale list is refused', async () => {
    const { set, read } = await placed('seedai');
    await ok(set('cancelled', undefined, 'pending'));
    expectFailure(await set('shipped', undefined, 'pending'), 409, 'ORDER_MOVED');
    expect(await read()).toMatchObject({ status: 'cancelled', paymentStatus: 'refund_due' });
  });

  test('the buyer’s latest message is never left untrue', async () => {
    const { shopper, set } = await placed('seedai');
    const latestAfter = (...change) =>
      ok(set(...change)).then(async () => (await shop.inbox(shopper.phone))[0].text);
    expect(await latestAfter('cancelled')).toContain('We will refund ₹200');
    expect(await latestAfter('pending')).toContain('no longer cancelled');
    expect(await latestAfter('shipped', 'WRONG1')).toContain('WRONG1');
    expect(await latestAfter('shipped', 'RIGHT2')).toContain('RIGHT2');
    expect((await ok(set('shipped', ''))).order.trackingNumber).toBe('RIGHT2');
    expect((await ok(set('shipped', null))).order.trackingNumber).toBeUndefined();
  });

  test('an unknown status or order is refused', async () => {
    expectFailure(await (await placed('seedai')).set('lost'), 400, 'INVALID');
    expectFailure(
      await (await shop.admin()).patch('/api/orders/none/status', { status: 'shipped' }),
      404,
      'NOT_FOUND',
    );
  });

  test('the admin finds an order by its number, name, phone or tracking number', async () => {
    const { shopper, order, set } = await placed('seedai', {
      shippingAddress: { ...ADDRESS, name: '100% Test_Name' },
    });
    await ok(set('processing', 'Blue-77'));
    for (const words of [
      order.orderNumber,
      `#${order.orderNumber.toLowerCase()}`,
      'test_NAME',
      '%',
      `+91 ${shopper.phone}`,
      'blue-7',
    ]) {
      expect(await numbersFound(`search=${encodeURIComponent(words)}`), words).toEqual([order.orderNumber]);
    }
    expect(await numbersFound('search=blue-7&status=pending')).toEqual([]);
  });

  test('a shopper’s orders come newest first, five to a page', async () => {
    const { shopper, order } = await placed('kadambur-poli');
    const numbers = [order.orderNumber];
    while (numbers.length < 7) numbers.unshift((await ok(shopper.order(order.items))).order.orderNumber);
    const [first, second] = [
      await ok(shopper.get('/orders?status=all')),
      await ok(shopper.get('/orders?page=2')),
    ];
    expect(first.pagination).toMatchObject({ totalOrders: 7, totalPages: 2 });
    expect([first, second].map(({ orders }) => orders.map(({ orderNumber }) => orderNumber))).toEqual([
      numbers.slice(0, 5),
      numbers.slice(5),
    ]);
  });

  test('“today” begins at midnight in India', async () => {
    const midnight = new Date(
      `${new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10)}T00:00+05:30`,
    ).getTime();
    await shop.process.setClock(midnight - 600_000);
    await placed('seedai');
    await shop.process.setClock(midnight + 600_000);
    const { order } = await placed('seedai');
    expect(await numbersFound('date=today')).toEqual([order.orderNumber]);
  });
});
