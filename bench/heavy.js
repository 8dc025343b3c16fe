// `npm run bench:heavy [sqlite|postgres]`: does the heaviest jobs in one shop, one after another, while shoppers browse and buy.
// ONLY names some of the jobs in heavy/jobs.js, KEEP a folder that keeps the seeded shop, and RATE the pages a second.
// For a short trial, PACKS, PHOTOS, ORDERS (a multiple of 50) and PARCELS give smaller sizes. A kept shop needs those of its seeding.
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { step } from '../cli/launch/steps.mjs';
import { startShiprocket } from '../tests/support/services/shiprocket.js';
import { ok } from '../tests/support/shop/client.js';
import { startShop } from '../tests/support/shop/shop.js';
import { seededCopy, startDurablePostgres } from './engine/database.js';
import { figure, table } from './engine/report.js';
import { FURTHER_JOBS, JOBS } from './heavy/jobs.js';
import { watchMemory } from './heavy/memory.js';
import { seed } from './heavy/seed.js';

const AIMS = { p99: 100, megabytes: 500 };
const [WARM_UP_MS, IDLE_MS, COURIER_CALL_MS] = [3000, 8000, 20];
const ALL_JOBS = { ...JOBS, ...FURTHER_JOBS };
const { ONLY, KEEP, RATE = 30 } = process.env;
const [database = 'sqlite'] = process.argv.slice(2);
const wanted = ONLY?.split(',') ?? Object.keys(JOBS);
if (!['postgres', 'sqlite'].includes(database)) throw new Error('The database is postgres or sqlite.');
if (!wanted.every((name) => ALL_JOBS[name])) throw new Error(`ONLY takes ${Object.keys(ALL_JOBS)}.`);
if (process.platform !== 'linux') throw new Error('Memory is read from /proc, so this needs Linux.');
// An interrupted run ends as any other does, so that the servers stop with it.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** What `npm start` runs. Its script begins with `exec`, so the process that is watched is the shop's. */
function startAsNpmDoes(settings) {
  const { scripts } = JSON.parse(fs.readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  return startShop(settings, { command: ['sh', '-c', scripts.start] });
}

async function startShoppers(shop) {
  const slugs = [...new Set((await ok(shop.get('/api/products'))).map(({ slug }) => slug))];
  const [{ token }, { sku }] = [await shop.shopper(), await shop.pack('seedai')];
  const workerData = { url: shop.url, token, sku, slugs, pagesPerSecond: Number(RATE) };
  return new Worker(new URL('heavy/shoppers.js', import.meta.url), { workerData });
}

async function measure(job, { shoppers, ...context }) {
  const commands = [];
  const { work, check } = await job({ ...context, commands });
  const [peaks, begun] = [watchMemory(context.shop.process.pid, commands), performance.now()];
  shoppers.postMessage('begin');
  const result = await work();
  const seconds = (performance.now() - begun) / 1000;
  shoppers.postMessage('end');
  const [{ pageTimes, orderTimes }] = await once(shoppers, 'message');
  const { shop, beside } = peaks();
  await check?.(result);
  const [median, p99, worst] = [0.5, 0.99, 1].map(
    (share) => pageTimes[Math.ceil(pageTimes.length * share) - 1],
  );
  return {
    figures: [seconds, pageTimes.length, median, p99, worst, orderTimes.at(-1), shop, beside],
    isMet: p99 < AIMS.p99 && shop < AIMS.megabytes,
  };
}

const waiting = (ms) => () => ({ work: () => sleep(ms) });
const dir = KEEP ? path.resolve(KEEP) : fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-heavy-'));
const postgres = database === 'postgres' ? await startDurablePostgres(dir) : undefined;
const courier = await startShiprocket({ beforeAnswer: () => sleep(COURIER_CALL_MS) });
const rows = [];
// Also after a failure or Ctrl-C: what was measured until then still stands.
process.on('exit', () => {
  const heads = 'Job,Seconds,Pages,Median ms,p99 ms,Worst ms,Slowest order ms,Shop MB,Beside it MB,Met';
  const lines = rows.map(({ name, figures, isMet }) => [name, ...figures.map(figure), isMet ? 'Yes' : 'No']);
  console.log(`\n${table([heads.split(','), ...lines])}\n`);
  console.log(`The aims are a p99 under ${AIMS.p99} ms, and the shop’s process under ${AIMS.megabytes} MB.`);
  console.log(
    `On ${database}, ${os.cpus().length} × ${os.cpus()[0].model} with Node.js ${process.versions.node}.`,
  );
});
let settings, shop, shoppers;
try {
  await step('Seeding', async () => (settings = await seededCopy('heavy', { dir, postgres, seed })));
  shop = await startAsNpmDoes({ ...settings, ...courier.settings });
  shoppers = await startShoppers(shop);
  const context = { shop, shoppers, courier, dir, admin: await shop.admin() };
  await measure(waiting(WARM_UP_MS), context);
  for (const [name, job] of [['idle', waiting(IDLE_MS)], ...wanted.map((name) => [name, ALL_JOBS[name]])])
    await step(`Measuring ${name}`, async () => rows.push({ name, ...(await measure(job, context)) }));
} finally {
  await shoppers?.terminate();
  await shop?.process.stop();
  await postgres?.stop();
  courier.stop();
  if (!KEEP) fs.rmSync(dir, { recursive: true, force: true });
}
process.exitCode = rows.every(({ isMet }) => isMet) ? 0 : 1;
