import { afterEach, beforeAll, expect, test } from 'vitest';
import { ADDRESS, newPerson, ok } from '../../support/shop/client.js';
import { placeOrder } from '../../support/steps/orders.js';
import { expectFailure, onPostgres } from '../../support/suite.js';

onPostgres('blocking a buyer', (shop) => {
  let admin, items;
  beforeAll(async () => {
    admin = await shop.admin();
    await ok(admin.put('/api/settings', { upiAddress: 'shop@bank', cashOnDelivery: true }));
    items = [{ sku: (await shop.stock('seedai', 500)).sku, quantity: 1 }];
  });
  afterEach(() => shop.process.setClock(null));
  const setBlock = ({ user }, isBlocked) => admin.put(`/api/admin/users/${user.uid}/block`, { isBlocked });
  const isListedAsBlocked = async ({ user }) =>
    (await ok(admin.get(`/api/admin/users?search=${user.uid}`)))[0].isBlocked;
  const byCard = { paymentMethod: 'card', paymentDetails: { cardLast4: '4242' } };

  test('a blocked buyer cannot order or hold stock, but keeps their orders, refunds and data', async () => {
    const shopper = await shop.shopper();
    const place = (more) => placeOrder(shop, { shopper, quantity: 1, ...more });
    const placed = [await place(byCard), await place(), await place(), await place({ paymentMethod: 'cod' })];
    await ok(shopper.post(`${placed[1].path}/reference`, { reference: '111122223333' }));

    expect(await ok(setBlock(shopper, true))).toMatchObject({ isBlocked: true, cancelledOrders: 2 });
    const statuses = await Promise.all(placed.map(async (it) => (await it.read()).status));
    expect(statuses).toEqual(['pending', 'pending', 'cancelled', 'cancelled']);
    expectFailure(
      await shopper.order(items, byCard),
      403,
      'BUYER_BLOCKED',
      expect.stringContaining('contact us'),
    );
    const inTamil = await shopper.post('/api/orders?lang=ta', { items, shippingAddress: ADDRESS, ...byCard });
    expectFailure(inTamil, 403, 'BUYER_BLOCKED', expect.stringContaining('கணக்கிலிருந்து'));
    expect([await shop.stockOf('seedai'), await isListedAsBlocked(shopper)]).toEqual([498, true]);

    await ok(placed[0].cancel());
    await placed[0].becomes('refunded');
    const data = await ok(shopper.get('/api/account/data'));
    expect([data.profile.isBlocked, data.orders.length]).toEqual([true, 4]);
    await ok(setBlock(shopper, false));
    await ok(shopper.order(items));
    expectFailure(await setBlock(admin, true), 403, 'FORBIDDEN');
    expectFailure(await setBlock({ user: { uid: 'nobody' } }, true), 404, 'NOT_FOUND');
  });

  test('a block outlasts the account without keeping its number or address, and the admin can still lift it', async () => {
    const [shopper, member] = [await shop.shopper(), await shop.member()];
    for (const one of [shopper, member]) {
      await ok(setBlock(one, true));
      await ok(one.delete('/api/account'));
    }
    const stored = JSON.stringify(await shop.sql('select * from account_blocks'));
    expect([stored.includes(shopper.phone), stored.includes('gmail')]).toEqual([false, false]);

    await shop.process.setClock(Date.now() + 60_000);
    const alias = member.email.replace('shopper.', 's.hopper').replace('@', '+again@');
    for (const again of [
      await shop.shopper(shopper.phone),
      await shop.member({ ...newPerson(), email: alias }),
    ]) {
      expectFailure(await again.order(items), 403, 'BUYER_BLOCKED');
      expect(await isListedAsBlocked(again)).toBe(true);
      await ok(setBlock(again, false));
      await ok(again.order(items));
    }
  });

  test('blocking from an order reaches its buyer’s next account, and not the owner of a number that they typed', async () => {
    const [member, bystander] = [await shop.member(), await shop.shopper()];
    const shippingAddress = { ...ADDRESS, phone: bystander.phone };
    const it = await placeOrder(shop, { shopper: member, paymentMethod: 'cod', shippingAddress });
    await ok(member.delete('/api/account'));
    const again = await shop.member({ ...newPerson(), email: member.email });
    await ok(again.order(items));

    expect((await ok(it.asAdmin('PUT', '/buyer/block', { isBlocked: true }))).cancelledOrders).toBe(2);
    expect((await ok(it.asAdmin('GET', '/buyer/block'))).isBlocked).toBe(true);
    expectFailure(await again.order(items), 403, 'BUYER_BLOCKED');
    await ok(bystander.order(items));
    await ok(it.asAdmin('PUT', '/buyer/block', { isBlocked: false }));
    await ok(again.order(items));
  });

  test('the buyer of an order that the admin entered is blocked by their phone, and that order stays', async () => {
    const shopper = await shop.shopper();
    const enter = async (more) =>
      `/api/orders/${(await ok(admin.post('/api/admin/orders', { items, channel: 'counter', ...more }))).order._id}`;
    const path = await enter({ buyer: { phone: shopper.phone } });
    expect((await ok(admin.put(`${path}/buyer/block`, { isBlocked: true }))).cancelledOrders).toBe(0);
    expectFailure(await shopper.order(items), 403, 'BUYER_BLOCKED');
    expectFailure(await admin.put(`${await enter()}/buyer/block`, { isBlocked: true }), 409, 'NO_CONTACT');
  });

  test('orders that race with the block hold nothing, and a late payment does not revive one', async () => {
    const late = await placeOrder(shop);
    await shop.process.setClock(Date.now() + 121 * 60_000);
    await late.becomes('expired');
    const { shopper } = late;
    const orders = () => Array.from({ length: 4 }, () => shopper.order(items));
    await Promise.all([...orders(), ok(setBlock(shopper, true)), ...orders()]);
    await ok(late.asAdmin('POST', '/payment/confirm', { reference: '444455556666' }));
    expect((await late.read()).paymentStatus).toBe('refund_due');
    expect((await ok(shopper.get('/api/orders?status=pending'))).orders).toEqual([]);
  });
});
