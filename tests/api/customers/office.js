import { beforeAll } from 'vitest';
import { newPerson, newPhone, ok } from '../../support/shop/client.js';
import { importPeople } from '../../support/steps/customers.js';

export const HEADINGS = 'Name,Phone,Email,Address,Town,PIN,Tags,Note,Accepts Email Marketing';
export const NAGERCOIL = '4 Cape Road,Nagercoil,629001';

export const someone = (name, more) => ({ ...newPerson(), name, phone: newPhone(), ...more });
export const rowOf = ({ name, phone, email, tags = '', note = '', consent = '' }) =>
  [name, phone, email, NAGERCOIL, tags, note, consent].join();

/** Each import starts a thread, so one brings the people of several tests. */
export function officeOf(shop, people) {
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
