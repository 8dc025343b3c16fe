import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium } from 'playwright';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../cli/launch/steps.mjs';
import { clientFor, ok } from '../support/shop/client.js';
import { openCms } from '../support/steps/cms-browser.js';
import { pagesOf, sheetsOf } from '../support/files/documents.js';
import { launch } from '../support/shop/process.js';
import { findChromium } from '../support/runner/programs.js';
import { ADMIN } from '../support/runner/stage.js';
import { freePort } from '../support/waiting.js';
import { changeTimes, installFrom, newScratch, runIn, SOURCES, TERMINAL } from './installs.js';

const manifest = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
// With --no, a broken install fails, where npx would look for the name in the registry.
const NPX = ['npx', '--no', '--', 'porunai'];

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  let scratch, folder, installed, shop, running, shopper, order;
  const inFolder = (...names) => path.join(folder, ...names);
  const porunai = (...args) => runIn(folder, [...NPX, ...args]);
  const saying = (words, code = 0) => ({ code, output: expect.stringContaining(words) });

  async function start(command) {
    running = launch(TERMINAL, { command: [...command, 'start'], cwd: folder });
    await running.opened();
  }

  beforeAll(async () => {
    folder = await installFrom(source, (scratch = newScratch()));
    installed = changeTimes(inFolder('node_modules'));
    const port = await freePort();
    fs.writeFileSync(inFolder('.env'), `PORT=${port}\nADMIN_PASSWORD='${ADMIN.password}'\n`);
    shop = clientFor(`http://127.0.0.1:${port}`);
    console.log(`On Node.js ${(await runIn(folder, ['node', '--version'])).output}`);
  });

  afterAll(async () => {
    await running?.stop();
    fs.rmSync(scratch, { recursive: true, force: true });
  });

  test('it holds no tests or source, and has the libraries that it names', () => {
    const own = [...installed.keys()].filter((name) =>
      /^porunai\/(?!(.*\/)?node_modules\/(?!@porunai))/.test(name),
    );
    expect(own).toContain('porunai/dist/node_modules/@porunai/cms/dist/build/index.html');
    expect(own.filter((name) => /\/tests\/|\.tsx?$|\/\.env$/.test(name))).toEqual([]);

    const ours = createRequire(inFolder('node_modules/porunai/package.json'));
    const fileOf = (from, name) =>
      from.resolve
        .paths(name)
        .map((dir) => path.join(dir, name, 'package.json'))
        .find(fs.existsSync);
    const versions = Object.keys(manifest.dependencies).map((name) => [
      name,
      ours(fileOf(ours, name)).version,
    ]);
    expect(Object.fromEntries(versions)).toEqual(manifest.dependencies);
    // Strapi knows our errors by their class.
    for (const part of ['core', 'admin', 'content-manager', 'upload'])
      expect(fileOf(createRequire(fileOf(ours, `@strapi/${part}`)), '@strapi/utils')).toBe(
        fileOf(ours, '@strapi/utils'),
      );
  });

  test('it gives its version and its commands', async () => {
    expect(await porunai('--version')).toEqual(saying(`${manifest.version}\n`));
    expect(await porunai('--help')).toEqual(saying('Usage: npx porunai COMMAND'));
    expect(await porunai('import', '--help')).toEqual(saying('Usage: npx porunai import FILE'));
    expect(await porunai('strat')).toEqual(saying('There is no command "strat".', 1));
  });

  test('it starts with no build, on the folder’s .env, and keeps its data there', async () => {
    await start(NPX);
    expect(running.output).not.toMatch(/Installing|Building/);
    expect(fs.existsSync(inFolder('data/shop.sqlite'))).toBe(true);
    expect((await shop.page('/')).text).toContain('Tirunelveli Halwa');
    expect((await shop.page('/admin/help/refunds')).text).toContain('Refund one pack');
    expect((await shop.get('/admin/help/pictures/refund.webp')).status).toBe(200);
  });

  test('a browser can shop, and sign in to the CMS', async () => {
    const browser = await chromium.launch({ executablePath: await findChromium() });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ baseURL: shop.url });
    page.setDefaultTimeout(120_000);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (answer) => answer.status() >= 404 && faults.push(answer.url()));

    await page.goto('/fooditem/seedai', { waitUntil: 'networkidle' });
    await page
      .getByRole('button', { name: /^Add to cart/i })
      .first()
      .click();
    await page.goto('/cart');
    await page.getByRole('main').getByRole('link', { name: 'Seedai' }).first().waitFor();
    await openCms(page, ADMIN);
    expect(faults).toEqual([]);
  });

  test('it takes an order, and makes its invoice', async () => {
    shopper = await shop.shopper();
    ({ order } = await ok(shopper.order([{ sku: (await shop.pack('seedai')).sku, quantity: 2 }])));
    const [invoice] = await pagesOf(await shopper.get(`/api/orders/${order._id}/invoice`));
    expect(invoice).toContain(order.invoiceNumber);
    expect(invoice).toContain('Seedai');
  });

  test('it exports, imports and checks the books beside the open shop', async () => {
    expect(await porunai('export', 'catalogue.xlsx')).toEqual(saying(`Wrote ${inFolder('catalogue.xlsx')}`));
    const [rows] = Object.values(await sheetsOf(fs.readFileSync(inFolder('catalogue.xlsx'))));
    expect(rows.map(({ SKU }) => SKU)).toContain(order.items[0].sku);
    expect(await porunai('import', 'catalogue.xlsx', '--dry-run')).toMatchObject({ code: 0 });

    fs.writeFileSync(inFolder('prices.csv'), `SKU,Price\n${order.items[0].sku},77\n`);
    expect(await porunai('import', 'prices.csv')).toMatchObject({ code: 0 });
    await expect.poll(async () => (await shop.pack('seedai')).price, { timeout: 30_000 }).toBe(77);
    expect(await porunai('check')).toMatchObject({ code: 0 });
  });

  test('SIGTERM stops it, also through npx, and the next start has the order', async () => {
    // This waits for the end of its output, which the shop's own process holds open.
    await running.stop();
    await expect(shop.get('/api/health')).rejects.toThrow();

    await start(['sh', inFolder('node_modules/porunai/cli/launch/lean.sh')]);
    expect((await ok(shopper.get('/api/orders'))).orders).toEqual([order]);
    expect(await running.stop()).toBe(0);
  });

  test('a backup restores into a new folder', async () => {
    expect(await porunai('backup', 'shop.tar.gz')).toMatchObject({ code: 0 });
    expect(await porunai('restore', '--help')).toEqual(saying('npx porunai restore FILE'));
    fs.rmSync(inFolder('data'), { recursive: true });
    expect(await porunai('restore', 'shop.tar.gz')).toMatchObject({ code: 0 });
    await start(NPX);
    expect((await ok(shopper.get('/api/orders'))).orders).toEqual([order]);
    await running.stop();
  });

  test('it gives the admin a new password', async () => {
    fs.writeFileSync(inFolder('.env'), `PORT=${new URL(shop.url).port}\n`);
    const [, password] = /Password +(\S+)/.exec((await porunai('admin-password')).output);
    await start(NPX);
    expect((await ok(shop.post('/api/login', { ...ADMIN, password }))).user.isAdmin).toBe(true);
    await running.stop();
  });

  test('nothing was written in node_modules', () => {
    const now = changeTimes(inFolder('node_modules'));
    expect([...now.keys()].filter((name) => now.get(name) !== installed.get(name))).toEqual([]);
  });
});
