import { expect, test } from 'vitest';
import { pagesOf, sheetsOf } from '../../support/files/documents.js';
import { productForm } from '../../support/files/pictures.js';
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { expectPlainReport } from '../../support/steps/plain-report.js';
import { expectFailure, onPostgres, statusesOf } from '../../support/suite.js';
import { BUSINESS, KERALA, orderOf, sellingFixture } from './selling/fixture.js';

const MADURAI = { ...ADDRESS, district: 'Madurai', postalCode: '625001' };
const PLACES = [ADDRESS, MADURAI, KERALA];
const ALONE = { items: undefined, shippingAddress: undefined };

onPostgres('one order for many recipients', (shop) => {
  const { admin, packs, linesOf, left, stock, stockB, enter, entered, toDo, withSettings } =
    sellingFixture(shop);
  /** Each gets one pack at ₹100, in the three zones in turn. */
  const people = (count, items = linesOf(['A', 1, { ownPrice: 100 }])) =>
    Array.from({ length: count }, (_, at) => ({
      shippingAddress: { ...PLACES[at % 3], name: `Person ${at + 1}`, phone: newPhone() },
      items,
      giftNote: `Note ${at + 1}`,
    }));
  const placed = (more) => entered({ ...ALONE, recipients: people(3), paymentMethod: 'bank', ...more });
  const correct = (it, at, shippingAddress) =>
    it.act('PUT', `/parcels/${it.order.parcels[at]._id}/recipient`, { shippingAddress });
  const cancel = (it, at) => it.act('POST', `/parcels/${it.order.parcels[at]._id}/cancel`);
  const textOf = async (path) => (await pagesOf(await admin.get(path))).join(' ');
  const labelsOf = async ({ order }) =>
    pagesOf(await admin.post('/api/fulfilment/labels', { ids: [order._id] }));

  test('500 recipients of a firm are one order and one invoice, and leave by one pasted sheet with one message', async () => {
    const recipients = people(500);
    recipients[499].shippingAddress = recipients[1].shippingAddress;
    const before = await left();
    const it = await placed({ recipients, business: BUSINESS, discount: { amount: 333.33, reason: 'Bulk' } });
    const { order } = it;
    const deliveryFee = 167 * 20 + 167 * 65 + 166 * 80;
    const total = (50_000_00 - 333_33 + deliveryFee * 100) / 100;
    expect(order).toMatchObject({
      recipientCount: 500,
      deliveryFee,
      total,
      balanceDue: 0,
      invoices: [{ total }],
    });
    expect(order.tax).toMatchObject({ cgst: 0, igst: Math.round((total * 500) / 105) / 100 });
    expect(order.parcels).toHaveLength(500);
    expect(order.parcels[2]).toMatchObject({
      status: 'pending',
      deliveryFee: 80,
      giftNote: 'Note 3',
      shippingAddress: { name: 'Person 3', state: 'Kerala' },
      lines: [{ sku: packs.A, quantity: 1 }],
    });
    expect(await left()).toBe(before - 500);
    expect(await pagesOf(await admin.get(`${it.path}/invoice`))).toEqual([
      expect.stringMatching(/29-Karnataka.*500 recipients/),
    ]);

    const { Booking } = await sheetsOf(
      (await admin.post('/api/fulfilment/booking-sheet', { ids: [order._id] })).bytes,
    );
    expect(Booking[2]).toMatchObject({
      Order: order.parcels[2]._id,
      PIN: '691001',
      'Declared value': expect.closeTo(179.33, 1),
    });
    const text = Booking.map((row, at) => `${row.Order}\tAWB${1000 + at}`).join('\n');
    const { lines } = await ok(admin.post('/api/fulfilment/tracking/preview', { text }));
    expect(new Set(lines.map(({ verdict }) => verdict))).toEqual(new Set(['ready']));
    const orders = lines.map(({ order: { id, parcelId }, trackingNumber }) => ({
      id,
      parcelId,
      trackingNumber,
    }));
    expect(
      await ok(admin.post('/api/fulfilment/tracking', { orders, ship: true, courier: 'DTDC' })),
    ).toMatchObject({ done: [{ status: 'shipped' }], failures: [] });
    expect(await it.news()).toHaveLength(2);
    expect(await shop.inbox(recipients[0].shippingAddress.phone)).toEqual([]);
    for (const search of ['awb1431', recipients[431].shippingAddress.phone])
      expect((await ok(admin.get(`/api/orders?all=true&search=${search}`))).pagination.totalOrders).toBe(1);
    const [rows] = Object.values(await sheetsOf((await it.holder.get(`${it.path}/recipients`)).bytes));
    expect(rows[431]).toMatchObject({ Name: 'Person 432', Status: 'Shipped', 'Tracking number': 'AWB1431' });
  });

  test('a GSTIN alone is enough for a firm’s invoice, and for no single gift', async () => {
    const business = { gstin: '29AABCR1718E1ZL' };
    const { order } = await placed({ business });
    expect(order).toMatchObject({
      business: { ...business, name: 'Gomathi', billingAddress: 'Karnataka' },
      invoices: [{ total: 465 }],
      tax: { cgst: 0, igst: 22.14 },
    });
    expectFailure(await enter({ business, gift: {} }), 400, 'INVALID', 'Billing address is required');
  });

  test('more lines than one statement can hold are refunded together', async () => {
    const items = linesOf(...Array.from({ length: 30 }, (_, at) => ['B', 1, { ownPrice: at + 1 }]));
    await stockB(600);
    const it = await placed({ recipients: people(18, items), business: BUSINESS });
    const lines = linesOf(['B', 17 * 30, { restock: true }]);
    await ok(it.act('POST', '/refunds', { lines, reason: 'Fewer staff' }));
    const { parcels, creditNotes } = await it.read();
    expect(parcels.map(({ status }) => status)).toEqual([...Array(17).fill('cancelled'), 'pending']);
    const fees = it.order.deliveryFee - parcels[17].deliveryFee;
    expect(creditNotes).toMatchObject([{ amount: 17 * 465 + fees }]);
    expect((await stock()).B).toBe(570);
  });

  test('each recipient may have 30 lines, in a body far larger than usual', async () => {
    const lines = (count) =>
      linesOf(...Array.from({ length: count }, (_, at) => ['A', 1, { ownPrice: at + 1 }]));
    const quote = await ok(admin.post('/api/admin/quote', { recipients: people(500, lines(30)) }));
    expect(quote.subtotal).toBe(500 * 465);
    expectFailure(
      await enter({ ...ALONE, recipients: [...people(1), ...people(1, lines(31))] }),
      400,
      'INVALID',
      'Recipient 2: An order can have at most 30 lines',
    );
    expectFailure(await enter({ ...ALONE, recipients: people(501) }), 400, 'INVALID');
  });

  test('a quote names each place out of reach and each duplicate, and a refusal names its recipient and takes nothing', async () => {
    const recipients = people(3);
    const before = await left();
    await withSettings({ blockedPins: ['691*'], freeDeliveryAbove: 150 }, async () => {
      const double = { ...recipients[1], items: linesOf(['A', 2, { ownPrice: 100 }]) };
      expect(await ok(admin.post('/api/admin/quote', { recipients: [...recipients, double] }))).toMatchObject(
        {
          items: [{ quantity: 5 }],
          hindrances: [{ code: 'PIN', recipient: 3 }],
          recipients: [
            { deliveryFee: 20 },
            { deliveryFee: 65 },
            { deliveryFee: 80 },
            { deliveryFee: 0, duplicateOf: 2 },
          ],
        },
      );
      expectFailure(
        await enter({ ...ALONE, recipients }),
        409,
        'NOT_DELIVERABLE',
        expect.stringMatching(/^Recipient 3 \(Person 3\)/),
      );
    });
    const astray = { ...recipients[0], shippingAddress: { ...KERALA, postalCode: '625001' } };
    expectFailure(
      await enter({ ...ALONE, recipients: [...recipients, astray] }),
      400,
      'PIN_MISMATCH',
      expect.stringMatching(/^Recipient 4 \(Aunt Leela\)/),
    );
    expectFailure(
      await enter({ ...ALONE, recipients, paymentMethod: 'cod' }),
      400,
      'INVALID',
      expect.stringContaining('cannot be cash on delivery'),
    );
    expectFailure(await enter({ recipients }), 400, 'INVALID');
    await stockB(2);
    expectFailure(
      await enter({ ...ALONE, recipients: people(3, linesOf(['A', 1], ['B', 1])) }),
      409,
      'OUT_OF_STOCK',
    );
    expect(await left()).toBe(before);
  });

  test('without a GSTIN each state has its invoice, which a cancelled or corrected parcel’s documents follow', async () => {
    const it = await placed();
    expect(it.order.invoices.map(({ total }) => total)).toEqual([285, 180]);
    const [tamilNadu, kerala] = it.order.invoices.map(({ number }) => number);
    const before = await left();
    expect(await statusesOf([cancel(it, 2), cancel(it, 2)])).toEqual([200, 409]);
    const less = await it.read();
    expect(less).toMatchObject({
      status: 'pending',
      owedAmount: 180,
      creditNotes: [{ amount: 180, tax: { cgst: 0 } }],
    });
    expect([less.parcels.map(({ status }) => status), await left()]).toEqual([
      ['pending', 'pending', 'cancelled'],
      before + 1,
    ]);
    expect(await textOf(`${it.path}/credit-notes/${less.creditNotes[0]._id}`)).toContain(kerala);

    expect(await orderOf(correct(it, 0, MADURAI))).toMatchObject({
      balanceDue: 45,
      invoices: [{}, {}, { total: 45 }],
    });
    const moved = await orderOf(correct(it, 1, KERALA));
    expect(moved).toMatchObject({
      balanceDue: 60,
      invoices: [{}, {}, {}, { total: 180 }],
      creditNotes: [{}, { amount: 165, tax: { igst: 0 } }],
    });
    expect(await textOf(`${it.path}/credit-notes/${moved.creditNotes[1]._id}`)).toContain(tamilNadu);
    const { creditNotes } = await orderOf(cancel(it, 1));
    expect(await textOf(`${it.path}/credit-notes/${creditNotes[2]._id}`)).toContain(moved.invoices[3].number);

    const { b2cs } = await ok(admin.get('/api/accountant/gstr1?month=2027-01'));
    const gross = ({ txval, iamt = 0, camt = 0, samt = 0 }) =>
      Math.round(100 * (txval + iamt + camt + samt)) / 100;
    expect(b2cs.filter(gross).map((row) => [row.pos, gross(row)])).toEqual([['33', 165]]);
    const { text } = await admin.get('/api/accountant/tally?month=2027-01');
    expect(text.match(/<PLACEOFSUPPLY>Kerala/g)).toHaveLength(4);
    await expectPlainReport(shop, admin);
  });

  test('after an advance a parcel comes off with no credit note, and the invoice waits for the first parcel', async () => {
    const it = await placed({
      paymentMethod: undefined,
      business: BUSINESS,
      advance: { amount: 200, method: 'bank' },
    });
    expect(await orderOf(cancel(it, 1))).toMatchObject({
      total: 300,
      deliveryFee: 100,
      balanceDue: 100,
      invoices: [],
    });
    const { lines } = it.order.parcels[2];
    expect(await orderOf(it.send(lines, { trackingNumber: 'T-3' }))).toMatchObject({
      status: 'processing',
      invoices: [{ total: 300 }],
      creditNotes: [],
      parcels: [{ status: 'pending' }, { status: 'cancelled' }, { status: 'shipped', trackingNumber: 'T-3' }],
    });
    expectFailure(await correct(it, 2, MADURAI), 409, 'ORDER_CLOSED');
    expectFailure(await it.set('shipped', 'T-ALL'), 400, 'INVALID');
  });

  test('a parcel that is given to another person loses the first one’s e-mail address', async () => {
    const [first] = people(1);
    const to = first.shippingAddress;
    const recipients = [{ ...first, shippingAddress: { ...to, email: 'first@example.com' } }];
    const it = await placed({ recipients, business: BUSINESS });
    const emailAfter = async (change) =>
      (await orderOf(correct(it, 0, { ...to, ...change }))).parcels[0].shippingAddress.email;
    expect(await emailAfter({ street: '9 New Street' })).toBe('first@example.com');
    expect(await emailAfter({ name: 'Someone else', phone: newPhone() })).toBe('');
  });

  test('each label and slip is one person’s, and only a parcel that is corrected or sent again is printed again', async () => {
    const it = await placed({ business: BUSINESS });
    const ids = [it.order._id];
    const markPrinted = async () =>
      ok(
        admin.post('/api/fulfilment/printed', {
          orders: (await ok(admin.post('/api/fulfilment/review', { ids, purpose: 'print' }))).ready,
        }),
      );
    const pages = await labelsOf(it);
    expect(pages.map((page) => page.match(/Person \d/g).join())).toEqual(
      [1, 1, 2, 2, 3, 3].map((at) => `Person ${at}`),
    );
    expect(pages[5]).toMatch(/A gift from =Mysuru Caterers Note 3/);
    expect((await ok(admin.post('/api/fulfilment/preparation', { ids }))).products).toMatchObject([
      { packs: [{ quantity: 3 }] },
    ]);
    await markPrinted();
    const corrected = await orderOf(correct(it, 1, { ...MADURAI, name: '=Person 9' }));
    expect(corrected).toMatchObject({ total: 465, packing: { isLabelStale: true } });
    expect((await labelsOf(it)).map((page) => page.match(/Person \d/)[0])).toEqual(['Person 9', 'Person 9']);
    await markPrinted();

    await ok(it.set('shipped'));
    await ok(it.report('lost', it.order.parcels[2]._id));
    const before = await left();
    const again = await orderOf(it.decide('replace'));
    expect(again.parcels.map(({ status, recipient }) => `${recipient} ${status}`)).toEqual([
      '1 shipped',
      '2 shipped',
      '3 lost',
      '3 pending',
    ]);
    expect([again.total, await left(), await toDo('pack')]).toEqual([
      465,
      before - 1,
      expect.arrayContaining(ids),
    ]);
    expect((await labelsOf(it)).map((page) => page.match(/Person \d/)[0])).toEqual(['Person 3', 'Person 3']);
    expect(
      (
        await orderOf(
          it.act('PATCH', `/parcels/${again.parcels[3]._id}`, { status: 'shipped', trackingNumber: 'T-4' }),
        )
      ).status,
    ).toBe('shipped');
  });

  test('a shopper sends to a few addresses, nobody else sees them, and they are erased with the account', async () => {
    const [shopper, aunt] = [await shop.shopper(), await shop.shopper()];
    const recipients = people(3, linesOf(['A', 1]));
    recipients[2].shippingAddress.phone = aunt.phone;
    const buy = (list) =>
      shopper.order(undefined, {
        ...ALONE,
        recipients: list,
        buyer: { name: 'Kala' },
        paymentMethod: 'card',
        paymentDetails: { cardLast4: '4242' },
      });
    expectFailure(await buy(people(11, linesOf(['A', 1]))), 400, 'INVALID');
    const order = await orderOf(buy(recipients));
    const path = `/api/orders/${order._id}`;
    expect(order).toMatchObject({
      paymentStatus: 'paid',
      deliveryFee: 165,
      invoices: [{}, {}],
      parcels: [{}, {}, {}],
    });
    expect((await ok(shopper.get('/api/account'))).addresses).toEqual([]);
    expect((await shopper.get('/api/account/data')).text).toContain('Person 2');
    expect(await statusesOf([aunt.get(path), aunt.get(`${path}/recipients`)])).toEqual([404, 404]);
    expect((await aunt.get('/api/account/data')).text).not.toContain('Person');
    await ok(admin.patch(`${path}/parcels/${order.parcels[2]._id}`, { status: 'delivered' }));
    expect((await aunt.get('/api/account/data')).text.match(/Person \d/g)).toEqual(['Person 3']);

    await ok(shopper.delete('/api/account'));
    expect((await admin.get(path)).text).toContain('Person 2');
    await ok(admin.patch(`${path}/status`, { status: 'delivered' }));
    expect((await admin.get(path)).text).not.toMatch(/Person \d|Note \d|Car Street/);
    expect((await ok(admin.get(`/api/orders?all=true&search=${aunt.phone}`))).orders).toEqual([]);
  });

  test('food is refused for each recipient whom it would not reach fresh, also after a correction', async () => {
    const variants = [{ weights: [{ value: 250, unit: 'g', price: 100, quantity: 20 }] }];
    const palkova = await ok(
      admin.post('/api/products', await productForm({ name: 'Four-day sweet', variants, shelfLifeDays: 4 })),
    );
    const items = [{ sku: palkova.variants[0].weights[0].sku, quantity: 1 }];
    const [near, , far] = people(3, items);
    const recipients = [near, far, people(3)[2], far];
    const { hindrances } = await ok(admin.post('/api/admin/quote', { recipients }));
    expect(hindrances).toMatchObject([
      { code: 'SHELF_LIFE', recipient: 2 },
      { code: 'SHELF_LIFE', recipient: 4 },
    ]);
    expectFailure(
      await enter({ ...ALONE, recipients }),
      409,
      'NOT_DELIVERABLE',
      expect.stringMatching(/^Recipient 2 \(Person 3\): Four-day.*fresh.*Recipient 4/),
    );

    const it = await placed({ recipients: [near, recipients[2]] });
    expect(it.order.parcels.map(({ arrival }) => arrival.to < it.order.arrival.to)).toEqual([true, false]);
    expectFailure(await correct(it, 0, KERALA), 409, 'NOT_DELIVERABLE');
    expect((await it.read()).total).toBe(300);
    await ok(enter({ ...ALONE, recipients, despiteLimits: true }));
  });

  test('each recipient’s parcel is claimed and checked by itself at the packing table', async () => {
    const recipients = [...people(1), ...people(1, linesOf(['A', 2]))];
    const it = await placed({ recipients });
    const [first, second] = it.order.parcels.map(({ _id }) => _id);
    const open = async (code) => (await ok(admin.post('/api/packing/open', { code }))).parcel;
    expect(await open(second)).toMatchObject({ _id: second, lines: [{ quantity: 2 }] });
    const checked = await ok(admin.post(`/api/packing/parcels/${second}/check`, { code: packs.A, count: 2 }));
    expect(checked.parcel.isPacked).toBe(true);
    await ok(it.act('PATCH', `/parcels/${first}`, { status: 'shipped' }));
    expectFailure(await admin.post('/api/packing/open', { code: first }), 409, 'NOT_TO_PACK');
    expectFailure(await admin.post('/api/packing/open', { code: second }), 409, 'ALREADY_PACKED');
  });

  test('the books agree after all of it', async () => {
    expect((await shop.process.auditBooks()).faults).toEqual([]);
  });
});
