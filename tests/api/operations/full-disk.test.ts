import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { formOf, photo, productForm } from '../../support/files/pictures.js';
import { ADMIN } from '../../support/runner/stage.js';
import { startSmtp } from '../../support/services/smtp.js';
import { ok } from '../../support/shop/client.js';
import { openShop } from '../../support/shop/shop.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { expectFailure } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

let smtp, shop, admin;
beforeAll(async () => {
  smtp = await startSmtp();
  shop = await openShop('sqlite', { ...smtp.settings, RATE_LIMITS: 'on' });
  admin = await shop.admin();
});
afterAll(async () => {
  expect(await shop.process.stop()).toBe(0);
  await smtp.stop();
});

const mailsWith = (words) => smtp.to(ADMIN.email).filter(({ text }) => text.includes(words));

async function alertsAfterCheck() {
  for (const job of ['Checking the disk', 'Saving alerts', 'Mailing alerts']) await shop.process.runJobs(job);
  return (await ok(admin.get('/api/admin/to-do'))).alerts;
}

test('the owner is warned on Home and by mail before the disk fills, until there is room', async () => {
  await shop.process.setFreeMegabytes(2100);
  expect(await alertsAfterCheck()).toEqual([]);
  await shop.process.setFreeMegabytes(1500);
  expect(await alertsAfterCheck()).toMatchObject([
    { code: 'DISK_LOW', message: expect.stringContaining('1500 MB') },
  ]);
  await until('the mail', () => mailsWith('nearly full').length === 1);
  await ok(shop.get('/api/health'));
  await shop.process.setFreeMegabytes(2100);
  expect(await alertsAfterCheck()).toHaveLength(1);
  await shop.process.setFreeMegabytes(9000);
  expect(await alertsAfterCheck()).toEqual([]);
});

test('with a full disk the shop refuses clearly, tells the owner once, and recovers without a restart', async ({
  skip,
}) => {
  skip(process.platform !== 'linux', 'It needs prlimit');
  // The system then refuses this one process every write to a file.
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${shop.process.pid}`, `--fsize=${bytes}:`]);
  const [shopper, cms, { sku, quantity }] = [
    await shop.shopper(),
    await signInToCms(shop),
    await shop.pack('thattai'),
  ];
  const order = () => shopper.order([{ sku, quantity: 1 }]);
  await ok(order());

  limitFiles(0);
  expect((await order()).status).toBe(503);
  await until('a red health check', async () => (await shop.get('/api/health')).status === 503);
  const refusals = [
    shop.get('/api/health'),
    order(),
    shop.post('/api/login', ADMIN),
    admin.post('/api/products', await productForm()),
  ];
  for (const refusal of await Promise.all(refusals))
    expectFailure(refusal, 503, 'DISK_FULL', expect.stringContaining('storage is full'));
  expect((await cms.editPacks('seedai', (packs) => packs)).status).toBe(503);
  expect((await cms.post('/cms/upload', formOf({ files: await photo() }))).body.error).toMatchObject({
    status: 503,
    message: expect.stringContaining('storage is full'),
  });
  expect((await shop.page('/fooditem/seedai')).status).toBe(200);
  await ok(shopper.get('/api/orders'));
  await until('the mail', () => mailsWith('disk is full')[0]);
  await shop.process.setClock(Date.now() + 2 * 3600_000);
  expect(await alertsAfterCheck()).toEqual([
    { code: 'DISK_FULL', message: expect.stringContaining('disk is full') },
  ]);
  expect(mailsWith('disk is full')).toHaveLength(1);

  limitFiles('unlimited');
  await until('a green one', async () => (await shop.get('/api/health')).status === 200);
  await ok(order());
  expect(await alertsAfterCheck()).toEqual([]);
  expect(await shop.stockOf('thattai')).toBe(quantity - 2);
  expect((await shop.process.auditBooks()).faults).toEqual([]);
  expect(shop.process.output).not.toContain('refused the user or password');
});
