import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { sheetsOf } from '../../support/files/documents.js';
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { expectPlainReport } from '../../support/steps/plain-report.js';
import { expectFailure, onEachDatabase } from '../../support/suite.js';

const KERALA = { ...ADDRESS, state: 'Kerala', district: 'Kollam', postalCode: '691001' };
const FEBRUARY = 'from=2021-02-01&to=2021-02-28';
const paise = (rupees) => Math.round(rupees * 100);
const sum = (rows, amountOf) => rows.reduce((total, row) => total + paise(amountOf(row)), 0);
const listed = (rows) => rows.map(({ name, sales, count, previous }) => [name, sales, count, previous.sales]);

onEachDatabase('reports', (shop) => {
  let admin, report;
  let keys = 0;
  const at = (time) => shop.process.setClock(`2021-${time}+05:30`);
  const post = async (path, body) =>
    (await ok(admin.post(path, body, { 'Idempotency-Key': `key-${++keys}` }))).order;
  const refund = ({ _id }, body) => post(`/api/orders/${_id}/refunds`, body);
  const search = (q) => ok(shop.get(`/api/search?q=${q}`));

  // Seedai costs ₹90, and thattai ₹85. Delivery costs ₹20 near home, and ₹80 to Kerala.
  beforeAll(async () => {
    admin = await shop.admin();
    const [regular, stranger] = [await shop.shopper(), await shop.shopper()];
    const [seedai, thattai] = [await shop.pack('seedai'), await shop.pack('thattai')];
    const of = ({ sku }, quantity, more) => ({ sku, quantity, ...more });
    const buy = async (who, items, more) => (await ok(who.order(items, more))).order;
    const enter = (order) => post('/api/admin/orders', { paymentMethod: 'cash', ...order });
    await ok(admin.put('/api/settings', { gstin: '33AAAAR6720M1ZG' }));

    await at('01-31T23:59:30');
    const january = await buy(regular, [of(seedai, 2)]);
    await search('periscope');
    await ok(admin.get('/api/admin/missed-searches'));

    await at('02-01T00:00:00');
    const far = await buy(stranger, [of(seedai, 1), of(thattai, 2)], { shippingAddress: KERALA });
    await refund(january, { lines: [of(seedai, 1)] });
    await at('02-10T12:00:00');
    const discounted = await enter({
      ...{ channel: 'phone', buyer: { name: 'Regular', phone: regular.phone }, shippingAddress: ADDRESS },
      ...{
        items: [of(seedai, 1), of(thattai, 1, { ownPrice: 60 })],
        discount: { amount: 10.01, reason: 'Friend' },
      },
    });
    await post(`/api/orders/${discounted._id}/changes`, { items: [of(seedai, 2), of(thattai, 1)] });
    await enter({ channel: 'counter', items: [of(thattai, 1)] });
    await refund(far, { amount: 33 });
    const unsent = {
      channel: 'whatsapp',
      buyer: { name: 'Later', phone: newPhone() },
      shippingAddress: ADDRESS,
    };
    const cod = await enter({ ...unsent, items: [of(seedai, 1)], paymentMethod: 'cod' });
    await enter({ ...unsent, items: [of(seedai, 3)], paymentMethod: 'cod' });
    for (const q of ['periscope', 'periscope', 'telescope']) await search(q);
    await ok(admin.get('/api/admin/missed-searches'));

    await at('02-28T23:59:30');
    await refund(january, { amount: 110 });
    await at('03-01T00:00:00');
    await ok(admin.patch(`/api/orders/${cod._id}/status`, { status: 'shipped', confirm: true }));
    await ok(admin.delete(`/api/products/${(await shop.product('thattai'))._id}`));
    report = await ok(admin.get('/api/admin/reports?period=last-month'));
  });

  test('a report agrees with the invoices and credit notes of its days, to the paisa', async () => {
    expect(report).toMatchObject({ from: '2021-02-01', to: '2021-02-28', previous: { from: '2021-01-01' } });
    for (const [month, { totals }] of [
      ['2021-02', report],
      ['2021-01', report.previous],
    ]) {
      const { invoices, creditNotes, net } = await ok(admin.get(`/api/accountant/summary?month=${month}`));
      expect(totals).toMatchObject({
        invoiced: invoices.total,
        credited: creditNotes.total,
        sales: net.total,
      });
      expect(paise(totals.gst)).toBe(paise(net.total) - paise(net.taxable));
    }
    expect(report.totals).toMatchObject({
      sales: 441.99,
      orders: 3,
      credited: 233,
      discounts: 10.01,
      deliveryFees: 80,
    });
    expect(report.days.filter(({ sales }) => sales)).toEqual([
      { day: '2021-02-01', orders: 1, sales: 250 },
      { day: '2021-02-10', orders: 2, sales: 301.99 },
      { day: '2021-02-28', orders: 0, sales: -110 },
    ]);
    expect(report.previous.days.at(-1)).toEqual({ day: '2021-01-31', orders: 1, sales: 200 });
    // Home has the two cash-on-delivery orders too, and takes January's refunds off January.
    const { days } = await ok(admin.get('/api/admin/home'));
    expect(report.placed).toEqual({ sales: 1041.99, notInvoiced: 290 });
    expect(
      sum(
        days.filter(({ day }) => day.startsWith('2021-02')),
        ({ sales }) => sales,
      ),
    ).toBe(1041_99);
  });

  test('sales are split by product, category, place, channel and kind of buyer, beside the period before', () => {
    expect(listed(report.products)).toEqual([
      ['Thattai', 289.42, 4, 0],
      ['Seedai', 72.57, 1, 180],
    ]);
    expect(report.categories.map(({ name, sales }) => [name, sales])).toEqual([
      ['Deleted products', 289.42],
      ['Savouries', 72.57],
    ]);
    expect(listed(report.places)).toEqual([
      ['Kerala', 307, 1, 0],
      ['Collected from the shop', 85, 1, 0],
      ['Tirunelveli', 49.99, 1, 200],
    ]);
    expect(listed(report.channels)).toEqual([
      ['Phone', 249.99, 1, 0],
      ['Website', 107, 1, 200],
      ['Counter', 85, 1, 0],
    ]);
    expect(listed(report.buyers)).toEqual([
      ['New buyers', 307, 1, 200],
      ['Gave no phone number', 85, 1, 0],
      ['Returning buyers', 49.99, 1, 0],
    ]);
    expect(report.missedSearches).toEqual([
      { words: 'periscope', count: 2, previous: 1 },
      { words: 'telescope', count: 1, previous: 0 },
    ]);
  });

  test('every list of a report’s workbook adds up to its sales, and days that make no period are refused', async () => {
    const sheets = await sheetsOf((await admin.get(`/api/admin/reports/workbook?${FEBRUARY}`)).bytes);
    for (const name of ['Days', 'Products', 'Categories', 'Places', 'Channels', 'Buyers'])
      expect([name, sheets[name].at(-1).Sales]).toEqual([name, 441.99]);
    expect(sheets.Summary).toContainEqual({ What: 'Sales', 'This period': 441.99, 'Period before': 200 });
    for (const query of ['from=2021-02-02&to=2021-02-01', 'from=2001-01-01', 'to=2021-02-30', 'period=ever'])
      expectFailure(await admin.get(`/api/admin/reports?${query}`), 400, 'INVALID');
  });
});

onEachDatabase('a report that is asked again and again', (shop) => {
  test('equals the plain sums of the rows after every sale, refund, cancellation, correction and erasure', async () => {
    const [admin, shopper] = [await shop.admin(), await shop.shopper()];
    const skus = [(await shop.stock('seedai', 500)).sku, (await shop.stock('thattai', 500)).sku];
    await ok(admin.put('/api/settings', { gstin: '33AAAAR6720M1ZG' }));
    const phones = [shopper.phone, newPhone(), newPhone(), newPhone()];
    const addresses = [ADDRESS, { ...ADDRESS, district: 'Madurai', postalCode: '625001' }, KERALA];
    const itemsOf = (n) => skus.slice(0, 1 + (n % 2)).map((sku) => ({ sku, quantity: 1 + (n % 3) }));
    const keyed = (path, body) => admin.post(path, body, { 'Idempotency-Key': crypto.randomUUID() });
    const enter = (n, more) =>
      keyed('/api/admin/orders', { paymentMethod: 'cash', items: itemsOf(n), ...more });
    const open = [];
    const path = (n) => `/api/orders/${open[n % open.length]}`;
    const sales = [
      (n) => shopper.order(itemsOf(n), { shippingAddress: addresses[n % 3] }),
      (n) =>
        enter(n, {
          channel: 'phone',
          buyer: { name: 'Meena', phone: phones[n % 4] },
          shippingAddress: ADDRESS,
        }),
      (n) => enter(n, { channel: 'counter' }),
    ];
    const changes = [
      (n) => keyed(`${path(n)}/refunds`, { amount: 1.01 + n }),
      (n) => keyed(`${path(n)}/changes`, { items: skus.map((sku) => ({ sku, quantity: 4 + (n % 3) })) }),
      (n) => admin.patch(`${path(n)}/status`, { status: 'cancelled', confirm: true }),
      (n) => admin.put(`${path(n)}/buyer`, { phone: phones[(n >> 1) % 4] }),
      (n) => admin.put(`${path(n)}/address`, { address: addresses[1] }),
    ];
    const steps = [...sales, ...changes];
    const done = new Set();

    for (const [at, [n, first]] of fc
      .sample(fc.tuple(fc.nat(40), fc.nat(4)), { seed: 26, numRuns: 40 })
      .entries()) {
      const today = 10 + (at >> 3);
      await shop.process.setClock(`2021-06-${today}T${10 + (at % 8)}:00+05:30`);
      const step = steps[at % steps.length];
      // A step that this order's state refuses changes nothing.
      const { status, body } = await step(n);
      if (status < 300) done.add(step);
      if (sales.includes(step)) open.push(body.order._id);

      const range = { from: `2021-06-${Math.min(10 + first, today)}`, to: `2021-06-${today}` };
      await expectPlainReport(shop, admin, range);
    }
    expect(steps.map((step) => done.has(step))).not.toContain(false);

    await shop.process.runJobs('Listing new customers');
    const { customers } = await ok(admin.get(`/api/admin/customers?search=${shopper.phone.slice(-10)}`));
    expect(customers).not.toEqual([]);
    for (const { _id } of customers) await ok(admin.delete(`/api/admin/customers/${_id}`));
    await expectPlainReport(shop, admin, { from: '2021-06-12' });
  });
});
