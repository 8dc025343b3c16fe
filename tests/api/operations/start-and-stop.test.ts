import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../../cli/launch/steps.mjs';
import { pictureOrigins } from '../../support/files/pictures.js';
import { ok, orderBody } from '../../support/shop/client.js';
import { contentPath, signInToCms } from '../../support/steps/cms-api.js';
import { launch } from '../../support/shop/process.js';
import { restart, sharedShop } from '../../support/shop/shared-shop.js';
import { DATABASES, newData, startShop } from '../../support/shop/shop.js';
import { ADMIN, stage } from '../../support/runner/stage.js';
import { expectFailure, DEFAULT_DATABASES, matrix } from '../../support/suite.js';
import { freePort, START_SECONDS, until } from '../../support/waiting.js';

async function start(settings, how) {
  const shop = await startShop(settings, how);
  onTestFinished(() => shop.process.stop());
  return shop;
}

async function refusal(settings) {
  const attempt = launch({
    ...(await newData('sqlite', { empty: true })),
    PORT: await freePort(),
    ...settings,
  });
  expect(await attempt.exited).toBe(1);
  return attempt.output;
}

test('npm start prints the addresses and a password that opens both panel and CMS, and the next start keeps it', async () => {
  const settings = {
    ...(await newData('sqlite', { empty: true })),
    ADMIN_PASSWORD: '',
    SAMPLE_DATA: 'false',
  };
  const changedFiles = () => execFileSync('git', ['status', '--porcelain'], { cwd: ROOT }).toString();
  const before = changedFiles();
  const shop = await start(settings, { command: ['npm', 'start'] });
  const { output } = shop.process;
  for (const place of ['/\n', '/admin\n', '/cms/admin\n']) expect(output).toContain(shop.url + place);
  expect(output).not.toMatch(/Installing|Building/);

  const [, email, password] = /Admin +(\S+)\s+Password +(\S{20,})/.exec(output);
  expect((await ok(shop.post('/api/login', { email, password }))).user.isAdmin).toBe(true);
  await signInToCms(shop, { email, password });
  expect((await shop.page('/')).text).toContain('No Products Available');
  expect(await pictureOrigins(shop)).toEqual(["'self'", 'data:']);
  expect(await shop.process.stop()).toBe(0);

  expect((await start(settings)).process.output).toContain(password);
  expect(changedFiles()).toBe(before);
});

test('a busy port gets one sentence', async () => {
  const port = await freePort();
  const squatter = net.createServer();
  await once(squatter.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => void squatter.close());
  expect(await refusal({ PORT: port })).toBe(
    `Port ${port} is in use: stop what is using it, or set PORT to another.\n`,
  );
});

test('a bad setting gets one sentence', async () => {
  const file = path.join(stage().dir, 'a-file');
  fs.writeFileSync(file, '');
  expect(await refusal({ SHOP_MODE: 'prod' })).toBe('SHOP_MODE must be demo or live, not "prod".\n');
  expect(await refusal({ DATA_DIR: file })).toBe(
    `DATA_DIR must be a folder that this user can write to, and ${file} is not.\n`,
  );
  expect(await refusal({ DATABASE_URL: `${stage().postgres}/missing` })).toBe(
    'The database in DATABASE_URL cannot be used: database "missing" does not exist.\n',
  );
});

test('a password that a # in .env would cut short stops the start, which says how to write it', async () => {
  const lines = [
    'SMTP_URL=smtp://me:hunter#2@127.0.0.1',
    'ADMIN_PASSWORD=hunter number #2',
    'export RAZORPAY_WEBHOOK_SECRET=#hunter',
    "RAZORPAY_KEY_SECRET='hunter#2' # quoted",
    'MSG91_AUTH_KEY=hunter # a comment',
    'CLOUDINARY_SECRET=set#elsewhere',
  ];
  const cwd = fs.mkdtempSync(path.join(stage().dir, 'env-'));
  fs.writeFileSync(path.join(cwd, '.env'), lines.join('\r\n'));
  const unset = Object.fromEntries(lines.slice(0, -1).map((line) => [/(\w+)=/.exec(line)[1], undefined]));
  // The command itself would read the project's own .env.
  const preflight = `require(process.argv[1]).preflight().catch((error) => console.log(error.message))`;
  const attempt = launch(unset, {
    cwd,
    command: [process.execPath, '-e', preflight, path.join(ROOT, 'cli/dist/preflight.js')],
  });
  await attempt.exited;
  expect(attempt.output.match(/\w+(?= in \.env has a #)/g)).toEqual([
    'SMTP_URL',
    'ADMIN_PASSWORD',
    'RAZORPAY_WEBHOOK_SECRET',
  ]);
  expect(attempt.output).toContain("single quotes: SMTP_URL='…'");
  expect(attempt.output).not.toContain('hunter');
});

test('too old a Node.js gets one sentence', async () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"18.19.0"})';
  const attempt = launch(
    {},
    { command: [process.execPath, '--import', pretend, 'cli/launch/main.mjs', 'start'] },
  );
  expect(await attempt.exited).toBe(1);
  expect(attempt.output).toMatch(/^Porunai needs Node\.js 20\.19 .* this is 18\.19\.0\.\n$/);
});

// It loads the whole sample, so it runs only before a release.
test.each(matrix(DATABASES, []))(
  'a first start that is killed while loading the sample finishes it the next time, on %s',
  async (database) => {
    const data = await newData(database, { empty: true });
    const first = launch({ ...data, PORT: await freePort() });
    await until('part of the sample', () => first.output.includes('14 of 42'), START_SECONDS);
    await first.stop('SIGKILL');
    const records = await ok((await start(data)).get('/api/products'));
    expect(new Set(records.map(({ _id }) => _id)).size).toBe(44);
    expect(new Set(records.map(({ weight }) => weight.quantity))).toEqual(new Set([50, 25, 75]));
  },
);

/** Sends an order's headers, stops the shop, and only then sends its body. */
async function stopDuringOrder(shop, token, items) {
  const body = JSON.stringify(orderBody(items));
  const socket = net.connect(Number(new URL(shop.url).port), '127.0.0.1');
  let answer = '';
  socket.on('data', (chunk) => (answer += chunk));
  const headers = [
    'Host: shop',
    `Authorization: Bearer ${token}`,
    `Content-Length: ${body.length}`,
    'Expect: 100-continue',
  ];
  socket.write(['POST /api/orders HTTP/1.1', ...headers, '\r\n'].join('\r\n'));
  await until('the request to be taken', () => answer.includes('100 Continue'));

  const exit = shop.process.stop();
  await until('the door to close', () =>
    shop.get('/api/health').then(
      () => false,
      () => true,
    ),
  );
  socket.write(body);
  await once(socket, 'close');
  return { answer, exitCode: await exit };
}

// A start is slow, so each test goes on with the data that the one before it left.
describe.each(DEFAULT_DATABASES)('stopping and starting on %s', (database) => {
  const renamed = { email: 'owner@example.com', password: 'another password' };
  let shop, shopper, admin, cms, order, faqs;
  beforeAll(async () => {
    shop = await sharedShop(database);
    [shopper, admin, cms] = [await shop.shopper(), await shop.admin(), await signInToCms(shop)];
    ({ order } = await ok(shopper.order([{ sku: (await shop.pack('seedai')).sku, quantity: 2 }])));
    await cms.setPrice('seedai', 95);
    await ok(cms.delete(contentPath('product', (await shop.product('thattai'))._id)));
    await ok(admin.put('/api/settings', { shopName: 'Kept' }));
    await ok(cms.save(order.items[0].productId, { slug: 'uppu-seedai' }));
    const [faq] = (await ok(cms.get(contentPath('faq')))).results;
    await ok(cms.delete(contentPath('faq', faq.documentId)));
    faqs = await ok(shop.get('/api/faqs'));
  });
  afterAll(() => shop.release());

  test('SIGTERM lets an order in flight finish, and exits 0', async () => {
    const items = [{ sku: (await shop.pack('athirasam')).sku, quantity: 1 }];
    const { answer, exitCode } = await stopDuringOrder(shop, (await shop.shopper()).token, items);
    expect([answer, exitCode]).toEqual([expect.stringContaining('201 Created'), 0]);
  });

  test('a second start keeps orders, stock, edits, deletions and sign-ins', async () => {
    await restart(shop);
    expect(shop.process.output).not.toMatch(/Installing|Building|sample/);
    expect((await ok(shop.as(shopper.token).get('/api/orders'))).orders).toEqual([order]);
    expect((await ok(shop.as(admin.token).get('/api/settings'))).shopName).toBe('Kept');
    await ok(shop.as(cms.token).get('/cms/admin/users/me'));
    expect(await shop.pack('seedai')).toMatchObject({ sku: order.items[0].sku, price: 95, quantity: 48 });
    expect((await shop.get('/api/products/thattai')).status).toBe(404);
    expect(await ok(shop.get('/api/faqs'))).toEqual(faqs);
  });

  test('killed in the middle of checkouts, the shop keeps every order it confirmed, and stock still adds up', async () => {
    const { sku } = await shop.stock('seedai', 5000);
    const buyer = await shop.shopper();
    const before = await shop.sql('select id from orders');
    const confirmed = [];
    const buyers = Array.from({ length: 8 }, async () => {
      for (;;) confirmed.push((await ok(buyer.order([{ sku, quantity: 1 }]))).order._id);
    });
    const ended = Promise.allSettled(buyers);
    await until('some orders', () => confirmed.length >= 30);
    await shop.process.stop('SIGKILL');
    await ended;

    await restart(shop, { ADMIN_EMAIL: renamed.email, ADMIN_PASSWORD: renamed.password });
    const stored = await shop.sql(
      'select orders.id from orders join payments on reference = orders.id join order_lines on order_id = orders.id',
    );
    expect(stored.map(({ id }) => id)).toEqual(expect.arrayContaining(confirmed));
    expect(await shop.sql('select id from orders')).toHaveLength(stored.length);
    expect((await shop.stockOf('seedai')) + stored.length - before.length).toBe(5000);
  });

  test('a start with another ADMIN_EMAIL and ADMIN_PASSWORD ends the old sign-ins', async () => {
    expectFailure(await shop.post('/api/login', ADMIN), 401, 'WRONG_PASSWORD');
    expectFailure(await shop.as(admin.token).get('/api/settings'), 401, 'UNAUTHORIZED');
    expect((await shop.as(cms.token).get('/cms/admin/users/me')).status).toBe(401);
    expect((await ok(shop.post('/api/login', renamed))).user.isAdmin).toBe(true);
    await signInToCms(shop, renamed);
  });
});
