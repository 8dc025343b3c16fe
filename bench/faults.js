// `npm run bench:faults [sqlite|postgres]`: kills the shop 20 times while shoppers order, pay and cancel, and then audits it.
import { randomInt, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkBooks } from '../tests/support/shop/audit.js';
import { ok } from '../tests/support/shop/client.js';
import { startPostgres } from '../tests/support/runner/postgres.js';
import { startRazorpay } from '../tests/support/services/razorpay.js';
import { startShop } from '../tests/support/shop/shop.js';
import { freePort, until } from '../tests/support/waiting.js';

const KILLS = 20;
const SHOPPERS = 8;
const SHELF = 20_000;

/** As a phone does: the same request again until the shop answers. */
async function persist(request) {
  for (;;) {
    const answer = await request().catch(() => undefined);
    if (answer && answer.status !== 503) return answer;
    await sleep(100);
  }
}

async function keepShopping({ shop, razorpay, skus, acknowledged, faults, isOver }, shopper) {
  while (!isOver()) {
    const items = skus.toSorted(() => randomInt(3) - 1).map((sku) => ({ sku, quantity: randomInt(1, 3) }));
    const headers = { 'Idempotency-Key': randomUUID() };
    const { status, body } = await persist(() => shopper.order(items, {}, headers));
    if (status >= 500) faults.push(`An order was answered with ${status}.`);
    if (status !== 201) {
      await sleep(200);
      continue;
    }
    const orderId = body.order._id;
    acknowledged.add(orderId);
    // Its hold can run out while the shop is down.
    if (body.order.status === 'cancelled') continue;
    // Of ten shoppers, one walks away, one pays unheard, and one cancels after paying.
    const kind = randomInt(10);
    if (kind === 0) continue;
    const payment = razorpay.pay(body.payment.providerOrderId);
    if (kind === 1) continue;
    await Promise.all([
      persist(() => razorpay.webhook(shop, payment)),
      persist(() => shopper.post('/api/payments/razorpay/confirm', { orderId, ...razorpay.signed(payment) })),
    ]);
    if (kind === 2) await persist(() => shopper.post(`/api/orders/${orderId}/cancel`));
  }
}

async function audit({ shop, razorpay, skus, acknowledged, faults }) {
  const number = async (sql) => Number(Object.values((await shop.sql(sql))[0])[0]);
  const sum = (things) => [...things.values()].reduce((total, { amount }) => total + amount, 0);
  const unsettled = async () =>
    (await number("select count(*) from orders where payment_status in ('awaiting', 'refund_due')")) > 0 ||
    (await number("select sum(amount) from payments where status = 'paid'")) !== sum(razorpay.payments);
  await until('holds, payments and refunds to settle', async () => !(await unsettled()), 180).catch((error) =>
    faults.push(error.message),
  );

  const stored = new Set((await shop.sql('select id from orders')).map(({ id }) => id));
  for (const id of acknowledged)
    if (!stored.has(id)) faults.push(`Order ${id} was acknowledged and is lost.`);
  if (stored.size !== acknowledged.size)
    faults.push(`${stored.size} orders are stored for ${acknowledged.size} placed.`);
  if (
    (await number("select sum(amount) from payment_refunds where status = 'paid'")) !== sum(razorpay.refunds)
  )
    faults.push('The refunds in the books are not those at the gateway.');
  for (const sku of skus) {
    const left = await number(`select quantity from inventory_stock where sku = '${sku}'`);
    const sold = await number(
      `select sum(quantity) from order_lines join orders on orders.id = order_id where sku = '${sku}' and status <> 'cancelled'`,
    );
    if (left + sold !== SHELF) faults.push(`Of ${SHELF} of pack ${sku}, ${left} are left and ${sold} sold.`);
  }
  const books = await checkBooks(shop.settings);
  if (books.code !== 0) faults.push(books.output);
}

async function run(database) {
  const razorpay = await startRazorpay();
  const postgres = database === 'postgres' && (await startPostgres());
  const settings = {
    ...razorpay.settings,
    DATA_DIR: fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-faults-')),
    DATABASE_URL: postgres ? `${postgres.url}/postgres` : '',
    PORT: await freePort(),
    HOLD_SECONDS: '10',
  };
  const shop = await startShop(settings);
  let kills = 0;
  const skus = [];
  for (const slug of ['seedai', 'thattai']) skus.push((await shop.stock(slug, SHELF)).sku);
  await ok((await shop.admin()).put('/api/settings', { maxUnpaidPacks: 1000 }));
  const trial = { shop, razorpay, skus, acknowledged: new Set(), faults: [], isOver: () => kills === KILLS };
  const shoppers = await Promise.all(Array.from({ length: SHOPPERS }, () => shop.shopper()));
  const shopping = Promise.all(shoppers.map((shopper) => keepShopping(trial, shopper)));

  while (kills < KILLS) {
    // Not by the clock, so that every kill lands among checkouts, also when shoppers first wait out the last one.
    const enough = trial.acknowledged.size + randomInt(10, 40);
    await until('orders to flow', () => trial.acknowledged.size >= enough);
    await shop.process.stop('SIGKILL');
    Object.assign(shop, await startShop(settings));
    kills++;
  }
  await shopping;
  await audit(trial);
  await shop.process.stop();
  razorpay.stop();
  if (postgres) await postgres.stop();
  fs.rmSync(settings.DATA_DIR, { recursive: true, force: true });

  const counts = `${trial.acknowledged.size} orders, ${razorpay.payments.size} payments, ${razorpay.refunds.size} refunds`;
  console.log(
    [`${database}: ${kills} kills, ${counts}, ${trial.faults.length} faults`, ...trial.faults].join('\n'),
  );
  return trial.faults.length;
}

let faults = 0;
for (const database of process.argv[2] ? [process.argv[2]] : ['sqlite', 'postgres'])
  faults += await run(database);
process.exit(faults === 0 ? 0 : 1);
