import { randomUUID } from 'node:crypto';
import { beforeAll } from 'vitest';
import { ADDRESS, newPhone, ok } from '../../../support/shop/client.js';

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

/** The order in an answer that must succeed. */
export const orderOf = async (request) => (await ok(request)).order;

/** Readies a shop for selling, and gives what the admin does at it. */
export function sellingFixture(shop) {
  const admin = {};
  /** Two packs: A is the one that `some` gives. */
  const packs = {};
  async function setTime(indiaClock) {
    await shop.process.setClock(`${indiaClock}+05:30`);
    Object.assign(admin, await shop.admin());
  }
  const change = (settings) => ok(admin.put('/api/settings', settings));
  const some = (quantity = 2) => [{ sku: packs.A, quantity }];
  /** Lines from `[letter, quantity, more]`. */
  const linesOf = (...lines) =>
    lines.map(([name, quantity, more]) => ({ sku: packs[name], quantity, ...more }));
  const stock = async () => ({ A: await shop.stockOf('seedai'), B: await shop.stockOf('achu-murukku') });
  const stockB = (quantity) => shop.stock('achu-murukku', quantity);
  const toDo = async (name) =>
    (await ok(admin.get(`/api/orders?all=true&limit=100&toDo=${name}`))).orders.map(({ _id }) => _id);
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
      pay: (amount, method = 'cash') => act('POST', '/payment/record', { method, amount }),
      changeTo: (items, more) => act('POST', '/changes', { items, reason: 'By phone', ...more }),
      send: (lines, more) => act('POST', '/parcels', { lines, ...more }),
      takeBack: (lines, amount) => act('POST', '/refunds', { lines, amount }),
      report: (outcome, parcelId) => act('PUT', '/parcel', { outcome, parcelId }),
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
    packs.A = (await shop.stock('seedai', 1000)).sku;
    packs.B = (await stockB(100)).sku;
    await change({ gstin: '33AAAAR6720M1ZG', upiAddress: 'shop@bank' });
  });

  const stocking = { packs, some, linesOf, left, stock, stockB };
  return { shop, admin, setTime, change, quote, enter, entered, toDo, withSettings, ...stocking };
}
