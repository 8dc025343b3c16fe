// The shops of a run. Each is seeded once, and a run works on a copy.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { ok } from '../../tests/support/shop/client.js';
import { sqlOn } from '../../tests/support/shop/shop.js';
import { STOCK } from '../engine/catalogue.js';
import { seededCopy } from '../engine/database.js';
import { startPorunai } from '../engine/porunai.js';
import { GSTIN } from '../panel/books.js';
import { wholeYearOfRecords } from '../panel/more-records.js';
import { store } from '../panel/store.js';
import { growCatalogue } from './seed.js';

export const SAMPLE = { name: 'sample', orders: 0 };
export const SMALL = { name: 'small', products: 1000, orders: 0 };
export const LARGE = { name: 'large', products: 10_000, orders: 100_000 };

/** One order in ten has used a coupon. */
async function addOrders(settings, log) {
  const shop = await startPorunai(settings, { log });
  const admin = await shop.admin();
  await ok(admin.post('/api/coupons', { code: 'WELCOME', percent: 5 }));
  const [coupon] = (await ok(admin.get('/api/coupons?limit=1'))).coupons;
  const tables = wholeYearOfRecords(await ok(shop.get('/api/products')).finally(shop.stop));
  tables.orders.forEach((order, at) => (order.coupon_id = at % 10 ? null : coupon._id));
  await store(settings, tables);
}

async function seed(size, settings, log) {
  fs.rmSync(settings.DATA_DIR, { recursive: true, force: true });
  const sample = await startPorunai({ ...settings, SAMPLE_DATA: 'true' }, { log });
  await ok((await sample.admin()).put('/api/settings', { gstin: GSTIN }));
  await sample.stop();
  if (size === SAMPLE) return;
  await growCatalogue(settings, size.products);
  await sqlOn(settings, `update inventory_stock set quantity = ${STOCK}`);
  // It would end between two runs on kept data.
  await sqlOn(settings, 'update deals set active = false');
  if (size.orders > 0) await addOrders(settings, log);
}

/** As the engine's checks want them, and read from the tables, so that the shop's answers can be held against them. */
async function productsIn(settings) {
  const rows = await sqlOn(
    settings,
    `select slug, name, description, sku, price from products
     join products_cmps on entity_id = products.id and field = 'packs'
     join components_shop_packs packs on packs.id = cmp_id where box is null order by products.id, packs.id`,
  );
  const bySlug = new Map(
    rows.map(({ slug, name, description }) => [slug, { slug, name, description, packs: [] }]),
  );
  for (const { slug, sku, price } of rows) bySlug.get(slug).packs.push({ sku, price });
  return [...bySlug.values()];
}

/** Gives the shop's products and settings, and the way to start it. Without `postgres` it is on SQLite. */
export async function prepare(size, { dir, postgres, nodeArgs }) {
  const name = `growth-${size.name}`;
  const log = path.join(dir, `${name}.log`);
  fs.mkdirSync(dir, { recursive: true });
  const settings = await seededCopy(name, { dir, postgres, seed: (fresh) => seed(size, fresh, log) });

  const sql = (query) => sqlOn(settings, query);
  const products = await productsIn(settings);
  const [{ orders }] = await sql('select count(*) as orders from orders');
  assert.deepEqual([products.length, Number(orders)], [size.products ?? products.length, size.orders]);
  return {
    products,
    settings,
    start: async () => ({ ...(await startPorunai(settings, { log, nodeArgs })), sql }),
  };
}
