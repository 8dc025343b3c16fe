// A job readies what it will send, and gives its `work`, which is measured, and a `check` of what that gave.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { streamXlsxRows } from 'hucre/xlsx';
import sharp from 'sharp';
import { Parser } from 'tar';
import { pagesOf } from '../../tests/support/files/documents.js';
import { fetchPicture, formOf, productForm } from '../../tests/support/files/pictures.js';
import { ok } from '../../tests/support/shop/client.js';
import { launch } from '../../tests/support/shop/process.js';
import { sqlOn } from '../../tests/support/shop/shop.js';
import { MONTH, ORDERS, PARCELS } from './seed.js';

const PACKS = Number(process.env.PACKS ?? 10_000);
const PHOTOS = Number(process.env.PHOTOS ?? 10);
const PHOTO_BYTES = 9.5 * 1024 * 1024;

/** One pack to a product, which is the most work. Each is complete, so it goes on sale and into the search. */
function importing(price) {
  return async ({ shop, admin }) => {
    const picture = new URL((await shop.product('seedai')).imageUrl).pathname.split('/').at(-1);
    const rows = Array.from({ length: PACKS }, (_, at) => {
      const facts = `Made on day ${at},"Ghee, sugar and patience, batch ${at}.",Sweets,Madurai,${picture}`;
      return `B-${at},Bench sweet ${at},100 g,${price},20,${facts}`;
    });
    const heads = 'SKU,Item,Pack,Rate,Stock,Subtitle,Description,Category,District,Picture';
    const file = new File([[heads, ...rows].join('\n')], 'bench.csv');
    return {
      work: () => ok(admin.post('/api/products/import', formOf({ file }))),
      async check({ packs }) {
        const last = await shop.pack(`bench-sweet-${PACKS - 1}`);
        assert.deepEqual([packs, last.price, last.quantity], [PACKS, price, 20]);
      },
    };
  };
}

const paise = (rupees) => Math.round(rupees * 100);

/** `taxableIn` reads the month's net taxable value from the file. */
function downloading(address, taxableIn) {
  return ({ shop, admin }) => ({
    async work() {
      const headers = { Authorization: `Bearer ${admin.token}` };
      return buffer((await fetch(`${shop.url}/api/${address}`, { headers })).body);
    },
    async check(bytes) {
      const [{ taxable }] = await shop.sql(`select
        sum(case kind when 'invoice' then taxable else -taxable end) as taxable
        from invoice_documents where reference in (select id from orders where status = 'delivered')`);
      assert.equal(await taxableIn(bytes), Number(taxable));
    },
  });
}

async function netSalesIn(workbook) {
  for await (const { values } of streamXlsxRows(workbook))
    if (values[0] === 'Net sales') return paise(values[2]);
}

function tallySalesIn(xml) {
  const sales = />Sales<\/LEDGERNAME><ISDEEMEDPOSITIVE>\w+<\/ISDEEMEDPOSITIVE><AMOUNT>([^<]+)/g;
  return [...String(xml).matchAll(sales)].reduce((sum, [, amount]) => sum + paise(amount), 0);
}

async function waitingParcels(shop) {
  const rows = await shop.sql(`select id, number from orders where to_pack order by serial limit ${PARCELS}`);
  assert.equal(rows.length, PARCELS);
  return { ids: rows.map(({ id }) => id), numbers: rows.map(({ number }) => number) };
}

/** The shop's own labels, each with its packing slip. */
async function labels({ shop, admin }) {
  const { ids, numbers } = await waitingParcels(shop);
  return {
    async work() {
      const { ready } = await ok(admin.post('/api/fulfilment/review', { ids, purpose: 'print' }));
      const file = await admin.post('/api/fulfilment/labels', { ids });
      return { file, printed: await ok(admin.post('/api/fulfilment/printed', { orders: ready })) };
    },
    async check({ file, printed }) {
      const pages = await pagesOf(file);
      assert.deepEqual([pages.length, printed.done.length], [2 * PARCELS, PARCELS]);
      pages.forEach((page, at) => assert.ok(page.includes(numbers[at >> 1]), page));
    },
  };
}

/** Books them with Shiprocket's stand-in, and fetches the courier's labels and manifest. */
async function booking({ shop, admin, courier }) {
  const { ids } = await waitingParcels(shop);
  const ask = (step) => admin.post(`/api/fulfilment/book${step}`, { ids });
  return {
    async work() {
      for (let result = await ok(ask('')); result.waiting.length > 0; result = await ok(ask('/progress')))
        await sleep(2000);
      return [await ask('/labels'), await ok(ask('/manifest'))];
    },
    async check([file]) {
      assert.equal(courier.orders.filter(({ hasPickup }) => hasPickup).length, PARCELS);
      assert.deepEqual((await pagesOf(file)).sort(), courier.orders.map(({ awb }) => awb).sort());
    },
  };
}

async function runCommand(settings, commands, ...words) {
  const running = launch(settings, { command: [process.execPath, 'cli/launch/main.mjs', ...words] });
  commands.push(running.pid);
  assert.equal(await running.exited, 0, running.output);
}

async function ordersIn(archive) {
  let rows = 0;
  const parser = new Parser({
    filter: (name) => name.startsWith('tables/orders/'),
    onReadEntry: (entry) => entry.on('data', (part) => (rows += String(part).split('\n').length - 1)),
  });
  await new Promise((resolve, reject) =>
    fs.createReadStream(archive).pipe(parser).on('end', resolve).on('error', reject),
  );
  return rows;
}

const archiveIn = (dir) => path.join(dir, 'backup.tar.gz');

function backup({ shop, dir, commands }) {
  return {
    work: () => runCommand(shop.settings, commands, 'backup', archiveIn(dir), '--force'),
    check: async () => assert.ok((await ordersIn(archiveIn(dir))) >= ORDERS + PARCELS),
  };
}

/** The archive of `backup`, into another folder and so on SQLite. */
function restore({ shop, dir, commands }) {
  const copy = { DATA_DIR: path.join(dir, 'restored') };
  fs.rmSync(copy.DATA_DIR, { recursive: true, force: true });
  const sum = "select sum(total) as total from orders where status = 'delivered'";
  return {
    work: () => runCommand(copy, commands, 'restore', archiveIn(dir)),
    async check() {
      const [[before], [after]] = [await shop.sql(sum), await sqlOn(copy, sum)];
      assert.equal(Number(after.total), Number(before.total));
    },
  };
}

/** With grain, on its side as from a phone, and padded to nearly the largest file that the shop takes. */
async function largePhoto(width) {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 };
  const grain = sharp({ create: { width: 800, height: 600, channels: 3, background: 'black', noise } });
  const bytes = await sharp(await grain.png().toBuffer())
    .resize(width)
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 60 })
    .toBuffer();
  return new File([bytes, Buffer.alloc(PHOTO_BYTES - bytes.length)], 'photo.jpg');
}

/** All in one request, as the pictures of one product. */
function photos(width) {
  return async ({ shop, admin }) => {
    const images = Array(PHOTOS).fill(await largePhoto(width));
    const form = await productForm({ name: `Photos ${width}`, images });
    return {
      work: () => ok(admin.post('/api/products', form)),
      async check() {
        const { images, imageUrl } = await shop.product(`photos-${width}`);
        const { format, width: across, height } = await fetchPicture(imageUrl);
        assert.deepEqual([images.length, format, height / across], [PHOTOS, 'webp', 4 / 3]);
      },
    };
  };
}

export const JOBS = {
  import: importing(50),
  workbook: downloading(`accountant/workbook?month=${MONTH}`, netSalesIn),
  labels,
  booking,
  backup,
  photos: photos(8000),
};

/** These run only when they are named. `prices` needs `import` before it, and `restore` needs `backup`. */
export const FURTHER_JOBS = {
  prices: importing(55),
  summary: downloading(`accountant/summary?month=${MONTH}`, (json) => paise(JSON.parse(json).net.taxable)),
  report: downloading(`admin/reports?from=${MONTH}-01&to=${MONTH}-30`, (json) => {
    const { sales, gst } = JSON.parse(json).totals;
    return paise(sales) - paise(gst);
  }),
  gstr1: downloading(`accountant/gstr1?month=${MONTH}`, (json) =>
    Object.values(JSON.parse(json).hsn)
      .flat()
      .reduce((sum, row) => sum + paise(row.txval), 0),
  ),
  tally: downloading(`accountant/tally?month=${MONTH}`, tallySalesIn),
  restore,
  'huge-photos': photos(12_000),
};
