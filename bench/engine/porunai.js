// Porunai as the benchmark sees it. vendure.js gives the same shape.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ADDRESS, clientFor, ok, orderBody } from '../../tests/support/shop/client.js';
import { formOf, photo } from '../../tests/support/files/pictures.js';
import { query } from '../../tests/support/runner/postgres.js';
import { DOCUMENTED_VARIABLES } from '../../tests/support/shop/process.js';
import { ADMIN } from '../../tests/support/runner/stage.js';
import { freePort } from '../../tests/support/waiting.js';
import { BUYERS, send } from './buyers.js';
import { COUPON, PAGE, STOCK, toCsv } from './catalogue.js';
import { startServer } from './processes.js';

/** As a live shop, but for the two things that only a demo allows: test payments, and no limits on rates. */
const AS_LIVE = {
  ...Object.fromEntries(DOCUMENTED_VARIABLES.map((name) => [name, ''])),
  RATE_LIMITS: 'off',
  SAMPLE_DATA: 'false',
  LOG_FORMAT: 'json',
  PUBLIC_URL: 'https://shop.example.com',
  ADMIN_PASSWORD: ADMIN.password,
};

/** Starts the built shop on `DATA_DIR` and `DATABASE_URL`. `nodeArgs` may ask for a profile. */
export async function startPorunai(settings, { log, nodeArgs = [] }) {
  const PORT = await freePort();
  const url = `http://127.0.0.1:${PORT}`;
  const server = await startServer({
    args: [...nodeArgs, 'cli/launch/main.mjs', 'start'],
    env: { ...AS_LIVE, PORT, ...settings },
    log,
    health: `${url}/api/health`,
  });
  return { ...clientFor(url), ...server, sql: (sql) => query(settings.DATABASE_URL, sql) };
}

async function addBatches(admin, products) {
  const batch = { code: 'B1', madeOn: new Date().toISOString().slice(0, 10) };
  for (const { packs } of products)
    await Promise.all(
      packs.map(({ sku }) => ok(admin.post(`/api/stock/${sku}`, { change: STOCK, reason: 'Made', batch }))),
    );
}

/** Through the shop's own import. With a GSTIN, every order gets a tax invoice. */
async function seedPorunai(shop, products, { inBatches }) {
  const admin = await shop.admin();
  await ok(admin.put('/api/settings', { gstin: '33AAACP1234C1Z8' }));
  const rows = products.flatMap(({ name, slug, subtitle, description, category, district, packs }) =>
    packs.map(({ sku, grams, price }) => [
      ...[sku, name, slug, `${grams} g`, price, inBatches ? 0 : STOCK],
      ...[subtitle, description, category, district, 'pack.jpg', '21069099', 5, '180 days'],
    ]),
  );
  const headings =
    'SKU Name Slug Pack Price Stock Subtitle Description Category District Picture HSN GST ShelfLife';
  const file = new File([toCsv([headings.split(' '), ...rows])], 'catalogue.csv');
  const pictures = await photo({ name: 'pack.jpg' });
  const report = await ok(admin.post('/api/products/import', formOf({ file, pictures })));
  assert.deepEqual([report.problems.slice(0, 3), report.packs], [[], rows.length]);
  if (inBatches) await addBatches(admin, products);
}

function shown({ slug, name, variants }) {
  return { slug, name, prices: variants.flatMap(({ weights }) => weights.map(({ price }) => price)) };
}

const listed = ({ products, total }) => ({ products: products.map(shown), total });

const READS = {
  listing: { request: () => ({ path: `/api/search?limit=${PAGE}` }), mark: '{"products":[{', read: listed },
  product: {
    request: (slug) => ({ path: `/api/products/${slug}` }),
    mark: '{"_id":"',
    read: (product) => ({ products: [shown(product)] }),
  },
  search: {
    request: (q) => ({ path: `/api/search?${new URLSearchParams({ q })}` }),
    mark: '{"products":[',
    read: listed,
  },
};

async function countsOf(shop) {
  const [counts] = await shop.sql(`select
    (select cast(count(*) as integer) from orders where payment_status = 'paid') as paid,
    (select cast(count(*) as integer) from invoice_documents) as invoiced,
    (select cast(count(*) as integer) from orders where coupon_code is not null) as discounted`);
  const stock = await shop.sql('select sku, quantity from inventory_stock');
  return { orders: Object.values(counts), stock: new Map(stock.map(({ sku, quantity }) => [sku, quantity])) };
}

/** Makes any running shop, with a client's verbs and `sql`, ready for the workloads. */
export async function asContender(shop) {
  await ok((await shop.admin()).post('/api/coupons', COUPON));
  const buyers = [];
  while (buyers.length < BUYERS) buyers.push({ Authorization: `Bearer ${(await shop.shopper()).token}` });
  const post = async (path, body, headers) =>
    JSON.parse((await send(shop.url, { path, body: JSON.stringify(body) }, headers)).text);

  /** The two calls that the checkout page makes. */
  async function buy(buyer, { sku, price }) {
    const items = [{ sku, quantity: 1 }];
    const couponCode = COUPON.code;
    const { total } = await post('/api/quote', { items, shippingAddress: ADDRESS, couponCode }, buyer);
    const { order } = await post('/api/orders', orderBody(items, { couponCode, totalAmount: total }), {
      ...buyer,
      'Idempotency-Key': randomUUID(),
    });
    assert.deepEqual(
      [order.subtotal, order.discountTotal, order.total, order.paymentStatus],
      [price, (price * COUPON.percent) / 100, total, 'paid'],
    );
  }
  const counts = () => countsOf(shop);
  return {
    ...shop,
    name: 'Porunai',
    reads: READS,
    buyers,
    buy,
    counts,
    sold: new Map(),
    turn: 0,
    before: await counts(),
  };
}

export async function openPorunai({ dir, postgres, products, nodeArgs, inBatches = false }) {
  const [DATA_DIR, log] = [path.join(dir, `porunai-${products.length}`), path.join(dir, 'porunai.log')];
  const DATABASE_URL = await postgres.copyOf(`porunai_${products.length}`, async (DATABASE_URL) => {
    fs.rmSync(DATA_DIR, { recursive: true, force: true });
    const shop = await startPorunai({ DATA_DIR, DATABASE_URL }, { log });
    await seedPorunai(shop, products, { inBatches }).finally(shop.stop);
  });
  return asContender(await startPorunai({ DATA_DIR, DATABASE_URL }, { log, nodeArgs }));
}
