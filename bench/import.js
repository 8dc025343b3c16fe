// `npm run bench:import [sqlite|postgres] [packs per product] [api|command]`: imports 10,000 packs into the sample shop,
// then new prices for all of them, then the same file again, while a shopper keeps ordering.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ok } from '../tests/support/shop/client.js';
import { formOf } from '../tests/support/files/pictures.js';
import { startPostgres } from '../tests/support/runner/postgres.js';
import { launch } from '../tests/support/shop/process.js';
import { startShop } from '../tests/support/shop/shop.js';

const PACKS = Number(process.env.PACKS ?? 10_000);
const TARGET_SECONDS = 180;
const [database, perProduct, way = 'api'] = process.argv.slice(2);

/** Every product is complete, so each goes on sale and into the shop's memory and search. */
function priceList(packsEach, picture, rise) {
  const rows = Array.from({ length: PACKS }, (_, at) => {
    const [product, pack] = [Math.floor(at / packsEach), (at % packsEach) + 1];
    const facts = `Made on day ${product},"Ghee, sugar and patience, batch ${product}.",Sweets,Madurai,${picture}`;
    return `B-${at},Bench sweet ${product},${pack * 100} g,${pack * 50 + rise},20,${facts}`;
  });
  return ['SKU,Item,Pack,Rate,Stock,Subtitle,Description,Category,District,Picture', ...rows].join('\n');
}

async function importer(shop) {
  const admin = await shop.admin();
  if (way === 'api')
    return (text) => ok(admin.post('/api/products/import', formOf({ file: new File([text], 'bench.csv') })));
  return async (text) => {
    const file = path.join(shop.settings.DATA_DIR, 'bench.csv');
    fs.writeFileSync(file, text);
    const command = launch(shop.settings, {
      command: ['npm', 'run', '--silent', 'import', '--', file, '--json'],
    });
    if ((await command.exited) !== 0) throw new Error(command.output);
    return JSON.parse(command.output.slice(command.output.indexOf('{')));
  };
}

/** Places an order five times a second until the work is done, and notes when each quarter of it was. */
async function whileSelling(shop, sku, work) {
  const [admin, shopper] = [await shop.admin(), await shop.shopper()];
  const [start, orders, marks] = [performance.now(), [], []];
  let [result, seconds] = [];
  const working = work().then((answer) => ([result, seconds] = [answer, (performance.now() - start) / 1000]));
  while (!result) {
    const sent = performance.now();
    await ok(shopper.order([{ sku, quantity: 1 }]));
    orders.push(Math.round(performance.now() - sent));
    const { state, done, total } = await ok(admin.get('/api/products/import'));
    if (state === 'running' && total && done / total >= marks.length / 4) marks.push(performance.now());
    await Promise.race([working, sleep(200)]);
  }
  marks.push(start + seconds * 1000);
  orders.sort((a, b) => a - b);
  return {
    ...{ packs: result.packs, seconds: Number(seconds.toFixed(1)) },
    quarters: marks
      .slice(1)
      .map((mark, at) => ((mark - marks[at]) / 1000).toFixed(1))
      .join(' '),
    ...{ orders: orders.length, 'median ms': orders[orders.length >> 1] },
    ...{ '95% ms': orders[Math.floor(orders.length * 0.95)], 'slowest ms': orders.at(-1) },
  };
}

async function measure(shop, packsEach) {
  const { sku } = await shop.stock('seedai', 100_000);
  const picture = new URL((await shop.product('seedai')).imageUrl).pathname.split('/').at(-1);
  const send = await importer(shop);
  const results = { 'no import': await whileSelling(shop, sku, () => sleep(3000, { packs: 0 })) };
  for (const [name, rise, packs] of [
    ['new', 0, PACKS],
    ['new prices', 5, PACKS],
    ['same again', 5, 0],
  ]) {
    results[name] = await whileSelling(shop, sku, () => send(priceList(packsEach, picture, rise)));
    const { price, quantity } = await shop.pack(`bench-sweet-${Math.floor((PACKS - 1) / packsEach)}`);
    if (results[name].packs !== packs || price !== 50 + rise || quantity !== 20)
      throw new Error(`“${name}” went wrong: ${JSON.stringify({ ...results[name], price, quantity })}`);
  }
  return results;
}

async function run(kind, packsEach) {
  const postgres = kind === 'postgres' && (await startPostgres());
  const settings = {
    DATA_DIR: fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-import-')),
    DATABASE_URL: postgres ? `${postgres.url}/postgres` : '',
  };
  let shop;
  try {
    shop = await startShop(settings);
    return await measure(shop, packsEach);
  } finally {
    await shop?.process.stop();
    if (postgres) await postgres.stop();
    fs.rmSync(settings.DATA_DIR, { recursive: true, force: true });
  }
}

let misses = 0;
for (const kind of database ? [database] : ['sqlite', 'postgres']) {
  for (const packsEach of perProduct ? [Number(perProduct)] : [4, 1]) {
    const results = await run(kind, packsEach);
    console.log(`${kind}, ${PACKS} packs, ${packsEach} to a product, by the ${way}:`);
    console.table(results);
    misses += Object.values(results).filter(({ seconds }) => seconds > TARGET_SECONDS).length;
  }
}
process.exit(misses === 0 ? 0 : 1);
