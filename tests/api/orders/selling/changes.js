import { expect, test } from 'vitest';
import { pagesOf } from '../../../support/files/documents.js';
import { newPhone, ok } from '../../../support/shop/client.js';
import { expectFailure } from '../../../support/suite.js';
import { BUSINESS, KERALA, orderOf } from './fixture.js';

export function changes({ shop, admin, packs, linesOf, stock, stockB, entered, withSettings }) {
  const priced = (name, quantity, ownPrice) => [name, quantity, { ownPrice }];

  test('a preview changes nothing, nor does too little stock or a stale total, and the order keeps its number', async () => {
    await stockB(3);
    const it = await entered({
      items: linesOf(priced('A', 2, 100)),
      advance: { amount: 50, method: 'cash' },
    });
    const [before, swapped] = [await stock(), linesOf(['A', 1], priced('B', 3, 60))];
    const preview = await ok(it.changeTo(swapped, { dryRun: true }));
    expect(preview.order).toMatchObject({ total: 300, balanceDue: 250 });
    expect(preview.stock).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ sku: packs.A, change: 1, left: before.A + 1 }),
        expect.objectContaining({ sku: packs.B, change: -3, left: 0 }),
      ]),
    );
    expectFailure(await it.changeTo(linesOf(['A', 1], ['B', 4])), 409, 'OUT_OF_STOCK');
    expectFailure(await it.changeTo(swapped, { expectedTotal: 220 }), 409, 'PRICE_CHANGED');
    expect([await it.read(), await stock()]).toEqual([it.order, before]);

    for (let time = 0; time < 2; time++) await ok(it.changeTo(swapped, { expectedTotal: 300 }));
    const order = await it.read();
    expect(order).toMatchObject({
      orderNumber: it.order.orderNumber,
      total: 300,
      invoices: [],
      creditNotes: [],
    });
    expect(order.history.filter(({ event }) => event === 'changed')).toHaveLength(1);
    expect(await stock()).toEqual({ A: before.A + 1, B: 0 });
    expect((await it.news())[0]).toMatch(/Its total is now ₹300\. ₹250 is still to be paid/);
    await stockB(100);
  });

  test('after the invoice, a swap makes a credit note and a further invoice, and only the difference is owed', async () => {
    const it = await entered({ items: linesOf(priced('A', 2, 100)), paymentMethod: 'cash' });
    const dearer = await orderOf(it.changeTo(linesOf(['A', 1], priced('B', 1, 130))));
    expect(dearer).toMatchObject({
      paymentStatus: 'part_paid',
      balanceDue: 30,
      invoices: [{ total: 220, number: it.order.invoiceNumber }, { total: 130 }],
      creditNotes: [{ amount: 100, cause: 'change' }],
      refunds: [],
    });
    const [further] = await pagesOf(await it.holder.get(`${it.path}/invoices/${dearer.invoices[1]._id}`));
    expect(further).toMatch(/Murukku/);
    expect(further).not.toMatch(/Seedai/);

    expect(await orderOf(it.changeTo(linesOf(['A', 1])))).toMatchObject({ total: 120, owedAmount: 100 });
    const { order } = await ok(it.act('POST', '/refunds', { amount: 100 }));
    expect(order.creditNotes.map(({ amount }) => amount)).toEqual([100, 130]);
  });

  test('a change moves the delivery fee with the weight, and can’t take away what has left', async () => {
    await withSettings({ extraKgFee: { national: 40 } }, async () => {
      const it = await entered({
        items: linesOf(priced('A', 2, 10)),
        shippingAddress: KERALA,
        paymentMethod: 'cod',
      });
      const quantity = Math.floor(1000 / (await shop.pack('seedai')).value) + 1;
      expect((await orderOf(it.changeTo(linesOf(['A', quantity])))).deliveryFee).toBe(
        it.order.deliveryFee + 40,
      );
      await ok(it.send(linesOf(['A', 2])));
      expectFailure(await it.changeTo(linesOf(['A', 1])), 409, 'ALREADY_SENT');
      expect(await orderOf(it.changeTo(linesOf(['A', 2])))).toMatchObject({
        status: 'shipped',
        total: it.order.total,
      });
      expectFailure(await it.changeTo(linesOf(['A', 3])), 409, 'ORDER_CLOSED');
    });
  });

  test('after the phone is corrected, the old number and the old link no longer open the order', async () => {
    const [wrong, right] = [await shop.shopper(), await shop.shopper()];
    const it = await entered({ buyer: { name: 'Gomathy', phone: wrong.phone } });
    await ok(wrong.get(it.path));
    expect((await ok(it.act('PUT', '/buyer', { name: 'Gomathi' }))).link).toBe(it.link);

    const { link } = await ok(it.act('PUT', '/buyer', { phone: `+91 ${right.phone}` }));
    for (const stranger of [wrong, it.holder]) expectFailure(await stranger.get(it.path), 404, 'NOT_FOUND');
    expect((await ok(wrong.get('/api/orders'))).orders).toEqual([]);
    for (const buyer of [right, shop.as(link.split('/').at(-1))]) await ok(buyer.get(it.path));
    expect((await shop.inbox(right.phone))[0].link).toBe(link);
    expect((await ok(admin.get(`/api/orders?all=true&search=${right.phone}`))).orders).toHaveLength(1);
  });

  test('a GSTIN can be added until the invoice is issued', async () => {
    const it = await entered({ buyer: { name: 'Ravi', phone: newPhone() } });
    await ok(it.act('PUT', '/buyer', { business: BUSINESS }));
    await ok(it.pay());
    expect((await pagesOf(await admin.get(`${it.path}/invoice`)))[0]).toContain('GSTIN 29AABCR1718E1ZL');
    expectFailure(await it.act('PUT', '/buyer', { business: null }), 409, 'ALREADY_INVOICED');
    await ok(it.act('PUT', '/buyer', { email: 'ravi@example.com' }));
  });

  test('a corrected address passes the checks of a new one', async () => {
    const it = await entered({ paymentMethod: 'cod' });
    await withSettings({ blockedPins: '691*' }, async () => {
      expectFailure(await it.act('PUT', '/address', { address: KERALA }), 409, 'NOT_DELIVERABLE');
      expect((await it.read()).postalCode).toBe(it.order.postalCode);
      await ok(it.act('PUT', '/address', { address: KERALA, despiteLimits: true }));
    });
  });

  test('pasted tracking numbers ship an order that is booked ahead only once that is confirmed', async () => {
    const { order, read } = await entered({ paymentMethod: 'cash', dispatchDate: '2027-01-11' });
    const text = `${order.orderNumber},ET900IN`;
    expect((await ok(admin.post('/api/fulfilment/tracking/preview', { text }))).lines).toMatchObject([
      { needsConfirmation: true, verdict: 'check', remark: expect.stringContaining('later day') },
    ]);
    const paste = (isConfirmed) =>
      ok(
        admin.post('/api/fulfilment/tracking', {
          ship: true,
          orders: [{ id: order._id, trackingNumber: 'ET900IN', isConfirmed }],
        }),
      );
    expect([(await paste()).failures.length, (await read()).status]).toEqual([1, 'pending']);
    expect([(await paste(true)).failures.length, (await read()).status]).toEqual([0, 'shipped']);
  });
}
