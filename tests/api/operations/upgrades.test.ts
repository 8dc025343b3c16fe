import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { expect, test } from 'vitest';
import { rowsIn } from '../../support/files/archives.js';
import { checkBooks } from '../../support/shop/audit.js';
import { ok } from '../../support/shop/client.js';
import { importFile } from '../../support/steps/imports.js';
import { expectPlainReport } from '../../support/steps/plain-report.js';
import { pagesOf } from '../../support/files/documents.js';
import { query } from '../../support/runner/postgres.js';
import { newData, sqlOn, startShop } from '../../support/shop/shop.js';
import { backupsIn, mustRun, shapeOf } from '../../support/shop/commands.js';
import { expectFailure, matrix } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

const FOLDER = path.join(import.meta.dirname, '../../stored-shops');
const EXPORTS = path.join(import.meta.dirname, '../../stored-exports');
const NAMES = fs.readdirSync(FOLDER).sort((one, other) => one.localeCompare(other, 'en', { numeric: true }));
const STORED = NAMES.filter((name) => name.endsWith('.json.br'));
const ONE_OF_EACH_RELEASE = STORED.filter((name) => !/^0\.1\.0\.sqlite|-pre\./.test(name));
const ARCHIVES = NAMES.filter((name) => name.endsWith('.tar.gz'));

const isBefore040 = (name) => /^0\.[1-3]\./.test(name);
/** An older shop keeps the name and words that were built in, and is told which food now goes less far. */
const OLDER = {
  home: /<title>Foods and crafts of southern Tamil Nadu · Porunai<.*Hot Deals.*deep south/s,
  shrunkReach: [{ name: 'Jangiri', reach: ['local'] }],
};
const NEWER = { home: /<title>Sweets by post · My Shop<.*Hot Deals/s, shrunkReach: [] };

/** Before 0.4.0, `maxPerPack` was a second name of `maxQuantity`, and `sales` was wrong by the ₹50 that each shop refunded. */
function readStored(name) {
  const json = zlib.brotliDecompressSync(fs.readFileSync(path.join(FOLDER, name)));
  if (!isBefore040(name)) return { ...JSON.parse(json), ...NEWER };
  const stored = JSON.parse(json, (key, value) => {
    if (key === 'summary') return { ...value, sales: value.sales - 50 };
    return key === 'maxPerPack' ? undefined : value;
  });
  return { ...stored, ...OLDER };
}

const storedBeside = (archive) => readStored(archive.replace('.tar.gz', '.sqlite.json.br'));

async function restored(database, file) {
  const data = await newData(database, { empty: true });
  await mustRun(data, 'restore', file);
  return data;
}

async function unpack({ sql, files }) {
  const data = await newData(sql ? 'postgres' : 'sqlite', { empty: true });
  if (sql) await query(data.DATABASE_URL, sql);
  for (const [name, bytes] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(data.DATA_DIR, name)), { recursive: true });
    fs.writeFileSync(path.join(data.DATA_DIR, name), bytes, 'base64');
  }
  return data;
}

/** What release 0.2.0 exported of the shop that it stored has no columns for a pack's terms. */
async function takesOldExports(shop) {
  const terms = { madeToOrder: true, maxQuantity: 12, shippingGrams: 1200 };
  const { variants } = await shop.product('jangiri');
  Object.assign(variants[0].weights[1], terms, { price: 999, originalPrice: 999 });
  const admin = await shop.admin();
  for (const ending of ['csv', 'xlsx']) {
    await ok(admin.put('/api/products/jangiri', { variants, zones: ['local'] }));
    const report = await importFile(shop, fs.readFileSync(`${EXPORTS}/0.2.0.${ending}`));
    expect(report).toMatchObject({ sheet: { format: 'porunai' }, packs: 1, problems: [], warnings: [] });
    expect(report.preview.unchanged.products).toBe(1);
    const product = await shop.product('jangiri');
    expect([product.zones, product.variants[0].weights[1]]).toMatchObject([
      ['local'],
      { ...terms, originalPrice: 450 },
    ]);
  }
}

/** An SMS that was queued for the one template of release 0.3.0 can't be sent, and the admin sees that. */
async function listsQueuedSms(shop) {
  expect((await ok((await shop.admin()).get('/api/admin/undelivered'))).messages).toMatchObject([
    { to: '+919000000009', subject: 'Shipped', cause: 'oldTemplate', canRetry: false, nextTryAt: null },
  ]);
}

/** Release 0.3.0 kept no size with a deal's price. One of these packs has had its size changed since. */
async function storeDealPrices(data) {
  await sqlOn(data, 'update components_shop_deal_items set discounted_price = 405');
  await sqlOn(
    data,
    "insert into components_shop_deal_items (title, sku, discounted_price) values ('Jangiri (100g)', 'JAN-250', 50)",
  );
  await sqlOn(
    data,
    `insert into deals_cmps (entity_id, cmp_id, component_type, field, "order")
     select entity_id, (select max(id) from components_shop_deal_items), component_type, field, 2 from deals_cmps`,
  );
}

async function keepsDealPrices(shop) {
  expect((await ok((await shop.admin()).get('/api/deals')))[0].items).toEqual([
    expect.objectContaining({ sku: 'JAN-1000', discountedPrice: 405 }),
    expect.objectContaining({ sku: 'JAN-250', pricedFor: '100 g' }),
  ]);
}

/** A stored order is sent in part, and one that had left has a pack taken back. */
async function goesOnInParts(admin, paid, shipped) {
  const lines = [{ sku: 'JAN-250', quantity: 1 }];
  expect((await ok(admin.post(`/api/orders/${paid._id}/parcels`, { lines }))).order.status).toBe(
    'processing',
  );
  expect(shipped.parcels).toMatchObject([{ status: 'shipped', lines: [{ quantity: 3 }, { quantity: 1 }] }]);
  const back = { lines: [{ ...lines[0], restock: true }] };
  const { refund, order } = await ok(
    admin.post(`/api/orders/${shipped._id}/refunds`, back, { 'Idempotency-Key': 'back' }),
  );
  expect([refund.amount, order.creditNotes.length]).toEqual([119.35, order.invoices.length]);
}

async function opensWhole(data, stored, more) {
  const shop = await startShop({ ...data, ...stored.settings });
  const [admin, shopper] = [await shop.admin(), await shop.signIn(stored.shopper)];

  for (const { who, call, body } of stored.answers)
    expect(await ok({ guest: shop, shopper, admin }[who].get(`/api/${call}`)), call).toMatchObject(body);
  const { imageUrl } = await shop.product('jangiri');
  const { pathname } = new URL(imageUrl);
  expect((await shop.get(pathname)).bytes.toString('base64')).toBe(stored.files[`public${pathname}`]);

  const read = async (id) => (await ok(admin.get(`/api/orders/${id}`))).order;
  await until('the paid order’s invoice', async () => (await read(stored.orders.paid)).invoiceNumber);
  expect((await read(stored.orders.paid)).creditNotes).toMatchObject([{ amount: 50 }]);
  const found = await ok(admin.get('/api/orders?all=true&search=et123456789'));
  expect(found.orders).toMatchObject([{ _id: stored.orders.shipped }]);
  expect((await ok(admin.get('/api/orders?all=true&search=shopper%20TEST'))).orders.length).toBeGreaterThan(
    2,
  );
  expect((await ok(shop.get('/api/search?q=jaangiri'))).total).toBe(1);
  expect((await shop.page('/fooditem/jangiri')).text).toContain('Made today.');
  expect((await shop.page('/')).text).toMatch(stored.home);
  const trackers = (googleAnalyticsId) => ok(admin.put('/api/settings', { googleAnalyticsId }));
  await trackers('G-AB12CD34EF');
  expect((await shop.page('/privacy-policy')).text).toContain('we tell Google what');
  await trackers('');

  const { invoiceNumber } = await read(stored.orders.paid);
  expect((await pagesOf(await admin.get(`/api/orders/${stored.orders.paid}/invoice`)))[0]).toContain(
    invoiceNumber,
  );
  if (stored.imported) {
    expect((await importFile(shop, stored.imported)).preview.unchanged.products).toBe(1);
    expect((await shop.page('/products/mysore-pak')).headers.get('Location')).toContain(
      '/fooditem/mysore-pak',
    );
  }
  await more?.(shop);

  await ok(admin.patch(`/api/orders/${stored.orders.cod}/status`, { status: 'shipped' }));
  await goesOnInParts(admin, await read(stored.orders.paid), await read(stored.orders.shipped));
  const order = () => shopper.order([{ sku: 'JAN-250', quantity: 1 }]);
  const { ordersPaused, pauseMessage } = stored.answers.find(({ call }) => call === 'settings').body;
  if (ordersPaused) {
    expectFailure(await order(), 409, 'ORDERS_PAUSED', pauseMessage);
    await ok(admin.put('/api/settings', { ordersPaused: false }));
  }
  await ok(order());
  expect(await shop.stockOf('jangiri')).toBe(40 - 3 * 3 - 1 + 1);
  await ok(admin.put('/api/products/jangiri', { shelfLifeDays: 4, zones: null }));
  expect((await ok(admin.get('/api/admin/shrunk-reach'))).products).toMatchObject(stored.shrunkReach);
  await expectPlainReport(shop, admin, { from: '2026-01-01' });
  expect((await shop.process.auditBooks()).faults).toEqual([]);
  expect(await shop.process.stop()).toBe(0);
  expect(shop.process.output).not.toMatch(/error|warn/i);
}

// A boot is slow, so each release adds only one, here. The first release's shops go through every migration.
test.each(matrix(STORED, ONE_OF_EACH_RELEASE))(
  'a shop that a release stored opens whole, and goes on selling: %s',
  async (name) => {
    const stored = readStored(name);
    const data = await unpack(stored);
    const shapeBefore = await shapeOf(data);
    const release = name.replace(/\.\w+\.json\.br$/, '');
    if (release === '0.3.0')
      await sqlOn(
        data,
        `insert into messages_outbox (channel, recipient, kind, subject, text, status, due_at, created_at)
       values ('sms', '+919000000009', 'order-shipped', 'Shipped', 'sealed', 'queued', 1, ${Date.now()})`,
      );
    await opensWhole(data, stored, { '0.2.0': takesOldExports, '0.3.0': listsQueuedSms }[release]);
    if (!name.startsWith('0.1.0.')) return;
    expect((await checkBooks(data)).code).toBe(0);

    // Of its two boots, only the first had anything to migrate.
    const [backup, ...others] = backupsIn(data);
    expect([path.basename(backup), others]).toEqual([expect.stringMatching(/^before-upgrade-/), []]);
    expect(rowsIn(backup).orders).toHaveLength(4);
    expect(await shapeOf(data)).not.toEqual(shapeBefore);
    const other = stored.sql ? 'sqlite' : 'postgres';
    const asThatReleaseMadeIt = await shapeOf(await unpack(readStored(`0.1.0.${other}.json.br`)));
    expect(await shapeOf(await restored(other, backup))).toEqual(asThatReleaseMadeIt);
  },
);

test.each(matrix(ARCHIVES, [ARCHIVES[0]]))(
  'a backup that a release made restores to the shop that it stored: %s',
  async (name) => {
    const [data, stored] = [
      await restored('sqlite', path.join(FOLDER, name)),
      await unpack(storedBeside(name)),
    ];
    expect(await shapeOf(data)).toEqual(await shapeOf(stored));
    await mustRun(data, 'backup');
    expect(rowsIn(backupsIn(data)[0])).toEqual(rowsIn(path.join(FOLDER, name)));
  },
);

// With the first release's stored shop, 0.3.0 runs every migration on PostgreSQL: it has pages with `{maxPerPack}` to rewrite.
test.each(
  matrix(
    ARCHIVES.filter((name) => !name.includes('-pre.')),
    ['0.3.0.tar.gz'],
  ),
)('a backup restores into PostgreSQL, opens whole, and goes on selling: %s', async (name) => {
  const data = await restored('postgres', path.join(FOLDER, name));
  if (!isBefore040(name)) return opensWhole(data, storedBeside(name));
  await storeDealPrices(data);
  await opensWhole(data, storedBeside(name), keepsDealPrices);
});
