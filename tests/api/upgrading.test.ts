import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { expect, test } from 'vitest';
import { checkBooks } from '../support/books.js';
import { ok } from '../support/client.js';
import { query } from '../support/postgres.js';
import { newData, startShop } from '../support/shop.js';
import { until } from '../support/waiting.js';

const FOLDER = path.join(import.meta.dirname, '../stored-shops');
const STORED = fs.readdirSync(FOLDER).filter((name) => name.endsWith('.json.br'));

async function unpack({ sql, files }) {
  const data = await newData(sql ? 'postgres' : 'sqlite', { empty: true });
  if (sql) await query(data.DATABASE_URL, sql);
  for (const [name, bytes] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(data.DATA_DIR, name)), { recursive: true });
    fs.writeFileSync(path.join(data.DATA_DIR, name), bytes, 'base64');
  }
  return data;
}

test.each(STORED)('a shop that a release stored opens whole, and goes on selling: %s', async (name) => {
  const stored = JSON.parse(zlib.brotliDecompressSync(fs.readFileSync(path.join(FOLDER, name))));
  const shop = await startShop({ ...(await unpack(stored)), ...stored.settings });
  const [admin, shopper] = [await shop.admin(), await shop.signIn(stored.shopper)];

  for (const { who, call, body } of stored.answers)
    expect(await ok({ guest: shop, shopper, admin }[who].get(`/api/${call}`)), call).toMatchObject(body);
  const { imageUrl } = await shop.product('jangiri');
  const { pathname } = new URL(imageUrl);
  expect((await shop.get(pathname)).bytes.toString('base64')).toBe(stored.files[`public${pathname}`]);

  const read = async (id) => (await ok(admin.get(`/api/orders/${id}`))).order;
  await until('the paid order’s invoice', async () => (await read(stored.orders.paid)).invoiceNumber);
  expect((await read(stored.orders.paid)).creditNotes).toMatchObject([{ amount: 50 }]);
  const found = await ok(admin.get('/api/orders?all=true&search=et123456789'));
  expect(found.orders).toMatchObject([{ _id: stored.orders.shipped }]);
  expect((await ok(shop.get('/api/search?q=jaangiri'))).total).toBe(1);
  expect((await shop.page('/fooditem/jangiri')).text).toContain('Made today.');

  await ok(admin.patch(`/api/orders/${stored.orders.cod}/status`, { status: 'shipped' }));
  await ok(shopper.order([{ sku: 'JAN-250', quantity: 1 }]));
  expect(await shop.stockOf('jangiri')).toBe(40 - 3 * 3 - 1);
  expect(await shop.process.stop()).toBe(0);
  expect(shop.process.output).not.toMatch(/error|warn/i);
  expect((await checkBooks(shop.settings)).code).toBe(0);
});
