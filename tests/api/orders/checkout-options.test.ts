import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { expectFailure, onDefaultDatabase, onPostgres, statusesOf } from '../../support/suite.js';
import { orderOf, sellingFixture } from './selling/fixture.js';

const byCard = { paymentMethod: 'card', paymentDetails: { cardLast4: '4242' } };

onDefaultDatabase('the address at checkout', (shop) => {
  const { admin, some, enter, entered, quote, left, withSettings } = sellingFixture(shop);
  const orderTo = async (place) =>
    (await shop.shopper()).order(some(), { shippingAddress: { ...ADDRESS, ...place } });

  test('a PIN gives its state and district', async () => {
    expect(await ok(shop.get('/api/pins/625001'))).toEqual({
      state: 'Tamil Nadu',
      district: 'Madurai',
      others: [],
    });
    expect(await ok(shop.get('/api/pins/627811'))).toMatchObject({ district: 'Tenkasi' });
    expect(await ok(shop.get('/api/pins/194101'))).toMatchObject({ state: 'Ladakh', district: 'Leh' });
    for (const pin of ['000000', '627999', '62700', 'halwa'])
      expectFailure(await shop.get(`/api/pins/${pin}`), 404, 'NOT_FOUND');
  });

  test('a PIN that is plainly elsewhere is refused wherever an address is given, and only the admin can overrule that', async () => {
    const [before, wrong] = [await left(), { ...ADDRESS, postalCode: '600001' }];
    const message = 'PIN 600001 is in Chennai, not in Tirunelveli. Please correct one of them.';
    expect((await quote({ shippingAddress: wrong })).hindrances).toEqual([{ code: 'PIN_MISMATCH', message }]);
    const refused = await orderTo(wrong);
    expectFailure(refused, 400, 'PIN_MISMATCH', message);
    expect([refused.body.fields.postalCode, await left()]).toEqual([message, before]);
    expectFailure(
      await (await shop.shopper()).post('/api/account/addresses', { address: wrong }),
      400,
      'PIN_MISMATCH',
    );
    expectFailure(await enter({ shippingAddress: wrong }), 400, 'PIN_MISMATCH');
    expectFailure(await (await entered()).act('PUT', '/address', { address: wrong }), 400, 'PIN_MISMATCH');

    const overruled = await entered({ shippingAddress: wrong, despiteLimits: true });
    await ok(overruled.act('PUT', '/address', { address: { ...wrong, street: '9 New Street' } }));
    const inTamil = await ok(shop.post('/api/quote?lang=ta', { items: some(), shippingAddress: wrong }));
    expect(inTamil.hindrances[0].message).toContain('சென்னை');
  });

  test('a town is taken for its district, and pays that district’s fee', async () => {
    const order = await orderOf(orderTo({ district: 'Nagercoil', postalCode: '629001' }));
    expect(order).toMatchObject({
      district: 'Kanniyakumari',
      address: '12 North Car Street, Nagercoil',
      deliveryFee: 65,
    });
    expect((await quote({ shippingAddress: { state: 'TN', city: 'Palayamkottai' } })).deliveryFee).toBe(20);
    expectFailure(await orderTo({ district: 'Atlantis' }), 400, 'INVALID', 'Choose a district of Tamil Nadu');
  });

  test('a buyer abroad gets mail, and no code or SMS leaves India', async () => {
    const [member, phone] = [await shop.member(), '+14155550132'];
    const order = await orderOf(
      member.order(some(), { ...byCard, gift: {}, buyer: { phone: '+1 (415) 555-0132' } }),
    );
    expect(order).toMatchObject({ userId: { phone }, phone: '+919000000001' });
    expect((await shop.inbox(member.email))[0].subject).toContain(order.orderNumber);
    expectFailure(
      await shop.post('/api/send-otp', { phone }),
      400,
      'INVALID',
      expect.stringContaining('e-mail'),
    );
    expectFailure(await orderTo({ phone }), 400, 'INVALID', expect.stringContaining('Indian mobile'));
    const byPhone = await entered({ buyer: ADDRESS });
    expect(await orderOf(byPhone.act('PUT', '/buyer', { phone }))).toMatchObject({
      userId: { phone },
      phone: '+919000000001',
    });
    expect(await shop.sql(`select id from messages_outbox where recipient = '${phone}'`)).toEqual([]);
  });

  test('collecting at the shop is a setting: it needs no address or fee, and the buyer hears where and when', async () => {
    const shopper = await shop.shopper();
    const collect = (more) =>
      shopper.order(some(), {
        ...byCard,
        shippingAddress: undefined,
        isCollected: true,
        buyer: { name: 'Kavin' },
        ...more,
      });
    expectFailure(await collect(), 400, 'INVALID', expect.stringContaining('cannot be collected'));
    const settings = {
      collectAtShop: true,
      collectHours: '9 am to 8 pm',
      address: '1 Temple Street\nTirunelveli',
    };
    await withSettings(settings, async () => {
      expect(await quote({ isCollected: true })).toMatchObject({ deliveryFee: 0, total: 180 });
      expectFailure(await collect({ buyer: undefined }), 400, 'INVALID', 'Name is required');
      expectFailure(await collect({ isCollected: false }), 400, 'INVALID');
      const order = await orderOf(collect({ totalAmount: 180 }));
      expect(order).toMatchObject({ isCollected: true, name: 'Kavin', address: '', deliveryFee: 0 });
      await ok(admin.patch(`/api/orders/${order._id}/status`, { status: 'shipped' }));
      expect((await shop.inbox(shopper.phone))[0].text).toContain(
        'Collect it at 1 Temple Street, Tirunelveli. Hours: 9 am to 8 pm.',
      );
      expect((await ok(shopper.get('/api/account'))).addresses).toEqual([]);
    });
  });
});

onPostgres('guest checkout', (shop) => {
  const { admin, change, some, enter } = sellingFixture(shop);
  const asGuest = (phone, more, key, items = some()) =>
    shop.order(items, { shippingAddress: { ...ADDRESS, phone }, ...more }, key && { 'Idempotency-Key': key });
  const holderOf = (link) => shop.as(link.split('/').at(-1));

  test('it is off by default, and then only for orders that are paid online', async () => {
    expectFailure(await asGuest(newPhone()), 401, 'UNAUTHORIZED');
    await change({ guestCheckout: true, cashOnDelivery: true });
    expectFailure(
      await asGuest(newPhone(), { paymentMethod: 'cod' }),
      401,
      'UNAUTHORIZED',
      'Please sign in to pay in cash.',
    );
    expectFailure(await shop.as('ended').order(some()), 401, 'UNAUTHORIZED');
    const abroad = { gift: {}, buyer: { name: 'Leela', phone: '+14155550132' } };
    expectFailure(await asGuest(newPhone(), abroad), 400, 'INVALID', expect.stringContaining('e-mail'));
    expectFailure(await asGuest(newPhone(), { gift: {} }), 400, 'INVALID');
  });

  test('only its link opens the order, and can pay and cancel it', async () => {
    const owner = await shop.shopper();
    const { order, link, payment } = await ok(asGuest(owner.phone));
    const [path, holder] = [`/api/orders/${order._id}`, holderOf(link)];
    expect([payment.provider, typeof order.holdUntil]).toEqual(['upi', 'string']);
    expect((await shop.inbox(owner.phone))[0].text).toContain(link);
    expectFailure(await shop.get(path), 401, 'UNAUTHORIZED');
    expectFailure(await owner.get(path), 404, 'NOT_FOUND');
    expect((await ok(owner.get('/api/orders'))).orders).toEqual([]);
    expect(await orderOf(holder.get(path))).toMatchObject({ canCancel: true, channel: 'web' });
    expect((await orderOf(holder.post(`${path}/cancel`))).status).toBe('cancelled');

    const byPhone = await ok(enter());
    expectFailure(
      await holderOf(byPhone.link).post(`/api/orders/${byPhone.order._id}/cancel`),
      401,
      'UNAUTHORIZED',
    );
    await ok(admin.post(`${path}/link`, {}));
    expectFailure(await holder.get(path), 404, 'NOT_FOUND');
  });

  test('a double tap is one order, and a key gives away no order of another guest or of the admin', async () => {
    const [phone, secret] = [newPhone(), randomUUID()];
    const [one, two] = await Promise.all([1, 2].map(() => ok(asGuest(phone, byCard, secret))));
    expect(one.link).toBe(two.link);
    expect((await asGuest(phone, {}, secret)).body).toMatchObject({ code: 'KEY_REUSED', link: one.link });

    await ok(enter({}, { 'Idempotency-Key': '1' }));
    for (const each of [newPhone(), phone]) await ok(asGuest(each, byCard, '1'));
    const guessed = await asGuest(phone, {}, '1');
    expect([guessed.body.code, guessed.body.link]).toEqual(['KEY_REUSED', undefined]);
  });

  test('unpaid orders are limited for a guest’s phone, and that costs the phone’s owner nothing', async () => {
    const owner = await shop.shopper();
    const rush = Array.from({ length: 9 }, () => asGuest(owner.phone, {}, undefined, some(5)));
    expect(await statusesOf(rush)).toEqual([...Array(6).fill(201), ...Array(3).fill(409)]);
    await ok(owner.order(some(5)));
    await ok(asGuest(newPhone()));
  });

  test('a blocked buyer cannot come back as a guest, and blocking a guest leaves the phone’s owner alone', async () => {
    const [blocked, owner] = [await shop.shopper(), await shop.shopper()];
    await ok(admin.put(`/api/admin/users/${blocked.user.uid}/block`, { isBlocked: true }));
    expectFailure(await asGuest(blocked.phone), 403, 'BUYER_BLOCKED');
    await ok(
      admin.put(`/api/orders/${(await orderOf(asGuest(owner.phone)))._id}/buyer/block`, { isBlocked: true }),
    );
    expectFailure(await asGuest(owner.phone), 403, 'BUYER_BLOCKED');
    await ok(owner.order(some()));
  });

  test('a coupon counts by the guest’s phone, as it does for that phone’s account', async () => {
    await ok(admin.post('/api/coupons', { code: 'ONCE', amount: 10, maxUsesPerCustomer: 1 }));
    const [owner, once] = [await shop.shopper(), { ...byCard, couponCode: 'ONCE' }];
    await ok(asGuest(owner.phone, once));
    for (const again of [await asGuest(owner.phone, once), await owner.order(some(), once)])
      expectFailure(again, 409, 'COUPON_REFUSED');
  });

  test('an unpaid guest who types another’s phone takes nothing from its owner', async () => {
    await ok(admin.post('/api/coupons', { code: 'WELCOME', amount: 10, firstOrderOnly: true }));
    const [owner, couponCode] = [await shop.shopper(), 'WELCOME'];
    await ok(asGuest(owner.phone, { couponCode }));
    expectFailure(await asGuest(owner.phone, { couponCode }), 409, 'COUPON_REFUSED');
    expect((await ok(admin.get(`/api/admin/buyer?phone=${owner.phone}`))).buyer).toBeNull();
    await ok(owner.order(some(), { couponCode }));
  });

  test('a guest is a customer once they have paid, and what they type ties no e-mail address to a phone', async () => {
    const [paid, unpaid, member] = [newPhone(), newPhone(), await shop.member()];
    await ok(asGuest(paid, { ...byCard, buyer: { email: member.email } }));
    await ok(asGuest(unpaid));
    const found = async (search) => (await ok(admin.get(`/api/admin/customers?search=${search}`))).customers;
    expect(await found(paid)).toMatchObject([{ phone: `+91${paid}`, orders: 1, spent: 200 }]);
    expect([(await found(paid))[0].email || undefined, await found(unpaid)]).toEqual([undefined, []]);
    expect((await shop.process.auditBooks()).faults).toEqual([]);
  });
});
