import { expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { placeOrder } from '../../support/steps/orders.js';
import { addStaff } from '../../support/steps/staff.js';
import { expectFailure, onEachDatabase } from '../../support/suite.js';

onEachDatabase('the counter', (shop) => {
  /** Sells some packs of seedai. */
  async function sell(who, quantity, more, key) {
    const { sku, price } = await shop.pack('seedai');
    const sale = { items: [{ sku, quantity }], totalAmount: price * quantity, method: 'cash', ...more };
    return who.post('/api/counter/sales', sale, key && { 'Idempotency-Key': key });
  }
  const sold = async (...sale) => (await ok(sell(...sale))).order;

  test('the menus list the table and the counter only once the owner asks for them, or has staff', async () => {
    const admin = await shop.admin();
    const areListed = async () => (await ok(admin.get('/api/admin/to-do'))).hasTableAndCounter;
    expect(await areListed()).toBe(false);
    await ok(admin.put('/api/settings', { showTableAndCounter: true }));
    expect(await areListed()).toBe(true);
    await ok(admin.put('/api/settings', { showTableAndCounter: false }));
    expect(await areListed()).toBe(false);
    await addStaff(shop, 'packer');
    expect(await areListed()).toBe(true);
  });

  test('a sale that is sent three times at once is made once, and its receipt has the invoice’s tax and the change', async () => {
    const [admin, kavin] = [await shop.admin(), await addStaff(shop, 'counter')];
    const seller = { gstin: '33AAAAR6720M1ZG', fssai: '12345678901234' };
    await ok(admin.put('/api/settings', seller));
    const { sku, price } = await shop.stock('seedai', 50);
    expect(await ok(kavin.get(`/api/counter/pack?code=${sku.toLowerCase()}`))).toMatchObject({ sku });
    expectFailure(await kavin.get('/api/counter/pack?code=NOTHING'), 404, 'NOT_FOUND');
    expectFailure(
      await sell(kavin, 2, { tendered: price }),
      400,
      'INVALID',
      'The cash given is less than the total',
    );
    expect((await sell(kavin, 2, { totalAmount: price })).status).toBe(409);
    const half = { discount: { percent: 50, reason: 'Friend' }, totalAmount: price };
    expectFailure(await sell(kavin, 2, half), 403, 'DISCOUNT_LIMIT');

    const total = 2 * price - 5;
    const sale = { discount: { amount: 5, reason: 'Regular' }, totalAmount: total, tendered: 500 };
    const [order, ...repeats] = await Promise.all([1, 2, 3].map(() => sold(kavin, 2, sale, 'one sale')));
    expect(repeats.map(({ _id }) => _id)).toEqual([order._id, order._id]);
    expect(order).toMatchObject({ channel: 'counter', status: 'delivered', paymentStatus: 'paid', total });
    expect(await shop.stockOf('seedai')).toBe(48);
    expect((await ok(kavin.get('/api/counter/takings'))).takings).toEqual({ cash: total, upi: 0, bank: 0 });

    const { receipt, change } = await ok(kavin.get(`/api/orders/${order._id}/till-receipt`));
    expect(change).toBe(500 - total);
    expect(receipt.seller).toEqual(
      expect.arrayContaining([`GSTIN ${seller.gstin}`, `FSSAI ${seller.fssai}`]),
    );
    expect(receipt.facts).toContainEqual(['Number', order.invoiceNumber]);
    expect(receipt).toMatchObject({
      title: 'Tax Invoice',
      lines: [{ nameTa: expect.stringContaining('சீடை'), amount: (2 * price).toFixed(2) }],
      adjustments: [['Discount', '-5.00']],
      payment: [
        ['Paid in cash', total.toFixed(2)],
        ['Cash given', '500.00'],
        ['Change', change.toFixed(2)],
      ],
    });
    const { taxable, cgst, sgst } = order.tax;
    expect(receipt.taxes.map(([, amount]) => Number(amount))).toEqual([taxable, cgst, sgst]);

    const byUpi = { method: 'upi', reference: '123456789012', buyer: { language: 'ta' } };
    const paid = await sold(kavin, 1, byUpi);
    expect(paid.payments).toMatchObject([{ method: 'upi', amount: price, reference: byUpi.reference }]);
    expect((await ok(kavin.get(`/api/orders/${paid._id}/till-receipt`))).receipt.payment).toEqual([
      ['Paid by UPI / UPI மூலம்', price.toFixed(2)],
    ]);
    expectFailure(await sell(kavin, 1, byUpi), 409, 'REFERENCE_USED');
    expectFailure(await sell(kavin, 1, { ...byUpi, reference: 'UTR 1234 5678 9012' }), 409, 'REFERENCE_USED');
    expectFailure(await sell(kavin, 1, { ...byUpi, reference: '9012' }), 400, 'INVALID');
    expect(await shop.stockOf('seedai')).toBe(47);
  });

  test('the day’s close sets each person’s takings, less refunds, against the cash counted, and shows what came later', async () => {
    const admin = await shop.admin();
    const [kavin, meena] = [await addStaff(shop, 'counter'), await addStaff(shop, 'manager')];
    const { price } = await shop.stock('seedai', 50);
    const day = '2026-11-10';
    const read = (who, of = day) => ok(who.get(`/api/counter/takings?day=${of}`));
    const close = (who, count) => who.post('/api/counter/closes', { day, ...count });
    await shop.process.setClock(Date.parse(`${day}T00:05+05:30`));

    const first = await sold(kavin, 3, { tendered: 2000 });
    await sold(kavin, 1, { method: 'upi' });
    await sold(meena, 2);
    await placeOrder(shop, { paymentMethod: 'card', paymentDetails: { cardLast4: '4242' } });
    for (const [amount, reference] of [[10], [7, 'UTR 998877']]) {
      const path = `/api/orders/${first._id}/refunds`;
      const { refund } = await ok(
        meena.post(path, { amount, reason: 'Broken' }, { 'Idempotency-Key': `r${amount}` }),
      );
      await Promise.all([1, 2].map(() => ok(meena.post(`${path}/${refund._id}/paid`, { reference }))));
    }
    const own = await read(kavin);
    expect(own.people).toMatchObject([
      { name: kavin.name, takings: { cash: 3 * price, upi: price, bank: 0 } },
    ]);
    expect(own.entries).toHaveLength(2);
    expect((await read(meena)).people).toMatchObject([
      { name: meena.name, takings: { cash: 2 * price - 10, upi: 0, bank: -7 }, cashRefunds: 10 },
      { name: kavin.name },
    ]);

    expectFailure(await close(kavin, { personId: meena._id, counted: 0 }), 403, 'FORBIDDEN');
    expectFailure(await close(kavin, { day: '2026-11-11', counted: 0 }), 400, 'INVALID');
    expectFailure(await close(kavin, { counted: 0, seenCash: price }), 409, 'TAKINGS_MOVED');
    const count = { float: 500, counted: 3 * price + 479.5, seenCash: 3 * price };
    await Promise.all([1, 2].map(() => ok(close(kavin, count))));
    await sold(kavin, 1);
    const short = { closedBy: kavin.name, expected: 3 * price + 500, difference: -20.5 };
    expect((await read(kavin)).people).toMatchObject([
      { closes: [short], afterClose: { cash: price, upi: 0 } },
    ]);

    await shop.process.setClock(Date.parse('2026-11-11T00:00+05:30'));
    await sold(kavin, 1);
    await ok(admin.delete(`/api/admin/staff/${kavin._id}`));
    const { people } = await ok(close(meena, { personId: kavin._id, float: 500, counted: 4 * price + 500 }));
    expect(people[1]).toMatchObject({
      name: kavin.name,
      closes: [short, { closedBy: meena.name, difference: 0 }],
    });
    expect(people[1].afterClose).toBeUndefined();
    expect((await read(admin, '2026-11-11')).takings.cash).toBe(price);
    await shop.process.setClock(null);
  });

  test('a UPI sale that is refunded in cash comes out of the drawer that paid it, and out of Tally’s cash', async () => {
    const [admin, kavin] = [await shop.admin(), await addStaff(shop, 'counter')];
    const { price } = await shop.stock('seedai', 50);
    const order = await sold(kavin, 1, { method: 'upi' });
    const path = `/api/orders/${order._id}/refunds`;
    const { refund } = await ok(
      admin.post(path, { amount: 10, reason: 'Broken' }, { 'Idempotency-Key': 'r' }),
    );
    const pay = (cashFrom) => admin.post(`${path}/${refund._id}/paid`, { cashFrom });
    expectFailure(await pay('nobody'), 404, 'NOT_FOUND');
    await Promise.all([1, 2].map(() => ok(pay(kavin._id))));

    const { day, people } = await ok(kavin.get('/api/counter/takings'));
    expect(people).toMatchObject([{ name: kavin.name, takings: { cash: -10, upi: price }, cashRefunds: 10 }]);
    const vouchers = (await admin.get(`/api/accountant/tally?month=${day.slice(0, 7)}`)).text.split(
      '</VOUCHER>',
    );
    expect(vouchers.find((one) => one.includes(refund._id))).toMatch(/>Cash<\/LEDGERNAME>.*?<AMOUNT>10\.00</);
  });
});
