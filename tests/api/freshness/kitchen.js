import { randomUUID } from 'node:crypto';
import { addDays } from '@porunai/domain/delivery/calendar';
import { afterEach, beforeEach, expect } from 'vitest';
import { productForm } from '../../support/files/pictures.js';
import { ADDRESS, ok } from '../../support/shop/client.js';

export const MADURAI = { ...ADDRESS, district: 'Madurai', postalCode: '625001' };
export const KERALA = { ...ADDRESS, state: 'Kerala', district: 'Kollam', postalCode: '691001' };
const MONDAY = '2027-03-01';
/** The day that is so many after that Monday. */
export const day = (count) => addDays(MONDAY, count);

/** What the tests of fresh food do at a shop. Each starts on `MONDAY`, and must leave the books in order. */
export function kitchenAt(shop) {
  const admin = {};
  let made = 0;
  const setDay = (count, time = '10:00') => shop.process.setClock(`${day(count)}T${time}+05:30`);
  beforeEach(async () => {
    await setDay(0);
    Object.assign(admin, await shop.admin());
  });
  afterEach(async () => expect((await shop.process.auditBooks()).faults).toEqual([]));

  async function food(shelfLifeDays, pack = { quantity: 0 }, more = {}) {
    const variants = [{ weights: [{ value: 250, unit: 'g', price: 100, maxQuantity: 50, ...pack }] }];
    const fields = { name: `Sweet ${++made}`, variants, shelfLifeDays, ...more };
    const { _id, slug, variants: saved } = await ok(admin.post('/api/products', await productForm(fields)));
    const { sku } = saved[0].weights[0];
    const path = `/api/stock/${sku}`;
    return {
      ...{ _id, sku, slug, path, name: fields.name },
      some: (quantity = 1) => [{ sku, quantity }],
      add: (change, code, age = 0, dates = {}) =>
        admin.post(path, { change, reason: 'Made', batch: { code, madeOn: day(-age), ...dates } }),
      /** What each batch has, and what is in none. */
      async shelf() {
        const { quantity, batches } = await ok(admin.get(path));
        const loose = batches.reduce((rest, batch) => rest - batch.quantity, quantity);
        return {
          ...Object.fromEntries(batches.map((batch) => [batch.code, batch.quantity])),
          ...(loose && { loose }),
        };
      },
      offered: () => shop.stockOf(slug),
    };
  }

  const enter = (items, more) =>
    admin.post('/api/admin/orders', {
      ...{ items, shippingAddress: ADDRESS, buyer: ADDRESS, channel: 'phone', paymentMethod: 'cash' },
      ...more,
    });

  async function entered(items, more) {
    const { order } = await ok(enter(items, more));
    const act = (method, end, body) =>
      admin.send(method, `/api/orders/${order._id}${end}`, body, { 'Idempotency-Key': randomUUID() });
    return {
      order,
      act,
      set: (status) => act('PATCH', '/status', { status }),
      async settle(parcel, outcome, decision) {
        const parcelId = `${order.orderNumber}-P${parcel}`;
        await ok(act('PUT', '/parcel', { outcome, parcelId }));
        return act('POST', '/parcel/decision', { decision, parcelId });
      },
    };
  }

  async function withSettings(settings, work) {
    const before = await ok(admin.get('/api/settings'));
    await ok(admin.put('/api/settings', settings));
    const undo = Object.fromEntries(Object.keys(settings).map((name) => [name, before[name]]));
    await work().finally(() => ok(admin.put('/api/settings', undo)));
  }

  const quote = (items, shippingAddress = ADDRESS, more = {}) =>
    ok(shop.post('/api/quote', { items, shippingAddress, ...more }));
  return { admin, setDay, food, enter, entered, quote, withSettings };
}
