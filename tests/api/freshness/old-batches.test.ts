import { expect, test } from 'vitest';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';
import { day, kitchenAt } from './kitchen.js';

const codesOf = ({ warnings = [] }) => warnings.map(({ code }) => code);

onDefaultDatabase('batches that grow old', (shop) => {
  const { admin, setDay, food, entered } = kitchenAt(shop);
  const read = async ({ order }) => (await ok(admin.get(`/api/orders/${order._id}`))).order;
  const inBulk = ({ order }) =>
    ok(admin.post('/api/fulfilment/status', { status: 'shipped', orders: [{ id: order._id }] }));
  const book = ({ order }) => ok(admin.post('/api/fulfilment/book', { ids: [order._id] }));
  const open = ({ order }) => ok(admin.post('/api/packing/open', { code: order.orderNumber }));
  async function onHome({ order }) {
    const { ordersToCheck } = await ok(admin.get('/api/admin/home'));
    return codesOf(ordersToCheck.orders.find(({ _id }) => _id === order._id) ?? {});
  }

  /** Paid orders of two packs that are best before day 8. It is then day 7, and they would arrive on day 9. */
  async function lateOrders(count) {
    const sweet = await food(10);
    await ok(sweet.add(count * 2, 'FIRST', 2));
    const all = [];
    while (all.length < count) all.push(await entered(sweet.some(2)));
    await setDay(7);
    return [sweet, ...all];
  }

  test('a late order that nobody has packed gets a fresh batch, whichever way it leaves', async () => {
    const [sweet, whole, part, bulk, booked, table] = await lateOrders(5);
    await ok(sweet.add(10, 'SECOND', -7));
    expect(codesOf((await ok(whole.set('shipped'))).order)).toEqual(['BATCH_CHANGED']);
    await ok(part.act('POST', '/parcels', { lines: sweet.some() }));
    expect((await inBulk(bulk)).warnings).toMatchObject([{ code: 'BATCH_CHANGED' }]);
    expect((await book(booked)).failures).toEqual([]);
    await open(table);
    expect(await sweet.shelf()).toEqual({ FIRST: 10, SECOND: 0 });
    await ok(whole.settle(1, 'returned', 'restock'));
    expect(await sweet.shelf()).toEqual({ FIRST: 10, SECOND: 2 });
  });

  test('one that is packed, or has no fresher batch, leaves only on a manager’s word, and that lapses', async () => {
    const [sweet, bare, packed] = await lateOrders(2);
    expectFailure(await bare.set('shipped'), 409, 'PAST_BEST_BEFORE');
    await ok(packed.set('processing'));
    await ok(sweet.add(4, 'SECOND', -7));
    expect([codesOf(await read(packed)), await onHome(packed)]).toEqual([
      ['PAST_BEST_BEFORE'],
      ['PAST_BEST_BEFORE'],
    ]);
    const refusal = [
      { code: 'PAST_BEST_BEFORE', message: expect.stringMatching(/^Batch FIRST .* 9 Mar, when/) },
    ];
    expect((await inBulk(packed)).failures).toMatchObject(refusal);
    expect((await book(packed)).failures).toMatchObject(refusal);
    const part = { lines: sweet.some() };
    expectFailure(await packed.act('POST', '/parcels', part), 409, 'PAST_BEST_BEFORE');
    const { parcel } = await open(packed);
    const check = () => admin.post(`/api/packing/parcels/${parcel._id}/check`, { code: sweet.sku, count: 2 });
    expectFailure(await check(), 409, 'PAST_BEST_BEFORE');
    expect((await read(packed)).parcels).toEqual([]);

    const person = { name: 'Selvi', email: 'selvi.late@example.com', password: 'a long enough password' };
    await ok(admin.post('/api/admin/staff', { ...person, role: 'packer' }));
    const anyway = { status: 'shipped', despiteLimits: true };
    const packer = await shop.signIn(person);
    expectFailure(await packer.patch(`/api/orders/${packed.order._id}/status`, anyway), 403, 'FORBIDDEN');
    await ok(packed.act('POST', '/send-anyway', {}));
    await ok(check());
    await ok(packed.act('POST', '/parcels', part));
    await setDay(8);
    expectFailure(await packed.set('shipped'), 409, 'PAST_BEST_BEFORE');
    const { order } = await ok(packed.act('PATCH', '/status', anyway));
    expect(order.history.filter(({ event }) => event === 'batch_allowed')).toHaveLength(2);
    expect(await sweet.shelf()).toEqual({ FIRST: 0, SECOND: 4 });
  });

  test('an order that is paid late, with no fresher batch, has a warning on it and on Home, and can leave', async () => {
    const sweet = await food(60);
    await ok(sweet.add(1, 'WAITED', 37));
    const it = await entered(sweet.some(), { paymentMethod: undefined });
    await setDay(4);
    const { order } = await ok(it.act('POST', '/payment/record', { method: 'cash' }));
    expect([codesOf(order), await onHome(it)]).toEqual([['NOT_FRESH'], ['NOT_FRESH']]);
    expect(
      (await ok(shop.as(order.link.split('/').at(-1)).get(`/api/orders/${order._id}`))).order.warnings,
    ).toBeUndefined();
    await ok(it.set('shipped'));
    expect(await onHome(it)).toEqual([]);
  });

  test('a perishable without batches can be shipped by hand into a weekend, and the answer says so', async () => {
    const poli = await food(4, { quantity: 3 });
    const [monday, single, bulk] = [
      await entered(poli.some()),
      await entered(poli.some()),
      await entered(poli.some()),
    ];
    expect(await inBulk(monday)).not.toHaveProperty('warnings');
    await setDay(4);
    expect((await read(single)).warnings[0].message).toMatch(/^If it leaves today/);
    const warnings = [
      {
        code: 'DEPOT',
        message: `${poli.name} (250g) left today, and may wait at the courier over closed days.`,
      },
    ];
    expect((await ok(single.set('shipped'))).order.warnings).toEqual(warnings);
    expect(await inBulk(bulk)).toMatchObject({ failures: [], warnings });
  });

  test('the counter sells the oldest batch up to its best-before day, and never after it', async () => {
    const sweet = await food(60);
    for (const [code, age] of Object.entries({ GONE: 61, LAST: 60, OLD: 55, NEW: 0 }))
      await ok(sweet.add(2, code, age));
    const quote = await ok(
      admin.post('/api/admin/quote', { items: sweet.some(3), isCollected: true, channel: 'counter' }),
    );
    expect(quote).toMatchObject({ hindrances: [], items: [{ available: 6 }] });
    const sell = (count) =>
      admin.post('/api/counter/sales', {
        items: sweet.some(count),
        method: 'cash',
        totalAmount: count * 100,
      });
    expect((await ok(sell(3))).order.status).toBe('delivered');
    expect(await sweet.shelf()).toEqual({ GONE: 2, LAST: 0, OLD: 1, NEW: 2 });
    expectFailure(await sell(4), 409, 'OUT_OF_STOCK');
    await entered(sweet.some(), { channel: 'counter', shippingAddress: ADDRESS, dispatchDate: day(0) });
    expect(await sweet.shelf()).toEqual({ GONE: 2, LAST: 0, OLD: 1, NEW: 1 });
  });

  test('a change adds a short-dated batch only on the owner’s word, and an expired one never', async () => {
    const sweet = await food(60);
    for (const [code, age] of Object.entries({ GONE: 61, OLD: 55, NEW: 0 }))
      await ok(sweet.add(2, code, age));
    const it = await entered(sweet.some());
    const changeTo = (count, more) => it.act('POST', '/changes', { items: sweet.some(count), ...more });
    const refused = await changeTo(3);
    expectFailure(refused, 409, 'OUT_OF_STOCK');
    expect(refused.body.details).toMatchObject([{ hasOlder: true }]);
    for (const dryRun of [true, false]) await ok(changeTo(3, { despiteLimits: true, dryRun }));
    expect(await sweet.shelf()).toEqual({ GONE: 2, OLD: 1, NEW: 0 });
    expectFailure(await changeTo(5, { despiteLimits: true }), 409, 'OUT_OF_STOCK');
  });
});
