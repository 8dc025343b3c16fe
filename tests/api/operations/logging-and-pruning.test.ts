import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ADDRESS, newPerson, newPhone, ok } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { DATABASES, openShop } from '../../support/shop/shop.js';
import { ADMIN } from '../../support/runner/stage.js';
import { matrix } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

const DAY = 86_400_000;

describe.each(matrix(DATABASES, ['postgres']))('running a shop on %s', (database) => {
  let shop;
  beforeAll(async () => {
    shop = await openShop(database, { LOG_FORMAT: 'json', RATE_LIMITS: 'on' });
  });
  afterAll(() => shop.process.stop());

  /** All that follows the greeting is JSON, line by line. */
  const lines = () =>
    shop.process.output
      .split(/Password .*\n\n/)[1]
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));

  /** Does some work while a table takes no rows. The database quotes the row, or the buyer's name, in its refusal. */
  async function whileRefusing(table, work) {
    const isPostgres = database === 'postgres';
    await shop.sql(
      isPostgres
        ? `create or replace function refuse() returns trigger language plpgsql as 'begin perform new::text::integer; end';
           create trigger refuse before insert on ${table} for each row execute function refuse()`
        : `create trigger refuse before insert on ${table} begin select raise(abort, 'No "${ADDRESS.name}"'); end`,
    );
    return work().finally(() => shop.sql(`drop trigger refuse ${isPostgres ? `on ${table}` : ''}`));
  }

  async function linesOf(answer) {
    const own = () => lines().filter(({ requestId }) => requestId === answer.headers.get('X-Request-Id'));
    await until('the request’s line', () => own().some(({ message }) => message === 'request'));
    return own();
  }

  test('a request gets one line, with its id and its route, and never its path or query', async () => {
    const requests = [
      ['/api/products/seedai?who=gomathi', '/api/products/:id', 200],
      ['/orders?search=gomathi', '/api/orders', 401],
      ['/ta/fooditem/gomathi', '/ta/fooditem/:slug', 404],
      ['/gomathi', '/*', 404],
      ['/api/gomathi', '/*', 404],
      ['/uploads/gomathi.webp', '/uploads/*', 404],
      ['/cms/admin/users/gomathi', '/cms/admin/users/:id', 401],
    ];
    for (const [path, route, status] of requests) {
      expect(await linesOf(await shop.get(path)), path).toEqual([
        {
          time: expect.stringMatching(/^\d{4}-.*Z$/),
          level: 'info',
          message: 'request',
          requestId: expect.stringMatching(/^[\da-f-]{36}$/),
          method: 'GET',
          route,
          status,
          ms: expect.any(Number),
        },
      ]);
    }
    expect(shop.process.output).not.toMatch(/gomathi|seedai|warn|error/);
  });

  test('answers from the cache are counted, and not logged', async () => {
    for (let count = 0; count < 4; count++) await Promise.all([shop.page('/faqs'), shop.get('/api/faqs')]);
    await shop.process.runJobs('Reporting cache hits');
    const hits = () => lines().reduce((sum, { count = 0 }) => sum + count, 0);
    await until('the report', () => hits() >= 6);
    expect([hits(), lines().filter(({ route }) => route?.endsWith('/faqs')).length]).toEqual([6, 2]);
  });

  test('a failure carries its request’s id, in the shop and in the CMS, and nothing of the person', async () => {
    const [shopper, cms] = [await shop.shopper(), await signInToCms(shop)];
    const items = [{ sku: (await shop.pack('seedai')).sku, quantity: 1 }];
    await shop.sql('alter table faqs rename to faqs_gone');
    const answers = await whileRefusing('orders', () =>
      Promise.all([
        shopper.order(items),
        cms.get(`/cms/content-manager/collection-types/api::faq.faq?_q=${ADDRESS.street}`),
      ]),
    );
    await shop.sql('alter table faqs_gone rename to faqs');

    const causes = [
      /^POST \/api\/orders failed: .*insert into .orders.* "…"$/,
      /faqs. does not exist|no such table: faqs/,
    ];
    for (const [at, answer] of answers.entries()) {
      expect(await linesOf(answer)).toMatchObject([
        { level: 'error', message: expect.stringMatching(causes[at]), stack: expect.any(Array) },
        { level: 'error', message: 'request', status: 500 },
      ]);
    }
    const personal = [ADDRESS.name, 'Car Street', ADDRESS.phone, shopper.phone, shopper.token, cms.token];
    expect([...personal, ADMIN.password].filter((text) => shop.process.output.includes(text))).toEqual([]);
  });

  test('whichever write of a checkout fails, the shopper is told and nothing of the order is kept', async () => {
    const [shopper, items] = [await shop.shopper(), [{ sku: (await shop.pack('seedai')).sku, quantity: 1 }]];
    const written = [
      ...['order_lines', 'order_history', 'messages_outbox'],
      ...['inventory_ledger', 'kit_changes', 'payments'],
    ];
    const state = () =>
      Promise.all([
        ...['orders', 'payments', 'invoice_documents'].map((table) =>
          shop.sql(`select count(*) from ${table}`),
        ),
        shop.sql('select sum(quantity) from inventory_stock'),
      ]);
    const before = await state();
    for (const table of written) {
      await whileRefusing(table, async () => {
        const answer = await shopper.order(items);
        expect([table, answer.status]).toEqual([table, 500]);
        // The log names the write that failed, and not the next, which only found the transaction broken.
        expect((await linesOf(answer))[0].message).toMatch(new RegExp(`insert into .${table}.`));
      });
    }
    expect(await state()).toEqual(before);
    await ok(shopper.order(items));
  });

  test('old codes, sessions, links, rate counters, changes and messages are pruned, and current ones stay', async () => {
    const tables = [
      'otp_codes',
      'account_sessions',
      'account_links',
      'account_sign_ups',
      'kit_rates',
      'messages_outbox',
    ];
    const counts = async (names = tables) =>
      Promise.all(names.map(async (name) => (await shop.sql(`select 1 from ${name}`)).length));
    await shop.sendCode(newPhone());
    await ok(shop.post('/api/register', newPerson()));
    for (const quantity of [7, 8, 9]) await shop.stock('seedai', quantity);
    const before = await counts([...tables, 'kit_changes']);
    expect(before).not.toContain(0);
    await shop.process.runJobs('Pruning');
    expect((await counts()).filter((count, at) => count !== before[at])).toEqual([]);

    await shop.process.setClock(Date.now() + 91 * DAY);
    await shop.sql(`update kit_changes set noted_at = ${database === 'sqlite' ? 0 : "'2000-01-01'"}`);
    await shop.process.runJobs('Pruning');
    expect(await counts([...tables, 'kit_changes'])).toEqual([...tables.map(() => 0), 1]);
  });
});
