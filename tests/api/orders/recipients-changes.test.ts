import { expect, test } from 'vitest';
import { pagesOf } from '../../support/files/documents.js';
import { productForm } from '../../support/files/pictures.js';
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { expectFailure, onPostgres, statusesOf } from '../../support/suite.js';
import { BUSINESS, KERALA, orderOf, sellingFixture } from './selling/fixture.js';

const MADURAI = { ...ADDRESS, district: 'Madurai', postalCode: '625001' };
const ALONE = { items: undefined, shippingAddress: undefined };

onPostgres('changing an order for many recipients', (shop) => {
  const { admin, packs, linesOf, left, stock, enter, entered, setTime, withSettings } = sellingFixture(shop);
  const person = (place, items = linesOf(['A', 1])) => ({
    shippingAddress: { ...place, phone: newPhone() },
    items,
  });
  /** Three people get one pack at ₹100, with fees of ₹20, ₹65 and ₹80. */
  const placed = (more) =>
    entered({
      ...ALONE,
      recipients: [ADDRESS, MADURAI, KERALA].map((place) =>
        person(place, linesOf(['A', 1, { ownPrice: 100 }])),
      ),
      paymentMethod: 'bank',
      ...more,
    });
  const onParcel = (it, at, method, end, body) =>
    it.act(method, `/parcels/${it.order.parcels[at]._id}${end}`, body);
  const mark = (it, at, status) => onParcel(it, at, 'PATCH', '', { status });
  const addTo = (it, recipients, more) => it.act('POST', '/recipients', { recipients, ...more });
  const statuses = ({ parcels }) => parcels.map(({ status }) => status);
  const days = ({ parcels }) => parcels.map(({ dispatchDate }) => dispatchDate?.slice(8));
  async function food(name, shelfLifeDays, quantity, more) {
    const variants = [{ weights: [{ value: 250, unit: 'g', price: 100, quantity }] }];
    const product = await ok(
      admin.post('/api/products', await productForm({ name, variants, shelfLifeDays, ...more })),
    );
    return [{ sku: product.variants[0].weights[0].sku, quantity: 1 }];
  }

  test('refunding all of a waiting parcel’s packs comes out as cancelling it, with its fee', async () => {
    const money = (order) => ({
      ...{ status: order.status, paymentStatus: order.paymentStatus, parcels: statuses(order) },
      ...{ total: order.total, balanceDue: order.balanceDue, owedAmount: order.owedAmount },
      refunds: order.refunds.map(({ amount }) => amount),
      creditNotes: order.creditNotes.map(({ amount, tax, refundId }) => [amount, tax, Boolean(refundId)]),
    });
    const refund = (it, amount) => orderOf(it.takeBack(it.order.parcels[1].lines, amount));
    const advance = { paymentMethod: undefined, advance: { amount: 400, method: 'bank' } };
    for (const [terms, refunded] of [
      [{}, 165],
      [advance, 100],
    ]) {
      const cancelled = money(await orderOf(onParcel(await placed(terms), 1, 'POST', '/cancel')));
      expect(cancelled.refunds).toEqual([refunded]);
      for (const amount of [undefined, 100, 165])
        expect(money(await refund(await placed(terms), amount))).toEqual(cancelled);
    }
    expect(await refund(await placed({ business: BUSINESS }), 200)).toMatchObject({
      owedAmount: 200,
      refunds: [{ amount: 200 }],
      creditNotes: [{ amount: 200 }],
    });
  });

  test('people are added once, at the agreed price, with a further invoice for each state', async () => {
    const it = await placed();
    const before = await left();
    const recipients = [KERALA, ADDRESS, KERALA].map((place) => person(place));
    const preview = await ok(addTo(it, recipients, { dryRun: true }));
    expect(preview).toMatchObject({ order: { total: 945 }, stock: [{ change: -3 }] });
    expectFailure(await addTo(it, recipients, { expectedTotal: 900 }), 409, 'PRICE_CHANGED');
    const add = () => admin.post(`${it.path}/recipients`, { recipients }, { 'Idempotency-Key': 'five-more' });
    expect(await statusesOf([add(), add()])).toEqual([200, 200]);
    const order = await it.read();
    expect(order).toMatchObject({
      recipientCount: 6,
      total: 945,
      balanceDue: 480,
      paymentStatus: 'part_paid',
    });
    expect(order.invoices.map(({ total }) => total)).toEqual([285, 180, 360, 120]);
    expect([statuses(order), await left()]).toEqual([Array(6).fill('pending'), before - 3]);
    const pdf = await pagesOf(await admin.get(`${it.path}/invoices/${order.invoices[2]._id}`));
    expect(pdf.join()).toMatch(/32-Kerala.*2 recipients/);
    const { phone } = recipients[1].shippingAddress;
    expect((await ok(admin.get(`/api/orders?all=true&search=${phone}`))).orders).toHaveLength(1);

    const { creditNotes } = await orderOf(it.act('POST', `/parcels/${order.parcels[5]._id}/cancel`));
    const note = await pagesOf(await admin.get(`${it.path}/credit-notes/${creditNotes[0]._id}`));
    expect([creditNotes[0].amount, note.join()]).toEqual([
      180,
      expect.stringContaining(order.invoices[2].number),
    ]);
  });

  test('people are added before the invoice with none, and after all has left with one for the firm', async () => {
    const discount = { percent: 10, reason: 'Bulk' };
    const it = await placed({
      business: BUSINESS,
      discount,
      paymentMethod: undefined,
      dueDate: '2027-02-01',
    });
    expect(await orderOf(addTo(it, [person(ADDRESS)]))).toMatchObject({ total: 545, invoices: [] });
    await ok(it.set('shipped'));
    const order = await orderOf(addTo(it, [person(MADURAI), person(KERALA)]));
    expect(order).toMatchObject({ status: 'processing', invoices: [{ total: 545 }, { total: 325 }] });
    expect(statuses(order).slice(3)).toEqual(['shipped', 'pending', 'pending']);
  });

  test('an addition that is refused adds nobody', async () => {
    const it = await placed();
    const astray = person({ ...KERALA, postalCode: '625001' });
    expectFailure(
      await addTo(it, [person(ADDRESS), astray]),
      400,
      'PIN_MISMATCH',
      expect.stringMatching(/^Recipient 2/),
    );
    expectFailure(await addTo(it, [person(ADDRESS, linesOf(['B', 900]))]), 409, 'OUT_OF_STOCK');
    expectFailure(await addTo(it, [person(ADDRESS, [{ sku: 'NO-SUCH', quantity: 1 }])]), 400, 'UNKNOWN_PACK');
    expectFailure(await addTo(it, Array(498).fill(person(ADDRESS))), 400, 'OVER_LIMIT');
    expectFailure(await addTo(await entered(), [person(ADDRESS)]), 409, 'ONE_ADDRESS');
    expect(await orderOf(it.set('cancelled'))).toMatchObject({ recipientCount: 3, total: 465 });
    expectFailure(await addTo(it, [person(ADDRESS)]), 409, 'ORDER_CLOSED');
  });

  test('one waiting recipient’s packs are changed, with their fee, on their own state’s invoice', async () => {
    const it = await placed();
    const changeTo = (at, ...lines) => onParcel(it, at, 'POST', '/changes', { items: linesOf(...lines) });
    expectFailure(
      await it.changeTo(linesOf(['A', 1])),
      409,
      'ORDER_CLOSED',
      expect.stringContaining('/parcels/:parcelId/changes'),
    );
    const before = await stock();
    const swapped = await orderOf(changeTo(2, ['B', 2, { ownPrice: 30 }]));
    expect(swapped).toMatchObject({
      total: 425,
      owedAmount: 40,
      invoices: [{}, {}, { total: 60 }],
      creditNotes: [{ amount: 100, tax: { cgst: 0 } }],
      parcels: [
        { lines: [{ sku: packs.A }] },
        { lines: [{ sku: packs.A }] },
        { lines: [{ sku: packs.B, quantity: 2 }] },
      ],
    });
    expect(swapped.tax.cgst).toBe(it.order.tax.cgst);
    expect(await stock()).toEqual({ A: before.A + 1, B: before.B - 2 });
    await withSettings({ freeDeliveryAbove: 300 }, async () => {
      expect(await orderOf(changeTo(1, ['A', 3]))).toMatchObject({
        balanceDue: 95,
        deliveryFee: 100,
        invoices: [{}, {}, {}, { total: 200 }],
        // The fee of ₹65 is shared over both invoices that have this person’s packs.
        creditNotes: [{}, { amount: 29.38, tax: { igst: 0 } }, { amount: 35.62, tax: { igst: 0 } }],
      });
    });
    await ok(mark(it, 0, 'shipped'));
    expectFailure(await changeTo(0, ['A', 2]), 409, 'ORDER_CLOSED');
  });

  test('a list’s SKUs are looked up in any letter case, and an unknown one is its row’s problem', async () => {
    const rows = [packs.B.toLowerCase(), 'NO-SUCH'].map(
      (sku) => `Meena,9000000011,4 Car Street,625001,${sku}`,
    );
    const text = ['Name,Phone,Address,PIN,SKU', ...rows].join('\n');
    expect((await ok(admin.post('/api/admin/recipients/read', { text }))).recipients).toMatchObject([
      { packs: [{ sku: packs.B, name: expect.stringContaining('Achu') }], problems: [] },
      { problems: ['No pack on sale has the SKU NO-SUCH.'] },
    ]);
  });

  // From here on: within the state a perishable can leave only on a Monday, and locally from Monday to Wednesday.
  test('a perishable for another zone waits for its own day, when it is added, moved or sent again', async () => {
    const sweet = await food('Week’s sweet', 7, 20);
    const it = await placed({
      recipients: [person(ADDRESS, sweet), person(ADDRESS, sweet)],
      dueDate: '2027-02-01',
      paymentMethod: undefined,
    });
    const added = await orderOf(addTo(it, [person(MADURAI, sweet), person(MADURAI)]));
    expect([days(added), added.arrival.to]).toEqual([['05', '05', '11', '05'], '2027-01-15']);
    expectFailure(await addTo(it, [person(KERALA, sweet)]), 409, 'NOT_DELIVERABLE');
    const moved = await orderOf(onParcel(it, 1, 'PUT', '/recipient', { shippingAddress: MADURAI }));
    expect(days(moved)).toEqual(['05', '11', '11', '05']);
    const plan = await ok(admin.post('/api/fulfilment/preparation', { ids: [it.order._id] }));
    expect(plan.days.map(({ day }) => day)).toEqual(['2027-01-05', '2027-01-11']);

    const rest = await orderOf(it.set('shipped'));
    expect([rest.dispatchDate, ...statuses(rest)]).toEqual([
      '2027-01-11',
      'shipped',
      'pending',
      'pending',
      'shipped',
    ]);

    const other = await placed({ recipients: [person(MADURAI, sweet), person(ADDRESS)] });
    await ok(mark(other, 0, 'shipped'));
    await ok(other.act('PUT', '/dispatch-date', { dispatchDate: '2027-01-07' }));
    await ok(other.report('lost'));
    expect(days(await orderOf(other.decide('replace')))).toEqual([undefined, '11', '07']);
  });

  test('the buyer is told the new day of a parcel that a correction or a change of packs has moved', async () => {
    const sweet = await food('Moved sweet', 7, 20);
    const buyer = { ...ADDRESS, phone: newPhone(), email: 'moved-parcels@example.com' };
    const kavin = { ...MADURAI, name: 'Kavin' };
    const recipients = [person(ADDRESS, sweet), person({ ...MADURAI, name: 'Selvi' }), person(ADDRESS)];
    const it = await placed({ recipients, buyer });
    const correct = (at) => ok(onParcel(it, at, 'PUT', '/recipient', { shippingAddress: kavin }));
    await correct(2);
    await correct(0);
    await correct(0);
    await ok(onParcel(it, 1, 'POST', '/changes', { items: sweet }));
    const told = (await shop.inbox(buyer.email)).map(({ text }) => text);
    expect(told.filter((text) => text.includes('has a new date'))).toEqual(
      ['Selvi', 'Kavin'].map((name) =>
        expect.stringMatching(
          `The parcel for ${name} leaves our shop on 11 Jan. It should arrive 13 Jan – 15 Jan`,
        ),
      ),
    );
  });

  test('where no day suits all parcels, each gets its own, and its kilos count on that day', async () => {
    const [sweet, old] = [
      await food('Kitchen sweet', 7, 20, { dailyKilos: 0.25 }),
      await food('Old batch', 10, 0),
    ];
    await ok(
      admin.post(`/api/stock/${old[0].sku}`, {
        change: 5,
        reason: 'Made',
        batch: { code: 'OLD-1', madeOn: '2027-01-01' },
      }),
    );
    const recipients = [person(ADDRESS, old), person(MADURAI, sweet)];
    expect(await ok(admin.post('/api/admin/quote', { recipients }))).toMatchObject({
      hindrances: [],
      dispatchDate: '2027-01-05',
      arrival: { from: '2027-01-06', to: '2027-01-15' },
    });
    expectFailure(await enter({ ...ALONE, recipients, dispatchDate: '2027-01-06' }), 409, 'NOT_DELIVERABLE');
    expect(days((await placed({ recipients })).order)).toEqual(['05', '11']);
    const quoted = async (shippingAddress) =>
      (await ok(shop.post('/api/quote', { items: sweet, shippingAddress }))).dispatchDate;
    expect([await quoted(ADDRESS), await quoted(MADURAI)]).toEqual(['2027-01-05', '2027-01-18']);
  });

  test('a step back undoes the parcels of the latest day, and one parcel can be taken back alone', async () => {
    const it = await placed();
    await ok(mark(it, 2, 'shipped'));
    await setTime('2027-01-05T10:00');
    await ok(it.set('shipped'));
    expect(statuses(await orderOf(it.set('processing')))).toEqual(['pending', 'pending', 'shipped']);
    await ok(it.set('delivered'));
    expect(statuses(await orderOf(it.set('shipped')))).toEqual(['shipped', 'shipped', 'shipped']);

    const before = await left();
    expect(await statusesOf([mark(it, 1, 'pending'), mark(it, 1, 'pending')])).toEqual([200, 200]);
    const order = await it.read();
    expect([order.status, ...statuses(order), await left()]).toEqual([
      'processing',
      'shipped',
      'pending',
      'shipped',
      before,
    ]);
    expect(await orderOf(onParcel(it, 1, 'POST', '/cancel'))).toMatchObject({
      status: 'shipped',
      owedAmount: 165,
    });
    expect(await left()).toBe(before + 1);
  });

  test('the books agree after all of it', async () => {
    expect((await shop.process.auditBooks()).faults).toEqual([]);
  });
});
