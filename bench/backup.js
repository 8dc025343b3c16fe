// `npm run bench:backup`: backs up a shop of 100,000 orders while it sells, restores that on the other database, and does both again from there.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ok } from '../tests/support/shop/client.js';
import { startPostgres } from '../tests/support/runner/postgres.js';
import { launch } from '../tests/support/shop/process.js';
import { sqlOn, startShop } from '../tests/support/shop/shop.js';
import { yearOfRecords } from './panel/records.js';
import { store } from './panel/store.js';

const TELL_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))";

async function timed(data, ...words) {
  const startedAt = performance.now();
  const running = launch(data, {
    command: [process.execPath, '--import', TELL_MEMORY, 'cli/launch/main.mjs', ...words],
  });
  if ((await running.exited) !== 0) throw new Error(running.output);
  return {
    seconds: Math.round((performance.now() - startedAt) / 100) / 10,
    peakMb: Math.round(/peak (\d+)/.exec(running.output)[1] / 1024),
  };
}

/** Places about ten orders a second until the work is done. */
async function whileSelling(buy, work) {
  const times = [];
  let isDone = false;
  const result = work.finally(() => (isDone = true));
  while (!isDone) {
    const startedAt = performance.now();
    await buy();
    times.push(Math.round(performance.now() - startedAt));
    await sleep(100);
  }
  times.sort((a, b) => a - b);
  return {
    ...(await result),
    orders: times.length,
    medianMs: times[times.length >> 1],
    slowestMs: times.at(-1),
  };
}

async function move(from, to, [fromName, toName]) {
  const shop = await startShop(from);
  const [buyer, { sku }] = [await shop.shopper(), await shop.stock('seedai', 9000)];
  const buy = () => ok(buyer.order([{ sku, quantity: 1 }]));
  await buy();
  const file = `${from.DATA_DIR}.tar.gz`;
  const alone = await whileSelling(buy, sleep(3000));
  const backup = await whileSelling(buy, timed(from, 'backup', file));
  await shop.process.stop();
  const restore = await timed(to, 'restore', file);

  const year =
    'select count(*) as count, sum(total) as total from (select total from orders order by serial limit 100000) year';
  const [[before], [after]] = [await sqlOn(from, year), await sqlOn(to, year)];
  if (Number(after.count) !== 100_000 || Number(after.total) !== Number(before.total))
    throw new Error('Orders differ');
  return {
    [`selling, ${fromName}`]: alone,
    [`backup, ${fromName}`]: { ...backup, archiveMb: Math.round(fs.statSync(file).size / 1e6) },
    [`restore, ${toName}`]: restore,
  };
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-backup-'));
const postgres = await startPostgres();
try {
  const [first, grown, last] = ['first', 'grown', 'last'].map((name) => ({
    DATA_DIR: path.join(folder, name),
  }));
  grown.DATABASE_URL = `${postgres.url}/postgres`;
  const shop = await startShop(first);
  const products = await ok(shop.get('/api/products'));
  await shop.process.stop();
  await store(first, yearOfRecords(products));
  console.table({
    ...(await move(first, grown, ['SQLite', 'PostgreSQL'])),
    ...(await move(grown, last, ['PostgreSQL', 'SQLite'])),
  });
} finally {
  await postgres.stop();
  fs.rmSync(folder, { recursive: true, force: true });
}
