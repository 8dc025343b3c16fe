// `npm run bench:customers [sqlite|postgres]`: times the Customers page in a shop with 100,000 orders and 50,000 customers.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startPostgres } from '../tests/support/runner/postgres.js';
import { ok } from '../tests/support/shop/client.js';
import { startShop } from '../tests/support/shop/shop.js';
import { importPeople } from '../tests/support/steps/customers.js';
import { yearOfRecords } from './panel/records.js';
import { store } from './panel/store.js';

const LIST = '/api/admin/customers';
const QUERIES = [
  '',
  'page=2000',
  'sort=spent',
  'sort=owed',
  'search=meena kumar',
  'search=70000 49999',
  'tag=vip',
];

/** Also gives the longest that a shopper's request waited meanwhile. */
async function timed(shop, work) {
  let [isDone, longestWait] = [false, 0];
  const start = performance.now();
  const working = work().finally(() => (isDone = true));
  while (!isDone) {
    const asked = performance.now();
    await shop.get('/api/health');
    longestWait = Math.max(longestWait, performance.now() - asked);
    await Promise.race([working, new Promise((resolve) => setTimeout(resolve, 50))]);
  }
  await working;
  return { ms: Math.round(performance.now() - start), longestWait: Math.round(longestWait) };
}

async function measure(shop, { accounts, orders }) {
  const admin = await shop.admin();
  const results = { 'first list after an upgrade': await timed(shop, () => ok(admin.get(LIST))) };
  const { customers, total } = await ok(admin.get(`${LIST}?sort=spent`));
  const [best] = customers;
  const { id } = accounts.find(({ email, phone }) => (email ? email === best.email : phone === best.phone));
  const sales = orders.reduce((sum, order) => sum + (order.account_id === id ? order.sales : 0), 0);
  assert.deepEqual([total, best.spent], [accounts.length, sales / 100]);

  for (const end of [...QUERIES.map((query) => `?${query}`), `/${best._id}/orders`]) {
    const times = [];
    while (times.length < 5) {
      const start = performance.now();
      await ok(admin.get(LIST + end));
      times.push(Math.round(performance.now() - start));
    }
    results[end] = { ms: times.sort((a, b) => a - b)[2] };
  }
  results.export = await timed(shop, () => ok(admin.get(`${LIST}/export`)));
  const rows = accounts.map(({ name, phone, email }, at) => [
    name,
    phone,
    email,
    `${at} Cape Road`,
    629001,
    'vip',
  ]);
  const file = ['Name,Phone,Email,Address,PIN,Tags', ...rows.map((row) => row.join())];
  results['preview of 50,000 rows'] = await timed(shop, () => importPeople(shop, file, { dryRun: true }));
  results['import of 50,000 rows'] = await timed(shop, () => importPeople(shop, file));
  assert.equal((await ok(admin.get(`${LIST}?tag=vip`))).total, accounts.length);
  return results;
}

for (const database of process.argv[2] ? [process.argv[2]] : ['sqlite', 'postgres']) {
  const postgres = database === 'postgres' && (await startPostgres());
  const settings = {
    DATA_DIR: fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-customers-')),
    SAMPLE_DATA: 'false',
    DATABASE_URL: postgres ? `${postgres.url}/postgres` : '',
  };
  let shop;
  try {
    shop = await startShop(settings);
    const { accounts, orders } = yearOfRecords([{ sku: 'A', weight: { price: 250 } }]);
    await shop.process.stopJobs();
    await store(settings, { accounts, orders });
    console.log(database);
    console.table(await measure(shop, { accounts, orders }));
  } finally {
    await shop?.process.stop();
    if (postgres) await postgres.stop();
    fs.rmSync(settings.DATA_DIR, { recursive: true, force: true });
  }
}
