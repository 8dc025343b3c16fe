import { expect, test } from 'vitest';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { expectFailure, onEachDatabase, statusesOf } from '../../support/suite.js';
import { day, KERALA, kitchenAt } from './kitchen.js';

onEachDatabase('batches', (shop) => {
  const { admin, setDay, food, enter, entered, quote, withSettings } = kitchenAt(shop);
  const ordersOf = async (code) =>
    (await ok(admin.get(`/api/admin/batches/${code}/orders`))).orders.map(({ _id }) => _id);

  /** Three each of 0, 10 and 55 days ago, with a shelf life of 60. */
  async function threeBatches(prefix = '') {
    const sweet = await food(60);
    for (const [code, age] of Object.entries({ NEW: 0, MID: 10, OLD: 55 }))
      await ok(sweet.add(3, prefix + code, age));
    return sweet;
  }

  test('an order takes the oldest batch that will arrive fresh, and cancelling returns each pack to its own', async () => {
    const sweet = await threeBatches('A');
    expect(await sweet.offered()).toBe(6);
    const shopper = await shop.shopper();
    const { order } = await ok(shopper.order(sweet.some(4)));
    const { quantity, batches, ledger } = await ok(admin.get(sweet.path));
    expect([quantity, await sweet.offered()]).toEqual([5, 2]);
    expect(batches).toEqual([
      { code: 'AOLD', madeOn: day(-55), bestBefore: day(5), quantity: 3 },
      { code: 'AMID', madeOn: day(-10), bestBefore: day(50), quantity: 0 },
      { code: 'ANEW', madeOn: day(0), bestBefore: day(60), quantity: 2 },
    ]);
    expect(ledger.slice(0, 2)).toMatchObject([
      { batch: 'ANEW', change: -1, quantityAfter: 5 },
      { batch: 'AMID', change: -3, quantityAfter: 6 },
    ]);
    expect([await ordersOf('amid'), await ordersOf('AOLD')]).toEqual([[order._id], []]);
    expectFailure(await admin.get('/api/admin/batches/TYPO/orders'), 404, 'NOT_FOUND');

    const refused = await shopper.order(sweet.some(3));
    expectFailure(refused, 409, 'OUT_OF_STOCK');
    expect(refused.body.details).toMatchObject([{ sku: sweet.sku, available: 2 }]);

    await ok(shopper.post(`/api/orders/${order._id}/cancel`));
    expect(await sweet.shelf()).toEqual({ AOLD: 3, AMID: 3, ANEW: 3 });
    expect(await ordersOf('AMID')).toEqual([]);
  });

  test('a change, a part refund, a returned parcel, a replacement and reopening each move the right batch', async () => {
    const sweet = await threeBatches('B');
    await ok(admin.post(sweet.path, { change: 4, reason: 'Found' }));
    const shelfAfter = async (request) => {
      await ok(request);
      const { BOLD, BMID, BNEW, loose = 0 } = await sweet.shelf();
      expect(BOLD).toBe(3);
      return [BMID, BNEW, loose];
    };
    const it = await entered(sweet.some(7));
    expect(await shelfAfter(it.act('POST', '/changes', { items: sweet.some(5) }))).toEqual([0, 1, 4]);
    expect(await shelfAfter(it.set('cancelled'))).toEqual([3, 3, 4]);
    expect(await shelfAfter(it.set('pending'))).toEqual([0, 1, 4]);
    for (const quantity of [3, 2]) await ok(it.act('POST', '/parcels', { lines: sweet.some(quantity) }));
    expect(await shelfAfter(it.settle(1, 'returned', 'restock'))).toEqual([3, 1, 4]);
    expect(await ordersOf('BMID')).toEqual([it.order._id]);
    expect(await shelfAfter(it.settle(2, 'lost', 'replace'))).toEqual([1, 1, 4]);
    await ok(it.set('delivered'));
    const lines = [{ sku: sweet.sku, quantity: 1, restock: true }];
    expect(await shelfAfter(it.act('POST', '/refunds', { lines }))).toEqual([2, 1, 4]);
  });

  test('a parcel keeps the batches that it left with, when an earlier one goes again after it', async () => {
    const sweet = await threeBatches('R');
    const [it, cancelled] = [await entered(sweet.some(4)), await threeBatches('S')];
    for (const quantity of [3, 1]) await ok(it.act('POST', '/parcels', { lines: sweet.some(quantity) }));
    await ok(it.settle(1, 'returned', 'reship'));
    await ok(it.set('shipped'));
    const fault = `Order ${it.order.orderNumber}: the batches of pack ${sweet.sku} in its parcels are not those that the ledger gave it.`;
    const rename = (from, to) =>
      shop.sql(`update order_shipment_batches set batch = '${to}' where batch = '${from}'`);
    await rename('RNEW', 'ROLD');
    expect((await shop.process.auditBooks()).faults).toEqual([fault]);
    await rename('ROLD', 'RNEW');
    await ok(it.settle(2, 'returned', 'restock'));
    expect(await sweet.shelf()).toEqual({ ROLD: 3, RMID: 0, RNEW: 3 });
    await ok(it.settle(3, 'returned', 'restock'));
    expect(await sweet.shelf()).toEqual({ ROLD: 3, RMID: 3, RNEW: 3 });

    const other = await entered(cancelled.some(4));
    for (const quantity of [3, 1])
      await ok(other.act('POST', '/parcels', { lines: cancelled.some(quantity) }));
    await ok(other.settle(1, 'returned', 'reship'));
    await ok(other.set('cancelled'));
    expect(await cancelled.shelf()).toEqual({ SOLD: 3, SMID: 3, SNEW: 2 });
  });

  test('an order that is not paid in time gives its batches back', async () => {
    const sweet = await threeBatches();
    await withSettings({ upiAddress: 'shop@bank' }, async () => {
      await ok((await shop.shopper()).order(sweet.some(4), { paymentDetails: undefined }));
      expect(await sweet.shelf()).toEqual({ OLD: 3, MID: 0, NEW: 2 });
      await setDay(1);
      await expect.poll(sweet.shelf, { timeout: 10_000 }).toEqual({ OLD: 3, MID: 3, NEW: 3 });
    });
  });

  test('a batch goes as far as it stays fresh, and leaves the shop’s pages on the day that it is too old', async () => {
    const sweet = await food(60);
    await ok(sweet.add(2, 'AGEING', 37));
    await ok(sweet.add(1, 'NEW'));
    const far = await quote(sweet.some(2), KERALA);
    expect(far.hindrances).toEqual([
      { code: 'SHELF_LIFE', sku: sweet.sku, message: expect.stringMatching(/^Only 1 of/) },
    ]);
    await ok((await shop.shopper()).order(sweet.some(1), { shippingAddress: KERALA }));
    expect(await sweet.shelf()).toEqual({ AGEING: 2, NEW: 0 });

    // It must arrive by Saturday. Tuesday's order arrives on Friday, and Wednesday's on Monday.
    const shown = async () => [
      await sweet.offered(),
      (await ok(shop.get(`/api/search?q=${sweet.sku}`))).products[0].inStock,
      (await shop.page(`/fooditem/${sweet.slug}`)).text.includes('schema.org/InStock'),
    ];
    await setDay(1, '23:59');
    expect(await shown()).toEqual([2, true, true]);
    await setDay(2, '00:00');
    expect(await shown()).toEqual([0, false, false]);
    expectFailure(await enter(sweet.some()), 409, 'OUT_OF_STOCK');
    await ok(enter(sweet.some(), { despiteLimits: true }));
    await setDay(24);
    expectFailure(await enter(sweet.some(), { despiteLimits: true }), 409, 'OUT_OF_STOCK');
  });

  test('a later day or a farther address swaps a batch that would be too old, or asks the owner', async () => {
    const sweet = await food(60);
    await ok(sweet.add(2, 'AGEING', 37));
    // Unpaid, since an invoice would fix its state.
    const it = await entered(sweet.some(2), { paymentMethod: undefined });
    expectFailure(await it.act('PUT', '/address', { address: KERALA }), 409, 'NOT_DELIVERABLE');
    expectFailure(await it.act('PUT', '/dispatch-date', { dispatchDate: day(8) }), 409, 'NOT_DELIVERABLE');
    await ok(sweet.add(2, 'NEW'));
    await ok(it.act('PUT', '/dispatch-date', { dispatchDate: day(8) }));
    expect(await sweet.shelf()).toEqual({ AGEING: 2, NEW: 0 });
  });

  test('a count that is lowered comes out of loose stock and then the oldest batch, however it is set', async () => {
    const sweet = await threeBatches();
    const setTo = (quantity, more) =>
      ok(
        admin.put(`/api/products/${sweet.slug}`, {
          variants: [{ weights: [{ sku: sweet.sku, value: 250, unit: 'g', price: 100, quantity, ...more }] }],
        }),
      );
    await setTo(6, { expectedQuantity: 6 });
    expect(await sweet.shelf()).toEqual({ OLD: 3, MID: 3, NEW: 3 });
    await setTo(11, { expectedQuantity: 6 });
    expect(await sweet.shelf()).toEqual({ OLD: 3, MID: 3, NEW: 3, loose: 2 });
    await ok(admin.post(sweet.path, { change: -3, reason: 'Counted' }));
    expect(await sweet.shelf()).toEqual({ OLD: 2, MID: 3, NEW: 3 });
    const file = new FormData();
    file.set(
      'file',
      new File([`SKU,Name,Pack size,Price,Stock\n${sweet.sku},${sweet.name},250 g,100,4`], 'stock.csv'),
    );
    await ok(admin.post('/api/products/import', file));
    expect(await sweet.shelf()).toEqual({ OLD: 0, MID: 1, NEW: 3 });
    await ok(admin.post(sweet.path, { change: -2, reason: 'Dropped', batch: { code: 'new' } }));
    expect(await sweet.shelf()).toEqual({ OLD: 0, MID: 1, NEW: 1 });
  });

  test('a batch with wrong dates is refused, and one that is sent twice counts once', async () => {
    const sweet = await food(60);
    expectFailure(await sweet.add(1, 'B', -1), 400, 'INVALID');
    expectFailure(await sweet.add(1, 'B', 0, { bestBefore: day(-1) }), 400, 'INVALID');
    expectFailure(await sweet.add(1, 'B', 0, { madeOn: undefined }), 400, 'INVALID');
    expectFailure(await sweet.add(-1, 'B'), 404, 'NOT_FOUND');
    const body = { change: 5, reason: 'Made', batch: { code: 'B', madeOn: day(0), bestBefore: day(40) } };
    await Promise.all([1, 2].map(() => ok(admin.post(sweet.path, body, { 'Idempotency-Key': 'once' }))));
    expectFailure(await sweet.add(1, 'b', 1), 409, 'BATCH_DIFFERS');
    expectFailure(await sweet.add(-6, 'B'), 409, 'OUT_OF_STOCK');
    expect((await ok(admin.get(sweet.path))).batches).toEqual([{ ...body.batch, quantity: 5 }]);

    await ok(sweet.add(-5, 'B'));
    await ok(sweet.add(5, 'B', 1));
    await ok(enter(sweet.some(5)));
    expectFailure(await sweet.add(5, 'B', 2), 409, 'BATCH_DIFFERS');
  });

  test('eight orders at once get exactly the fresh packs', async () => {
    const sweet = await threeBatches();
    const statuses = await statusesOf(
      Array.from({ length: 8 }, () => enter(sweet.some(), { shippingAddress: ADDRESS })),
    );
    expect(statuses).toEqual([...Array(6).fill(201), 409, 409]);
    expect(await sweet.shelf()).toEqual({ OLD: 3, MID: 0, NEW: 0 });
  });

  test('the check of the books finds a batch that is not its ledger’s sum', async () => {
    const sweet = await threeBatches('C');
    const shift = (by) =>
      shop.sql(`update inventory_batches set quantity = quantity + ${by} where code = 'CNEW'`);
    await shift(1);
    expect((await shop.process.auditBooks()).faults).toEqual([
      `Batch CNEW of pack ${sweet.sku} has 4, but its ledger does not add up to that.`,
      `Pack ${sweet.sku} has 9 in stock, but its batches have more.`,
    ]);
    await shift(-1);
  });
});
