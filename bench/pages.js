// `npm run bench:pages`: the server's CPU for a page that isn't cached, beside one that is. It needs Linux.
// KEEP names a folder that keeps the seeded shop, and PROFILE one for the shop's CPU profile.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { step } from '../cli/launch/steps.mjs';
import { ok } from '../tests/support/shop/client.js';
import { send } from './engine/buyers.js';
import { cpuMsOf } from './engine/processes.js';
import { figure, table } from './engine/report.js';
import { prepare, SMALL } from './growth/shops.js';

const AIM_MS = 10;
const PAGES = ['/', '/shop', '/fooditem/tirunelveli-halwa', '/collections/sweets'].flatMap((page) => [
  page,
  `/ta${page}`.replace(/\/$/, ''),
]);
const AS_BROWSER = { Accept: 'text/html', 'Accept-Encoding': 'gzip, deflate, br' };
/** As many copies of the largest page as the cache has room for. */
const COPIES = 40;
const { KEEP, PROFILE, ROUNDS = 5 } = process.env;
if (process.platform !== 'linux') throw new Error('CPU time is read from /proc, so this needs Linux.');
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const dir = KEEP ? path.resolve(KEEP) : fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-pages-'));
fs.mkdirSync(dir, { recursive: true });
const nodeArgs = PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${path.resolve(PROFILE)}`] : [];
let [shop, visits] = [undefined, 0];

/** The CPU of all of the shop's threads for each request, so with compression and garbage collection. */
async function cpuFor(paths) {
  const before = cpuMsOf(shop.pid);
  for (const each of paths) {
    const { headers } = await send(shop.url, { path: each }, AS_BROWSER);
    assert.equal(headers['content-encoding'], 'br');
  }
  return (cpuMsOf(shop.pid) - before) / paths.length;
}

/** The cache keeps a page by its whole address, so one with a new parameter has to be rendered. */
function newCopies(page) {
  return Array.from({ length: COPIES }, () => `${page}?visit=${++visits}`);
}

async function round(page, editUnrelated) {
  const copies = newCopies(page);
  const uncached = await cpuFor(copies);
  const cached = await cpuFor(Array(5).fill(copies).flat());
  await editUnrelated();
  return { uncached, cached, checked: await cpuFor(copies) };
}

const rows = [];
try {
  await step('Seeding the shop', async () => {
    shop = await (await prepare(SMALL, { dir, nodeArgs })).start();
  });
  const admin = await shop.admin();
  const items = (await ok(shop.get('/api/products/trending'))).slice(0, 4).map(({ sku }) => ({ sku }));
  await ok(admin.post('/api/deals', { items, endDate: new Date(Date.now() + 86_400_000).toISOString() }));
  await ok(admin.post('/api/collections', { name: 'Sweets', categories: ['Sweets'] }));
  const { products } = await ok(shop.get('/api/search?rating=0&sort=rating&limit=1&page=900'));
  const editUnrelated = () => ok(admin.put(`/api/products/${products[0]._id}`, { howToUse: `${++visits}` }));

  await step('Warming up', () => cpuFor(PAGES.flatMap(newCopies)));
  await step('Measuring', async () => {
    const rounds = PAGES.map(() => []);
    for (let turn = 0; turn < ROUNDS; turn++)
      for (const [at, page] of PAGES.entries()) rounds[at].push(await round(page, editUnrelated));
    for (const [at, page] of PAGES.entries()) {
      const mean = (kind) => rounds[at].reduce((sum, one) => sum + one[kind], 0) / ROUNDS;
      const kilobytes = (await shop.page(page)).bytes.length / 1000;
      rows.push({ page, figures: [...['uncached', 'checked', 'cached'].map(mean), kilobytes] });
    }
  });
} finally {
  await shop?.stop();
  if (!KEEP) fs.rmSync(dir, { recursive: true, force: true });
}

const isMet = ({ figures: [uncached] }) => uncached <= AIM_MS;
console.log(
  table([
    ['Page', 'CPU ms: not cached', 'after another product’s edit', 'cached', 'kB', `At most ${AIM_MS} ms`],
    ...rows.map((row) => [row.page, ...row.figures.map(figure), isMet(row) ? 'Yes' : 'No']),
  ]),
);
process.exitCode = rows.every(isMet) ? 0 : 1;
