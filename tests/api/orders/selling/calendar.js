import { expect, test } from 'vitest';
import { ok } from '../../../support/shop/client.js';
import { pagesOf } from '../../../support/files/documents.js';
import { placeOrder } from '../../../support/steps/orders.js';
import { expectFailure } from '../../../support/suite.js';

export function calendar({ shop, gateway, admin, setTime, some, quote, enter, entered, withSettings }) {
  const RULES = {
    processingDays: { min: 0, max: 1 },
    closedWeekdays: [0],
    closedDays: ['2027-01-14', '2027-01-15'],
    cutOffTime: '14:00',
  };

  test('the quote’s day follows the cut-off and the closed days, and a shopper gets the day they saw or is told', async () => {
    await withSettings(RULES, async () => {
      await setTime('2027-01-13T13:59');
      const shopper = await shop.shopper();
      const seen = await quote();
      expect([seen.dispatchDate, ...seen.laterDates.slice(0, 2)]).toEqual([
        '2027-01-13',
        '2027-01-16',
        '2027-01-18',
      ]);
      await setTime('2027-01-13T14:00');
      for (const dispatchDate of [seen.dispatchDate, '2027-01-14', '2028-01-03']) {
        const refused = await shopper.order(some(), { dispatchDate });
        expectFailure(refused, 409, 'DATE_CHANGED');
        expect(refused.body.dispatchDate).toBe('2027-01-16');
      }
      const { order } = await ok(shopper.order(some()));
      expect([order.dispatchDate, order.isBookedAhead]).toEqual(['2027-01-16', undefined]);

      const later = await placeOrder(shop, { dispatchDate: '2027-01-20' });
      await ok(later.asAdmin('POST', '/payment/record', { method: 'cash' }));
      expect(later.order).toMatchObject({ dispatchDate: '2027-01-20', isBookedAhead: true });
      const early = await ok(
        admin.post('/api/fulfilment/status', { status: 'shipped', orders: [{ id: later.order._id }] }),
      );
      expect(early.failures[0].message).toContain('later day');
      await ok(later.asAdmin('PUT', '/dispatch-date', { dispatchDate: '2027-01-17' }));
      expect((await later.news()).at(-1)).toBe('has a new date');
    });
  });

  test('of twelve shoppers at once a day takes exactly its capacity, and a cancelled order frees its place', async () => {
    await setTime('2027-01-25T10:00');
    const shoppers = [];
    while (shoppers.length < 12) shoppers.push(await shop.shopper());
    const packs = await Promise.all(['thattai', 'athirasam', 'kai-murukku'].map((slug) => shop.pack(slug)));
    const race = (more) =>
      Promise.all(shoppers.map((one, at) => one.order([{ sku: packs[at % 3].sku, quantity: 1 }], more)));
    await withSettings({ dailyCapacity: 5 }, async () => {
      const picky = await race({ dispatchDate: '2027-01-26' });
      expect(picky.map(({ body }) => body.order?.dispatchDate ?? body.code).sort()).toEqual([
        ...Array(5).fill('2027-01-26'),
        ...Array(7).fill('DATE_CHANGED'),
      ]);
      await race();
      await ok(enter({ dispatchDate: '2027-01-27' }));
      const { days } = await ok(admin.get('/api/fulfilment/days'));
      expect(days.map(({ day, booked }) => `${day.slice(8)}: ${booked}`)).toEqual([
        '25: 0',
        '26: 5',
        '27: 6',
        '28: 5',
        '29: 2',
      ]);
      expect((await quote()).dispatchDate).toBe('2027-01-29');
      const winner = picky.findIndex(({ status }) => status === 201);
      await ok(shoppers[winner].post(`/api/orders/${picky[winner].body.order._id}/cancel`));
      expect((await quote()).dispatchDate).toBe('2027-01-26');
    });
  });

  test('the preparation list has a part for each day, and what is late is today’s', async () => {
    const ids = [];
    for (const [dispatchDate, quantity] of [
      ['2027-01-25', 1],
      ['2027-01-26', 2],
      ['2027-02-02', 4],
      ['2027-02-02', 3],
    ])
      ids.push((await entered({ dispatchDate, items: some(quantity), paymentMethod: 'cash' })).order._id);
    await setTime('2027-01-26T00:05');
    const { days } = await ok(admin.post('/api/fulfilment/preparation', { ids }));
    expect(days.map(({ day, orders, products }) => [day, orders, products[0].packs[0].quantity])).toEqual([
      ['2027-01-26', 2, 3],
      ['2027-02-02', 2, 7],
    ]);
    expect(await pagesOf(await admin.post('/api/fulfilment/preparation/pdf', { ids }))).toEqual([
      expect.stringContaining('Preparation list for 26 Jan'),
      expect.stringContaining('Preparation list for 2 Feb'),
    ]);
    const due = async (day) =>
      (await ok(admin.get(`/api/fulfilment/matching?toDo=pack&dispatchDate=${day}`))).orders.map(
        ({ _id }) => _id,
      );
    expect((await due('2027-02-02')).sort()).toEqual(ids.slice(2).sort());
    expect((await due('2027-01-26')).filter((id) => ids.includes(id)).sort()).toEqual(ids.slice(0, 2).sort());
  });

  test('a payment by a link that is over a week old is found, though nobody reports it', async () => {
    await setTime('2027-02-08T10:00');
    const it = await entered();
    await setTime('2027-02-16T10:00');
    const { payment } = await ok(it.holder.post(`${it.path}/pay`, { paymentMethod: 'card' }));
    gateway.razorpay.pay(payment.providerOrderId);
    await setTime('2027-02-16T10:01');
    await expect.poll(async () => (await it.read()).paymentStatus, { timeout: 30_000 }).toBe('paid');
  });
}
