import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { pagesOf, positionOf, raceForNumbers, sheetsOf } from '../../support/files/documents.js';
import { placeOrder } from '../../support/steps/orders.js';
import { productForm } from '../../support/files/pictures.js';
import { DATABASES, openShop, startShop } from '../../support/shop/shop.js';
import { ADMIN } from '../../support/runner/stage.js';
import { expectFailure } from '../../support/suite.js';
import { until, whileJobRuns } from '../../support/waiting.js';

const GSTIN = '33AAAAR6720M1ZG';
const SELLER = { legalName: 'Nellai Sweets LLP', address: '1 East Car Street', fssai: '10000000000009' };
const KERALA = { ...ADDRESS, state: 'Kerala', district: 'Kollam', postalCode: '691001' };
const MADURAI = { ...ADDRESS, district: 'Madurai', postalCode: '625001' };
const PARTS = { taxable: 'Taxable value', cgst: 'CGST', sgst: 'SGST', igst: 'IGST' };
const paiseIn = (rows, key) => rows.reduce((sum, row) => sum + Math.round(row[key] * 100), 0);

describe.each(DATABASES)('invoices, on %s', (database) => {
  let shop, admin, buyer, mixed;
  let keys = 0;
  const set = (settings) => ok(admin.put('/api/settings', settings));
  const buy = async (items, shippingAddress = ADDRESS, more = {}) =>
    (await ok(buyer.order(items, { shippingAddress, ...more }))).order;
  const paper = async ({ _id }, end = 'invoice') =>
    (await pagesOf(await buyer.get(`/api/orders/${_id}/${end}`))).join(' ');
  const refund = ({ _id }, body, key = `key-${++keys}`) =>
    admin.post(`/api/orders/${_id}/refunds`, body, { 'Idempotency-Key': key });
  const move = async ({ _id }, status) =>
    (await ok(admin.patch(`/api/orders/${_id}/status`, { status }))).order;
  const one = () => [{ ...mixed[0], quantity: 1 }];

  async function product(name, price, more) {
    const variants = [{ weights: [{ value: 250, unit: 'g', price, quantity: 500 }] }];
    const made = await ok(admin.post('/api/products', await productForm({ name, variants, ...more })));
    return { id: made._id, sku: made.variants[0].weights[0].sku, quantity: 1 };
  }
  /** Sessions don't last over such a leap. */
  async function leapTo(time) {
    await shop.process.setClock(Date.parse(time));
    [admin, buyer] = [await shop.signIn(ADMIN), await shop.shopper()];
  }

  beforeAll(async () => {
    shop = await openShop(database);
    await leapTo('2031-01-10T12:00+05:30');
    mixed = [
      { ...(await product('Ellu Mittai', 33.33, { hsn: '1704', gstPercent: 5 })), quantity: 3 },
      await product('Wheat Halwa', 99.99, { hsn: '210690', gstPercent: 5 }),
      await product('Brass Lamp', 249, { hsn: '9405', gstPercent: 18 }),
    ];
    await set({ ...SELLER, cashOnDelivery: true });
  });
  afterAll(() => shop.process.stop());

  test('without a GSTIN the invoice is plain, starts at the owner’s number, and a sale to another state is warned of', async () => {
    await set({ invoicePrefix: 'ns/', firstInvoiceNumber: '458' });
    expect(await ok(admin.get('/api/invoices/next'))).toEqual({
      number: 'NS/30-31/0458',
      isPrefixInUse: false,
    });
    const order = await buy(mixed, KERALA);
    expect(order).toMatchObject({
      invoiceNumber: 'NS/30-31/0458',
      tax: { taxable: 528.98, cgst: 0, sgst: 0, igst: 0 },
    });
    const answer = await buyer.get(`/api/orders/${order._id}/invoice`);
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      'content-type': 'application/pdf',
      'content-disposition': `attachment; filename="invoice-${order.orderNumber}.pdf"`,
      'cache-control': 'private, no-store',
    });
    const [text] = await pagesOf(answer);
    expect(text).toMatch(/FSSAI 10000000000009.*NS\/30-31\/0458.*Delivery ₹80\.00 Total ₹528\.98/);
    expect(text).not.toMatch(/tax|GST/i);
    expect((await ok(admin.get('/api/accountant/summary'))).warnings).toEqual([
      expect.stringContaining('Sales to other states without a GSTIN: 1.'),
    ]);
  });

  test('a tax invoice shows what the law asks, agrees to the paisa, and stays as it was when the shop changes', async () => {
    await set({ gstin: GSTIN });
    const own = await product('Old Name', 249, { hsn: '9405', gstPercent: 18 });
    const order = await buy([mixed[0], mixed[1], own], MADURAI);
    expect(order).toMatchObject({ total: 513.98, tax: { taxable: 459.58, cgst: 27.2, sgst: 27.2, igst: 0 } });
    const text = await paper(order);
    for (const part of [
      ...[
        'Tax Invoice',
        SELLER.legalName,
        SELLER.address,
        GSTIN,
        SELLER.fssai,
        '10 Jan 2031',
        ADDRESS.street,
      ],
      ...['Place of supply 33-Tamil Nadu', 'Reverse charge No', 'Total ₹513.98', 'Authorised signatory'],
      'Old Name (250g) 9405 1 249.00 36.05 241.57 18% 21.74 21.74 285.05',
    ])
      expect(text).toContain(part);

    const variants = [{ weights: [{ sku: own.sku, value: 250, unit: 'g', price: 300 }] }];
    await ok(
      admin.put(`/api/products/${own.id}`, await productForm({ name: 'New Name', gstPercent: 5, variants })),
    );
    await set({ gstin: '29AABCR1718E1ZL', legalName: 'Another', deliveryFees: { state: 99 } });
    expect(await paper(order)).toBe(text);
    const { order: after } = await ok(refund(order, { lines: [own] }));
    expect(after).toMatchObject({ tax: order.tax, creditNotes: [{ tax: { cgst: 18.99, sgst: 18.99 } }] });
    expect(await paper(order, `credit-notes/${after.creditNotes[0]._id}`)).toContain(GSTIN);
    await set({ ...SELLER, gstin: GSTIN, deliveryFees: { state: 65 } });
  });

  test('cash on delivery is invoiced on shipping, once, whatever steps follow', async () => {
    const order = await buy(one(), KERALA, { paymentMethod: 'cod' });
    expect((await move(order, 'processing')).invoiceNumber).toBeUndefined();
    expectFailure(await buyer.get(`/api/orders/${order._id}/invoice`), 404, 'NO_INVOICE');
    expectFailure(await admin.post(`/api/orders/${order._id}/invoice`), 409, 'INVOICE_NOT_DUE');
    const { invoiceNumber, tax } = await move(order, 'shipped');
    expect(tax).toEqual({ taxable: 107.93, cgst: 0, sgst: 0, igst: 5.4 });
    for (const status of ['pending', 'cancelled', 'shipped', 'delivered']) await move(order, status);
    const { order: paid } = await ok(admin.post(`/api/orders/${order._id}/payment/confirm`));
    expect(paid).toMatchObject({ invoiceNumber, creditNotes: [] });
    expect(positionOf(await buy(one()))).toBe(positionOf(paid) + 1);
  });

  test('a refund of named lines is credited at their rates, a bare amount over what is left, and all of them equal the invoice', async () => {
    const order = await buy(mixed, KERALA);
    const lamp = { lines: [mixed[2]], reason: 'Dented' };
    const first = await ok(refund(order, lamp, 'lamp'));
    expect(first.order.items.map((item) => item.refundedQuantity)).toEqual([undefined, undefined, 1]);
    const [note] = first.order.creditNotes;
    expect(note).toMatchObject({
      refundId: first.refund._id,
      amount: 249,
      tax: { taxable: 211.02, igst: 37.98 },
    });
    expect(await paper(order, `credit-notes/${note._id}`)).toMatch(
      `Credit Note Number ${note.number} Date 10 Jan 2031 Order ${order.orderNumber} Against invoice ${order.invoiceNumber}`,
    );
    const other = await buy(one());
    expectFailure(
      await buyer.get(`/api/orders/${other._id}/credit-notes/${note._id}`),
      404,
      'NO_CREDIT_NOTE',
    );

    expect((await ok(refund(order, lamp, 'lamp'))).order.creditNotes).toEqual([note]);
    expectFailure(await refund(order, { amount: 249, lines: one() }, 'lamp'), 409, 'KEY_REUSED');
    expectFailure(await refund(order, lamp), 409, 'REFUND_TOO_LARGE');
    expectFailure(await refund(order, { lines: [mixed[0], ...one()] }), 409, 'REFUND_TOO_LARGE');
    expectFailure(await refund(order, { lines: [{ sku: 'NONE', quantity: 1 }] }), 400, 'UNKNOWN_PACK');
    expectFailure(await refund(order, { lines: [] }), 400, 'INVALID');

    await ok(refund(order, { amount: 10, lines: [mixed[1]] }));
    await ok(refund(order, { amount: 100.01 }));
    const { creditNotes } = (await ok(buyer.post(`/api/orders/${order._id}/cancel`))).order;
    expect(creditNotes.map(({ number, amount }) => [number, amount])).toEqual([
      ['CN/30-31/0002', 249],
      ['CN/30-31/0003', 10],
      ['CN/30-31/0004', 100.01],
      ['CN/30-31/0005', 169.97],
    ]);
    const taxes = creditNotes.map(({ tax }) => tax);
    for (const part of Object.keys(PARTS)) expect(paiseIn(taxes, part)).toBe(paiseIn([order.tax], part));
  });

  test('numbers have no gaps when orders race and some are declined', async () => {
    const before = positionOf(await buy(one()));
    expect(await raceForNumbers([shop])).toEqual(Array.from({ length: 24 }, (_, at) => before + at + 1));
  });

  test('changing the prefix or the first number never repeats a number or leaves a gap', async () => {
    const last = positionOf(await buy(one()));
    const numbers = [];
    for (const [invoicePrefix, firstInvoiceNumber] of [
      ['NS', 1],
      ['NS', 9000],
      ['SHOP', 99_999],
      ['SHOP', 1],
      ['NS', 458],
    ]) {
      await set({ invoicePrefix, firstInvoiceNumber });
      numbers.push((await buy(one())).invoiceNumber);
    }
    const [a, b, c] = [1, 2, 3].map((step) => `NS/30-31/0${last + step}`);
    expect(numbers).toEqual([a, b, 'SHOP/30-31/99999', 'SHOP-3031100000', c]);
    for (const bad of [
      { invoicePrefix: 'cn' },
      { invoicePrefix: 'HALWA' },
      { firstInvoiceNumber: 0 },
      { defaultGstPercent: 101 },
    ])
      expectFailure(await admin.put('/api/settings', bad), 400, 'INVALID');
  });

  test('thirty lines run over pages, names stay text and Tamil is shaped, and many invoices make one PDF', async () => {
    const packs = (await ok(shop.get('/api/products')))
      .filter(({ weight }) => weight.quantity > 9)
      .slice(0, 30);
    const street = '<img src=x onerror=alert(1)> (near the \\ temple) 😀 李';
    const long = await buy(
      packs.map(({ sku }) => ({ sku, quantity: 1 })),
      { ...ADDRESS, name: 'Mrs.கோமதி', street },
    );
    const [short, unpaid] = [await buy(one()), await buy(one(), ADDRESS, { paymentMethod: 'cod' })];
    const pages = await pagesOf(
      await admin.post('/api/orders/invoices', { ids: [short._id, unpaid._id, long._id] }),
    );
    expect(pages.map((page) => /\S+ · Page \d of \d/.exec(page)[0])).toEqual([
      `${short.invoiceNumber} · Page 1 of 1`,
      `${long.invoiceNumber} · Page 1 of 2`,
      `${long.invoiceNumber} · Page 2 of 2`,
    ]);
    expect(pages[2]).toMatch(/continued # Item HSN .* 30 .* Total \(₹\)/);
    expect(pages[1]).toContain('<img src=x onerror=alert(1)> (near the \\ temple) Li');
    // This reader lists glyphs as they are drawn. Shaped, the sign ோ stands in two parts around its க.
    expect(pages[1].replaceAll(' ', '')).toContain('Mrs.\u0bc7க\u0bbeம');
    expectFailure(await admin.post('/api/orders/invoices', { ids: [unpaid._id, 'none'] }), 404, 'NO_INVOICE');
  });

  test('the month’s workbook has every document and payment, and its GSTR-1 totals equal the invoices’ to the paisa', async () => {
    await leapTo('2031-02-28T23:50+05:30');
    const [february, dear] = [await buy(mixed, MADURAI), await product('Silk Mat', 60_000.01, {})];
    await leapTo('2031-03-01T00:10+05:30');
    const name = '=HYPERLINK("x")';
    const local = await buy(mixed, { ...ADDRESS, name });
    const [away, large] = [await buy(mixed, KERALA), await buy([{ ...dear, quantity: 2 }, mixed[2]], KERALA)];
    const cash = await placeOrder(shop, { paymentMethod: 'cod' });
    await move(cash.order, 'shipped');
    await ok(admin.post(`${cash.path}/payment/confirm`));
    const owed = (await ok(refund(cash.order, { amount: 20 }))).refund;
    await ok(admin.post(`${cash.path}/refunds/${owed._id}/paid`, { reference: '000011112222' }));
    await ok(refund(february, { amount: 50.55, reason: '+1+1' }));
    await ok(refund(large, { lines: [dear] }));

    const book = await sheetsOf((await admin.get('/api/accountant/workbook?month=2031-03')).bytes);
    const rows = (sheet) => book[sheet].slice(0, -1);
    const sold = [local, away, large, await cash.read()];
    expect(rows('Orders').map((row) => row.Order)).toEqual(sold.map((order) => order.orderNumber));
    expect(rows('Orders')[0]).toMatchObject({ Buyer: name, Placed: new Date('2031-03-01T00:10Z') });
    expect(rows('Invoices')[0]).toMatchObject({ Number: local.invoiceNumber, Date: new Date('2031-03-01') });
    expect(rows('Payments').map((row) => row.Amount)).toEqual(sold.map((order) => order.total));
    expect(rows('Payments')[0].Reference).toMatch(/^test_/);
    expect(rows('Refunds')).toMatchObject([
      { Reference: '000011112222', 'Credit note': 'CN/30-31/0006', Amount: 20 },
      { Invoice: february.invoiceNumber, Reason: '+1+1', 'Paid out this month': 50.55 },
      { Amount: 60_000.01 },
    ]);
    expect(rows('B2CS').map((row) => [row['Place of supply'], row['Rate %']])).toEqual([
      ['32-Kerala', 5],
      ['32-Kerala', 18],
      ['33-Tamil Nadu', 5],
      ['33-Tamil Nadu', 18],
    ]);
    expect(rows('B2CL')).toMatchObject(
      [5, 18].map((rate) => ({ Invoice: large.invoiceNumber, 'Rate %': rate })),
    );
    expect(rows('HSN B2C')[0]).toMatchObject({ HSN: null, Quantity: 1, 'Rate %': 5 });
    expect(book['Documents issued']).toMatchObject([
      { From: local.invoiceNumber, To: sold[3].invoiceNumber, 'Total number': 4 },
      { From: 'CN/30-31/0006', To: 'CN/30-31/0008', 'Total number': 3 },
    ]);

    const summary = await ok(admin.get('/api/accountant/summary'));
    for (const [part, head] of Object.entries(PARTS)) {
      const of = (sheet) => paiseIn(rows(sheet), head);
      const net =
        paiseIn(
          sold.map(({ tax }) => tax),
          part,
        ) - of('Credit notes');
      expect([
        of('Invoices') - of('Credit notes'),
        of('B2CS') + of('B2CL') - of('CDNUR'),
        of('HSN B2C'),
      ]).toEqual([net, net, net]);
      expect([
        paiseIn([summary.net], part),
        paiseIn(book['HSN B2C'].slice(-1), head),
        paiseIn([book.Summary[2]], head),
      ]).toEqual([net, net, net]);
    }
    expect(book['Credit notes'].at(-1).Total).toBe(60_070.56);
    expect(summary.warnings).toEqual([
      'Invoiced without an HSN code: Silk Mat (250g).',
      'Taxed at the default rate, having none of their own: Silk Mat (250g).',
    ]);
    expect(book['To check'].flatMap(Object.values)).toEqual(summary.warnings);
    expectFailure(await admin.get('/api/accountant/workbook?month=2031-13'), 400, 'INVALID');
  });

  test('an order at 00:10 on 1 April in India begins the new year’s series', async () => {
    await leapTo('2031-03-31T23:59+05:30');
    const old = await buy(one());
    await leapTo('2031-04-01T00:10+05:30');
    const order = await buy(one());
    expect([old.invoiceNumber.slice(0, 9), order.invoiceNumber]).toEqual(['NS/30-31/', 'NS/31-32/0001']);
    expect(await paper(order)).toContain('Date 1 Apr 2031');
    expect((await ok(refund(old, { amount: 1 }))).order.creditNotes[0].number).toBe('CN/31-32/0001');
    expect(shop.process.output).not.toMatch(/error|warn/i);
  });

  test('an invoice that cannot be written stops no payment or refund, and is issued later with no gap', async () => {
    await shop.sql('alter table invoice_lines rename to broken');
    const order = await buy(one());
    expect([order.paymentStatus, order.invoiceNumber]).toEqual(['paid', undefined]);
    expect((await ok(refund(order, { amount: 5 }))).refund.status).toBe('paid');
    expect(shop.process.output).toContain(`Invoicing order ${order.orderNumber} failed`);
    await shop.sql('alter table broken rename to invoice_lines');
    expect(await paper(order)).toContain('NS/31-32/0002');
    expect((await ok(buyer.get(`/api/orders/${order._id}`))).order.creditNotes).toMatchObject([
      { amount: 5 },
    ]);
  });

  test('a refund is answered as paid, even if the shop is just then sending those that are due', async () => {
    const [order] = (await ok(buyer.get('/api/orders'))).orders;
    await whileJobRuns(shop, 'Sending refunds', async () => {
      for (let count = 0; count < 12; count++)
        expect((await ok(refund(order, { amount: 1 }))).refund.status).toBe('paid');
    });
  });

  // A start is slow, and the other suites upgrade and audit PostgreSQL.
  if (database === 'postgres') return;

  test('of orders from before invoices, those still in the shop get one unasked, and those that left only on request', async () => {
    const [waiting, gone] = [await buy(one()), await buy(one())];
    await move(gone, 'shipped');
    await shop.process.stop();
    const theirs = `reference in ('${waiting._id}', '${gone._id}')`;
    for (const step of [
      `delete from invoice_lines where document_id in (select id from invoice_documents where ${theirs})`,
      `delete from invoice_documents where ${theirs}`,
      'drop index orders_invoicing_index',
      'alter table orders drop column invoicing',
      "delete from orders_migrations where name = '003-invoicing'",
    ])
      await shop.sql(step);
    const CLOCK_AT_START = '2031-04-02T09:00+05:30';
    shop = await startShop({ ...shop.settings, CLOCK_AT_START });
    await leapTo(CLOCK_AT_START);
    const read = async ({ _id }) => (await ok(admin.get(`/api/orders/${_id}`))).order;
    await until('its invoice', async () => (await read(waiting)).invoiceNumber);
    expect((await read(waiting)).invoiceNumber).toBe('NS/31-32/0003');
    expect((await move(gone, 'delivered')).invoiceNumber).toBeUndefined();
    expect((await ok(admin.get('/api/accountant/summary'))).warnings).toEqual([
      `Shipped before the shop made invoices, so in no sum here: ${gone.orderNumber}.`,
    ]);
    for (let asked = 0; asked < 2; asked++)
      expect((await ok(admin.post(`/api/orders/${gone._id}/invoice`))).order.invoiceNumber).toBe(
        'NS/31-32/0004',
      );
  });

  test('the check of the books finds a missing number, and an invoice that is not the sum of its lines', async () => {
    const [{ order_number: lost }] = await shop.sql(
      "select * from invoice_documents where number = 'NS/31-32/0003'",
    );
    const linesOf = (number) => `document_id = (select id from invoice_documents where number = '${number}')`;
    await shop.sql(`delete from invoice_lines where ${linesOf('NS/31-32/0003')}`);
    await shop.sql("delete from invoice_documents where number = 'NS/31-32/0003'");
    await shop.sql(
      `update invoice_lines set taxable = taxable + 1, total = total + 1 where ${linesOf('NS/31-32/0004')}`,
    );
    expect((await shop.process.auditBooks()).faults).toEqual([
      'Numbers missing between NS/31-32/0001 and NS/31-32/0004: 1.',
      `Order ${lost}: it has no invoice.`,
      'NS/31-32/0004 is not the sum of its lines.',
    ]);
  });
});
