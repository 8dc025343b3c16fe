// `npm run bench:panel [sqlite|postgres]`: times the start of a shop with 10,000 products and 100,000 orders, and what
// its panel asks, and checks each answer. ONLY is a pattern for the rows' names, and KEEP a folder that keeps the seeded shop.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { step } from '../cli/launch/steps.mjs';
import { ok } from '../tests/support/shop/client.js';
import { startShop } from '../tests/support/shop/shop.js';
import { startDurablePostgres } from './engine/database.js';
import { table } from './engine/report.js';
import { starting } from './growth/parts.js';
import { LARGE, prepare } from './growth/shops.js';
import { measure } from './panel/measure.js';
import { yearOfRecords } from './panel/records.js';

const AIM_MS = 100;
const { ONLY = '', KEEP } = process.env;
const [database = 'sqlite'] = process.argv.slice(2);
if (!['postgres', 'sqlite'].includes(database)) throw new Error('The database is postgres or sqlite.');
// An interrupted run ends as any other does, so that the servers stop with it.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const wanted = new RegExp(ONLY, 'i');
const dir = KEEP ? path.resolve(KEEP) : fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-panel-'));
const postgres = database === 'postgres' ? await startDurablePostgres(dir) : undefined;
const results = [];
let prepared, shop;
try {
  await step('Seeding', async () => (prepared = await prepare(LARGE, { dir, postgres })));
  if (wanted.test('Start')) results.push(...(await starting(prepared)));
  shop = await startShop(prepared.settings);
  // The same products give the same rows as were stored.
  const packs = await ok(shop.get('/api/products'));
  for await (const { name, rows, median, slowest } of measure(shop, yearOfRecords(packs), packs, wanted))
    results.push({ what: name, measured: `${median} ms, slowest ${slowest}`, rows, isMet: median < AIM_MS });
} finally {
  await shop?.process.stop();
  await postgres?.stop();
  if (!KEEP) fs.rmSync(dir, { recursive: true, force: true });
  // Also after a failure: what was measured until then still stands.
  const lines = results.map(({ what, rows = '', measured, isMet }) => [
    what,
    `${rows}`,
    measured,
    isMet ? 'Yes' : 'No',
  ]);
  console.log(`\n${table([['What', 'Rows', 'Median', 'Met'], ...lines])}\n`);
}
console.log(`On ${database}. The aims are a start within 10 s, and a median under ${AIM_MS} ms.`);
process.exitCode = results.every(({ isMet }) => isMet) ? 0 : 1;
