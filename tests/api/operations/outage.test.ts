import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { startDatabaseProxy } from '../../support/services/database-proxy.js';
import { newPhone, ok } from '../../support/shop/client.js';
import { contentPath, signInToCms } from '../../support/steps/cms-api.js';
import { connect } from '../../support/runner/postgres.js';
import { sharedShop } from '../../support/shop/shared-shop.js';
import { startShop } from '../../support/shop/shop.js';
import { expectFailure } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

// Two processes on one PostgreSQL. `far` reaches it through a proxy that the tests break.
let data, proxy, near, far, shopper, items;
beforeAll(async () => {
  near = await sharedShop('postgres');
  data = near.settings;
  proxy = await startDatabaseProxy(data.DATABASE_URL);
  far = await startShop({ ...data, DATABASE_URL: proxy.url });
  shopper = far.as((await near.shopper()).token);
  items = [{ sku: (await near.stock('thattai', 500)).sku, quantity: 1 }];
});
afterEach(() => {
  proxy.restore();
  return until('the shop to recover', async () => (await far.get('/api/health')).status === 200);
});
afterAll(async () => {
  const { faults } = await near.process.auditBooks();
  await near.release();
  expect(await far.process.stop()).toBe(0);
  proxy.stop();
  expect(faults).toEqual([]);
});

// A connection that died silently is given up only when its query times out.
const shows = (text) =>
  until(`the page to show ${text}`, async () => (await far.page('/fooditem/seedai')).text.includes(text), 60);
const times = (text) => far.process.output.split(text).length - 1;
const withKey = (key) => shopper.order(items, {}, { 'Idempotency-Key': key });
const storedWith = (key) => near.sql(`select id from orders where idempotency_key = '${key}'`);

test.each([
  ['it is stopped', 'cut', 91],
  ['it goes silent', 'silence', 92],
])(
  'without the database pages are served and writes get 503, and the shop recovers unaided: %s',
  async (_, fault, price) => {
    const [cms, { _id }] = [await signInToCms(far), await far.product('seedai')];
    const [page, outages] = [await far.page('/fooditem/seedai'), times('out of reach')];
    proxy[fault]();

    const refused = await withKey(fault);
    expectFailure(refused, 503, 'UNAVAILABLE');
    expect(refused.headers.get('Retry-After')).toBe('5');
    await until('the outage to be logged', () => times('out of reach') > outages);
    expect((await far.page('/fooditem/seedai')).text).toBe(page.text);
    expect((await far.page(`/shop?q=murukku&${fault}`)).text).toContain('Kai Murukku');
    expectFailure(await far.post('/api/send-otp', { phone: newPhone() }), 503, 'UNAVAILABLE');
    expectFailure(await far.get('/api/health'), 503, 'UNAVAILABLE');
    expect((await cms.put(contentPath('product', _id), { subtitle: 'Lost?' })).status).toBe(503);

    await (await signInToCms(near)).setPrice('seedai', price);
    proxy.restore();
    await shows(`₹${price}`);
    await until('an order to be taken', async () => (await withKey(fault)).status === 201);
    expect(await storedWith(fault)).toHaveLength(1);
    await ok(cms.get(contentPath('product', _id)));
    expect(times('out of reach')).toBe(outages + 1);
  },
);

test('an edit on one shows on the other after its connections were dropped without a word', async () => {
  await Promise.all(Array.from({ length: 8 }, () => ok(shopper.get('/api/orders'))));
  proxy.forget();
  await (await signInToCms(near)).setPrice('seedai', 93);
  await shows('₹93');
});

test('a transaction whose query timed out is undone, and its connection is not used again', async () => {
  const hasty = await startShop({ ...data, DATABASE_URL: `${data.DATABASE_URL}?query_timeout=3000` });
  const order = (key) => hasty.as(shopper.token).order(items, {}, { 'Idempotency-Key': key });
  const holder = await connect(data.DATABASE_URL);
  await holder.query('begin');
  await holder.query('select from inventory_stock where sku = $1 for update', [items[0].sku]);
  expectFailure(await order('timed-out'), 503, 'UNAVAILABLE');
  await holder.end();

  await ok(order('after-timeout'));
  expect(await storedWith('timed-out')).toHaveLength(0);
  expect(await storedWith('after-timeout')).toHaveLength(1);
  expect(await hasty.process.stop()).toBe(0);
});

test('a query that only waits for a lock is left to wait', async () => {
  const holder = await connect(data.DATABASE_URL);
  await holder.query('begin');
  await holder.query('select from inventory_stock where sku = $1 for update', [items[0].sku]);
  const placed = withKey('patient');
  const waiters =
    "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
  await until('a long wait', async () => (await near.sql(`${waiters} and now() - query_start > '2 s'`))[0]);
  await holder.end();
  expect((await placed).status).toBe(201);
});

test.each([
  ['COMMIT is lost', false],
  ['its answer is lost', true],
])(
  'an order is not confirmed if its commit is not, and trying again gives one order: %s',
  async (_, delivers) => {
    const before = await near.sql(`select quantity from inventory_stock where sku = '${items[0].sku}'`);
    proxy.breakAtCommit(`commit-${delivers}`, delivers);
    expectFailure(await withKey(`commit-${delivers}`), 503, 'UNAVAILABLE');
    expect(await storedWith(`commit-${delivers}`)).toHaveLength(delivers ? 1 : 0);

    const { order } = await ok(withKey(`commit-${delivers}`));
    expect(await storedWith(`commit-${delivers}`)).toEqual([{ id: order._id }]);
    await until('one pack fewer', async () => (await near.stockOf('thattai')) === before[0].quantity - 1);
  },
);

test('a connection that breaks as an order’s transaction begins is an outage, and no fault of the shop’s', async () => {
  proxy.breakAtBegin();
  expectFailure(await shopper.order(items), 503, 'UNAVAILABLE');
});

test('when PostgreSQL ends every session again and again, each order that was confirmed exists', async () => {
  const others = 'from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()';
  const answers = [];
  const buy = async () => {
    for (let count = 0; count < 12; count++) answers.push(await shopper.order(items));
  };
  const buying = Promise.all([buy(), buy(), buy(), buy()]);
  for (const answered of [4, 16, 28]) {
    await until('some answers', () => answers.length >= answered);
    await near.sql(`select pg_terminate_backend(pid) ${others}`);
  }
  await buying;
  const unexpected = answers.map(({ status }) => status).filter((status) => status !== 201 && status !== 503);
  expect(unexpected, far.process.output).toEqual([]);
  const stored = (await near.sql('select id from orders')).map(({ id }) => id);
  expect(stored).toEqual(expect.arrayContaining(answers.flatMap(({ body }) => body.order?._id ?? [])));
});

test('a database that has no room is an alert and a red health check, until it has room again', async () => {
  const admin = far.as((await near.admin()).token);
  await near.sql(`
    create function no_row() returns trigger language plpgsql as 'begin raise disk_full; end';
    create function no_table() returns event_trigger language plpgsql as 'begin raise disk_full; end';
    create trigger no_room before insert on orders execute function no_row();
    create event trigger no_room on ddl_command_start when tag in ('CREATE TABLE AS') execute function no_table()`);
  expectFailure(await withKey('no-room'), 503, 'DISK_FULL');
  await until('a red health check', async () => (await far.get('/api/health')).body.code === 'DISK_FULL');
  expect((await ok(admin.get('/api/admin/to-do'))).alerts).toEqual([
    { code: 'DISK_FULL', message: expect.stringContaining('Give the database more storage') },
  ]);

  await near.sql('drop function no_row, no_table cascade');
  await until('a green one', async () => (await far.get('/api/health')).status === 200);
  await ok(withKey('no-room'));
  expect((await ok(admin.get('/api/admin/to-do'))).alerts).toEqual([]);
});

test('after a standby takes over that lacks the last change, the shop shows what the database has', async () => {
  const { sku } = await near.stock('athirasam', 7);
  await until('the change', async () => (await far.stockOf('athirasam')) === 7);
  // No query fails: a switch can be over between two of them.
  await near.sql(`delete from inventory_ledger where id = (select max(id) from inventory_ledger);
    delete from kit_changes where id = (select max(id) from kit_changes);
    update inventory_stock set quantity = 50 where sku = '${sku}'`);
  await until('the older level', async () => (await far.stockOf('athirasam')) === 50);
});
