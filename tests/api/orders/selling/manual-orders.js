import { expect, test } from 'vitest';
import { ADDRESS, newPhone, ok } from '../../../support/shop/client.js';
import { pagesOf } from '../../../support/files/documents.js';
import { expectFailure, statusesOf } from '../../../support/suite.js';
import { BUSINESS } from './fixture.js';

export function manualOrders({ shop, gateway, admin, some, left, enter, entered }) {
  test('a phone order takes stock beyond the limit, never expires, and is invoiced when its cash is recorded', async () => {
    const before = await left();
    const it = await entered({ items: some(12), buyer: { name: 'Gomathi', phone: '0 91000-77001' } });
    expect(it.order).toMatchObject({
      channel: 'phone',
      userId: { name: 'Gomathi', phone: '+919100077001' },
      paymentStatus: 'awaiting',
      paymentProvider: 'shop',
      deliveryFee: 20,
      dispatchDate: '2027-01-05',
    });
    expect([await left(), it.order.holdUntil, it.order.invoiceNumber]).toEqual([
      before - 12,
      undefined,
      undefined,
    ]);
    expect(await it.news()).toEqual([expect.stringContaining(`here: ${it.link}`)]);

    const record = () => it.act('POST', '/payment/record', { method: 'cash' });
    expect(await statusesOf([record(), record()])).toEqual([200, 409]);
    expect(await it.read()).toMatchObject({
      paymentStatus: 'paid',
      paymentMethod: 'cash',
      paidAmount: it.order.total,
    });
    expect((await pagesOf(await it.holder.get(`${it.path}/invoice`)))[0]).toMatch(
      /Tax Invoice.*Paid in cash.*Gomathi/,
    );
  });

  test('it is in My Orders for the buyer’s phone once that is verified, and for nobody else', async () => {
    const phone = newPhone();
    const recipient = newPhone();
    const { order, path } = await entered({
      buyer: { name: 'A', phone },
      shippingAddress: { ...ADDRESS, phone: recipient },
    });
    const buyer = await shop.shopper(phone);
    expect((await ok(buyer.get('/api/orders'))).orders.map(({ _id }) => _id)).toEqual([order._id]);
    expect((await ok(buyer.get('/api/account/data'))).orders).toHaveLength(1);
    for (const other of [await shop.shopper(recipient), await shop.member()]) {
      expect((await ok(other.get('/api/orders'))).orders).toEqual([]);
      expectFailure(await other.get(path), 404, 'NOT_FOUND');
    }
    const known = await ok(admin.get(`/api/admin/buyer?phone=${phone}`));
    expect(known).toMatchObject({ buyer: { name: 'A' }, addresses: [{ street: ADDRESS.street }] });
  });

  test('its link lets the buyer pay and track it, shows nothing of the shop’s own, and fails if a letter is changed', async () => {
    const { holder, path, link, set, order } = await entered({ note: 'Slow to pay' });
    const forged = shop.as(holder.token.replace(/.$/, (last) => (last === '0' ? '1' : '0')));
    expectFailure(await forged.get(path), 401, 'UNAUTHORIZED');
    expect(link).toBe(`${shop.url}/order/${holder.token}`);
    expectFailure(await holder.post(`${path}/pay`, { paymentMethod: 'cod' }), 400, 'INVALID');

    const asked = await ok(holder.post(`${path}/pay`, { paymentMethod: 'card' }));
    expect([asked.order.holdUntil, asked.order.canCancel]).toEqual([undefined, false]);
    const made = gateway.razorpay.pay(asked.payment.providerOrderId);
    await ok(
      holder.post('/api/payments/razorpay/confirm', {
        orderId: order._id,
        ...gateway.razorpay.signed(made),
      }),
    );
    await ok(set('shipped', 'T77'));
    const seen = await holder.get(path);
    expect(seen.body.order).toMatchObject({
      paymentStatus: 'paid',
      status: 'shipped',
      trackingNumber: 'T77',
    });
    expect(seen.text).not.toContain('Slow to pay');
  });

  test('a buyer who pays online after their cash was recorded gets that back through the gateway', async () => {
    const it = await entered();
    const { payment } = await ok(it.holder.post(`${it.path}/pay`, { paymentMethod: 'upi' }));
    await ok(it.act('POST', '/payment/record', { method: 'cash' }));
    const made = gateway.razorpay.pay(payment.providerOrderId);
    await ok(gateway.razorpay.webhook(shop, made));
    await expect.poll(async () => (await it.read()).refundedAmount, { timeout: 30_000 }).toBe(it.order.total);
    expect(gateway.razorpay.refundedOf(made.id)).toBe(made.amount);
    expect(await it.read()).toMatchObject({
      paymentStatus: 'paid',
      paymentMethod: 'cash',
      creditNotes: [],
    });
  });

  test('cash on delivery stands while its buyer only tries to pay online, and ends when they do', async () => {
    const [tried, paid] = [await entered({ paymentMethod: 'cod' }), await entered({ paymentMethod: 'cod' })];
    const pay = (it, choice) => it.holder.post(`${it.path}/pay`, choice);
    const labelOf = async ({ order }) =>
      (await pagesOf(await admin.post('/api/fulfilment/labels', { ids: [order._id] })))[0];
    await ok(pay(tried, { paymentMethod: 'card' }));
    expect(await labelOf(tried)).toContain('COD: COLLECT');
    await ok(tried.set('shipped'));
    expectFailure(await pay(tried, { paymentMethod: 'card' }), 409, 'NOT_AWAITED');
    expect((await ok(pay(tried, {}))).payment).toEqual({ provider: 'cod' });
    const { order } = await ok(tried.act('POST', '/payment/confirm', {}));
    expect(order).toMatchObject({ paymentStatus: 'paid', paymentMethod: 'cod' });

    const { payment } = await ok(pay(paid, { paymentMethod: 'upi' }));
    await ok(gateway.razorpay.webhook(shop, gateway.razorpay.pay(payment.providerOrderId)));
    expect(await labelOf(paid)).toContain('PREPAID');
    expect((await paid.read()).paymentMethod).not.toBe('cod');
  });

  test('a buyer who once went unnamed at the counter is still known by name', async () => {
    const phone = newPhone();
    await entered({ buyer: { name: 'Gomathi', phone } });
    await entered({ channel: 'counter', buyer: { phone }, shippingAddress: undefined });
    expect((await ok(admin.get(`/api/admin/buyer?phone=${phone}`))).buyer.name).toBe('Gomathi');
  });

  test('a sale at the counter needs no buyer or address, and is paid, invoiced and handed over at once', async () => {
    const sale = {
      channel: 'counter',
      buyer: undefined,
      shippingAddress: undefined,
      paymentMethod: 'cash',
    };
    const { order, path } = await entered({ ...sale, isHandedOver: true });
    expect(order).toMatchObject({
      status: 'delivered',
      paymentStatus: 'paid',
      deliveryFee: 0,
      isCollected: true,
    });
    expect([order.dispatchDate, order.tax.igst, order.tax.cgst > 0]).toEqual(['2027-01-04', 0, true]);
    expect((await pagesOf(await admin.get(`${path}/invoice`)))[0]).toMatch(
      /33-Tamil Nadu.*Collected at the shop/,
    );

    const later = await entered({ ...sale, paymentMethod: 'cod', dispatchDate: '10/1/2027' });
    const ids = [later.order._id];
    expect(await pagesOf(await admin.post('/api/fulfilment/labels', { ids }))).toEqual([
      expect.stringMatching(/to be collected.*Ready on 10 Jan To pay at the shop: ₹/),
    ]);
    expectFailure(await admin.post('/api/fulfilment/booking-sheet', { ids }), 409, 'LEFT_OUT');
    await ok(later.set('cancelled'));
  });

  test('an entry that is refused keeps nothing, and one that is sent twice is one order', async () => {
    const before = await left();
    const transfer = {
      paymentMethod: 'bank',
      reference: 'NEFT 4471',
      buyer: { name: 'A', phone: newPhone() },
    };
    const twice = await Promise.all([1, 2].map(() => ok(enter(transfer, { 'Idempotency-Key': 'once' }))));
    expect(twice[1].order._id).toBe(twice[0].order._id);
    expect(twice[0].order).toMatchObject({
      paymentMethod: 'bank',
      paymentDetails: { reference: 'NEFT 4471' },
    });

    expectFailure(await enter(transfer), 409, 'REFERENCE_USED');
    expectFailure(await enter({}, { 'Idempotency-Key': 'once' }), 409, 'KEY_REUSED');
    expectFailure(await enter({ items: some(before) }), 409, 'OUT_OF_STOCK');
    expectFailure(await enter({ totalAmount: 1 }), 409, 'PRICE_CHANGED');
    for (const [more, field] of [
      [{ buyer: { name: 'A' } }, 'buyer.phone'],
      [{ channel: 'web' }, 'channel'],
      [{ isHandedOver: true }, 'isHandedOver'],
      [{ channel: 'counter', buyer: undefined, business: { gstin: BUSINESS.gstin } }, 'business.name'],
      [{ dispatchDate: '2027-01-03' }, 'dispatchDate'],
    ])
      expect((await enter(more)).body.fields, field).toHaveProperty([field]);
    expect(await left()).toBe(before - 2);
  });
}
