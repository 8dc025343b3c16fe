import { getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { pagesOf, sheetsOf } from '../../support/files/documents.js';
import { placeOrder } from '../../support/steps/orders.js';
import { expectFailure, onPostgres } from '../../support/suite.js';

onPostgres('packing and shipping', (shop) => {
  const post = async (path, body) => (await shop.admin()).post(`/api/fulfilment/${path}`, body);
  const get = async (path) => ok((await shop.admin()).get(path));
  const idsOf = (...placed) => placed.map(({ order }) => order._id);
  const codesOf = (failures) => failures.map(({ orderNumber, code }) => [orderNumber, code]);
  const seenByAdmin = async ({ path }) => (await get(path)).order;
  const review = (purpose, ...placed) => ok(post('review', { ids: idsOf(...placed), purpose }));
  const print = async (...placed) =>
    ok(post('printed', { orders: (await review('print', ...placed)).ready }));

  async function placed(more = {}) {
    await shop.stock(more.slug ?? 'seedai', 50);
    await ok((await shop.admin()).put('/api/settings', { cashOnDelivery: true, upiAddress: 'sweets@bank' }));
    return placeOrder(shop, { paymentMethod: 'card', paymentDetails: { cardLast4: '4242' }, ...more });
  }
  const byCash = (more) => placed({ paymentMethod: 'cod', paymentDetails: undefined, ...more });
  const unpaid = () => placed({ paymentMethod: 'upi', paymentDetails: undefined });

  test('unpaid, cancelled and unknown orders stay out of the preparation list, the labels and the booking sheet', async () => {
    const halwa = { slug: 'tirunelveli-halwa', quantity: 3 };
    const all = [await placed(halwa), await byCash(halwa), await unpaid(), await placed(halwa)];
    await ok(all[3].cancel());
    const ids = [...idsOf(...all, all[0]), 'none'];

    const list = await ok(post('preparation', { ids }));
    expect(list).toMatchObject({
      ids: ids.slice(0, 2),
      products: [{ name: 'Tirunelveli Halwa', total: '1.5 kg', packs: [{ pack: '250g', quantity: 6 }] }],
      leftOut: [{ message: 'It is not paid.' }, { message: 'It is cancelled.' }, { code: 'NOT_FOUND' }],
    });
    expect((await pagesOf(await post('preparation/pdf', list)))[0]).toMatch(/6 × 250g\s+1\.5 kg/);
    for (const file of ['preparation/pdf', 'labels', 'booking-sheet'])
      expectFailure(
        await post(file, { ids, again: true }),
        409,
        'LEFT_OUT',
        expect.stringContaining(all[2].order.orderNumber),
      );

    expect(
      idsOf(...all)
        .slice(0, 2)
        .sort(),
    ).toEqual((await get('/api/fulfilment/matching?toDo=pack')).orders.map(({ _id }) => _id).sort());
    expectFailure(await post('labels', { ids: [] }), 400, 'INVALID', 'Select at least one order');
    expectFailure(
      await post('labels', { ids: Array(1001).fill('x') }),
      400,
      'INVALID',
      'One action can take at most 1000 orders',
    );
  });

  test('packs that were refunded are not prepared, and an order without an invoice is named', async () => {
    const [short, cash] = [await placed({ quantity: 3 }), await byCash({ quantity: 1 })];
    const [{ sku, price }] = short.order.items;
    await ok(
      short.asAdmin(
        'POST',
        '/refunds',
        { amount: price, lines: [{ sku, quantity: 1 }] },
        { 'Idempotency-Key': 'short' },
      ),
    );
    expect((await ok(post('preparation', { ids: idsOf(short, cash) }))).products).toMatchObject([
      { packs: [{ quantity: 3 }] },
    ]);
    expect(await review('invoice', short, cash)).toMatchObject({
      ready: [{ id: short.order._id }],
      leftOut: [{ message: 'Cash on delivery is invoiced when it is shipped.' }],
    });
  });

  test('a label is 4 by 6 inches, says what to collect, and holds the longest address as plain text', async () => {
    await ok((await shop.admin()).put('/api/settings', { address: '1 Temple Road\nTirunelveli 627001' }));
    const street = `${'Opposite the old temple tank, '.repeat(9)}last door`;
    const [long, odd] = [
      await byCash({ shippingAddress: { ...ADDRESS, name: `கோமதி ${'W'.repeat(90)}`, street } }),
      await placed({ shippingAddress: { ...ADDRESS, name: '<img src=x onerror=1>' } }),
    ];
    const file = await post('labels', { ids: idsOf(long, odd) });
    const pages = await pagesOf(file);
    const { view: size } = await (await getDocumentProxy(new Uint8Array(file.bytes))).getPage(1);
    expect([size, pages.length]).toEqual([[0, 0, 288, 432], 4]);
    const [label, slip, prepaid] = pages;
    for (const words of [
      'COD: COLLECT ₹200',
      street,
      'PIN 627006',
      '1 Temple Road, Tirunelveli 627001',
      long.order.orderNumber,
    ])
      expect(label).toContain(words);
    // Shaped, the left half of the vowel sign ோ stands before its consonant.
    expect(label).toContain('ேகா');
    expect(slip).toMatch(/Packing slip.*Seedai.* 2 Packs in all 2/);
    expect(prepaid).toContain('PREPAID TO <img src=x onerror=1>');
  });

  test('an order is printed once, and again only on purpose', async () => {
    const [one, cancelled, moved] = [await placed(), await placed(), await placed()];
    const ids = idsOf(one);
    const { ready } = await review('print', one, cancelled, moved);
    await ok(post('labels', { ids }));
    expect((await seenByAdmin(one)).packing).toBeUndefined();

    await ok(cancelled.cancel());
    await ok(moved.asAdmin('PUT', '/address', { address: { ...ADDRESS, street: 'Elsewhere' } }));
    expect(await ok(post('printed', { orders: ready }))).toMatchObject({
      done: [{ _id: ids[0], status: 'processing' }],
      failures: [{ message: 'It is cancelled. Throw its label away.' }, { code: 'ORDER_MOVED' }],
    });
    expectFailure(await one.cancel(), 409, 'ORDER_CLOSED');
    expectFailure(await post('labels', { ids }), 409, 'LEFT_OUT', expect.stringContaining('already printed'));
    expect((await pagesOf(await post('labels', { ids, again: true })))[1]).toContain('REPRINT');
  });

  test('a corrected address is in the history and outdates the label, and the fee and a tax invoice stay', async () => {
    await ok((await shop.admin()).put('/api/settings', { gstin: '33AAAAR6720M1ZG' }));
    const [paid, cash] = [await placed(), await byCash()];
    await print(paid, cash);
    const before = await paid.read();
    const correct = (order, changes) =>
      order.asAdmin('PUT', '/address', { address: { ...ADDRESS, ...changes } });
    const kerala = { state: 'Kerala', district: 'Kollam', postalCode: '691001' };

    expect((await ok(correct(paid, {}))).order.packing.isLabelStale).toBe(false);
    expectFailure(await correct(paid, { postalCode: '12' }), 400, 'INVALID');
    expectFailure(await correct(paid, kerala), 409, 'STATE_INVOICED');
    const { order } = await ok(correct(paid, { street: '7 New Street', district: 'Tuticorin' }));
    expect(order).toMatchObject({
      district: 'Thoothukudi',
      total: before.total,
      tax: before.tax,
      packing: { isLabelStale: true },
    });
    expect(order.history.at(-1)).toMatchObject({
      event: 'address',
      note: expect.stringContaining(ADDRESS.street),
    });
    expect((await print(paid)).done).toMatchObject([{ isLabelStale: false }]);

    expect((await ok(correct(cash, kerala))).order).toMatchObject({ state: 'Kerala', deliveryFee: 20 });
    await print(cash);
    await ok(cash.asAdmin('POST', '/payment/confirm', {}));
    expect((await seenByAdmin(cash)).packing.isLabelStale).toBe(true);
    await ok(paid.set('shipped'));
    expectFailure(await correct(paid, {}), 409, 'ORDER_CLOSED');
  });

  test('the booking sheet has weights and cash as numbers, and phones, PINs and names as text', async () => {
    const name = '=HYPERLINK("x")';
    const [cash, mat] = [
      await byCash({ slug: 'tirunelveli-halwa', shippingAddress: { ...ADDRESS, name } }),
      await placed({ slug: 'pathamadai-mat' }),
    ];
    const { Booking } = await sheetsOf((await post('booking-sheet', { ids: idsOf(cash, mat) })).bytes);
    expect(Booking).toMatchObject([
      {
        Order: cash.order.orderNumber,
        Name: name,
        Phone: '9000000001',
        PIN: '627006',
        Payment: 'COD',
        'Cash to collect': cash.order.total,
        'Net weight (kg)': 0.5,
      },
      {
        Payment: 'Prepaid',
        'Cash to collect': 0,
        'Net weight (kg)': null,
        'Not in that weight': expect.stringContaining('2 × Pathamadai'),
        Invoice: (await mat.read()).invoiceNumber,
      },
    ]);
  });

  test('a change of many orders reports each failure, and does nothing doubtful unasked', async () => {
    const [fine, owing, gone] = [await placed(), await unpaid(), await placed()];
    await ok(gone.cancel());
    const orders = [...idsOf(gone, owing), 'none', fine.order._id].map((id) => ({
      id,
      expectedStatus: 'pending',
    }));
    for (const outcome of await Promise.all(
      [1, 2].map(() => ok(post('status', { status: 'shipped', orders }))),
    )) {
      expect(outcome.done).toMatchObject([{ _id: fine.order._id, status: 'shipped' }]);
      expect(codesOf(outcome.failures)).toEqual([
        [gone.order.orderNumber, 'ORDER_MOVED'],
        [owing.order.orderNumber, 'UNCONFIRMED'],
        ['NONE', 'NOT_FOUND'],
      ]);
    }
    expect(await fine.news()).toEqual(['is confirmed', 'has been shipped']);
    const confirmed = await ok(
      post('status', {
        status: 'shipped',
        orders: orders.slice(0, 2).map(({ id }) => ({ id, isConfirmed: true })),
      }),
    );
    expect(confirmed).toMatchObject({
      done: [{ _id: owing.order._id }],
      failures: [{ code: 'ORDER_CLOSED' }],
    });
  });

  test('pasted tracking numbers are previewed, then ship their orders with the courier’s link', async () => {
    const all = [await placed(), await byCash(), await unpaid(), await placed(), await placed()];
    const [first, second, owing, earlier, fifth] = all.map(({ order }) => order.orderNumber);
    await ok(all[3].asAdmin('PATCH', '/status', { status: 'delivered', trackingNumber: 'OLD100' }));
    const text = `Order\tAWB\n#${first.toLowerCase()}\tnew101\nNEW102\t${second}\n${owing}\tNEW103\n${earlier}\tNEW104\n${fifth}\tOLD100\nZZZZZZZZ\tNEW105\u0000`;
    const { lines } = await ok(post('tracking/preview', { text }));
    expect(lines.map(({ verdict, remark }) => remark ?? verdict)).toEqual([
      'Heading',
      'ready',
      'ready',
      'It is not paid.',
      'Replaces OLD100.',
      `Order ${earlier} already has this tracking number.`,
      'No order has this number.',
    ]);
    expect((await all[0].read()).trackingNumber).toBeUndefined();

    const courier = { name: 'Nellai Vans', link: 'https://vans.example/t?n={number}' };
    const orders = lines.slice(1, 5).map(({ order, trackingNumber }) => ({ id: order.id, trackingNumber }));
    await ok(post('tracking', { orders, courier, ship: true }));
    const again = await ok(post('tracking', { orders, courier, ship: true }));
    expect([again.done.map(({ status }) => status), codesOf(again.failures)]).toEqual([
      ['shipped', 'shipped', 'delivered'],
      [[owing, 'NOT_TO_PACK']],
    ]);
    expect(await all[0].read()).toMatchObject({
      courier: 'Nellai Vans',
      trackingUrl: 'https://vans.example/t?n=NEW101',
    });
    expect(await all[0].news()).toEqual(['is confirmed', 'has been shipped']);
    expect((await shop.inbox(all[0].shopper.phone))[0].text).toContain('https://vans.example/t?n=NEW101');
    expect((await get('/api/fulfilment/couriers')).recent).toEqual([courier]);

    const corrected = await ok(
      all[0].asAdmin('PATCH', '/status', { status: 'shipped', trackingNumber: 'NEW999' }),
    );
    expect(corrected.order.trackingUrl).toBe('https://vans.example/t?n=NEW999');
    expectFailure(await post('tracking/preview', { text: 'a,b\n'.repeat(1002) }), 400, 'INVALID');
  });

  test('an internal note reaches no shopper', async () => {
    const one = await placed();
    await ok(one.asAdmin('PUT', '/note', { note: 'Haggles\nevery time' }));
    await print(one);
    expect((await get(`/api/orders?all=true&search=${one.order.orderNumber}`)).orders[0].packing.note).toBe(
      'Haggles\nevery time',
    );
    await ok(one.set('pending'));
    const answers = [
      ...(await Promise.all(
        [one.path, '/api/orders', '/api/account/data'].map((path) => ok(one.shopper.get(path))),
      )),
      await ok(one.cancel()),
    ];
    for (const answer of [...answers, await shop.inbox(one.shopper.phone)].map((body) =>
      JSON.stringify(body),
    )) {
      expect(answer).toContain(one.order.orderNumber);
      expect(answer).not.toMatch(/Haggles|printed|packing/);
    }
    expect((await ok(one.shopper.get('/api/orders?search=Haggles'))).orders).toEqual([]);
  });

  test('a cancelled order that is refunded in part can be settled', async () => {
    const one = await placed();
    const keep = (amount) => one.asAdmin('POST', '/keep-rest', { amount });
    const owed = async () =>
      (await get(`/api/orders?all=true&toDo=refund&search=${one.order.orderNumber}`)).orders.length;
    expectFailure(await keep(), 409, 'ORDER_CLOSED');
    await ok(one.set('cancelled'));
    await ok(one.refund(180, 'first'));
    expectFailure(await keep(200), 409, 'ORDER_MOVED');
    expect(await owed()).toBe(1);

    await ok(keep(20));
    expect((await ok(keep(20))).order).toMatchObject({
      paymentStatus: 'part_refunded',
      refundedAmount: 180,
      owedAmount: 0,
    });
    expect([await owed(), (await one.news()).filter((news) => news === 'is settled').length]).toEqual([0, 1]);
    expect((await shop.process.auditBooks()).faults).toEqual([]);
  });
});
