import { expect, test } from 'vitest';
import { pagesOf } from '../../../support/files/documents.js';
import { newPhone, ok } from '../../../support/shop/client.js';
import { expectFailure, statusesOf } from '../../../support/suite.js';

export function balances({ shop, admin, gateway, linesOf, enter, entered, toDo }) {
  const worth = (rupees) => ({ items: linesOf(['A', 1, { ownPrice: rupees }]), shippingAddress: undefined });

  test('a discount is shared over the lines before tax, and a refund gives back what was paid for that pack', async () => {
    const items = linesOf(['A', 3, { ownPrice: '₹100' }], ['B', 1, { ownPrice: 50 }]);
    expectFailure(await enter({ items, discount: { amount: 10 } }), 400, 'INVALID');
    expectFailure(await enter({ items, discount: { amount: 351, reason: 'Too kind' } }), 400, 'INVALID');
    const quote = await ok(admin.post('/api/admin/quote', { items, discount: { percent: '10%' } }));
    expect([quote.subtotal, quote.discountTotal]).toEqual([350, 35]);

    const it = await entered({
      items,
      discount: { amount: 100, reason: 'Old friend' },
      paymentMethod: 'cash',
    });
    const { subtotal, discountTotal, deliveryFee, total, tax } = it.order;
    expect([subtotal, discountTotal, deliveryFee, total]).toEqual([350, 100, 20, 270]);
    expect(it.order.items.map(({ netTotal }) => netTotal)).toEqual([214.29, 35.71]);
    expect(tax.taxable + tax.cgst + tax.sgst).toBeCloseTo(270);
    expect((await it.holder.get(it.path)).text).not.toContain('Old friend');
    expect((await pagesOf(await it.holder.get(`${it.path}/invoice`)))[0]).toContain('85.71');

    const paidBack = [];
    for (let count = 0; count < 3; count++)
      paidBack.push((await ok(it.takeBack(linesOf(['A', 1])))).refund.amount);
    expect(paidBack).toEqual([71.43, 71.43, 71.43]);
    expectFailure(await it.takeBack(linesOf(['A', 1])), 409, 'REFUND_TOO_LARGE');
  });

  test('an advance gets a receipt and confirms the order, and the balance by the link brings the invoice', async () => {
    const it = await entered({
      ...worth(1000),
      advance: { amount: 300, method: 'bank', reference: 'NEFT 7' },
    });
    expect(it.order).toMatchObject({
      paymentStatus: 'part_paid',
      balanceDue: 700,
      payments: [{ method: 'bank', amount: 300, reference: 'NEFT 7' }],
      invoices: [],
    });
    expect(await toDo('pack')).toContain(it.order._id);
    const [receipt] = await pagesOf(
      await it.holder.get(`${it.path}/payments/${it.order.payments[0]._id}/receipt`),
    );
    expect(receipt).toMatch(/Amount received ₹300 .* ₹700 .*not a tax invoice/);

    expectFailure(await it.pay(700.01), 409, 'PAYMENT_TOO_LARGE');
    const twice = [1, 2].map(() =>
      admin.post(
        `${it.path}/payment/record`,
        { method: 'cash', amount: 200 },
        { 'Idempotency-Key': 'one click' },
      ),
    );
    expect(await statusesOf(twice)).toEqual([200, 200]);
    const { payment } = await ok(it.holder.post(`${it.path}/pay`, { paymentMethod: 'upi' }));
    const made = gateway.razorpay.pay(payment.providerOrderId);
    expect(made.amount).toBe(500_00);
    await ok(gateway.razorpay.webhook(shop, made));
    expect(await it.read()).toMatchObject({
      paymentStatus: 'paid',
      balanceDue: 0,
      payments: [{ amount: 300 }, { amount: 200 }, { amount: 500, method: 'upi' }],
      invoices: [{ total: 1000 }],
    });
  });

  test('the link asks for the advance first, and what is paid above the balance goes back', async () => {
    const it = await entered({ ...worth(1000), advance: { amount: 250 } });
    const ask = async () => (await ok(it.holder.post(`${it.path}/pay`, { paymentMethod: 'upi' }))).payment;
    await ok(gateway.razorpay.webhook(shop, gateway.razorpay.pay((await ask()).providerOrderId)));
    expect(await it.read()).toMatchObject({ paidAmount: 250, amountToPay: 750 });

    const opened = await ask();
    await ok(it.pay(100));
    await ok(gateway.razorpay.webhook(shop, gateway.razorpay.pay(opened.providerOrderId)));
    await expect.poll(async () => (await it.read()).refundedAmount, { timeout: 30_000 }).toBe(100);
    expect(await it.read()).toMatchObject({ paymentStatus: 'paid', paidAmount: 1100, creditNotes: [] });
  });

  test('orders on credit show under their buyer, and one transfer pays for several of them or for none', async () => {
    const buyer = { name: 'Nellai Canteen', phone: newPhone() };
    const first = await entered({ ...worth(600), buyer, dueDate: '2027-01-10', isHandedOver: true });
    const second = await entered({ ...worth(500), buyer, dueDate: '2027-01-20' });
    expect(first.order).toMatchObject({ status: 'delivered', balanceDue: 600, invoices: [{ total: 600 }] });
    const owing = async () => (await ok(admin.get(`/api/admin/balances?search=${buyer.phone}`))).buyers;
    expect(await owing()).toMatchObject([
      {
        name: buyer.name,
        balanceDue: 1100,
        overdue: 0,
        orders: [{ dueDate: '2027-01-10' }, { dueDate: '2027-01-20' }],
      },
    ]);

    const orders = [first, second].map(({ order }) => ({ id: order._id }));
    const transfer = (amount, key) =>
      admin.post('/api/admin/transfers', { reference: 'UTR 9', amount, orders }, { 'Idempotency-Key': key });
    expectFailure(await transfer(1200, 'too much'), 409, 'TRANSFER_UNSHARED');
    expect((await owing())[0].balanceDue).toBe(1100);
    expect(await statusesOf([transfer(900, 'same'), transfer(900, 'same')])).toEqual([200, 200]);
    expect(await owing()).toMatchObject([{ balanceDue: 200, orders: [{ _id: second.order._id }] }]);
    expect((await second.read()).payments).toMatchObject([
      { method: 'bank', amount: 300, reference: 'UTR 9' },
    ]);
  });
}
