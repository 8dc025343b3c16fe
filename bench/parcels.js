// `npm run bench:parcels`: takes 600 orders from “To pack” to booked and labelled, in a browser, against Shiprocket’s stand-in.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { pagesOf } from '../tests/support/files/documents.js';
import { findChromium } from '../tests/support/runner/programs.js';
import { startShiprocket } from '../tests/support/services/shiprocket.js';
import { ok } from '../tests/support/shop/client.js';
import { startShop } from '../tests/support/shop/shop.js';

const PARCELS = Number(process.env.PARCELS ?? 600);
/** How long the stand-in takes over each call. */
const CALL_MS = Number(process.env.CALL_MS ?? 50);

function megabytes({ process: { pid } }, name) {
  const status = fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  return Math.round(Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)[1]) / 1024);
}

async function placeOrders(shop) {
  await ok((await shop.admin()).put('/api/settings', { pickupPin: '627001', courierRule: 'cheapest' }));
  const [{ sku }, buyer] = [await shop.stock('seedai', PARCELS), await shop.shopper()];
  for (let at = 0; at < PARCELS; at++) await ok(buyer.order([{ sku, quantity: 1 }]));
}

async function workTheDay(shop, page) {
  const { token, user } = await shop.admin();
  let clicks = 0;
  await page.exposeFunction('countClick', () => clicks++);
  await page.addInitScript(
    (stored) => {
      Object.assign(globalThis.localStorage, stored);
      globalThis.addEventListener('click', (event) => event.isTrusted && globalThis.countClick(), true);
    },
    { authToken: token, user: JSON.stringify(user) },
  );
  await page.goto(`${shop.url}/adminorders`);
  const button = (name) => page.getByRole('button', { name, disabled: false });
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return pagesOf({ status: 200, bytes: fs.readFileSync(await file.path()) });
  };
  const toPack = page.getByRole('link', { name: /^To pack/ });
  await toPack.waitFor();

  const [start, steps] = [performance.now(), {}];
  let peak = megabytes(shop, 'VmRSS');
  const watch = setInterval(() => (peak = Math.max(peak, megabytes(shop, 'VmRSS'))), 50);
  const note = (step) =>
    (steps[step] = { clicks, seconds: Math.round((performance.now() - start) / 100) / 10, 'peak MB': peak });
  note('before');
  await toPack.click();
  await button(/^Select all/).click();
  await button('Book courier').click();
  await button(/^Book \d/).click();
  await page.getByText(`${PARCELS} of ${PARCELS} booked`).waitFor();
  note('booked');
  const labels = await download('Courier’s labels');
  note('labelled');
  await download('Manifest');
  note('with the manifest');
  clearInterval(watch);
  return { steps, labels };
}

const courier = await startShiprocket({ beforeAnswer: () => sleep(CALL_MS) });
const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-parcels-'));
const shop = await startShop({ DATA_DIR, ...courier.settings });
const browser = await chromium.launch({ executablePath: await findChromium() });
try {
  await placeOrders(shop);
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  const { steps, labels } = await workTheDay(shop, page);
  assert.equal(courier.orders.filter(({ hasPickup }) => hasPickup).length, PARCELS);
  assert.deepEqual(labels.toSorted(), courier.orders.map(({ awb }) => awb).sort());
  console.table(steps);
  console.log(`${PARCELS} parcels, ${courier.calls.length} calls to the courier, of ${CALL_MS} ms each.`);
} finally {
  await browser.close();
  await shop.process.stop();
  courier.stop();
  fs.rmSync(DATA_DIR, { recursive: true, force: true });
}
