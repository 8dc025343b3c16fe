import { randomUUID } from 'node:crypto';
import { beforeAll } from 'vitest';
import { ADDRESS, newPhone, ok } from '../../../support/shop/client.js';
import { ADMIN } from '../../../support/runner/stage.js';

export const KERALA = {
  ...ADDRESS,
  name: 'Aunt Leela',
  phone: '9000000077',
  state: 'Kerala',
  district: 'Kollam',
  postalCode: '691001',
};
export const BUSINESS = {
  gstin: '29aabcr 1718e1zl',
  name: '=Mysuru Caterers',
  billingAddress: '4 Market Road\nMysuru',
};

/** Readies a shop for selling, and gives what the admin does at it. */
export function sellingFixture(shop) {
  const admin = {};
  let sku;
  /** The admin signs in anew, since a session doesn't last the month that these tests span. */
  async function setTime(indiaClock) {
    await shop.process.setClock(`${indiaClock}+05:30`);
    Object.assign(admin, await shop.signIn(ADMIN));
  }
  const change = (settings) => ok(admin.put('/api/settings', settings));
  const some = (quantity = 2) => [{ sku, quantity }];
  const left = () => shop.stockOf('seedai');
  const quote = (more) => ok(shop.post('/api/quote', { items: some(), ...more }));

  /** The usual body of an order, as the admin enters it. */
  const enter = (more, headers) =>
    admin.post(
      '/api/admin/orders',
      {
        items: some(),
        shippingAddress: ADDRESS,
        buyer: { name: 'Gomathi', phone: newPhone() },
        channel: 'phone',
        ...more,
      },
      headers,
    );

  async function entered(more) {
    const { order, link } = await ok(enter(more));
    const path = `/api/orders/${order._id}`;
    const act = (method, end, body) =>
      admin.send(method, path + end, body, { 'Idempotency-Key': randomUUID() });
    return {
      order,
      link,
      path,
      act,
      holder: shop.as(link.split('/').at(-1)),
      read: async () => (await ok(admin.get(path))).order,
      set: (status, trackingNumber) => act('PATCH', '/status', { status, trackingNumber }),
      report: (outcome) => act('PUT', '/parcel', { outcome }),
      decide: (decision) => act('POST', '/parcel/decision', { decision }),
      news: async () =>
        (await shop.inbox(order.userId.phone)).filter(({ code }) => !code).map(({ text }) => text),
    };
  }

  async function withSettings(settings, work) {
    const before = await ok(admin.get('/api/settings'));
    await change(settings);
    await work().finally(() =>
      change(Object.fromEntries(Object.keys(settings).map((name) => [name, before[name]]))),
    );
  }

  beforeAll(async () => {
    // A Monday.
    await setTime('2027-01-04T10:00');
    ({ sku } = await shop.stock('seedai', 1000));
    await change({ gstin: '33AAAAR6720M1ZG', upiAddress: 'shop@bank' });
  });

  return { shop, admin, setTime, change, some, left, quote, enter, entered, withSettings };
}
