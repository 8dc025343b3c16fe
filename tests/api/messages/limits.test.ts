import { expect, test } from 'vitest';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { placeOrder } from '../../support/steps/orders.js';
import { onPostgres } from '../../support/suite.js';
import { until } from '../../support/waiting.js';
import { alerts, listed, PAID, stockUp, UNPAID } from './steps.js';

// A quarter of 60 is 15, and two thirds are 40.
const LIMITED = { settings: { RATE_LIMITS: 'on', ORDER_SMS_PER_DAY: '60' }, mayLog: /limit of/ };

onPostgres('the limits on news of orders, in a demo', LIMITED, (shop) => {
  const news = async (to) => (await shop.inbox(to)).filter(({ code }) => !code);
  const codes = async () =>
    (await alerts(shop)).map(({ code }) => code).filter((code) => code.includes('SMS'));
  let days = 0;
  /** Noon in India, on a day that no test has used. */
  const nextDay = () => shop.process.setClock(new Date().setUTCHours(6, 30) + ++days * 86_400_000);
  async function loop(shopper, times, more) {
    for (let count = 0; count < times; count++)
      await ok((await placeOrder(shop, { shopper, ...more })).cancel());
  }

  test('placing and cancelling in a loop stops sending SMS, and paid orders and parcels still get theirs', async () => {
    await nextDay();
    await stockUp(shop);
    const [first, second, honest] = [await shop.shopper(), await shop.shopper(), await shop.shopper()];
    await loop(first, 8, UNPAID);
    expect(await news(first.phone)).toHaveLength(10);
    expect(await codes()).toEqual([]);
    await loop(second, 1, UNPAID);
    expect(await news(second.phone)).toHaveLength(2);
    await until('the warning', async () => (await codes()).includes('UNPAID_ORDER_SMS_NEAR'));
    await loop(second, 2, UNPAID);
    expect(await news(second.phone)).toHaveLength(5);
    await until('the alert', async () => (await codes()).includes('UNPAID_ORDER_SMS_REACHED'));
    expect((await listed(shop)).map(({ cause }) => cause)).toEqual(['shopLimit', 'buyerLimit']);

    const parcel = await placeOrder(shop, { shopper: honest, ...PAID });
    expect(await parcel.news()).toEqual(['is confirmed']);

    // Paying, and having the money back, has its limits too.
    for (const shopper of [first, second]) await loop(shopper, 11, PAID);
    expect(await news(first.phone)).toHaveLength(10 + 20);
    expect(await news(second.phone)).toHaveLength(5 + 4);
    await ok(parcel.set('shipped'));
    expect(await parcel.news()).toEqual(['is confirmed', 'has been shipped']);

    await nextDay();
    await loop(first, 1, UNPAID);
    expect(await news(first.phone)).toHaveLength(32);
    expect(await codes()).toEqual([]);
  });

  test('a loop cannot flood an address that it types, from one account or several', async () => {
    await nextDay();
    const more = { ...UNPAID, shippingAddress: { ...ADDRESS, email: 'other@example.com' } };
    for (const shopper of [await shop.shopper(), await shop.shopper()]) await loop(shopper, 9, more);
    expect(await news('other@example.com')).toHaveLength(30);
  });
});
