import { beforeAll, expect, test } from 'vitest';
import { sheetsOf } from '../../support/files/documents.js';
import { ADDRESS, newPerson, newPhone, ok } from '../../support/shop/client.js';
import { addressesOf, importPeople, SHOPIFY_ORDERS } from '../../support/steps/customers.js';
import { expectFailure, onDefaultDatabase, onEachDatabase } from '../../support/suite.js';

const HEADINGS = 'Name,Phone,Email,Address,Town,PIN,Tags,Note,Accepts Email Marketing';
const NAGERCOIL = '4 Cape Road,Nagercoil,629001';

const someone = (name, more) => ({ ...newPerson(), name, phone: newPhone(), ...more });
const rowOf = ({ name, phone, email, tags = '', note = '', consent = '' }) =>
  [name, phone, email, NAGERCOIL, tags, note, consent].join();

/** Each import starts a thread, so one brings the people of several tests. */
function officeOf(shop, people) {
  const [admin, items] = [{}, []];
  beforeAll(async () => {
    Object.assign(admin, await shop.admin());
    items.push({ sku: (await shop.stock('seedai', 100)).sku, quantity: 2 });
    await importPeople(shop, [HEADINGS, ...people.map(rowOf)]);
  });

  const list = (query) => ok(admin.get(`/api/admin/customers?${new URLSearchParams(query)}`));
  const find = async (search) => (await list({ search })).customers;
  const pathOf = async (search) => `/api/admin/customers/${(await find(search))[0]._id}`;
  const open = async (search) => ok(admin.get(await pathOf(search)));
  const dataOf = async (shopper) => (await ok(shopper.get('/api/account/data'))).customer;
  const enter = async (buyer, more) =>
    (await ok(admin.post('/api/admin/orders', { items, channel: 'phone', buyer, ...more }))).order;
  const rowsIn = (...tables) => Promise.all(tables.map((table) => shop.sql(`select * from ${table}`)));

  return { admin, items, list, find, pathOf, open, dataOf, enter, rowsIn };
}

onEachDatabase('customers', (shop) => {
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

onDefaultDatabase('what a file of customers may change', (shop) => {
  const uma = someone('Uma', { tags: 'old', note: 'Ring first', consent: 'yes' });
  const hari = someone('Hari', { email: 'hari@example.com' });
  const exported = someone('=1+1 Exported', { tags: '@x', note: '-2', consent: 'no' });
  const { admin, items, list, find, pathOf, open, dataOf, enter } = officeOf(shop, [uma, hari, exported]);

  test('the same file again undoes no edit of the office’s, and a newer answer to marketing counts', async () => {
    const { phone } = uma;
    const saying = (consent) => importPeople(shop, [HEADINGS, rowOf({ ...uma, consent })]);
    expect(await open(phone)).toMatchObject({ acceptsEmail: true, acceptsSms: null, note: 'Ring first' });
    const edits = { name: 'Uma Devi', note: '', tags: ['new'], acceptsEmail: null };
    await ok(admin.patch(await pathOf(phone), edits));
    await saying('yes');
    expect(await open('devi new')).toMatchObject(edits);
    await saying('no');
    expect(await open(phone)).toMatchObject({ ...edits, acceptsEmail: false });
    expectFailure(await admin.patch(await pathOf(phone), { tags: ['x'.repeat(61)] }), 400, 'INVALID');
  });

  test('someone who has an account already gets the address after their own', async () => {
    const shopper = await shop.shopper();
    await ok(shopper.order(items));
    const report = await importPeople(shop, [HEADINGS, `${ADDRESS.name},${shopper.phone},,${NAGERCOIL}`]);
    expect(report).toMatchObject({ added: 0, updated: 1 });
    expect((await addressesOf(shopper)).map(({ postalCode }) => postalCode)).toEqual(['627006', '629001']);
  });

  test('a phone that is shared, or is another customer’s, opens nobody’s address', async () => {
    const [family, taken, later, alone] = [newPhone(), newPhone(), hari.phone, newPhone()];
    await enter({ name: 'Gomathi', phone: alone });
    await enter({ name: 'Gomathi', phone: taken });
    const report = await importPeople(shop, [
      HEADINGS,
      `Ravi Kumar,${family},ravi@example.com,${NAGERCOIL}`,
      `Uma Kumar,${family},uma@example.com,${NAGERCOIL}`,
      `Selvi,${taken},selvi@example.com,${NAGERCOIL}`,
      `Hari,${later},hari@example.com,${NAGERCOIL}`,
      `Jaya,${later},jaya@example.com,${NAGERCOIL}`,
      `Velu,${alone},,${NAGERCOIL}`,
    ]);
    expect(report).toMatchObject({ customers: 5, added: 4, warningCount: 5 });
    expect(report.problems).toMatchObject([{ row: 7, message: expect.stringContaining('Gomathi') }]);
    for (const phone of [family, taken, later, alone]) {
      const shopper = await shop.shopper(phone);
      expect(await addressesOf(shopper)).toEqual([]);
      expect(JSON.stringify(await dataOf(shopper))).not.toMatch(/Cape|example/);
      await ok(shopper.delete('/api/account'));
    }
    for (const name of ['ravi', 'uma', 'selvi', 'hari'])
      expect(await find(`${name}@example.com`)).toHaveLength(1);
  });

  test('the phone of an address gets that address, and nothing else of the buyer’s', async () => {
    const phone = newPhone();
    await importPeople(shop, [
      'Name,Email,Default Address Phone,Address,Note',
      `Arun,arun@example.com,${phone},4 Cape Road 629001,Sends to his mother`,
    ]);
    expect(await ok(admin.get(`/api/admin/buyer?phone=${phone}`))).toMatchObject({
      buyer: { name: 'Arun', email: '' },
      addresses: [{ zip: '629001' }],
    });
    const mother = await shop.shopper(phone);
    expect(await addressesOf(mother)).toHaveLength(1);
    expect(Object.keys(await dataOf(mother))).toEqual(['importedAddress']);
    await ok(mother.put('/api/account', { name: 'Lakshmi' }));
    expect((await find(phone)).map(({ name }) => name).sort()).toEqual(['Arun', 'Lakshmi']);
  });

  test('orders and erasure reach the right person where a phone is shared, or is only that of an address', async () => {
    const [family, hers, mothers, stores] = [newPhone(), newPhone(), newPhone(), newPhone()];
    await importPeople(shop, [
      'Name,Email,Phone,Default Address Phone,Address,Note',
      `Kala Mani,kala@example.com,${family},,,`,
      `Babu Mani,babu@example.com,${family},,,`,
      `Nithya,nithya@example.com,,${hers},4 Cape Road 629001,Nithya likes ghee`,
      `Vikram,vikram@example.com,,${mothers},4 Cape Road 629001,Vikram sends to his mother`,
      `Latha Raman,latha@example.com,,${stores},4 Cape Road 629001,`,
    ]);
    const buyers = ['Kala', 'Babu'].map((name) => ({
      name: `${name} Mani`,
      phone: family,
      email: `${name.toLowerCase()}@example.com`,
    }));
    const orders = [];
    for (const buyer of [...buyers, { name: 'Latha Raman', phone: stores }]) orders.push(await enter(buyer));
    await ok(admin.patch(await pathOf('latha'), { name: 'Latha Stores' }));
    for (const { _id } of orders)
      await ok(admin.post(`/api/orders/${_id}/payment/record`, { method: 'cash' }));
    for (const name of ['kala', 'babu', 'latha']) expect(await find(name)).toMatchObject([{ orders: 1 }]);

    const [nithya, mother] = [await shop.shopper(hers), await shop.shopper(mothers)];
    await ok(nithya.put('/api/account', { name: 'Nithya' }));
    await ok(nithya.order(items, { shippingAddress: { ...ADDRESS, email: 'typed@example.com' } }));
    expect(await shop.inbox('typed@example.com')).toHaveLength(1);
    await ok(nithya.delete('/api/account'));
    for (const name of ['vikram', 'kala']) await ok(admin.delete(await pathOf(name)));
    await ok(mother.get('/api/account'));
    expect([await shop.inbox('typed@example.com'), await find('babu')]).toMatchObject([[], [{ orders: 1 }]]);

    const member = await shop.member(someone('Padma'));
    await enter({ name: 'Padma', phone: newPhone(), email: member.email });
    await ok(member.delete('/api/account'));
    await list({});
    expect(JSON.stringify(await shop.sql('select * from customers'))).not.toMatch(
      /nithya|vikram|kala|padma/i,
    );
  });

  test('a newer address brings its town, and past orders may be billed to another name', async () => {
    const phone = newPhone();
    for (const address of [NAGERCOIL, '2 West Masi St,Madurai,625001'])
      await importPeople(shop, [HEADINGS, `Sundar,${phone},,${address}`]);
    await importPeople(shop, [
      SHOPIFY_ORDERS,
      `#9,,paid,fulfilled,INR,90,2026-02-20 10:00:00 +0530,1,Halwa,Selvi Raj,,,,,0,${phone}`,
    ]);
    expect(await find(phone)).toMatchObject([{ name: 'Sundar', town: 'Madurai', pastOrders: 1 }]);
  });

  test('a backlog of new accounts is listed by a job, with nobody asking', async () => {
    await shop.sql(`insert into accounts (id, name, phone, provider, created_at)
      with recursive made(n) as (select 1 union all select n + 1 from made where n < 250)
      select 'made' || n, 'Backlog', '+91' || (8000000000 + n), 'phone', (select min(created_at) from accounts) from made`);
    // The first turn takes so many at once for a rush, and waits.
    for (let turn = 0; turn < 2; turn++) await shop.process.runJobs('Listing new customers');
    expect((await shop.sql("select id from customers where name = 'Backlog'")).length).toBeGreaterThan(150);
    expect((await list({ search: 'backlog' })).total).toBe(250);
  });

  test('the export has those who were searched for, and its cells stay text', async () => {
    const { phone } = exported;
    const { bytes } = await admin.get('/api/admin/customers/export?search=exported');
    expect((await sheetsOf(bytes)).Customers).toMatchObject([
      {
        Name: '=1+1 Exported',
        Phone: `+91${phone}`,
        PIN: '629001',
        Note: '-2',
        'Accepts email marketing': 'no',
      },
    ]);
    expect(await importPeople(shop, bytes)).toMatchObject({ customers: 1, added: 0, updated: 0 });
  });
});
