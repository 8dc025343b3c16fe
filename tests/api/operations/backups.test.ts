import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { altered, rowsIn } from '../../support/files/archives.js';
import { formOf, photo } from '../../support/files/pictures.js';
import { ok } from '../../support/shop/client.js';
import { expectPlainReport } from '../../support/steps/plain-report.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { appCode, turnOnTwoStep } from '../../support/steps/two-step.js';
import { ADMIN, stage } from '../../support/runner/stage.js';
import { pagesOf, positionOf } from '../../support/files/documents.js';
import { sharedShop } from '../../support/shop/shared-shop.js';
import { DATABASES, newData, sqlOn, startShop } from '../../support/shop/shop.js';
import { backupsIn, filesIn, mustRun, runCommand, shapeOf } from '../../support/shop/commands.js';
import { matrix } from '../../support/suite.js';
import { freePort, START_SECONDS, until } from '../../support/waiting.js';

const STOCK = 5000;
const refusal = (words) => ({
  code: 1,
  output: expect.stringMatching(new RegExp(`^[^\n]*${words}[^\n]*\n$`)),
});
/** By the database that it ran on: a shop that was backed up while it sold. */
const first = {};

async function sellThroughBackup(database) {
  const shop = await sharedShop(database);
  const [admin, buyer] = [await shop.admin(), await shop.shopper()];
  await ok(admin.put('/api/settings', { gstin: '33AAAAR6720M1ZG' }));
  await (await signInToCms(shop)).setPrice('seedai', 119.35);
  const { key } = await turnOnTwoStep(admin);
  const { sku } = await shop.stock('seedai', STOCK);
  const items = [{ sku, quantity: 1 }];
  const orders = [];
  const buy = async () => orders.push((await ok(buyer.order(items))).order);
  await buy();
  await buy();
  const refund = { amount: 10.5, reason: 'உடைந்தது "50%"\\' };
  await ok(admin.post(`/api/orders/${orders[0]._id}/refunds`, refund, { 'Idempotency-Key': 'backed-up' }));
  await ok(admin.patch(`/api/orders/${orders[0]._id}/status`, { status: 'delivered' }));
  const review = {
    orderId: orders[0]._id,
    productId: 'seedai',
    rating: 4,
    photo: await photo({ width: 150 }),
  };
  await ok(buyer.post('/api/reviews', formOf(review)));

  const file = path.join(stage().dir, `selling-on-${database}.tar.gz`);
  let isDone = false;
  const backup = mustRun(shop.settings, 'backup', file).finally(() => (isDone = true));
  await until('the backup', () => buy().then(() => isDone), START_SECONDS);
  await backup;
  await buy();

  const refusals = [await runCommand(shop.settings, 'restore', file, '--force')];
  if (database === 'postgres') {
    const elsewhere = { ...shop.settings, DATA_DIR: `${shop.settings.DATA_DIR}-elsewhere` };
    refusals.push(await runCommand(elsewhere, 'restore', file, '--force'));
  }
  const told = await storyOf(shop, admin, orders.slice(0, 1));
  await shop.release();
  return {
    data: shop.settings,
    url: shop.url,
    file,
    orders,
    items,
    tokens: [admin.token, buyer.token],
    key,
    refusals,
    told,
  };
}

/** What a shop says of its catalogue, with the stock of the pack being sold left out, and of some orders. */
async function storyOf(shop, admin, orders) {
  const { sku } = await shop.pack('seedai');
  const products = await ok(shop.get('/api/products'));
  delete products.find((pack) => pack.sku === sku).weight.quantity;
  const { reviews } = await ok(shop.get('/api/products/seedai/reviews'));
  const story = {
    products,
    reviews,
    reviewPhoto: (await shop.get(reviews[0].photo)).bytes.toString('base64'),
    settings: await ok(admin.get('/api/settings')),
    deals: await ok(shop.get('/api/deals/active')),
  };
  for (const { _id } of orders)
    story[_id] = [
      await ok(admin.get(`/api/orders/${_id}`)),
      await pagesOf(await admin.get(`/api/orders/${_id}/invoice`)),
    ];
  // A picture's sizes come in the order of JSON keys, which PostgreSQL doesn't keep and browsers ignore.
  return JSON.parse(JSON.stringify(story), (key, value) =>
    key === 'srcSet' ? value.split(', ').sort() : value,
  );
}

beforeAll(async () => {
  await Promise.all(DATABASES.map(async (database) => (first[database] = await sellThroughBackup(database))));
});

// The upgrade tests restore from SQLite into PostgreSQL in every run.
describe.each(matrix([DATABASES, DATABASES.toReversed()], [['postgres', 'sqlite']]))(
  'from %s to %s',
  (from, to) => {
    let data;

    test('a backup made while selling restores every order, invoice, stock level and picture, and the shop sells on', async () => {
      const { url, file, orders, items, tokens, key, told } = first[from];
      expect(fs.statSync(file).mode & 0o777).toBe(0o600);
      data = { ...(await newData(to, { empty: true })), PUBLIC_URL: url };
      expect(await mustRun(data, 'restore', file, '--moved')).toMatch(/^Restored a demo shop of version/);
      expect(filesIn(data)).toEqual(filesIn(first[from].data));
      expect(fs.statSync(path.join(data.DATA_DIR, 'secrets/cms-tokens')).mode & 0o777).toBe(0o600);
      expect(await shapeOf(data)).toEqual(await shapeOf(first[to].data));
      await mustRun(data, 'backup');
      expect(rowsIn(backupsIn(data)[0])).toEqual(rowsIn(file));

      const shop = await startShop(data);
      const [admin, buyer] = tokens.map(shop.as);
      expect(await storyOf(shop, admin, orders.slice(0, 1))).toEqual(told);
      const count = Number((await shop.sql('select count(*) as count from orders'))[0].count);
      expect(count).toBeGreaterThan(1);
      expect(count).toBeLessThan(orders.length);
      for (const order of orders.slice(1, count))
        expect((await ok(buyer.get(`/api/orders/${order._id}`))).order).toEqual(order);
      expect(await shop.stockOf('seedai')).toBe(STOCK - count);

      expect(positionOf((await ok(buyer.order(items))).order)).toBe(count + 1);
      expect((await shop.post('/api/login', ADMIN)).body.code).toBe('CODE_NEEDED');
      const code = appCode(key, Date.now() + 30_000);
      await (await signInToCms(shop, { ...ADMIN, code })).setPrice('seedai', 120);
      expect((await shop.pack('seedai')).price).toBe(120);
      await expectPlainReport(shop, admin);
      expect(await shop.process.auditBooks()).toEqual({ orders: count + 1, faults: [] });
      expect(await shop.process.stop()).toBe(0);
      expect(shop.process.output).not.toMatch(/error|warn|upgrade/i);
    });

    test('a restore is refused while a shop runs on that data', () => {
      for (const answer of first[from].refusals) expect(answer).toEqual(refusal('Stop it first'));
    });

    test('data is replaced only when asked, after a backup of it, and stays whole if the restore fails', async () => {
      const { file } = first[to];
      fs.writeFileSync(path.join(data.DATA_DIR, 'public/uploads/later.webp'), 'a later picture');
      const stateOf = async () => [
        filesIn(data),
        await sqlOn(data, 'select id, total from orders order by id'),
      ];
      const before = await stateOf();
      expect(await runCommand(data, 'restore', file)).toEqual(refusal('add --force'));
      const twice = altered(file, { 'tables/payments/000001.jsonl': (rows) => rows + rows });
      const failed = await runCommand(data, 'restore', twice, '--force');
      expect(failed).toEqual({
        code: 1,
        output: expect.stringMatching(/failed: .*payments.* Nothing was changed/),
      });
      expect(await stateOf()).toEqual(before);

      const [, safety] = /backed up in (.+)\.\n/.exec(await mustRun(data, 'restore', file, '--force'));
      const ids = (rows) => rows.map(({ id }) => id).sort();
      expect(ids(rowsIn(safety).orders)).toEqual(ids(before[1]));
      expect(ids((await stateOf())[1])).toEqual(ids(rowsIn(file).orders));
      expect(filesIn(data)).toEqual(filesIn(first[to].data));
      expect(fs.readdirSync(data.DATA_DIR).filter((name) => /restor|partial/.test(name))).toEqual([
        'restored.json',
      ]);
    });
  },
);

test('a ruined SQLite file is kept beside what is restored in its place', async () => {
  const data = await newData('sqlite');
  fs.writeFileSync(path.join(data.DATA_DIR, 'shop.sqlite'), 'ruined '.repeat(1000));
  fs.writeFileSync(path.join(data.DATA_DIR, 'restore-unfinished'), '');
  expect(await runCommand(data, 'backup')).toEqual(refusal('cut off half way'));
  const [, kept] = /kept in (.+)\.\n/.exec(await mustRun(data, 'restore', first.sqlite.file, '--force'));
  expect(fs.readFileSync(path.join(kept, 'shop.sqlite'), 'utf8')).toMatch(/^ruined/);
  await mustRun(data, 'backup');
});

test('a backup is refused where it would overwrite a file, be public or be empty', async () => {
  const { data, file } = first.sqlite;
  expect(await runCommand(data, 'backup', file)).toEqual(refusal('exists'));
  expect(await runCommand(data, 'backup', path.join(data.DATA_DIR, 'public/uploads'))).toEqual(
    refusal('anyone can read'),
  );
  expect(await runCommand(await newData('sqlite', { empty: true }), 'backup')).toEqual(
    refusal('no shop to back up'),
  );
});

test('a backup from a newer version is refused, and so is a database that is not a shop’s', async () => {
  const { file } = first.sqlite;
  const data = await newData('postgres', { empty: true });
  const newer = altered(file, {
    'porunai-backup.json': (text) => text.replace('"orders":[', '"orders":["999-later",'),
  });
  expect(await runCommand(data, 'restore', newer, '--check')).toEqual(
    refusal('newer version.*orders/999-later'),
  );
  await sqlOn(data, 'create table recipes (name text)');
  expect(await runCommand(data, 'restore', file, '--force')).toEqual(refusal('not a shop’s'));
});

test('two processes make one backup a day between them, keep the newest, and show the admin a failure', async () => {
  const { DATA_DIR } = await newData('sqlite', { empty: true });
  fs.cpSync(first.postgres.data.DATA_DIR, DATA_DIR, { recursive: true });
  const data = { ...first.postgres.data, DATA_DIR, BACKUPS: 'daily', BACKUP_KEEP: '2' };
  const shops = await Promise.all([startShop(data), startShop(data)]);
  const admin = shops[0].as(first.postgres.tokens[0]);
  const failure = async () => (await ok(admin.get('/api/admin/to-do'))).backupFailure;
  const names = () =>
    backupsIn(data)
      .map((file) => path.basename(file))
      .filter((name) => !name.startsWith('before-upgrade'));
  const passHours = (hours) =>
    Promise.all(shops.map((shop) => shop.process.setClock(Date.now() + hours * 3_600_000)));

  const folder = path.join(data.DATA_DIR, 'backups');
  fs.rmSync(folder, { recursive: true, force: true });
  fs.writeFileSync(folder, 'in the way');
  await passHours(1);
  expect(await until('the failure', failure)).toMatch(/could not be made/);
  expect(shops.filter((shop) => shop.process.output.includes('The daily backup failed'))).toHaveLength(1);

  fs.rmSync(folder);
  fs.mkdirSync(folder);
  const old = ['daily-2020-01-01-030000', 'daily-2020-01-02-030000', 'porunai-2020-01-01-120000'].map(
    (name) => `${name}.tar.gz`,
  );
  for (const name of old) fs.writeFileSync(path.join(folder, name), '');
  await passHours(3);
  await until('the next try', async () => !(await failure()));
  await Promise.all(shops.map((shop) => shop.process.stop()));
  expect(names()).toEqual([old[1], expect.stringMatching(/^daily-[\d-]+\.tar\.gz$/), old[2]]);
  expect(rowsIn(path.join(folder, names()[1])).orders).toHaveLength(first.postgres.orders.length);
});

test.each([
  ['sqlite', 'start', `"version":"`, `"version":"9`, 'Porunai 9'],
  ['postgres', 'check', `"fields":[`, `"fields":["products.colour",`, 'the field products.colour'],
])(
  'data from a newer version is refused before anything changes: %s, %s',
  async (database, command, old, newer, cause) => {
    const data = await newData(database);
    await sqlOn(data, 'alter table products add column colour text');
    await sqlOn(data, `update shop_version set mark = replace(mark, '${old}', '${newer}')`);
    const stateOf = async () => [
      await shapeOf(data),
      await sqlOn(data, 'select * from shop_version'),
      backupsIn(data),
    ];
    const before = await stateOf();
    expect(await runCommand({ ...data, PORT: await freePort() }, command)).toEqual({
      code: 1,
      output: expect.stringMatching(new RegExp(`This data is from a newer version .*${cause}.*\n$`)),
    });
    expect(await stateOf()).toEqual(before);
  },
);
