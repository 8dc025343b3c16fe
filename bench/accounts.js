// `npm run bench:accounts [sqlite|postgres] [file]`: downloads the accountant's files and the sales report of a month with 100,000 orders, while a buyer keeps ordering.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { streamXlsxRows } from 'hucre/xlsx';
import { startPostgres } from '../tests/support/runner/postgres.js';
import { ADMIN } from '../tests/support/runner/stage.js';
import { ADDRESS, ok } from '../tests/support/shop/client.js';
import { startShop } from '../tests/support/shop/shop.js';
import { store } from './panel/store.js';

const ORDERS = Number(process.env.ORDERS ?? 100_000);
const MOST_MB = 500;
const [MONTH, DAYS, TODAY] = ['2026-11', 30, '2026-12-01T10:00+05:30'];
const START = Date.parse(`${MONTH}-01T00:00+05:30`);
const MODELS = 50;
const KERALA = { ...ADDRESS, state: 'Kerala', district: 'Kollam', postalCode: '691001' };
const BUSINESS = { gstin: '29AABCR1718E1ZL', name: 'Mysuru Caterers', billingAddress: '4 Market Road' };
/** In an order that satisfies their foreign keys. */
const TABLES = ['orders', 'order_lines', 'payments', 'payment_refunds', 'invoice_documents', 'invoice_lines'];

/** Orders of one to four lines. One in ten is a business's, and one in 25 has a refund. */
async function placeModels(shop) {
  await shop.process.setClock(START);
  const [admin, buyer] = [await shop.signIn(ADMIN), await shop.shopper()];
  await ok(admin.put('/api/settings', { gstin: '33AAAAR6720M1ZG' }));
  // Those three don't keep long enough to go to Kerala.
  const packs = (await ok(shop.get('/api/products'))).filter(
    ({ slug }) => !/palkova|poli|karupatti-mittai/.test(slug),
  );
  for (let at = 0; at < MODELS; at++) {
    const items = packs.slice(at, at + 1 + (at % 4)).map(({ sku }) => ({ sku, quantity: 1 }));
    const more = { shippingAddress: at % 3 ? ADDRESS : KERALA, business: at % 10 ? undefined : BUSINESS };
    const { order } = await ok(buyer.order(items, more));
    if (at % 25 === 0)
      await ok(admin.post(`/api/orders/${order._id}/refunds`, { amount: 20 }, { 'Idempotency-Key': 'once' }));
  }
  await shop.stock('seedai', 100_000);
}

function numberOf(document, models, copy) {
  const position = document.position + copy * models.filter(({ kind }) => kind === document.kind).length;
  return { position, number: `${document.prefix}/26-27/${position}` };
}

/** Copies of the models' rows, with their own ids and numbers, spread over the month. */
async function copiesOfModels(shop) {
  const copies = ORDERS / MODELS - 1;
  const tables = {};
  for (const table of TABLES) {
    const models = await shop.sql(`select * from ${table}`);
    tables[table] = Array.from({ length: copies }, (_, at) => at + 1).flatMap((copy) =>
      models.map(({ serial: _, ...row }) => {
        const time = new Date(START + Math.floor((copy / (copies + 1)) * DAYS * 86_400_000));
        if (typeof row.id === 'number') delete row.id;
        for (const [name, value] of Object.entries(row)) {
          if (value !== null && /(^|_)id$|^reference$|^(order_)?number$|^idempotency_key$/.test(name))
            row[name] = `${value}${copy}`;
          if (value !== null && name.endsWith('_at')) row[name] = time;
        }
        if (row.buyer_phone)
          row.buyer_phone = `+91${9_200_000_000 + Math.floor(Math.random() * ORDERS * 0.5)}`;
        if (row.invoice_number)
          row.invoice_number = numberOf(
            models.find(({ number }) => number === row.invoice_number),
            models,
            copy,
          ).number;
        if (!row.prefix) return row;
        return { ...row, ...numberOf(row, models, copy) };
      }),
    );
  }
  return tables;
}

function megabytes(pid) {
  return Math.round(Number(/VmRSS:\s+(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024);
}

/** Does some work while a buyer orders, waits a twentieth of a second, and orders again. */
async function whileSelling(shop, order, work) {
  const [times, began] = [[], performance.now()];
  let [isDone, peak] = [false, 0];
  const answer = work().finally(() => (isDone = true));
  while (!isDone) {
    const start = performance.now();
    await order();
    times.push(Math.round(performance.now() - start));
    peak = Math.max(peak, megabytes(shop.process.pid));
    await sleep(50);
  }
  times.sort((a, b) => a - b);
  const seconds = Math.round((performance.now() - began) / 100) / 10;
  return [
    await answer,
    {
      seconds,
      'peak MB': peak,
      orders: times.length,
      'median ms': times[times.length >> 1],
      'slowest ms': times.at(-1),
    },
  ];
}

const paise = (rupees) => Math.round(rupees * 100);

/** The month's net taxable value, as each file has it. */
const TAXABLE = {
  report: ({ body }) => paise(body.totals.sales) - paise(body.totals.gst),
  summary: ({ body }) => paise(body.net.taxable),
  async workbook({ bytes }) {
    for await (const { values } of streamXlsxRows(bytes))
      if (values[0] === 'Net sales') return paise(values[2]);
  },
  gstr1: ({ body }) =>
    Object.values(body.hsn)
      .flat()
      .reduce((sum, row) => sum + paise(row.txval), 0),
  tally: ({ text }) =>
    [
      ...text.matchAll(/>Sales<\/LEDGERNAME><ISDEEMEDPOSITIVE>\w+<\/ISDEEMEDPOSITIVE><AMOUNT>([^<]+)/g),
    ].reduce((sum, [, amount]) => sum + paise(amount), 0),
};

async function measure(shop) {
  await shop.process.setClock(TODAY);
  const [admin, buyer] = [await shop.signIn(ADMIN), await shop.shopper()];
  const items = [{ sku: (await shop.pack('seedai')).sku, quantity: 1 }];
  const order = () => ok(buyer.order(items));
  const results = { 'no download': (await whileSelling(shop, order, () => sleep(3000)))[1] };
  const [{ taxable }] =
    await shop.sql(`select sum(case kind when 'invoice' then taxable else -taxable end) as taxable
    from invoice_documents where issued_at < (select max(issued_at) from invoice_documents)`);
  for (const [name, taxableIn] of Object.entries(TAXABLE)) {
    if (name !== (process.argv[3] ?? name)) continue;
    const path = name === 'report' ? 'admin/reports?period=last-month' : `accountant/${name}?month=${MONTH}`;
    const url = `${shop.url}/api/${path}`;
    const headers = { Authorization: `Bearer ${admin.token}` };
    const [bytes, figures] = await whileSelling(shop, order, async () =>
      buffer((await fetch(url, { headers })).body),
    );
    const text = name === 'workbook' ? '' : String(bytes);
    assert.equal(
      await taxableIn({ bytes, text, body: text.startsWith('{') && JSON.parse(text) }),
      Number(taxable),
      name,
    );
    results[name] = { ...figures, 'file MB': Math.round(bytes.length / 1e5) / 10 };
  }
  return results;
}

async function run(database) {
  const postgres = database === 'postgres' && (await startPostgres());
  const settings = {
    DATA_DIR: fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-accounts-')),
    DATABASE_URL: postgres ? `${postgres.url}/postgres` : '',
  };
  let shop;
  try {
    shop = await startShop(settings);
    await placeModels(shop);
    await shop.process.stop();
    await store(settings, await copiesOfModels(shop));
    shop = await startShop(settings);
    return await measure(shop);
  } finally {
    await shop?.process.stop();
    if (postgres) await postgres.stop();
    fs.rmSync(settings.DATA_DIR, { recursive: true, force: true });
  }
}

let peak = 0;
for (const database of process.argv[2] ? [process.argv[2]] : ['sqlite', 'postgres']) {
  const results = await run(database);
  console.log(database);
  console.table(results);
  peak = Math.max(peak, ...Object.values(results).map((figures) => figures['peak MB']));
}
console.log(`Memory peaked at ${peak} MB. The aim is ${MOST_MB}.`);
process.exit(peak <= MOST_MB ? 0 : 1);
