import { expect, test } from 'vitest';
import { ADDRESS, ok } from '../../../support/shop/client.js';
import { pagesOf, positionOf } from '../../../support/files/documents.js';
import { productForm } from '../../../support/files/pictures.js';
import { expectFailure } from '../../../support/suite.js';
import { GSTIN, KERALA, MADURAI, paiseIn, PARTS, SELLER } from './steps.js';

export function documents({ shop, admin, buyer, mixed, set, buy, paper, refund, move, one, product }) {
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
}
