import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startShiprocket } from '../../support/services/shiprocket.js';
import { ok } from '../../support/shop/client.js';
import { sharedShop } from '../../support/shop/shared-shop.js';
import { DATABASES, startShop } from '../../support/shop/shop.js';
import { matrix } from '../../support/suite.js';
import { until } from '../../support/waiting.js';
import { booking } from './shiprocket/booking.js';
import { changedOrders } from './shiprocket/changed-orders.js';
import { retries } from './shiprocket/retries.js';
import { ASSIGN, courierSteps } from './shiprocket/steps.js';
import { tracking } from './shiprocket/tracking.js';

// The browser's journey books on SQLite.
describe.each(matrix(DATABASES, ['postgres']))('booking with Shiprocket, on %s', (database) => {
  const [shop, courier, admin] = [{}, {}, {}];
  const steps = courierSteps({ shop, courier, admin });
  const { wait, now, ordered, numberOf } = steps;

  beforeAll(async () => {
    Object.assign(courier, await startShiprocket());
    Object.assign(shop, await sharedShop(database, courier.settings));
    await wait(0);
    Object.assign(admin, await shop.admin());
    await shop.stock('seedai', 500);
    await ok(admin.put('/api/settings', { cashOnDelivery: true }));
  });
  afterAll(async () => {
    const books = await shop.process.auditBooks();
    await shop.release();
    courier.stop();
    expect(books.faults).toEqual([]);
    expect(shop.process.output).not.toMatch(new RegExp(['failed:', ...courier.secrets].join('|')));
  });

  for (const tests of [booking, retries, changedOrders, tracking]) tests(steps);

  describe('with a second process', () => {
    let other;
    beforeAll(async () => {
      other = await startShop(shop.settings);
      await other.process.setClock(now());
    });
    afterAll(async () => {
      await other.process.stop();
      shop.process.output += other.process.output;
    });
    const bookOn = (server, all) =>
      server.as(admin.token).post('/api/fulfilment/book', { ids: all.map(({ order }) => order._id) });

    if (database === 'postgres')
      test('two servers that are asked at once book each parcel once', async () => {
        const all = await Promise.all(Array.from({ length: 12 }, () => ordered()));
        const assigned = () => courier.calls.filter(({ path }) => path === ASSIGN).length;
        const before = assigned();
        await Promise.all([shop, other].map((server) => ok(bookOn(server, all))));
        for (const it of all) {
          const awb = await until('the number', () => numberOf(it));
          expect(courier.ordersOf(it.order)).toMatchObject([{ awb }]);
        }
        expect(assigned() - before).toBe(12);
      });

    test('a booking that a crash cut short is finished by another process, once', async () => {
      const it = await ordered();
      await shop.process.stopJobs();
      courier.next(ASSIGN, () => other.process.stop('SIGKILL'));
      await expect(bookOn(other, [it])).rejects.toThrow();
      await shop.process.startJobs();
      await wait(40);
      const number = await until('the number', () => numberOf(it));
      expect(courier.ordersOf(it.order)).toMatchObject([{ awb: number }]);
    });
  });
});
