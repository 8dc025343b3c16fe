import { expect, test } from 'vitest';
import { ADDRESS, newPerson, newPhone, ok } from '../../support/shop/client.js';
import { addressesOf, importPeople, SHOPIFY_ORDERS } from '../../support/steps/customers.js';
import { expectFailure, onPostgres } from '../../support/suite.js';
import { HEADINGS, NAGERCOIL, officeOf, rowOf, someone } from './office.js';

onPostgres('customers', (shop) => {
  const [meena, bala] = [someone('Meena Raman'), someone('Bala', { tags: 'vip' })];
  const toErase = ['Erased Early', 'Erased Later', 'Erased Last'].map((name) =>
    someone(name, { tags: 'vip', note: `${name} likes ghee` }),
  );
  const { admin, items, list, find, pathOf, open, dataOf, enter, rowsIn } = officeOf(shop, [
    meena,
    bala,
    ...toErase,
  ]);

  test('a preview saves nothing, an import sends nothing, and importing twice adds nobody twice', async () => {
    const phones = Array.from({ length: 205 }, newPhone);
    const file = [
      HEADINGS,
      ...phones.map((phone, at) => `Bulk ${at},${phone},,${NAGERCOIL},bulk,,yes`),
      'Nobody',
    ];
    const traces = async () => [await ok(admin.get('/api/admin/users')), await rowsIn('messages_outbox')];
    const before = await traces();
    const preview = await importPeople(shop, file, { dryRun: true });
    expect(preview).toMatchObject({ customers: 205, added: 205, problems: [{ row: 207 }], warnings: [] });
    expect(await find('bulk')).toEqual([]);

    const both = await Promise.all([importPeople(shop, file), importPeople(shop, file)]);
    expect(both[0].added + both[1].added).toBe(205);
    expect(both).toMatchObject([
      { customers: 205, updated: 0 },
      { customers: 205, updated: 0 },
    ]);
    expect(await list({ tag: 'BULK', page: 11 })).toMatchObject({ total: 205, customers: { length: 5 } });
    expect(await traces()).toEqual(before);
  });

  test('an imported address waits for whoever proves the phone or the e-mail address, and is given once', async () => {
    const { phone, ...person } = meena;
    const typist = await shop.member();
    await ok(typist.order(items, { shippingAddress: { ...ADDRESS, phone, email: person.email } }));
    expect(JSON.stringify([await addressesOf(typist), await dataOf(typist)])).not.toContain('Cape');
    expect((await ok(admin.get(`/api/admin/buyer?phone=${phone}`))).addresses).toHaveLength(1);

    const byPhone = await shop.shopper(phone);
    const [[given], again] = await Promise.all([addressesOf(byPhone), addressesOf(byPhone)]);
    expect(again).toEqual([given]);
    expect(given).toMatchObject({ street: '4 Cape Road, Nagercoil', district: 'Kanniyakumari', email: '' });
    await ok(byPhone.post('/api/quote', { items, shippingAddress: given }));
    await ok(byPhone.delete(`/api/account/addresses/${given.id}`));
    await importPeople(shop, [HEADINGS, rowOf(meena)]);
    expect(await addressesOf(byPhone)).toEqual([]);
    expect(await addressesOf(await shop.member(person))).toMatchObject([{ postalCode: '629001' }]);
    expect((await find(person.email)).map(({ orders }) => orders)).toEqual([0]);
  });

  test('one person’s web, phone and counter orders add up, net of refunds, with what they owe', async () => {
    const shopper = await shop.shopper();
    const buyer = { name: 'Kavitha Nair', phone: shopper.phone };
    await ok(shopper.put('/api/account', buyer));
    const { order: web } = await ok(shopper.order(items));
    const counter = await enter(buyer, { channel: 'counter', paymentMethod: 'cash', isHandedOver: true });
    const credit = await enter(buyer, {
      dueDate: (await ok(shop.post('/api/quote', { items }))).laterDates[0],
    });
    const cancelled = await enter(buyer);
    const { total } = await list({});
    await enter(undefined, { channel: 'counter', paymentMethod: 'cash' });
    await ok(admin.patch(`/api/orders/${cancelled._id}/status`, { status: 'cancelled' }));
    await ok(admin.post(`/api/orders/${web._id}/refunds`, { amount: 10 }, { 'Idempotency-Key': 'ten' }));

    const spent = web.total + counter.total + credit.total - 10;
    expect(await find('nair kav')).toMatchObject([{ orders: 3, spent, balanceDue: credit.total }]);
    expect((await list({})).total).toBe(total);
    expect((await list({ sort: 'spent' })).customers[0].name).toBe(buyer.name);
    expect((await list({ sort: 'owed', search: shopper.phone })).total).toBe(1);
    expect((await ok(admin.get(`${await pathOf('kavitha')}/orders`))).orders).toHaveLength(4);
    await ok(admin.post(`/api/orders/${credit._id}/payment/record`, { method: 'cash' }));
    expect((await list({ sort: 'owed', search: shopper.phone })).total).toBe(0);
  });

  test('a file or the office ties a phone to an e-mail address, and a corrected order leaves nobody behind', async () => {
    const [phone, typo] = [newPhone(), newPhone()];
    const member = await shop.member({ ...newPerson(), name: 'Indra' });
    await ok(member.order(items, { shippingAddress: { ...ADDRESS, phone } }));
    const order = await enter({ name: 'Indra', phone: typo });
    expect(await find('indra')).toHaveLength(2);
    await ok(
      admin.put(`/api/orders/${order._id}/buyer`, { phone, name: 'Indra Rajan', email: 'typo@example.com' }),
    );
    expect([await find(typo), await find('rajan typo@')]).toMatchObject([[], [{ orders: 1 }]]);
    await ok(admin.put(`/api/orders/${order._id}/buyer`, { email: '' }));
    await ok(admin.patch(await pathOf(member.email), { tags: ['web'] }));
    expect(await find('indra')).toHaveLength(2);

    await importPeople(shop, [HEADINGS, `Indra,${phone},${member.email},,,,file`]);
    expect(await find('indra')).toMatchObject([{ orders: 2, email: member.email, tags: ['web', 'file'] }]);

    const other = await shop.member({ ...newPerson(), name: 'Deepa' });
    await enter({ name: 'Deepa Iyer', phone: newPhone(), email: other.email });
    expect(await find('deepa')).toMatchObject([{ orders: 1, email: other.email }]);
  });

  test('past orders are history only, and importing them again doubles nothing', async () => {
    const person = { ...newPerson(), name: 'Nila' };
    const file = (refunded) => [
      SHOPIFY_ORDERS,
      `#1001,${person.email},paid,fulfilled,INR,500,2026-02-20 10:00:00 +0530,2,Seedai,Nila,,,,,${refunded},`,
      `#1002,${person.email},voided,,INR,90,2026-02-21 10:00:00 +0530,1,Seedai,Nila,,,,2026-02-22,0,`,
    ];
    const books = async () => [
      await rowsIn('messages_outbox', 'invoice_documents', 'payments'),
      await shop.stockOf('seedai'),
      await ok(admin.get('/api/admin/home')),
    ];
    const before = await books();
    expect(await importPeople(shop, file(0))).toMatchObject({ kind: 'orders', added: 1, ordersAdded: 2 });
    expect(await importPeople(shop, file(100))).toMatchObject({ added: 0, orders: 2, ordersAdded: 0 });
    expect(await books()).toEqual(before);
    expect(await find(person.email)).toMatchObject([{ orders: 0, spent: 0, pastOrders: 1, pastSpent: 400 }]);

    const member = await shop.member(person);
    await ok(member.order(items));
    const path = await pathOf(person.email);
    const page = (number) => ok(admin.get(`${path}/orders?limit=2&page=${number}`));
    expect(await page(1)).toMatchObject({ orders: [{}], pastOrders: [{ number: '#1002' }], total: 3 });
    expect(await page(2)).toMatchObject({ orders: [], pastOrders: [{ number: '#1001', refunded: 100 }] });
    expect((await dataOf(member)).pastOrders).toHaveLength(2);
    await ok(member.delete('/api/account'));
    expect(await rowsIn('customer_past_orders')).toEqual([[]]);
  });

  test.each(['the shopper', 'the office', 'the office, with no account'])(
    'a customer is erased by %s, and their orders do not bring them back',
    async (who) => {
      const { phone, email, name } = toErase.pop();
      const order = await enter({ name, phone });
      const path = await pathOf(phone);
      const shopper = !who.includes('no account') && (await shop.shopper(phone));
      if (shopper)
        expect(await dataOf(shopper)).toMatchObject({ note: `${name} likes ghee`, tags: ['vip'], email });
      await enter({ name, phone });
      await ok(who === 'the shopper' ? shopper.delete('/api/account') : admin.delete(path));

      await ok(admin.post(`/api/orders/${order._id}/payment/record`, { method: 'cash' }));
      expectFailure(await admin.get(path), 404, 'NOT_FOUND');
      if (shopper) expectFailure(await shopper.get('/api/account'), 401, 'UNAUTHORIZED');
      const kept = JSON.stringify(await rowsIn('customers', 'customer_purchases'));
      for (const trace of [phone, email, name]) expect(kept).not.toContain(trace);
    },
  );

  test('deleting one of a person’s two accounts leaves the other listed, with nothing else', async () => {
    const [shopper, member] = [await shop.shopper(bala.phone), await shop.member(bala)];
    await Promise.all([ok(shopper.order(items)), ok(member.order(items))]);
    expect(await find('bala')).toMatchObject([{ orders: 2 }]);
    await ok(shopper.delete('/api/account'));
    expect(await open('bala')).toMatchObject({ phone: null, orders: 1, tags: [], importedAddress: null });
  });
});
