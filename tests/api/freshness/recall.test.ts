import { expect, test } from 'vitest';
import { pagesOf } from '../../support/files/documents.js';
import { ADDRESS, newPhone, ok, orderBody } from '../../support/shop/client.js';
import { expectFailure, onPostgres } from '../../support/suite.js';
import { day, KERALA, kitchenAt } from './kitchen.js';

onPostgres('packing and recalling batches', (shop) => {
  const { admin, setDay, food, entered, quote } = kitchenAt(shop);
  const path = (code, end = '') => `/api/admin/batches/${code}${end}`;
  const stop = (code, more) => admin.put(path(code, '/recall'), { isRecalled: true, ...more });
  const tell = (code) => admin.post(path(code, '/recall/tell'), {});
  const numbersOf = async (code) =>
    (await ok(admin.get(path(code, '/orders')))).orders.map((one) => one.orderNumber);
  const toTake = async ({ order }) =>
    (await ok(admin.get(`/api/orders/${order._id}/batches`))).lines.flatMap(({ take }) =>
      take.map(({ quantity, code, problem }) => [quantity, code, problem].filter(Boolean).join(' ')),
    );
  const swap = (it, { sku }, from, to, quantity = 1, more = {}) =>
    it.act('POST', '/batches', { lineId: it.order.items[0].lineId, sku, from, to, quantity, ...more });
  const slipOf = async ({ order }) =>
    (await pagesOf(await admin.post('/api/fulfilment/labels', { ids: [order._id], again: true }))).at(-1);

  async function withBatches(ages, size = 3) {
    const sweet = await food(60);
    for (const [code, age] of Object.entries(ages)) await ok(sweet.add(size, code, age));
    return sweet;
  }

  test('the packer sees each parcel’s batches, and recording another moves the stock, the slip and the recall', async () => {
    const sweet = await withBatches({ PNEW: 0, PMID: 10, POLD: 55, PGONE: 70 });
    const it = await entered(sweet.some(4));
    expect(await toTake(it)).toEqual(['3 PMID', '1 PNEW']);
    expect(await slipOf(it)).toContain('Batch PMID × 3, Batch PNEW × 1');
    await ok(admin.post('/api/fulfilment/printed', { orders: [{ id: it.order._id }] }));

    expectFailure(await swap(it, sweet, 'PMID', 'PGONE', 1, { despiteLimits: true }), 409, 'BATCH_EXPIRED');
    expectFailure(await swap(it, sweet, 'PMID', 'POLD'), 409, 'SHELF_LIFE');
    expectFailure(await swap(it, sweet, 'PMID', 'PNEW', 3), 409, 'OUT_OF_STOCK');
    expectFailure(await swap(it, sweet, 'PNEW', 'PMID', 2), 409, 'ORDER_MOVED');
    expect(await sweet.shelf()).toEqual({ PGONE: 3, POLD: 3, PMID: 0, PNEW: 2 });

    await ok(swap(it, sweet, 'pnew', 'pold', 1, { despiteLimits: true }));
    expect(await sweet.shelf()).toEqual({ PGONE: 3, POLD: 2, PMID: 0, PNEW: 3 });
    expect([await numbersOf('PNEW'), await numbersOf('POLD')]).toEqual([[], [it.order.orderNumber]]);
    expect((await ok(admin.get(`/api/orders/${it.order._id}`))).order.packing.isLabelStale).toBe(true);

    await ok(it.act('POST', '/parcels', { lines: sweet.some(2) }));
    expect(await toTake(it)).toEqual(['1 PMID', '1 POLD notFresh']);
    const first = await admin.get(`/api/orders/${it.order._id}/parcels/${it.order.orderNumber}-P1/label`);
    expect((await pagesOf(first)).at(-1)).toMatch(/Batch PMID × 2(?!,)/);
    await ok(it.set('shipped'));
    expectFailure(await swap(it, sweet, 'PMID', 'PNEW'), 409, 'ORDER_MOVED');
  });

  test('a recall stops the sale, changes waiting orders, holds packed ones, and covers packs that come back', async () => {
    const sweet = await withBatches({ BAD: 10, GOOD: 0 }, 5);
    const other = await withBatches({ BAD: 3 });
    const [sent, again, packed, waiting] = [
      await entered(sweet.some()),
      await entered(sweet.some()),
      await entered(sweet.some()),
      await entered(sweet.some()),
    ];
    for (const it of [sent, again]) await ok(it.set('shipped'));
    await ok(packed.set('processing'));

    expect(await ok(stop('bad', { sku: sweet.sku }))).toEqual({
      changed: [waiting.order.orderNumber],
      blocked: [packed.order.orderNumber],
    });
    expect([await toTake(waiting), await toTake(packed)]).toEqual([['1 GOOD'], ['1 BAD recalled']]);
    expect([await sweet.offered(), await other.offered()]).toEqual([4, 3]);
    for (const status of ['shipped', 'delivered'])
      expectFailure(await packed.set(status), 409, 'BATCH_RECALLED');
    expectFailure(await packed.act('POST', '/parcels', { lines: sweet.some() }), 409, 'BATCH_RECALLED');
    expectFailure(
      await swap(waiting, sweet, 'GOOD', 'BAD', 1, { despiteLimits: true }),
      409,
      'BATCH_RECALLED',
    );
    const { parcel } = await ok(admin.post('/api/packing/open', { code: packed.order.orderNumber }));
    expectFailure(
      await admin.post(`/api/packing/parcels/${parcel._id}/check`, { code: sweet.sku }),
      409,
      'BATCH_RECALLED',
    );
    const { failures } = await ok(admin.post('/api/fulfilment/book', { ids: [packed.order._id] }));
    expect(failures).toMatchObject([{ code: 'BATCH_RECALLED' }]);
    await ok(swap(packed, sweet, 'BAD', 'GOOD'));
    await ok(packed.set('shipped'));

    await ok(sent.settle(1, 'returned', 'restock'));
    await ok(again.settle(1, 'returned', 'reship'));
    expectFailure(await again.set('shipped'), 409, 'BATCH_RECALLED');
    expect([await sweet.shelf(), await sweet.offered()]).toEqual([{ BAD: 4, GOOD: 3 }, 3]);
    const anyway = { ...orderBody(sweet.some(4)), buyer: ADDRESS, channel: 'phone', despiteLimits: true };
    expectFailure(await admin.post('/api/admin/orders', anyway), 409, 'OUT_OF_STOCK');

    await ok(stop('BAD', { isRecalled: false }));
    expect(await sweet.offered()).toBe(7);
  });

  test('a recall cancels the courier’s booking of a parcel that holds the batch, and of no other', async () => {
    const sweet = await withBatches({ SOUR: 10, FINE: 0 }, 1);
    const both = [await entered(sweet.some()), await entered(sweet.some())];
    const ids = both.map(({ order }) => order._id);
    const trackingNumbers = () =>
      Promise.all(ids.map(async (id) => (await ok(admin.get(`/api/orders/${id}`))).order.trackingNumber));
    await ok(admin.post('/api/fulfilment/book', { ids }));
    const booked = await trackingNumbers();
    expect(booked).toEqual([expect.any(String), expect.any(String)]);
    await ok(stop('SOUR'));
    expect(await trackingNumbers()).toEqual([undefined, booked[1]]);
    const { bookings } = await ok(admin.get('/api/couriers/bookings?view=toCheck'));
    expect(bookings).toMatchObject([{ orderId: ids[0], toCheck: expect.stringContaining('recalled batch') }]);
  });

  test('orders that race with a recall end without the batch', async () => {
    const sweet = await withBatches({ RACE: 10, SAFE: 0 }, 8);
    const shoppers = await Promise.all([1, 2, 3, 4, 5, 6].map(() => shop.shopper()));
    const orderAll = (some) => some.map((shopper) => ok(shopper.order(sweet.some())));
    await Promise.all([...orderAll(shoppers.slice(0, 3)), ok(stop('RACE')), ...orderAll(shoppers.slice(3))]);
    expect([await sweet.shelf(), await numbersOf('RACE')]).toEqual([{ RACE: 8, SAFE: 2 }, []]);
  });

  test('each buyer is told once, in their language, and one who can’t be written to is named', async () => {
    const sweet = await withBatches({ TELL: 1 });
    const phones = [newPhone(), newPhone()];
    const [english, tamil] = [
      await entered(sweet.some(), { buyer: { name: 'Ravi', phone: phones[0] } }),
      await entered(sweet.some(), { buyer: { name: 'Mala', phone: phones[1], language: 'ta' } }),
    ];
    const unnamed = await entered(sweet.some(), {
      channel: 'counter',
      buyer: undefined,
      shippingAddress: undefined,
    });
    for (const it of [english, tamil]) await ok(it.set('shipped'));
    expectFailure(await tell('TELL'), 409, 'NOT_RECALLED');
    await ok(stop('TELL'));

    const answers = await Promise.all([ok(tell('TELL')), ok(tell('tell'))]);
    expect(answers[0].told + answers[1].told).toBe(2);
    expect(await ok(tell('TELL'))).toEqual({
      told: 0,
      toldBefore: 2,
      unreachable: [unnamed.order.orderNumber],
    });
    const textsTo = async (phone) =>
      (await shop.inbox(phone)).map(({ text }) => text).filter((text) => text.includes('TELL'));
    expect(await textsTo(phones[0])).toEqual([
      expect.stringContaining(`recalling batch TELL of ${sweet.name}`),
    ]);
    expect(await textsTo(phones[1])).toEqual([expect.stringContaining('சாப்பிடவோ பயன்படுத்தவோ வேண்டாம்')]);
  });

  test('old stock is sold in a deal of its own up to its best-before day, and the rest is waste', async () => {
    const sweet = await withBatches({ DNEW: 0, DOLD: 55, DGONE: 61 });
    const listed = async () =>
      (await ok(admin.get('/api/admin/batches?notOffered=true&search=D'))).batches
        .filter(({ name }) => name.startsWith(sweet.name))
        .map(({ code, quantity, suitsDeal }) => [code, quantity, suitsDeal]);
    expect(await listed()).toEqual([
      ['DGONE', 3, false],
      ['DOLD', 3, true],
    ]);
    const start = (code) =>
      admin.send('POST', path(code, '/deal'), { sku: sweet.sku, percent: 40 }, { 'Idempotency-Key': code });
    for (const code of ['DGONE', 'DNEW']) expectFailure(await start(code), 409, 'NO_DEAL');
    const [deal, twice] = await Promise.all([ok(start('DOLD')), ok(start('DOLD'))]);
    expect([deal.name, twice]).toEqual([`${sweet.name} (best before 6 Mar)`, deal]);

    const cheap = [{ sku: deal.sku, quantity: 1 }];
    expect([(await quote(cheap)).subtotal, (await quote(sweet.some())).subtotal]).toEqual([60, 100]);
    expect((await quote(cheap, KERALA)).hindrances).toMatchObject([{ code: 'SHELF_LIFE' }]);
    const { order } = await ok((await shop.shopper()).order(cheap));
    expect(order.arrival.to <= day(5)).toBe(true);
    const { orders } = await ok(admin.get(path('DOLD', `/orders?sku=${sweet.sku}`)));
    expect(orders.map(({ _id }) => _id)).toEqual([order._id]);

    await setDay(4);
    expect((await (await shop.shopper()).order(cheap)).status).toBeGreaterThanOrEqual(400);
    await expect
      .poll(async () => (await shop.get(`/api/products/${deal.slug}`)).status, { timeout: 15_000 })
      .toBe(404);
    expect(await listed()).toEqual([
      ['DGONE', 3, false],
      ['DOLD', 2, false],
    ]);

    const takeOut = (sku, code, change, isWaste) =>
      ok(admin.post(`/api/stock/${sku}`, { change, reason: 'Out', batch: { code }, isWaste }));
    await takeOut(sweet.sku, 'DGONE', -3);
    await takeOut(deal.sku, 'DOLD', -2, true);
    await takeOut(sweet.sku, 'DNEW', -1);
    const wasteOn = async (on) => (await ok(admin.get(`/api/admin/reports?from=${on}&to=${on}`))).waste;
    expect(await wasteOn(day(4))).toMatchObject([
      { sku: sweet.sku, packs: 3, amount: '750 g', value: 300 },
      { sku: deal.sku, packs: 2, amount: '500 g', value: 200 },
    ]);
    expect([await wasteOn(day(3)), await listed()]).toEqual([[], []]);
  });
});
