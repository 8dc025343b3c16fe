import { contract } from '@porunai/domain/api/contract';
import { beforeAll, expect, test } from 'vitest';
import { sheetsOf } from '../../support/files/documents.js';
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { addStaff } from '../../support/steps/staff.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';

const DAY = 86_400_000;

onDefaultDatabase('what each role does', (shop) => {
  let admin, packer, counter, accountant, manager, sku, price;
  beforeAll(async () => {
    admin = await shop.admin();
    [packer, counter] = [await addStaff(shop, 'packer'), await addStaff(shop, 'counter')];
    [accountant, manager] = [await addStaff(shop, 'accountant'), await addStaff(shop, 'manager')];
    ({ sku, price } = await shop.stock('seedai', 500));
    await ok(admin.put('/api/settings', { cashOnDelivery: true, guestCheckout: true }));
  });
  const packs = (quantity, more) => ({ sku, quantity, ...more });
  const enter = (who, more) =>
    who.post('/api/admin/orders', {
      channel: 'phone',
      buyer: { name: 'Gomathi', phone: newPhone() },
      items: [packs(10)],
      ...more,
    });
  const entered = async (who, more) => (await ok(enter(who, more))).order;
  const pathOf = ({ _id }) => `/api/orders/${_id}`;
  const set = (who, order, status) => who.patch(`${pathOf(order)}/status`, { status });
  const read = async (who, order) => (await ok(who.get(pathOf(order)))).order;

  test('a packer ships an order, and is told no amount but those that the courier needs, and no private link', async () => {
    const order = await entered(admin, {
      shippingAddress: ADDRESS,
      paymentMethod: 'cod',
      advance: { amount: 50, method: 'cash' },
    });
    const path = pathOf(order);
    expect(await read(packer, order)).toMatchObject({
      shippingAddress: { street: ADDRESS.street },
      items: [{ sku, quantityToSend: 10 }],
      cashToCollect: order.total - 50,
    });
    const { Booking } = await sheetsOf(
      (await packer.post('/api/fulfilment/booking-sheet', { ids: [order._id] })).bytes,
    );
    expect(Booking).toMatchObject([{ 'Cash to collect': order.total - 50, 'Declared value': order.total }]);

    const parcel = `${path}/parcels/${order.orderNumber}-P1`;
    const answers = {
      'GET /api/orders': await packer.get('/api/orders?all=true'),
      'GET /api/orders/:id': await packer.get(path),
      'PUT /api/orders/:id/note': await packer.put(`${path}/note`, { note: 'Two boxes' }),
      'POST /api/orders/:id/parcels': await packer.post(`${path}/parcels`, { lines: [packs(4)] }),
      'PATCH /api/orders/:id/parcels/:parcelId': await packer.patch(parcel, { trackingNumber: 'T1' }),
      'PATCH /api/orders/:id/status': await set(packer, order, 'delivered'),
    };
    expect(Object.keys(answers).sort()).toEqual(
      Object.keys(contract)
        .filter((name) => contract[name].outlineAnswer)
        .sort(),
    );
    for (const [name, { body, text }] of Object.entries(answers)) {
      expect(contract[name].outlineAnswer.parse(body), name).toEqual(body);
      expect(text, name).not.toMatch(/₹|"(price|subtotal|\w+Total|\w*[aA]mount|balanceDue|sales|link)"/);
    }
    expect((await read(admin, order)).status).toBe('delivered');
  });

  test('a packer cannot cancel, reopen or send what is unpaid, alone or among many', async () => {
    const [paid, unpaid, cancelled] = [
      await entered(admin, { paymentMethod: 'cash' }),
      await entered(admin),
      await entered(admin, { paymentMethod: 'cash' }),
    ];
    await ok(set(manager, cancelled, 'cancelled'));
    const state = async () => [await shop.stockOf('seedai'), await ok(admin.get('/api/orders?all=true'))];
    const before = await state();
    for (const [order, status] of [
      [paid, 'cancelled'],
      [unpaid, 'shipped'],
      [cancelled, 'processing'],
    ]) {
      expectFailure(await set(packer, order, status), 403, 'FORBIDDEN');
      const orders = [{ id: order._id, isConfirmed: true }];
      expect((await ok(packer.post('/api/fulfilment/status', { status, orders }))).failures).toMatchObject([
        { code: 'FORBIDDEN' },
      ]);
    }
    expectFailure(await packer.post(`${pathOf(unpaid)}/parcels`, { lines: [packs(1)] }), 403, 'FORBIDDEN');
    expect(await state()).toEqual(before);
  });

  test('what a packer buys from the shop they see whole, with its invoice', async () => {
    const { order } = await ok(packer.order([packs(1)]));
    expect((await read(packer, order)).total).toBe(order.total);
    expect((await packer.get(`${pathOf(order)}/invoice`)).text).toMatch(/^%PDF/);
  });

  test('the counter takes money, and hands over only what is collected and paid', async () => {
    const [order, posted] = [await entered(counter), await entered(counter, { shippingAddress: ADDRESS })];
    expectFailure(await set(counter, order, 'delivered'), 403, 'FORBIDDEN');
    for (const one of [order, posted])
      await ok(counter.post(`${pathOf(one)}/payment/record`, { method: 'cash' }));
    expectFailure(await set(counter, posted, 'delivered'), 403, 'FORBIDDEN');
    const { history } = (await ok(set(counter, order, 'delivered'))).order;
    expect(history.map(({ event, byName }) => [event, byName])).toEqual(
      ['placed', 'paid', 'status'].map((event) => [event, counter.name]),
    );
  });

  test('the counter’s discounts and own prices together stay within the limit, which binds no manager', async () => {
    const off = (percent) => ({ discount: { percent, reason: 'Regular' } });
    const oneFree = { items: [packs(9), packs(1, { ownPrice: 0 })] };
    for (const within of [off(10), oneFree]) await ok(enter(counter, within));
    const stock = await shop.stockOf('seedai');
    for (const beyond of [
      off(11),
      { discount: { amount: price + 1, reason: 'Regular' } },
      { ...oneFree, ...off(1) },
      { items: [packs(1, { ownPrice: 0 })] },
    ]) {
      expectFailure(await enter(counter, beyond), 403, 'DISCOUNT_LIMIT');
      expectFailure(
        await counter.post('/api/admin/quote', { items: [packs(10)], ...beyond }),
        403,
        'DISCOUNT_LIMIT',
      );
    }
    const dueDate = new Date(Date.now() + 5 * DAY).toISOString().slice(0, 10);
    for (const terms of [{ dueDate, isHandedOver: true }, { despiteLimits: true }])
      expectFailure(await enter(counter, terms), 403, 'FORBIDDEN');
    expect(await shop.stockOf('seedai')).toBe(stock);

    await ok(enter(manager, { ...off(50), dueDate }));
    expectFailure(await admin.put('/api/settings', { counterDiscountPercent: 101 }), 400, 'INVALID');
    await ok(admin.put('/api/settings', { counterDiscountPercent: 11 }));
    await ok(enter(counter, off(11)));
    await ok(admin.put('/api/settings', { counterDiscountPercent: 10 }));
  });

  test('a change by the counter takes no order further beyond the limit, and makes no refund due', async () => {
    const change = (order, items, more) => counter.post(`${pathOf(order)}/changes`, { items, ...more });
    const withFree = (paid) => [packs(paid, { ownPrice: price }), packs(1, { ownPrice: 0 })];
    const own = await entered(counter, { items: withFree(9) });
    expectFailure(await change(own, withFree(1)), 403, 'DISCOUNT_LIMIT');
    expectFailure(
      await change(own, withFree(9), { discount: { percent: 5, reason: 'More' } }),
      403,
      'DISCOUNT_LIMIT',
    );
    expect((await read(admin, own)).total).toBe(own.total);
    await ok(change(own, withFree(12)));

    const generous = await entered(manager, { discount: { percent: 50, reason: 'Temple' } });
    expectFailure(await change(generous, [packs(20)]), 403, 'DISCOUNT_LIMIT');
    await ok(change(generous, [packs(8)]));

    const paid = await entered(counter, { paymentMethod: 'cash' });
    expectFailure(await change(paid, [packs(9)]), 403, 'FORBIDDEN');
    await ok(manager.post(`${pathOf(paid)}/changes`, { items: [packs(9)] }));
  });

  test('the counter adds nothing on credit, and moves no coupon to another pack', async () => {
    const change = (who, order, items) => who.post(`${pathOf(order)}/changes`, { items });
    const dueDate = new Date(Date.now() + 5 * DAY).toISOString().slice(0, 10);
    const onCredit = await entered(manager, { dueDate });
    expectFailure(await change(counter, onCredit, [packs(11)]), 403, 'FORBIDDEN');
    await ok(change(counter, onCredit, [packs(9)]));

    await ok(admin.post('/api/coupons', { code: 'HALF', percent: 50 }));
    const { order } = await ok(
      (await shop.shopper()).order([packs(2)], { couponCode: 'HALF', paymentMethod: 'cod' }),
    );
    const other = { sku: (await shop.stock('thattai', 50)).sku, quantity: 3 };
    expectFailure(await change(counter, order, [other]), 403, 'FORBIDDEN');
    await ok(change(counter, order, [packs(2), other]));
  });

  test('a price that has risen since is no discount by the counter, unless they add more at the old one', async () => {
    const [{ _id }, pack] = [await shop.product('jackfruit-chips'), await shop.stock('jackfruit-chips', 50)];
    const some = (quantity, more) => ({ sku: pack.sku, quantity, ...more });
    const order = await entered(counter, { items: [some(5), packs(1)] });
    const weights = [{ ...pack, price: pack.price * 2, mrp: undefined }];
    await ok(admin.put(`/api/products/${_id}`, { variants: [{ weights }] }));
    const change = (...items) => counter.post(`${pathOf(order)}/changes`, { items });
    await ok(change(some(5)));
    expectFailure(await change(some(6, { ownPrice: pack.price })), 403, 'DISCOUNT_LIMIT');
    await ok(change(some(6)));
  });

  test('a packer cannot take back the report that a parcel came back', async () => {
    const order = await entered(admin, { shippingAddress: ADDRESS, paymentMethod: 'cash' });
    await ok(set(packer, order, 'shipped'));
    await ok(manager.put(`${pathOf(order)}/parcel`, { outcome: 'returned' }));
    const parcel = `${pathOf(order)}/parcels/${order.orderNumber}-P1`;
    expectFailure(await set(packer, order, 'delivered'), 403, 'FORBIDDEN');
    expectFailure(await packer.patch(parcel, { status: 'delivered' }), 403, 'FORBIDDEN');
    expect((await read(admin, order)).status).toBe('shipped');
    await ok(set(manager, order, 'delivered'));
  });

  test('sales and private links are told only to the roles that need them', async () => {
    const byPhone = await entered(admin);
    const { order: ofGuest } = await ok(shop.order([packs(1)]));
    async function toldTo(who) {
      const { summary } = await ok(who.get('/api/orders?all=true'));
      const links = [(await read(who, byPhone)).link, (await read(who, ofGuest)).link];
      return [summary.sales, ...links].map(Boolean);
    }
    expect(await Promise.all([packer, counter, accountant, manager].map(toldTo))).toEqual([
      [false, false, false],
      [false, true, false],
      [true, false, false],
      [true, true, true],
    ]);
    const { latestOrders } = await ok(accountant.get('/api/admin/home'));
    expect(latestOrders.slice(0, 2).map(({ _id, link }) => [_id, link])).toEqual([
      [ofGuest._id, undefined],
      [byPhone._id, undefined],
    ]);
  });
});
