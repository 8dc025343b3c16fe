import { expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { gatewaySteps, withRazorpay } from '../../support/steps/orders.js';
import { expectFailure, statusesOf } from '../../support/suite.js';
import { until } from '../../support/waiting.js';
import { refunds } from './razorpay/refunds.js';

withRazorpay('paying through Razorpay', 'postgres', (shop, gateway, database) => {
  const { placed, paid } = gatewaySteps(shop, gateway);

  test('for a total of ₹1,019.35 the gateway is asked for 101935, and the order holds its stock until it is paid', async () => {
    await (await signInToCms(shop)).setPrice('athirasam', 199.87);
    const { order, payment, razorpay, confirm, pay, news, adminNews } = await placed({
      slug: 'athirasam',
      quantity: 5,
    });
    expect(order).toMatchObject({ total: 1019.35, status: 'pending', paymentStatus: 'awaiting' });
    expect(Date.parse(order.holdUntil) - Date.parse(order.createdAt)).toBe(900_000);
    expect(payment).toEqual({
      provider: 'razorpay',
      keyId: 'rzp_test_standin',
      providerOrderId: expect.any(String),
    });
    expect(razorpay.orders.get(payment.providerOrderId).amount).toBe(101935);
    expect([await shop.stockOf('athirasam'), await adminNews()]).toEqual([45, []]);

    const made = pay({ method: 'card', card: { last4: '4242' } });
    const { order: after } = await ok(confirm(razorpay.signed(made)));
    expect(after).toMatchObject({
      paymentStatus: 'paid',
      paymentMethod: 'card',
      paymentDetails: { cardLast4: '4242', reference: made.id },
    });
    expect(after.holdUntil).toBeUndefined();
    expect([await news(), await adminNews()]).toEqual([
      ['is waiting for payment', 'is confirmed'],
      ['is new'],
    ]);
  });

  test('a wrong signature, or another order’s valid one, leaves the order unpaid', async () => {
    const [mine, other] = [await placed(), await placed()];
    const signed = other.razorpay.signed(other.pay());
    for (const claim of [
      signed,
      { ...signed, razorpay_signature: 'அ' },
      { ...signed, razorpay_order_id: other.payment.providerOrderId },
    ])
      expectFailure(await mine.confirm(claim), 400, 'BAD_SIGNATURE');
    expectFailure(await mine.confirm({ ...signed, orderId: other.order._id }), 404, 'NOT_FOUND');
    const forged = {
      id: 'pay_forged',
      order_id: mine.payment.providerOrderId,
      amount: 20000,
      currency: 'INR',
      status: 'captured',
    };
    expectFailure(await mine.hook(forged, { secret: 'guessed' }), 400, 'BAD_SIGNATURE');
    expect((await mine.read()).paymentStatus).toBe('awaiting');
  });

  test.each([
    ['a smaller amount', { amount: 100 }],
    ['another currency', { currency: 'USD' }],
    ['a failure', { status: 'failed' }],
  ])('%s is not a payment, whoever reports it', async (_, change) => {
    const { razorpay, pay, hook, confirm, read } = await placed({ quantity: 1 });
    const made = pay(change);
    await ok(hook(made));
    await ok(confirm(razorpay.signed(made)));
    expect(await read()).toMatchObject({ paymentStatus: 'awaiting', paidAmount: 0 });
  });

  test('news that comes together, out of order, and again after shipping counts once', async () => {
    const { razorpay, order, pay, hook, confirm, set, read, news, adminNews } = await placed();
    const [failed, made] = [pay({ status: 'failed' }), pay()];
    await Promise.all(
      [
        hook(failed),
        hook(made),
        confirm(razorpay.signed(made)),
        hook(made, { event: 'order.paid' }),
        confirm(razorpay.signed(made)),
      ].map(ok),
    );
    await ok(set('shipped'));
    for (const late of [
      made,
      failed,
      { ...made, status: 'authorized' },
      { ...made, order_id: 'order_of_another_shop' },
    ])
      await ok(hook(late));

    expect(await read()).toMatchObject({
      status: 'shipped',
      paymentStatus: 'paid',
      paidAmount: order.total,
      refunds: [],
    });
    for (const table of ['payments', 'invoice_documents'])
      expect(await shop.sql(`select id from ${table} where reference = '${order._id}'`)).toHaveLength(1);
    expect([await news(), await adminNews()]).toEqual([
      ['is waiting for payment', 'is confirmed', 'has been shipped'],
      ['is new'],
    ]);
  });

  test('a payment whose news never came is found, even if the gateway fails when first asked', async () => {
    const { razorpay, pay, becomes, shopper, confirm, payment } = await placed();
    const made = pay();
    razorpay.trouble = () => razorpay.refuse(503, 'Down');
    expect((await ok(confirm(razorpay.signed(made)))).order.paymentStatus).toBe('awaiting');
    await shop.wait(16);
    await until(
      'a second failure',
      () => shop.process.output.split(`${payment.providerOrderId} could not be checked`).length > 2,
    );
    razorpay.trouble = null;
    await shop.wait(16);
    await becomes('paid');
    expect((await ok(shopper.get('/api/orders'))).orders).toMatchObject([{ paymentStatus: 'paid' }]);
  });

  test('a double tap makes one order and one at the gateway, and a slow gateway holds up nobody else', async () => {
    const { razorpay } = gateway;
    const [shopper, before] = [await shop.shopper(), razorpay.orders.size];
    let release;
    razorpay.trouble = (name, carryOut) => {
      if (name !== 'order' || release) return carryOut();
      return new Promise((resolve) => (release = () => resolve(carryOut())));
    };
    const taps = Promise.all([1, 2, 3].map(() => placed({ shopper, key: 'tap' })));
    await until('the gateway to be asked', () => release);
    await placed();
    release();
    expect(new Set((await taps).map(({ order, payment }) => order._id + payment.providerOrderId)).size).toBe(
      1,
    );
    expect(razorpay.orders.size - before).toBe(2);
  });

  test('when the gateway fails the order is kept, and a retry opens it', async () => {
    const { razorpay } = gateway;
    const [shopper, { sku }] = [await shop.shopper(), await shop.pack('thattai')];
    const order = () => shopper.order([{ sku, quantity: 1 }], {}, { 'Idempotency-Key': 'k' });
    razorpay.trouble = (_, carryOut) => carryOut() && razorpay.refuse(500, 'Lost on the way back');
    const failure = await order();
    expectFailure(failure, 503, 'GATEWAY_UNREACHABLE');
    razorpay.trouble = null;
    const again = await ok(order());
    expect([again.order._id, await shop.stockOf('thattai')]).toEqual([failure.body.orderId, 49]);
    expect((await ok(shopper.post(`/api/orders/${again.order._id}/pay`))).payment).toEqual(again.payment);
  });

  test('an unpaid order gives its stock back when its hold ends, and one paid unheard keeps it', async () => {
    await shop.stock('kadambur-poli', 10);
    const [unpaid, quiet, packing] = [
      await placed({ slug: 'kadambur-poli' }),
      await placed({ slug: 'kadambur-poli' }),
      await placed({ slug: 'kadambur-poli' }),
    ];
    await ok(packing.set('processing'));
    quiet.pay();
    await shop.wait(900);
    await Promise.all([unpaid.becomes('expired'), quiet.becomes('paid')]);
    expect([(await unpaid.read()).status, (await packing.read()).status]).toEqual([
      'cancelled',
      'processing',
    ]);
    expect(await quiet.news()).not.toContain('was not paid in time');
    await until('the stock', async () => (await shop.stockOf('kadambur-poli')) === 6);
    expectFailure(await unpaid.shopper.post(`${unpaid.path}/pay`), 409, 'NOT_AWAITED');
  });

  test('a late payment revives its order if the stock is there, and is otherwise refunded with both sides told', async () => {
    await shop.stock('tirunelveli-halwa', 4);
    const [lucky, unlucky] = [
      await placed({ slug: 'tirunelveli-halwa' }),
      await placed({ slug: 'tirunelveli-halwa' }),
    ];
    await shop.wait(900);
    await Promise.all([lucky.becomes('expired'), unlucky.becomes('expired')]);
    await paid({ slug: 'tirunelveli-halwa', quantity: 1 });

    await ok(lucky.hook(lucky.pay()));
    expect(await lucky.read()).toMatchObject({
      status: 'pending',
      paymentStatus: 'paid',
      invoiceNumber: expect.any(String),
    });
    const late = unlucky.pay();
    await ok(unlucky.hook(late));
    await unlucky.becomes('refunded');
    const order = await unlucky.read();
    expect(order).toMatchObject({ status: 'cancelled', refundedAmount: order.total, creditNotes: [] });
    expect(order.invoiceNumber).toBeUndefined();
    expect(order.history.map(({ paymentStatus }) => paymentStatus)).toContain('refund_due');
    expect([unlucky.razorpay.refundedOf(late.id), await shop.stockOf('tirunelveli-halwa')]).toEqual([
      late.amount,
      1,
    ]);
    expect((await unlucky.news()).slice(-2)).toEqual(['has a refund on its way', 'has a refund of ₹340']);
    expect(await unlucky.adminNews()).toEqual(['has a payment to refund']);
  });

  test('a second payment, and one for an order that its buyer cancelled, go back', async () => {
    const [twice, cancelled] = [await paid(), await placed()];
    await ok(cancelled.cancel());
    const [second, late] = [twice.pay(), cancelled.pay()];
    await Promise.all([twice.hook(second), twice.hook(second), cancelled.hook(late)].map(ok));
    await cancelled.becomes('refunded');
    await until('the refund', async () => (await twice.read()).refundedAmount > 0);
    expect(await twice.read()).toMatchObject({
      status: 'pending',
      paymentStatus: 'paid',
      refundableAmount: twice.order.total,
      invoiceNumber: expect.any(String),
      creditNotes: [],
    });
    expect([twice.made, second, late].map(({ id }) => twice.razorpay.refundedOf(id))).toEqual([
      0,
      second.amount,
      late.amount,
    ]);
    expect((await cancelled.read()).status).toBe('cancelled');
    expect(await cancelled.read()).not.toHaveProperty('invoiceNumber');
  });

  refunds({ shop, placed, paid });

  test('a shopper’s unpaid orders hold at most 30 packs, however fast they come, and deleting the account frees them', async () => {
    const { sku } = await shop.stock('srivilliputhur-palkova', 100);
    const shopper = await shop.shopper();
    const statuses = await statusesOf(Array.from({ length: 9 }, () => shopper.order([{ sku, quantity: 5 }])));
    expect(statuses).toEqual([...Array(6).fill(201), 409, 409, 409]);
    expectFailure(await shopper.order([{ sku, quantity: 1 }]), 409, 'UNPAID_LIMIT');
    await ok(shopper.delete('/api/account'));
    expect(await shop.stockOf('srivilliputhur-palkova')).toBe(100);
  });

  test('one order may be above that limit, but not after three such were left unpaid in a day', async () => {
    const { sku } = await shop.stock('srivilliputhur-palkova', 100);
    const [admin, shopper] = [await shop.admin(), await shop.shopper()];
    await ok(admin.put('/api/settings', { maxUnpaidPacks: 4 }));
    const order = (quantity) => shopper.order([{ sku, quantity }]);
    try {
      for (let count = 0; count < 3; count++)
        await ok(shopper.post(`/api/orders/${(await ok(order(5))).order._id}/cancel`));
      expectFailure(await order(5), 409, 'UNPAID_LIMIT');
      await ok(shopper.post(`/api/orders/${(await ok(order(4))).order._id}/cancel`));
    } finally {
      await ok(admin.put('/api/settings', { maxUnpaidPacks: 30 }));
    }
  });

  test('after a crash a retry finds its order and opens it at the gateway, and a hold that ended meanwhile is let go', async () => {
    const { razorpay } = gateway;
    const overdue = await placed();
    const shopper = await shop.shopper();
    let isAsked = false;
    razorpay.trouble = (name, carryOut) =>
      name === 'order' ? new Promise(() => (isAsked = true)) : carryOut();
    const lost = placed({ shopper, key: 'crash' }).catch(() => 'lost');
    await until('the gateway to be asked', () => isAsked);
    const longAgo = database === 'sqlite' ? 1 : "'2020-01-01'";
    await shop.crash(() =>
      shop.sql(`update orders set hold_until = ${longAgo} where id = '${overdue.order._id}'`),
    );
    expect(await lost).toBe('lost');
    razorpay.trouble = null;

    const again = await placed({ shopper, key: 'crash' });
    expect((await ok(shopper.get('/api/orders'))).orders).toHaveLength(1);
    await ok(again.hook(again.pay()));
    await overdue.becomes('expired');
    expect((await again.read()).paymentStatus).toBe('paid');
  });
});
