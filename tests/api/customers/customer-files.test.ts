import { expect, test } from 'vitest';
import { sheetsOf } from '../../support/files/documents.js';
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { addressesOf, importPeople, SHOPIFY_ORDERS } from '../../support/steps/customers.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';
import { HEADINGS, NAGERCOIL, officeOf, rowOf, someone } from './office.js';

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
