import { afterEach, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { placeOrder } from '../../support/steps/orders.js';
import { expectFailure, onEachDatabase, statusesOf } from '../../support/suite.js';

onEachDatabase('payments that the admin confirms', (shop) => {
  const change = async (settings) => ok((await shop.admin()).put('/api/settings', settings));
  const toDo = async (name) =>
    (await ok((await shop.admin()).get(`/api/orders?all=true&toDo=${name}`))).orders.map(({ _id }) => _id);
  const give = (it, reference) => it.shopper.post(`${it.path}/reference`, { reference });
  const inMinutes = (minutes) => shop.process.setClock(Date.now() + minutes * 60_000);
  afterEach(() => shop.process.setClock(null));

  test('cash on delivery, net banking and direct UPI are offered only once they are switched on', async () => {
    expect((await ok(shop.get('/api/shop'))).paymentProviders).toEqual({ upi: 'test', card: 'test' });
    expectFailure(
      await (await shop.admin()).put('/api/settings', { upiAddress: 'no at sign' }),
      400,
      'INVALID',
    );
    await change({
      cashOnDelivery: true,
      netBanking: true,
      upiAddress: 'sweets@bank',
      legalName: 'Halwa & Co',
    });
    expect((await ok(shop.get('/api/shop'))).paymentProviders).toEqual({
      upi: 'upi',
      card: 'test',
      netbanking: 'test',
      cod: 'cod',
    });
    const { order } = await placeOrder(shop, {
      paymentMethod: 'netbanking',
      paymentDetails: { bank: 'sbi' },
    });
    expect(order).toMatchObject({ paymentStatus: 'paid', paymentDetails: { bank: 'sbi' } });
  });

  test('direct UPI gives a link, a reference stops the hold, and the admin’s word makes it paid', async () => {
    const [it, idle] = [await placeOrder(shop), await placeOrder(shop)];
    const number = it.order.orderNumber;
    expect(it.payment.upiLink).toBe(
      `upi://pay?pa=sweets@bank&pn=Halwa%20%26%20Co&am=200.00&cu=INR&tr=${number}&tn=Order%20${number}`,
    );
    expect(Date.parse(it.order.holdUntil) - Date.parse(it.order.createdAt)).toBeCloseTo(120 * 60_000, -4);
    expectFailure(await give(it, '12345'), 400, 'INVALID');
    await ok(give(it, 'UTR: 1111 2222 3333'));
    await inMinutes(121);
    await idle.becomes('expired');
    expect(await it.read()).toMatchObject({
      status: 'pending',
      paymentStatus: 'awaiting',
      paymentDetails: { reference: '111122223333' },
    });
    expect(await toDo('confirm')).toEqual([it.order._id]);

    expectFailure(
      await it.asAdmin('POST', '/payment/confirm', { reference: '999999999999' }),
      409,
      'ORDER_MOVED',
    );
    await Promise.all(
      [1, 2].map(() => ok(it.asAdmin('POST', '/payment/confirm', { reference: '111122223333' }))),
    );
    expect(await it.read()).toMatchObject({ paymentStatus: 'paid', paidAmount: 200, refunds: [] });
    expect([await toDo('confirm'), await it.adminNews()]).toEqual([
      [],
      ['is new, with a UPI payment to confirm'],
    ]);
    expectFailure(await give(it, '444455556666'), 409, 'NOT_AWAITED');

    await ok(give(idle, '777788889999'));
    expect((await ok(idle.asAdmin('POST', '/payment/confirm'))).order).toMatchObject({
      status: 'pending',
      paymentStatus: 'paid',
    });
  });

  test('a transfer that the admin records keeps the buyer’s reference, so that it pays for no other order', async () => {
    await change({ upiAddress: 'sweets@bank' });
    const [it, other] = [await placeOrder(shop), await placeOrder(shop)];
    await ok(give(it, '135713571357'));
    const { order } = await ok(it.asAdmin('POST', '/payment/record', { method: 'bank' }));
    expect(order).toMatchObject({ paymentStatus: 'paid', paymentDetails: { reference: '135713571357' } });
    expectFailure(await give(other, '135713571357'), 409, 'REFERENCE_USED');
    await ok(other.cancel());
  });

  test('recording cash leaves the buyer’s reference to be checked, and that second payment is then owed back', async () => {
    const it = await placeOrder(shop);
    await ok(give(it, '777755556666'));
    const { order } = await ok(it.asAdmin('POST', '/payment/record', { method: 'cash' }));
    expect(order.unconfirmedPayment).toEqual({ reference: '777755556666', amount: 200 });
    expect(await toDo('confirm')).toContain(order._id);
    const confirmed = (await ok(it.asAdmin('POST', '/payment/confirm'))).order;
    expect(confirmed).toMatchObject({ paidAmount: 400, owedAmount: 200, creditNotes: [] });
    await ok(it.asAdmin('POST', `/refunds/${confirmed.refunds[0]._id}/paid`));
  });

  test('deleting a user cancels only the orders that are neither confirmed nor said to be paid', async () => {
    const [admin, shopper] = [await shop.admin(), await shop.shopper()];
    const place = (more) => placeOrder(shop, { shopper, quantity: 1, ...more });
    const placed = [await place({ paymentMethod: 'cod' }), await place(), await place()];
    await ok(give(placed[1], '888855556666'));
    const path = `/api/admin/users/${shopper.user.uid}`;
    expect((await ok(admin.get(`${path}/open-orders`))).count).toBe(2);
    await ok(admin.delete(path));
    const statuses = placed.map(async (it) => (await ok(it.asAdmin('GET', ''))).order.status);
    expect(await Promise.all(statuses)).toEqual(['pending', 'pending', 'cancelled']);
    await ok(placed[1].asAdmin('POST', '/payment/confirm'));
  });

  test('a reference counts once, and one that the admin cannot find leaves the hold its first end', async () => {
    const orders = [await placeOrder(shop), await placeOrder(shop), await placeOrder(shop)];
    expectFailure(await give(orders[0], '111122223333'), 409, 'REFERENCE_USED');
    const answers = await Promise.all(orders.map((it) => give(it, '123412341234')));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    const it = orders[answers.findIndex(({ status }) => status === 200)];
    await inMinutes(60);
    expect((await ok(it.asAdmin('POST', '/payment/refuse'))).order.holdUntil).toBe(it.order.holdUntil);
    expect((await it.news()).at(-1)).toBe('needs its payment checked');
    await inMinutes(121);
    for (const each of orders) await each.becomes('expired');
  });

  test('a refused reference cannot be given again however it is spelt, no other stops the clock, and the admin can still take the money', async () => {
    const [it, other] = [await placeOrder(shop), await placeOrder(shop)];
    await ok(give(it, '246824682468'));
    await ok(it.asAdmin('POST', '/payment/refuse'));
    for (const spelling of ['246824682468', 'UTR 2468-2468 2468', 246824682468])
      for (const order of [it, other]) expectFailure(await give(order, spelling), 409, 'REFERENCE_REFUSED');
    expect(await other.read()).toMatchObject({ holdUntil: other.order.holdUntil });

    expect((await ok(give(it, '246824682469'))).order).toMatchObject({
      holdUntil: it.order.holdUntil,
      unconfirmedPayment: { reference: '246824682469' },
    });
    await ok(give(other, '246824682470'));
    await inMinutes(121);
    await it.becomes('expired');
    expect(await toDo('confirm')).toContain(it.order._id);
    await ok(other.asAdmin('POST', '/payment/refuse'));
    await other.becomes('expired');

    const paid = { status: 'pending', paymentStatus: 'paid' };
    expect((await ok(it.asAdmin('POST', '/payment/confirm'))).order).toMatchObject(paid);
    const found = await ok(other.asAdmin('POST', '/payment/confirm', { reference: '246824682470' }));
    expect(found.order).toMatchObject(paid);
  });

  test('a refund that no provider can pay is shown as owed until the admin marks it paid', async () => {
    const it = await placeOrder(shop);
    expectFailure(await it.asAdmin('POST', '/payment/confirm'), 400, 'INVALID');
    expectFailure(
      await it.asAdmin('POST', '/payment/confirm', { reference: '111122223333' }),
      409,
      'REFERENCE_USED',
    );
    await ok(it.asAdmin('POST', '/payment/confirm', { reference: '555566667777' }));
    const { order } = await ok(it.cancel());
    expect(order).toMatchObject({
      paymentStatus: 'refund_due',
      owedAmount: 200,
      refundedAmount: 0,
      refunds: [{ status: 'owed' }],
    });
    expect(await toDo('refund')).toEqual([order._id]);
    await Promise.all([1, 2].map(() => ok(it.asAdmin('POST', `/refunds/${order.refunds[0]._id}/paid`))));
    expect(await it.read()).toMatchObject({ paymentStatus: 'refunded', owedAmount: 0, refundedAmount: 200 });
    expect([await toDo('refund'), (await it.news()).filter((news) => news.includes('refund'))]).toEqual([
      [],
      ['has a refund of ₹200'],
    ]);
  });

  test('cash on delivery has no hold, is paid only when the admin says so, and counts against the cap', async () => {
    await change({ maxUnpaidPacks: 4 });
    const it = await placeOrder(shop, { slug: 'thattai', paymentMethod: 'cod', quantity: 3 });
    expect([it.order.holdUntil, await it.news(), await it.adminNews()]).toEqual([
      undefined,
      ['is confirmed'],
      ['is new'],
    ]);
    const another = (shopper, quantity) =>
      shopper.order([{ ...it.order.items[0], quantity }], { paymentMethod: 'cod' });
    expect(await statusesOf([another(it.shopper, 2), another(await shop.shopper(), 5)])).toEqual([409, 409]);
    const byUpi = await (await shop.shopper()).order([{ ...it.order.items[0], quantity: 5 }]);
    expectFailure(byUpi, 409, 'UNPAID_LIMIT');
    expect(await shop.stockOf('thattai')).toBe(47);
    expect((await ok(it.set('delivered'))).order.paymentStatus).toBe('awaiting');
    await ok(another(it.shopper, 4));
    expect((await ok(it.asAdmin('POST', '/payment/confirm'))).order).toMatchObject({
      status: 'delivered',
      paymentStatus: 'paid',
    });
  });

  test('the admin cannot vouch for a payment that has a provider of its own, and a test payment is refunded at once', async () => {
    const it = await placeOrder(shop, { paymentMethod: 'card', paymentDetails: { cardLast4: '4242' } });
    expectFailure(await it.asAdmin('POST', '/payment/confirm'), 409, 'NOT_AWAITED');
    await ok(it.cancel());
    await it.becomes('refunded');
  });
});
