import { expect, test } from 'vitest';
import { ADDRESS, newPerson, ok } from '../../support/shop/client.js';
import { expectFailure, onEachDatabase } from '../../support/suite.js';

/** The midnight in India with which the next 1 April begins. */
const MIDNIGHT = Date.parse(`${new Date().getFullYear() + 1}-04-01T00:00+05:30`);
const MINUTE = 60_000;

onEachDatabase('the panel’s lists and figures', (shop) => {
  let admin;
  const placed = {};
  const read = (path, query = {}) => ok(admin.get(`${path}?${new URLSearchParams(query)}`));
  const list = (query) => read('/api/orders', { all: 'true', ...query });
  const found = async (query) =>
    (await list(query)).orders.map(({ _id }) => Object.keys(placed).find((name) => placed[name]._id === _id));

  test('the summary is of all orders in view, and counts as sales only what is paid or to be paid at the door', async () => {
    await shop.process.setClock(MIDNIGHT - 10 * MINUTE);
    admin = await shop.admin();
    async function place(name, slug, quantity, { status, ...more } = {}) {
      const shopper = await shop.shopper();
      const { order } = await ok(shopper.order([{ sku: (await shop.pack(slug)).sku, quantity }], more));
      if (status)
        await ok(admin.patch(`/api/orders/${order._id}/status`, { status, trackingNumber: `T ${name}` }));
      placed[name] = { ...order, shopper };
    }
    await place('shipped', 'thattai', 5, { status: 'shipped' });
    await shop.process.setClock(MIDNIGHT + 10 * MINUTE);
    await place('paid', 'seedai', 1, {
      shippingAddress: { ...ADDRESS, name: 'Élise கோமதி D’Souza', phone: '9876543210' },
    });
    await place('cancelled', 'seedai', 5, { status: 'cancelled' });
    await ok(admin.put('/api/settings', { cashOnDelivery: true, upiAddress: 'sweets@bank' }));
    await place('cod', 'seedai', 2, { paymentMethod: 'cod' });
    await place('unpaid', 'seedai', 3);
    await place('claimed', 'seedai', 4);
    const { _id, shopper } = placed.claimed;
    await ok(shopper.post(`/api/orders/${_id}/reference`, { reference: '123456789012' }));

    const { shipped, paid, cod } = placed;
    const summary = {
      total: 6,
      byStatus: { pending: 4, processing: 0, shipped: 1, delivered: 0, cancelled: 1 },
      sales: shipped.total + paid.total + cod.total,
      ...{ toPack: 2, toPrint: 2, toConfirm: 1, refundsOwed: 1, parcelsToSettle: 0 },
    };
    expect((await list({ limit: 1 })).summary).toEqual(summary);
    expect(await list({ status: 'shipped' })).toMatchObject({ summary, pagination: { totalOrders: 1 } });
    expect((await list({ date: 'today' })).summary).toMatchObject({
      total: 5,
      sales: paid.total + cod.total,
    });
    expect((await list({ search: cod.orderNumber })).summary).toMatchObject({
      total: 1,
      toPack: 1,
      refundsOwed: 0,
    });
    expect((await ok(shopper.get('/api/orders'))).summary).toBeUndefined();
  });

  test('orders are filtered by what waits, by payment and by printing, alone or within a search', async () => {
    await shop.sql(`update orders set printed_at = created_at where id = '${placed.cod._id}'`);
    for (const within of [{}, { search: '+91' }]) {
      expect(await found({ ...within, toDo: 'pack' })).toEqual(['cod', 'paid']);
      expect(await found({ ...within, toDo: 'pack', printed: 'no' })).toEqual(['paid']);
      expect(await found({ ...within, printed: 'yes' })).toEqual(['cod']);
      expect(await found({ ...within, paymentStatus: 'awaiting' })).toEqual(['claimed', 'unpaid', 'cod']);
      expect(await found({ ...within, limit: 2, page: 2 })).toEqual(['cod', 'cancelled']);
      expect(await found({ ...within, page: 9 })).toEqual([]);
    }
    await shop.sql('update orders set label_is_stale = true');
    expect(await found({ toDo: 'pack', printed: 'no' })).toEqual(['cod', 'paid']);
    expectFailure(await admin.get('/api/orders?all=true&printed=perhaps'), 400, 'INVALID');
  });

  test('a search takes a name in any case or script, and a phone or a part of one as people type it', async () => {
    for (const search of [
      'élise',
      'ÉLISE',
      'கோமதி',
      '098765 43210',
      '+91-98765-43210',
      '+91 98765',
      '765 432',
      'கோமதி, élise',
      "d'souza Élise",
      'D‘Souza 098765 43210',
    ])
      expect(await found({ search }), search).toEqual(['paid']);
    expect(await found({ search: 't SHIPPED' })).toEqual(['shipped']);
    expect(await found({ search: placed.shipped.invoiceNumber.toLowerCase() })).toEqual(['shipped']);
    for (const search of ['_', ',', 'élise raman', 'd_souza', '+91 90000 00010'])
      expect(await found({ search }), search).toEqual([]);
    expect((await ok(placed.cod.shopper.get('/api/orders?search=9876543210'))).orders).toEqual([]);

    const { user } = await shop.member({ ...newPerson(), name: "Élise O'Raman" });
    for (const search of ['Élise RAMAN', 'o’raman Élise'])
      expect(await read('/api/admin/users', { search })).toMatchObject([{ uid: user.uid }]);
  });

  test('home counts sales by India’s days, and ranks the products that were really sold', async () => {
    const { shipped, paid, cod, claimed } = placed;
    const { days, bestSellers, latestOrders, catalogue } = await read('/api/admin/home');
    expect(days).toHaveLength(30);
    expect(days.slice(-3)).toEqual([
      { day: expect.stringMatching(/03-30$/), orders: 0, sales: 0 },
      { day: expect.stringMatching(/03-31$/), orders: 1, sales: shipped.total },
      { day: expect.stringMatching(/04-01$/), orders: 2, sales: paid.total + cod.total },
    ]);
    expect(bestSellers).toMatchObject([
      { name: shipped.items[0].name, packs: 5, sales: shipped.subtotal },
      { name: paid.items[0].name, packs: 3, sales: paid.subtotal + cod.subtotal },
    ]);
    expect(latestOrders[0]._id).toBe(claimed._id);
    expect(catalogue).toEqual({
      products: 44,
      onSale: 44,
      categories: (await read('/api/categories')).length,
      districts: (await read('/api/districts')).length,
    });
    expect(await read('/api/admin/to-do')).toMatchObject({ toPack: 2, toConfirm: 1, refundsOwed: 1 });
  });

  test('a pack is low in stock from the owner’s threshold down, the emptiest first', async () => {
    const [two, three] = [await shop.stock('seedai', 2), await shop.stock('thattai', 3)];
    await ok(admin.put('/api/settings', { lowStockAt: 2 }));
    const { packs, total } = await read('/api/admin/low-stock');
    expect(packs).toContainEqual(expect.objectContaining({ sku: two.sku, quantity: 2 }));
    expect(packs.map(({ sku }) => sku)).not.toContain(three.sku);
    const quantities = packs.map(({ quantity }) => quantity);
    expect(quantities).toEqual(quantities.toSorted());
    await shop.stock('seedai', 3);
    expect((await read('/api/admin/to-do')).lowStock).toBe(total - 1);
    expectFailure(await admin.put('/api/settings', { lowStockAt: -1 }), 400, 'INVALID');
  });

  test('contact messages are searched and marked as read, but not one that came meanwhile', async () => {
    const write = (message) => ok(shop.post('/api/contact', { ...newPerson(), message }));
    const unread = async () => (await read('/api/contact', { unread: 'true' })).map(({ message }) => message);
    const [first, second] = [await write('100% ghee?'), await write('A Wedding order'), await write('Later')];
    expect(await read('/api/contact', { search: 'order wedding' })).toMatchObject([
      { _id: second._id, isRead: false },
    ]);
    expect(await read('/api/contact/count', { search: '%' })).toEqual({ count: 1 });

    expect(await ok(admin.post(`/api/contact/${second._id}/read-all`))).toEqual({ count: 2 });
    expect(await unread()).toEqual(['Later']);
    await ok(admin.patch(`/api/contact/${first._id}`, { isRead: false }));
    expect(await unread()).toEqual(['Later', '100% ghee?']);
    expect((await read('/api/admin/to-do')).unreadMessages).toBe(2);
    expectFailure(await admin.patch('/api/contact/none', { isRead: true }), 404, 'NOT_FOUND');
  });
});
