import { afterAll, beforeAll, expect, test } from 'vitest';
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { placeOrder } from '../../support/steps/orders.js';
import { expectFailure, onEachDatabase } from '../../support/suite.js';
import { orderOf, sellingFixture } from './selling/fixture.js';

onEachDatabase('coupons', (shop) => {
  const { admin, setTime, some, linesOf, enter, entered, withSettings } = sellingFixture(shop);
  let made = 0;
  const make = (terms) => ok(admin.post('/api/coupons', { code: `CODE${++made}`, ...terms }));
  const quote = (couponCode, items = some(), more = {}) =>
    shop.post('/api/quote', { items, couponCode, shippingAddress: ADDRESS, ...more });
  const listed = async ({ _id }) =>
    (await ok(admin.get('/api/coupons'))).coupons.find((one) => one._id === _id);
  const byCard = { paymentMethod: 'card', paymentDetails: { cardLast4: '4242' } };
  function expectRefused(answer, reason, words = '') {
    expectFailure(answer, 409, 'COUPON_REFUSED', expect.stringContaining(words));
    expect(answer.body.reason).toBe(reason);
  }
  /** An unpaid order by direct UPI. */
  const hold = ({ code }, more) => placeOrder(shop, { couponCode: code, ...more });
  async function payLate(it, reference) {
    await ok(it.shopper.post(`${it.path}/reference`, { reference }));
    return orderOf(admin.post(`${it.path}/payment/confirm`, {}));
  }

  beforeAll(() => setTime('2027-01-04T10:00'));
  afterAll(async () => expect((await shop.process.auditBooks()).faults).toEqual([]));

  test('of 60 orders that race for 5 uses, five people get one each, and nobody pays more than they saw', async () => {
    const coupon = await make({ code: 'first5', percent: 10, maxUses: 5, maxUsesPerCustomer: 1 });
    const shoppers = await Promise.all(Array.from({ length: 20 }, () => shop.shopper()));
    const order = { ...byCard, couponCode: ' first5 ', totalAmount: 182 };
    const before = await shop.stockOf('seedai');
    const answers = await Promise.all(
      shoppers.flatMap((one) => [1, 2, 3].map(() => one.order(some(), order))),
    );

    const placed = answers.flatMap(({ body }) => body.order ?? []);
    expect(new Set(placed.map(({ userId }) => userId.phone)).size).toBe(5);
    expect(placed.map((one) => [one.couponCode, one.discountTotal, one.paidAmount])).toEqual(
      Array(5).fill(['FIRST5', 18, 182]),
    );
    for (const answer of answers.filter(({ status }) => status !== 201))
      expectFailure(answer, 409, 'COUPON_REFUSED', expect.stringMatching(/used up|already used/));
    expect(await shop.stockOf('seedai')).toBe(before - 10);
    expect(await listed(coupon)).toMatchObject({ state: 'usedUp', uses: 5, discountTotal: 90, sales: 910 });
    expectRefused(await quote('FIRST5'), 'USED_UP');
    for (const [search, count] of Object.entries({ first5: 5, '[FIRST5]': 5, '[FIRST]': 0 }))
      expect((await ok(admin.get(`/api/orders?all=true&search=${search}`))).orders).toHaveLength(count);
  });

  test('a retry of the order that took the last use gives that order', async () => {
    const { code } = await make({ amount: 10, maxUses: 1 });
    const shopper = await shop.shopper();
    const send = () =>
      orderOf(shopper.order(some(), { ...byCard, couponCode: code }, { 'Idempotency-Key': 'one' }));
    expect((await send())._id).toBe((await send())._id);
  });

  test('a cancellation gives the use back once, and reopening cannot pass the limit', async () => {
    const coupon = await make({ amount: 30, maxUses: 1 });
    const first = await hold(coupon);
    const set = (status) => admin.patch(`${first.path}/status`, { status });
    await Promise.all([first.cancel(), first.cancel(), set('cancelled')]);
    const second = await hold(coupon);
    expectRefused(await quote(coupon.code), 'USED_UP');
    expectFailure(
      await set('pending'),
      409,
      'COUPON_REFUSED',
      expect.stringContaining('cannot be opened again'),
    );
    await ok(second.cancel());
    await ok(set('pending'));
    expect(await listed(coupon)).toMatchObject({ uses: 1, sales: 0 });
  });

  test('an expired hold gives the use back, and a late payment gets it only if it is still free', async () => {
    const coupon = await make({ amount: 30, maxUses: 2 });
    const [early, late] = [await hold(coupon), await hold(coupon)];
    await setTime('2027-01-04T13:00');
    await shop.process.runJobs('Ending holds');
    expect((await listed(coupon)).uses).toBe(0);
    await ok((await shop.shopper()).order(some(), { ...byCard, couponCode: coupon.code }));

    expect(await payLate(early, '111122220001')).toMatchObject({
      status: 'pending',
      paymentStatus: 'paid',
      total: 170,
    });
    expect(await payLate(late, '111122220002')).toMatchObject({ status: 'cancelled', owedAmount: 170 });
    expect(await listed(coupon)).toMatchObject({ uses: 2, sales: 340 });
  });

  test('a cart that falls below the minimum is told how much is missing, and is not ordered without a word', async () => {
    const { code } = await make({ percent: 10, minSubtotal: 150, maxDiscount: 15 });
    expect(await ok(quote(code))).toMatchObject({ couponCode: code, discountTotal: 15, total: 185 });
    expectRefused(await quote(code, some(1)), 'BELOW_MINIMUM', 'needs goods of ₹150 or more. Add ₹60 more');
    expectRefused(await (await shop.shopper()).order(some(1), { couponCode: code }), 'BELOW_MINIMUM');
    const inTamil = await shop.post('/api/quote?lang=ta', { items: some(1), couponCode: code });
    expect(inTamil.body.message).toContain('குறைந்தது ₹150');
  });

  test('its days are India’s, and one that is turned off or deleted is unknown', async () => {
    const { code, _id } = await make({ amount: 10, startDate: '2027-01-05', endDate: '2027-01-05' });
    await setTime('2027-01-04T23:59');
    expectRefused(await quote(code), 'NOT_STARTED', '5 Jan 2027');
    for (const time of ['2027-01-05T00:00', '2027-01-05T23:59']) {
      await setTime(time);
      await ok(quote(code));
    }
    await setTime('2027-01-06T00:00');
    expectRefused(await quote(code), 'ENDED');
    await ok(admin.put(`/api/coupons/${_id}`, { endDate: null, active: false }));
    expectRefused(await quote(code), 'UNKNOWN');
    await ok(admin.put(`/api/coupons/${_id}`, { active: true }));
    const it = await hold({ code });
    await ok(admin.delete(`/api/coupons/${_id}`));
    expectRefused(await quote(code), 'UNKNOWN');
    expect(await it.read()).toMatchObject({ couponCode: code, total: 190 });
  });

  test('two tax rates each bear their share, and a refund gives back what was paid for that pack', async () => {
    await ok(admin.put('/api/products/seedai', { gstPercent: 5 }));
    await ok(admin.put('/api/products/pathamadai-mat', { gstPercent: 18 }));
    const mat = await shop.pack('pathamadai-mat');
    const coupon = await make({ amount: 100 });
    const items = [...some(2), { sku: mat.sku, quantity: 1 }];
    const order = await withOrderAtTheShop(items, coupon.code);
    // ₹180 and ₹1,450 share ₹100. The tax is 5/105 of ₹168.96 and 18/118 of ₹1,361.04.
    expect(order.items.map(({ discount, netTotal }) => [discount, netTotal])).toEqual([
      [11.04, 168.96],
      [88.96, 1361.04],
    ]);
    expect(order.tax.cgst + order.tax.sgst).toBeCloseTo(8.05 + 207.62, 1);
    const key = { 'Idempotency-Key': 'mat' };
    const { refund } = await ok(admin.post(`/api/orders/${order._id}/refunds`, { lines: [items[1]] }, key));
    expect(refund.amount).toBe(1361.04);
    expect(await listed(coupon)).toMatchObject({ uses: 1, sales: 168.96 });
  });

  function withOrderAtTheShop(items, couponCode) {
    return orderOf(enter({ items, couponCode, shippingAddress: undefined, paymentMethod: 'cash' }));
  }

  test('a total of nothing is paid and invoiced with no payment, and so is one under ₹1', async () => {
    await withSettings({ collectAtShop: true }, async () => {
      for (const amount of [500, 179.5]) {
        const { code } = await make({ amount });
        const collected = { isCollected: true, buyer: { name: 'Kavin' }, paymentDetails: undefined };
        const order = await orderOf(
          (await shop.shopper()).order(some(), { ...collected, couponCode: code, totalAmount: 0 }),
        );
        expect(order).toMatchObject({ discountTotal: 180, total: 0, paymentStatus: 'paid', payments: [] });
        expect([order.holdUntil, order.invoices.length]).toEqual([undefined, 1]);
        expect(
          (await orderOf(admin.patch(`/api/orders/${order._id}/status`, { status: 'cancelled' }))).owedAmount,
        ).toBe(0);
      }
    });
    expect(await ok(quote((await make({ amount: 500 })).code))).toMatchObject({
      discountTotal: 180,
      total: 20,
    });
  });

  test('free delivery stays free when the order grows heavier', async () => {
    const { code } = await make({ freeDelivery: true });
    await withSettings({ extraKgFee: { local: 10 } }, async () => {
      const it = await entered({ couponCode: code });
      expect(it.order).toMatchObject({ deliveryFee: 0, discountTotal: 0, total: 180 });
      expect(await orderOf(it.changeTo(some(12)))).toMatchObject({ deliveryFee: 0, total: 1080 });
    });
    expectRefused(
      await enter({ couponCode: code, discount: { amount: 5, reason: 'Regular' } }),
      'WITH_DISCOUNT',
    );
  });

  test('a pack that is swapped in gets the coupon at no higher rate, and never more than it gave', async () => {
    const mat = [{ sku: (await shop.pack('pathamadai-mat')).sku, quantity: 1 }];
    const it = await entered({ items: mat, couponCode: (await make({ percent: 20 })).code });
    const discountWith = async (items) => (await orderOf(it.changeTo(items, { dryRun: true }))).discountTotal;
    expect([it.order.discountTotal, await discountWith(some(1)), await discountWith(some(20))]).toEqual([
      290, 18, 290,
    ]);
    expectRefused(await it.changeTo(mat, { discount: { amount: 5, reason: 'Regular' } }), 'WITH_DISCOUNT');
    await ok(it.set('cancelled'));
  });

  test('it is only for its products and collections, also once those are deleted', async () => {
    const both = linesOf(['A', 1], ['B', 1]);
    const discounts = async ({ code }) => (await ok(quote(code, both))).items.map(({ discount }) => discount);
    const hidden = await ok(
      admin.post('/api/collections', { name: 'Murukku', words: 'murukku', isShown: false }),
    );
    const ofCollection = await make({ amount: 10, collectionIds: [hidden.slug] });
    expect(await discounts(await make({ amount: 10, productIds: ['seedai'] }))).toEqual([10, 0]);
    expect(await discounts(ofCollection)).toEqual([0, 10]);
    await ok(admin.delete(`/api/collections/${hidden._id}`));
    expectRefused(await quote(ofCollection.code, both), 'NO_PRODUCT');
    await ok(admin.put(`/api/coupons/${ofCollection._id}`, { active: false }));
    expect(await listed(ofCollection)).toMatchObject({
      state: 'off',
      isForAllProducts: false,
      collectionIds: [],
    });
  });

  test('it adds to a deal’s price only if it says so', async () => {
    const [items, endDate] = [linesOf(['B', 1]), '2027-02-01'];
    const deal = await ok(
      admin.post('/api/deals', { endDate, items: [{ ...items[0], discountedPrice: 50 }] }),
    );
    expectRefused(await quote((await make({ percent: 10 })).code, items), 'IN_DEAL');
    expect(
      (await ok(quote((await make({ percent: 10, addsToDeals: true })).code, items))).discountTotal,
    ).toBe(5);
    await ok(admin.delete(`/api/deals/${deal._id}`));
  });

  test('a first order is one before any other: here, by phone, in the old shop, or under a deleted account', async () => {
    const [welcome, other] = [
      await make({ amount: 20, firstOrderOnly: true }),
      await make({ amount: 5, firstOrderOnly: true }),
    ];
    const order = (shopper, { code } = welcome) => shopper.order(some(), { ...byCard, couponCode: code });
    const [fresh, regular, moved] = [await shop.shopper(), await shop.shopper(), newPhone()];
    const racing = await Promise.all([order(fresh), order(fresh, other)]);
    expect(racing.map(({ status }) => status).sort()).toEqual([201, 409]);

    await ok(fresh.delete('/api/account'));
    await setTime('2027-01-06T01:00');
    expect((await order(await shop.shopper(fresh.phone))).body.code).toBe('COUPON_REFUSED');
    await ok(enter({ buyer: { name: 'Regular', phone: regular.phone } }));
    expectRefused(
      await regular.post('/api/quote', { items: some(), couponCode: welcome.code }),
      'NOT_FIRST_ORDER',
    );
    const member = await shop.member();
    await ok(enter({ buyer: { name: 'By mail', phone: newPhone(), email: member.email } }));
    expectRefused(await order(member), 'NOT_FIRST_ORDER');
    const file = new FormData();
    file.set(
      'file',
      new File([`Name,Phone,Total Orders,Total Spent\nMoved,${moved},3,900`], 'customers.csv'),
    );
    await ok(admin.post('/api/customers/import', file));
    expectRefused(await order(await shop.shopper(moved)), 'NOT_FIRST_ORDER');
    expectRefused(
      await enter({ channel: 'counter', buyer: undefined, couponCode: welcome.code }),
      'NO_BUYER',
    );
  });

  test('a coupon that makes no sense is not saved, and says why', async () => {
    const { code } = await make({ percent: 5 });
    const refusals = [
      [{}, 'Give one of these three'],
      [{ percent: 10, amount: 10 }, 'Give one of these three'],
      [{ percent: 101 }, 'up to 100'],
      [{ amount: 0 }, 'above ₹0'],
      [{ amount: 5, code: 'ten%' }, 'letters, digits or dashes'],
      [{ amount: 5, code: ` ${code.toLowerCase()}` }, 'already has the code'],
      [{ amount: 5, startDate: '2027-03-02', endDate: '2027-03-01' }, 'end after it starts'],
      [{ amount: 5, productIds: ['nothing'] }, 'product'],
    ];
    const before = (await ok(admin.get('/api/coupons'))).total;
    for (const [terms, words] of refusals)
      expect((await admin.post('/api/coupons', { code: 'BAD', ...terms })).body.message).toContain(words);
    expect((await ok(admin.get('/api/coupons'))).total).toBe(before);
  });
});
