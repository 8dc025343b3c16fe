import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { raceForNumbers } from '../../support/files/documents.js';
import { connect } from '../../support/runner/postgres.js';
import { newData, startShop } from '../../support/shop/shop.js';
import { expectPlainReport } from '../../support/steps/plain-report.js';
import { deliveredOrder } from '../../support/steps/reviews.js';
import { addStaff } from '../../support/steps/staff.js';
import { until } from '../../support/waiting.js';
import { sharedState } from './two-processes/shared-state.js';

const [one, other] = [{}, {}];
beforeAll(async () => {
  const data = await newData('postgres', { empty: true });
  await Promise.all([one, other].map(async (shop) => Object.assign(shop, await startShop(data))));
});
afterAll(() => Promise.all([one.process.stop(), other.process.stop()]));

test('two processes that boot together on an empty PostgreSQL load the sample once', async () => {
  for (const shop of [one, other]) expect((await ok(shop.get('/api/search'))).total).toBe(44);
});

describe('with mail, a gateway and rate limits', () => sharedState(one, other));

test('a price saved on one is charged by the other at once, and reaches its cached page', async () => {
  const cms = await signInToCms(one);
  const { sku } = await other.pack('seedai');
  for (const price of [91, 92, 93]) {
    await cms.setPrice('seedai', price);
    expect((await ok(other.post('/api/quote', { items: [{ sku, quantity: 1 }] }))).total).toBe(price);
  }
  await other.page('/fooditem/seedai');
  await cms.setPrice('seedai', 94);
  await until('the other’s page to change', async () =>
    (await other.page('/fooditem/seedai')).text.includes('₹94'),
  );
});

test('together they number invoices without gaps, though some orders are declined', async () => {
  expect(await raceForNumbers([one, other])).toEqual(Array.from({ length: 24 }, (_, at) => at + 1));
  // A clash of numbers would be made good later, and show only here.
  expect(one.process.output + other.process.output).not.toContain('Invoicing');
});

test('together they sell no more than there is', async () => {
  const { sku } = await one.stock('thattai', 10);
  const { token } = await one.shopper();
  const orders = Array.from({ length: 50 }, (_, index) =>
    [one, other][index % 2].as(token).order([{ sku, quantity: 1 }]),
  );
  expect((await Promise.all(orders)).map(({ status }) => status).sort()).toEqual([
    ...Array(10).fill(201),
    ...Array(40).fill(409),
  ]);
  for (const shop of [one, other])
    await until('stock to show 0', async () => (await shop.stockOf('thattai')) === 0);
});

test('a sale, a refund and a corrected address on one are in the other’s next report', async () => {
  const admin = await one.admin();
  const expectReport = () => expectPlainReport(other, other.as(admin.token));
  await expectReport();
  const { sku } = await one.stock('thattai', 1);
  const { order } = await ok((await one.shopper()).order([{ sku, quantity: 1 }]));
  await expectReport();
  await ok(admin.post(`/api/orders/${order._id}/refunds`, { amount: 7 }));
  const address = { ...ADDRESS, district: 'Salem', postalCode: '636001' };
  await ok(admin.put(`/api/orders/${order._id}/address`, { address }));
  await expectReport();
});

test('a role that is changed or removed on one holds on the other at the next request', async () => {
  const [admin, member] = [await one.admin(), await addStaff(one, 'accountant')];
  const statusOf = async (path) => (await other.as(member.token).get(path)).status;
  expect(await statusOf('/api/admin/balances')).toBe(200);
  await ok(admin.patch(`/api/admin/staff/${member._id}`, { role: 'packer' }));
  expect([await statusOf('/api/admin/balances'), await statusOf('/api/admin/to-do')]).toEqual([403, 200]);
  await ok(admin.delete(`/api/admin/staff/${member._id}`));
  expect(await statusOf('/api/admin/to-do')).toBe(401);
});

test('a change that commits after a later one is still followed', async () => {
  const { sku } = await other.pack('athirasam');
  const slow = await connect(one.settings.DATABASE_URL);
  await slow.query('begin');
  await slow.query('update inventory_stock set quantity = 3 where sku = $1', [sku]);
  await slow.query("insert into kit_changes (topic, key, noted_at) values ('stock', $1, now())", [sku]);

  await one.stock('kai-murukku', 9);
  await until('the later change', async () => (await other.stockOf('kai-murukku')) === 9);
  expect(await other.stockOf('athirasam')).toBe(50);
  await slow.query('commit');
  await slow.end();
  await until('the earlier change', async () => (await other.stockOf('athirasam')) === 3);
});

test('a review written on one reaches the other’s cached page, and together they ask and tell each shopper once', async () => {
  const setTime = (time) => Promise.all([one, other].map((shop) => shop.process.setClock(time)));
  const runOnBoth = (job) => Promise.all([one, other].map((shop) => shop.process.runJobs(job)));
  const slugs = ['athirasam'];
  const [writer, silent] = [await deliveredOrder(one, { slugs }), await deliveredOrder(one, { slugs })];
  await other.page('/fooditem/athirasam');
  await ok(writer.review({ comment: 'Just like at home' }));
  await until('the other’s page to change', async () =>
    (await other.page('/fooditem/athirasam')).text.includes('Just like at home'),
  );

  const { sku } = await one.stock('athirasam', 0);
  await ok(one.post('/api/stock-alerts', { sku, email: 'waiting@example.com' }));
  await one.stock('athirasam', 5);
  // Noon in India, two or three days on.
  await setTime(new Date(Date.now() + 3 * 86_400_000).setUTCHours(6, 30));
  await runOnBoth('Following changes');
  for (const job of ['Sending stock alerts', 'Asking for reviews']) await runOnBoth(job);
  await setTime(null);
  expect(await one.inbox('waiting@example.com')).toHaveLength(1);
  expect((await one.inbox(silent.buyer.phone)).filter(({ text }) => text.includes('review'))).toHaveLength(1);
});
