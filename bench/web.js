// `npm run bench:web`: Lighthouse on a real demo shop's pages in both languages, and the time of a tap.
// RUNS sets how often each is measured. ONLY takes a pattern, such as `cart|taps`. The exit code is 1 if a median misses its aim.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright';
import { ROOT, step } from '../cli/launch/steps.mjs';
import { openStage } from '../tests/support/runner/stage.js';
import { findChromium } from '../tests/support/runner/programs.js';
import { ok } from '../tests/support/shop/client.js';
import { openShop } from '../tests/support/shop/shop.js';
import { FIGURES, loadLighthouse, runLighthouse } from './web/lighthouse.js';
import { TAPS, timeTap } from './web/taps.js';

const ENGLISH = [
  { name: 'home', at: '/' },
  { name: 'shop', at: '/shop' },
  { name: 'product', at: '/fooditem/tirunelveli-halwa' },
  { name: 'collection', at: '/collections/festival' },
  { name: 'cart', at: '/cart', isPersonal: true },
  { name: 'checkout', at: '/checkout', isPersonal: true },
];
const TAMIL = ENGLISH.map((page) => ({
  ...page,
  name: `ta-${page.name}`,
  at: `/ta${page.at}`.replace(/\/$/, ''),
}));
const RUNS = Number(process.env.RUNS) || 3;
const ONLY = new RegExp(process.env.ONLY ?? '');
const TAP_AIM_MS = 200;
const REPORTS = path.join(ROOT, 'test-results/lighthouse');

const misses = [];

async function repeated(measure) {
  const results = [];
  while (results.length < RUNS) results.push(await measure());
  return results;
}

function spreadOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const [least, median, most] = [sorted[0], sorted[Math.floor(sorted.length / 2)], sorted.at(-1)];
  return { median, text: least === most ? median : `${median} (${least}-${most})` };
}

/** The browser's storage of a new shopper, who is signed in and has three packs in the cart. */
async function storageFor(shop, { isPersonal }) {
  if (!isPersonal) return undefined;
  const shopper = await shop.shopper();
  for (const slug of ['seedai', 'thattai', 'athirasam'])
    await ok(shopper.post('/api/cart', { sku: (await shop.pack(slug)).sku, quantity: 1 }));
  return { authToken: shopper.token, user: JSON.stringify(shopper.user) };
}

async function scorePage(lighthouse, shop, page) {
  const url = shop.url + page.at;
  const runs = await repeated(async () => runLighthouse(lighthouse, url, await storageFor(shop, page)));
  for (const { lhr } of runs) {
    assert.equal(lhr.finalDisplayedUrl, url);
    const calls = lhr.audits['network-requests'].details.items.filter((one) => one.url.includes('/api/cart'));
    assert.equal(
      calls.some(({ statusCode }) => statusCode === 200),
      Boolean(page.isPersonal),
    );
  }
  fs.writeFileSync(path.join(REPORTS, `${page.name}.html`), runs.at(-1).report);
  const figures = Object.entries(FIGURES).map(([name, { of, holds }]) => {
    const { median, text } = spreadOf(runs.map(({ lhr }) => of(lhr)));
    if (!holds(median, page)) misses.push(`${page.name}: ${name} is ${median}`);
    return [name, text];
  });
  return Object.fromEntries(figures);
}

async function scorePages(shop) {
  const pages = [...ENGLISH, ...TAMIL].filter(({ name }) => ONLY.test(name));
  if (pages.length === 0) return;
  const [lighthouse, table] = [await loadLighthouse(), {}];
  const { products } = await ok(shop.get('/api/search?limit=24'));
  const collection = { name: 'Festival', slug: 'festival', productIds: products.map(({ _id }) => _id) };
  await ok((await shop.admin()).post('/api/collections', collection));
  fs.mkdirSync(REPORTS, { recursive: true });
  for (const page of pages)
    await step(
      `Measuring ${page.at}`,
      async () => (table[page.name] = await scorePage(lighthouse, shop, page)),
    );
  console.table(table);
  console.log(`The last reports are in ${path.relative(ROOT, REPORTS)}.`);
}

async function timeTaps(shop) {
  const browser = await chromium.launch({ executablePath: await findChromium() });
  const table = {};
  try {
    for (const [name, tap] of Object.entries(TAPS)) {
      const times = await repeated(async () => timeTap(browser, shop.url, tap, await storageFor(shop, tap)));
      const { median, text } = spreadOf(times);
      table[name] = { ms: text };
      if (median > TAP_AIM_MS) misses.push(`${name} takes ${median} ms`);
    }
  } finally {
    await browser.close();
  }
  console.table(table);
}

const clearUp = await openStage({ onlySqlite: true });
const shop = await openShop('sqlite');
try {
  await scorePages(shop);
  if (ONLY.test('taps')) await timeTaps(shop);
} finally {
  await shop.process.stop();
  await clearUp();
}

console.log(`Medians of ${RUNS} runs, with their range.`);
console.log(`${os.cpus().length} × ${os.cpus()[0].model}, load ${os.loadavg()[1].toFixed(1)}`);
console.log(misses.length > 0 ? `Missed:\n${misses.join('\n')}` : 'Every aim is met.');
process.exitCode = misses.length > 0 ? 1 : 0;
