// `npm run bench:servers`: how soon a change on one process shows on another's cached page, also after its connections fail.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDatabaseProxy } from '../tests/support/services/database-proxy.js';
import { ok } from '../tests/support/shop/client.js';
import { signInToCms } from '../tests/support/steps/cms-api.js';
import { startPostgres } from '../tests/support/runner/postgres.js';
import { startShop } from '../tests/support/shop/shop.js';
import { until } from '../tests/support/waiting.js';

const RUNS = 9;
const AIM_MS = 1000;
/** Only the driver's time limit tells of a connection that died silently. */
const SILENT = { name: 'An edit, after they were dropped without a word', aimMs: 30_000, runs: 3 };

const postgres = await startPostgres();
const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-servers-'));
const proxy = await startDatabaseProxy(`${postgres.url}/postgres`);
const near = await startShop({ DATA_DIR, DATABASE_URL: `${postgres.url}/postgres` });
const far = await startShop({ DATA_DIR, DATABASE_URL: proxy.url });
const [cms, shopper] = [await signInToCms(near), await near.shopper()];
const { sku } = await near.pack('seedai');
let price = 700;

// Each makes a change, and gives the way to tell that it shows.
async function edit() {
  await cms.setPrice('seedai', ++price);
  return async () => (await far.page('/fooditem/seedai')).text.includes(`₹${price}`);
}
async function sale() {
  await ok(shopper.order([{ sku, quantity: 1 }]));
  const left = await near.stockOf('seedai');
  return async () => (await far.stockOf('seedai')) === left;
}
const CASES = {
  'An edit': edit,
  'A sale': sale,
  'An edit, after its connections were closed': () => (proxy.cut(), proxy.restore(), edit()),
  [SILENT.name]: () => (proxy.forget(), edit()),
  'An edit made in an outage, from its end': async () => {
    proxy.cut();
    const shows = await edit();
    await sleep(1500);
    proxy.restore();
    return shows;
  },
};

const table = {};
for (const [name, change] of Object.entries(CASES)) {
  const { aimMs = AIM_MS, runs = RUNS } = name === SILENT.name ? SILENT : {};
  const times = [];
  while (times.length < runs) {
    // So that the runs meet the five looks a second at different moments.
    await sleep(300 + times.length * 23);
    const shows = await change();
    const start = performance.now();
    await until(name, shows, 90);
    times.push(Math.round(performance.now() - start));
  }
  times.sort((a, b) => a - b);
  table[name] = { 'median (ms)': times[runs >> 1], 'slowest (ms)': times.at(-1), 'aim (ms)': aimMs };
}
console.table(table);

await Promise.all([near.process.stop(), far.process.stop()]);
proxy.stop();
await postgres.stop();
fs.rmSync(DATA_DIR, { recursive: true, force: true });
process.exit(Object.values(table).every((row) => row['median (ms)'] < row['aim (ms)']) ? 0 : 1);
