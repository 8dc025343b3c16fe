import { expect, test } from 'vitest';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { expectFailure, onPostgres, statusesOf } from '../../support/suite.js';

const SAVED = { ...ADDRESS, phone: '+919000000001', email: '' };

onPostgres('a shopper’s account', (shop) => {
  const oneItem = async () => [{ sku: (await shop.pack('seedai')).sku, quantity: 1 }];
  const streetsOf = async (shopper) =>
    (await ok(shopper.get('/api/account'))).addresses.map(({ street }) => street);
  const add = (shopper, street) =>
    shopper.post('/api/account/addresses', { address: { ...ADDRESS, street } });

  test('a shopper sets their name, and can change nothing else that way', async () => {
    const shopper = await shop.shopper();
    const sent = { name: ' கோமதி\n', email: 'taken@gmail.com', isAdmin: true, cms_user_id: 1 };
    const { user } = await ok(shopper.put('/api/account', sent));
    expect(user).toEqual({ ...shopper.user, name: 'கோமதி' });
    expect((await ok(shopper.post('/api/verify-token'))).user).toEqual(user);
    expectFailure(await shopper.put('/api/account', { name: '' }), 400, 'INVALID', 'Name is required');
  });

  test('each order’s address is remembered once, the last used first, and a refused order’s is not', async () => {
    const [shopper, items] = [await shop.shopper(), await oneItem()];
    const to = (street, more) => shopper.order(items, { shippingAddress: { ...ADDRESS, street }, ...more });
    for (const street of ['Home', 'Office', 'Home']) await ok(to(street));
    const declined = { paymentMethod: 'card', paymentDetails: { cardLast4: '0002' } };
    expect((await to('Elsewhere', declined)).status).toBe(402);
    expect((await ok(shopper.get('/api/account'))).addresses).toEqual([
      { ...SAVED, id: expect.any(String), street: 'Home' },
      { ...SAVED, id: expect.any(String), street: 'Office' },
    ]);
  });

  test('addresses are added, changed and removed by their owner alone', async () => {
    const [owner, other] = [await shop.shopper(), await shop.shopper()];
    const [{ id }] = (await ok(add(owner, 'Home'))).addresses;
    const path = `/api/account/addresses/${id}`;
    const address = { ...ADDRESS, district: 'Tuticorin', postalCode: '628001' };
    expectFailure(await other.put(path, { address }), 404, 'NOT_FOUND');
    expectFailure(await other.delete(path), 404, 'NOT_FOUND');
    expect((await owner.put(path, { address: { ...address, postalCode: '12' } })).body.fields).toMatchObject({
      postalCode: '6 digit PIN required',
    });
    expect((await ok(owner.put(path, { address }))).addresses).toEqual([
      { ...SAVED, id, district: 'Thoothukudi', postalCode: '628001' },
    ]);
    expect((await ok(owner.delete(path))).addresses).toEqual([]);
  });

  test('twenty addresses are kept, and a full book does not stop an order', async () => {
    const shopper = await shop.shopper();
    await ok(add(shopper, 'Oldest'));
    const statuses = await statusesOf(
      Array.from({ length: 21 }, (_, index) => add(shopper, `Street ${index}`)),
    );
    expect(statuses).toEqual([...Array(19).fill(201), 409, 409]);
    await ok(shopper.order(await oneItem()));
    const streets = await streetsOf(shopper);
    expect([streets.length, streets[0], streets.includes('Oldest')]).toEqual([20, ADDRESS.street, false]);
  });

  async function busyMember() {
    const [member, items] = [await shop.member(), await oneItem()];
    const { order } = await ok(member.order(items));
    await ok(member.post('/api/cart', items[0]));
    await ok(member.post('/api/wishlist', items[0]));
    await ok(shop.post('/contact', { name: 'Me', email: member.email, message: 'Is the halwa fresh?' }));
    return { member, order, sku: items[0].sku };
  }

  test('the download has all of a shopper’s data, and nothing secret or anyone else’s', async () => {
    const { member, order, sku } = await busyMember();
    const { body, text, headers } = await member.get('/api/account/data');
    expect(body).toMatchObject({
      profile: { uid: member.user.uid, email: member.email, name: 'Test Shopper' },
      addresses: [SAVED],
      orders: [order],
      cart: [{ sku }],
      wishlist: [{ sku }],
      contactMessages: [{ message: 'Is the halwa fresh?' }],
    });
    expect(text).not.toMatch(/scrypt|token/);
    expect(headers.get('Cache-Control')).toBe('no-store');
  });

  test.each(['the shopper', 'the admin'])(
    'an account that %s deletes is gone at once, and its orders stay whole',
    async (who) => {
      const [{ member, order }, admin] = [await busyMember(), await shop.admin()];
      const { uid } = member.user;
      const elsewhere = await shop.signIn({ email: member.email, password: member.password });
      await ok(who === 'the admin' ? admin.delete(`/admin/users/${uid}`) : member.delete('/api/account'));

      for (const device of [member, elsewhere])
        expectFailure(await device.get('/api/orders'), 401, 'UNAUTHORIZED');
      expectFailure(await shop.post('/api/login', member), 401, 'WRONG_PASSWORD');
      expectFailure(await admin.delete(`/admin/users/${uid}`), 404, 'NOT_FOUND');
      for (const table of ['account_sessions', 'account_addresses', 'cart_lines', 'wishlist_items'])
        expect(await shop.sql(`select * from ${table} where account_id = '${uid}'`), table).toEqual([]);
      expect(await shop.inbox(member.email)).toEqual([]);
      expect((await admin.get('/api/contact')).text).not.toContain(member.email);
      expect((await ok(admin.get(`/api/orders/${order._id}`))).order).toEqual(order);

      const { name, email, password } = member;
      const again = await shop.member({ name, email, password });
      expect((await ok(again.get('/api/orders'))).orders).toEqual([]);
    },
  );

  test('deleting an account while it is in use never fails', async () => {
    const [shopper, items] = [await shop.shopper(), await oneItem()];
    const statuses = await statusesOf([
      shopper.order(items),
      shopper.post('/api/cart', items[0]),
      shopper.delete('/api/account'),
      add(shopper, 'Home'),
      shopper.order(items),
    ]);
    expect(statuses.filter((status) => ![200, 201, 401].includes(status))).toEqual([]);
    expect((await shopper.get('/api/account')).status).toBe(401);
  });

  test('the admin cannot be deleted', async () => {
    const admin = await shop.admin();
    const { uid } = (await ok(admin.get('/api/account'))).user;
    for (const path of ['/api/account', `/admin/users/${uid}`])
      expectFailure(await admin.delete(path), 403, 'FORBIDDEN', 'The admin’s account cannot be deleted.');
  });

  test('the admin lists users newest first, by page, and finds them by name, address or phone', async () => {
    const admin = await shop.admin();
    const member = await shop.member({ name: 'Fifty% Off', email: 'found@gmail.com', password: 'secret' });
    const shopper = await shop.shopper('9876501234');
    const find = async (query) => (await ok(admin.get(`/admin/users?${query}`))).map(({ uid }) => uid);

    const all = await ok(admin.get('/admin/users'));
    expect(all.slice(0, 2)).toMatchObject([
      { uid: shopper.user.uid, email: null, phone: '+919876501234', provider: 'phone' },
      { uid: member.user.uid, name: 'Fifty% Off', email: 'found@gmail.com', phone: null, provider: 'email' },
    ]);
    expect(await ok(admin.get('/api/admin/users/count'))).toEqual({ count: all.length });
    expect(await find('limit=1&page=2')).toEqual([member.user.uid]);
    for (const words of ['FOUND@', 'fifty', '%25'])
      expect(await find(`search=${words}`)).toEqual([member.user.uid]);
    expect(await find('search=098765+01234')).toEqual([shopper.user.uid]);
    expect(await ok(admin.get('/api/admin/users/count?search=_'))).toEqual({ count: 0 });
  });

  test('a contact message reaches the admin’s list and mail as it was written', async () => {
    const sent = { name: '<b>கோமதி</b>', email: 'Writer@Example.com', message: 'Two\r\nlines <img src=x>' };
    const { success, ...saved } = await ok(shop.post('/contact', sent));
    expect([success, saved.email, saved.message]).toEqual([
      true,
      'writer@example.com',
      'Two\nlines <img src=x>',
    ]);
    expect((await ok((await shop.admin()).get('/api/contact')))[0]).toEqual({ ...saved, isRead: false });
    expect((await shop.inbox('support@example.com'))[0].text).toContain(saved.message);

    expect((await shop.post('/contact', { name: '', email: 'x', message: ' ' })).body.fields).toEqual({
      name: 'Name is required',
      email: 'Valid email required',
      message: 'Please write your message',
    });
    expectFailure(await shop.post('/contact', { ...sent, message: 'அ'.repeat(5001) }), 400, 'INVALID');
  });
});
