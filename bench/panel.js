// `npm run bench:panel [sqlite|postgres]`: times what the panel asks of a shop with 100,000 orders, and checks each answer.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ok } from '../tests/support/shop/client.js';
import { startPostgres } from '../tests/support/runner/postgres.js';
import { startShop } from '../tests/support/shop/shop.js';
import { measure } from './panel/measure.js';
import { yearOfRecords } from './panel/records.js';
import { store } from './panel/store.js';

const TARGET_MS = 100;

async function run(database) {
  const postgres = database === 'postgres' && (await startPostgres());
  const settings = {
    DATA_DIR: fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-panel-')),
    DATABASE_URL: postgres ? `${postgres.url}/postgres` : '',
  };
  let shop;
  try {
    shop = await startShop(settings);
    const tables = yearOfRecords(await ok(shop.get('/api/products')));
    await shop.process.stop();
    await store(settings, tables);
    shop = await startShop(settings);
    return await measure(shop, tables);
  } finally {
    await shop?.process.stop();
    if (postgres) await postgres.stop();
    fs.rmSync(settings.DATA_DIR, { recursive: true, force: true });
  }
}

let misses = 0;
for (const database of process.argv[2] ? [process.argv[2]] : ['sqlite', 'postgres']) {
  const results = await run(database);
  const slow = results.filter(({ median }) => median > TARGET_MS);
  console.table(Object.fromEntries(results.map(({ name, ...figures }) => [name, figures])));
  console.log(
    `${database}: ${results.length} right answers, ${slow.length} with a median over ${TARGET_MS} ms`,
  );
  misses += slow.length;
}
process.exit(misses === 0 ? 0 : 1);
