// `node tests/stored-shops/make.js NAME`, on a release: trades a little on each database, and keeps all that the shop stored
// beside all that it answered. upgrading.test.ts then holds every later version to those answers.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { ADDRESS, ok } from '../support/client.js';
import { formOf, photo, productForm } from '../support/pictures.js';
import { findPostgres } from '../support/programs.js';
import { DATABASES, newData, startShop } from '../support/shop.js';
import setStage from '../support/stage.js';

const PUBLIC_URL = 'http://stored.example';
const SHOPPER = { name: 'கோமதி', email: 'stored.shopper@gmail.com', password: 'a stored shop’s password' };

async function stockUp(admin) {
  const image = await photo({ width: 300 });
  await ok(admin.put('/api/settings', { gstin: '33AAAAR6720M1ZG', cashOnDelivery: true }));
  await ok(admin.post('/api/categories', formOf({ name: 'Sweets', nameTa: 'இனிப்பு', image })));
  await ok(admin.post('/api/districts', formOf({ name: 'Madurai', image })));
  const weights = [
    { sku: 'JAN-250', value: 250, unit: 'g', price: 119.35, quantity: 40 },
    { sku: 'JAN-1000', value: 1, unit: 'kg', price: 450, quantity: 9 },
  ];
  const fields = { nameTa: 'ஜாங்கிரி', hsn: '21069099', gstPercent: 5, images: image };
  await ok(admin.post('/api/products', await productForm({ ...fields, variants: [{ weights }] })));
  const deal = { title: 'Offer', endDate: '2099-01-01', discountPercentage: 10 };
  await ok(admin.post('/api/deals', { ...deal, items: [{ sku: 'JAN-1000' }] }));
}

async function trade(shop) {
  const [admin, shopper] = [await shop.admin(), await shop.member(SHOPPER)];
  await stockUp(admin);
  const items = [
    { sku: 'JAN-250', quantity: 3 },
    { sku: 'JAN-1000', quantity: 1 },
  ];
  const place = async (more) => (await ok(shopper.order(items, more))).order._id;
  const kerala = {
    ...ADDRESS,
    name: SHOPPER.name,
    state: 'Kerala',
    district: 'Kollam',
    postalCode: '691001',
  };
  const orders = {
    paid: await place({ shippingAddress: kerala }),
    cod: await place({ paymentMethod: 'cod' }),
    shipped: await place(),
    cancelled: await place(),
  };
  const shipping = { status: 'shipped', trackingNumber: 'ET123456789IN' };
  await ok(admin.patch(`/api/orders/${orders.shipped}/status`, shipping));
  const refund = { amount: 50, reason: 'Crushed' };
  await ok(admin.post(`/api/orders/${orders.paid}/refunds`, refund, { 'Idempotency-Key': 'stored-refund' }));
  await ok(shopper.post(`/api/orders/${orders.cancelled}/cancel`, {}));
  for (const list of ['cart', 'wishlist']) await ok(shopper.post(`/api/${list}`, items[0]));
  await ok(
    shop.post('/api/contact', { name: 'Kavin', email: SHOPPER.email, message: 'Do you ship to Kochi?' }),
  );

  const asked = {
    guest: ['products', 'products/jangiri', 'categories', 'districts', 'deals/active', 'faqs', 'shop'],
    shopper: ['cart', `wishlist/${shopper.user.uid}`, 'orders', 'account'],
    admin: ['orders?all=true', 'settings', 'stock/JAN-250', 'contact', 'admin/users'],
  };
  const answers = [];
  for (const [who, client] of Object.entries({ guest: shop, shopper, admin }))
    for (const call of asked[who]) answers.push({ who, call, body: await ok(client.get(`/api/${call}`)) });
  return { orders, answers };
}

/** The generated secrets are left out: a shop makes new ones. */
function filesOf(dataDir) {
  const names = fs.readdirSync(dataDir, { recursive: true }).filter((name) => /\.(sqlite|webp)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(dataDir, name), 'base64')]));
}

function dumpOf(url) {
  const programs = path.dirname(fs.realpathSync(path.join(findPostgres(), 'initdb')));
  const dump = execFileSync(path.join(programs, 'pg_dump'), ['--inserts', '--no-owner', url]);
  // Lines that begin with a backslash are for psql alone.
  return String(dump).replace(/^\\\w+ .*$/gm, '');
}

const clearUp = await setStage();
for (const database of DATABASES) {
  const data = await newData(database, { empty: true });
  const settings = { PUBLIC_URL, SAMPLE_DATA: 'false' };
  const shop = await startShop({ ...data, ...settings });
  const traded = await trade(shop);
  await shop.process.stop();
  const sql = data.DATABASE_URL && dumpOf(data.DATABASE_URL);
  fs.writeFileSync(
    path.join(import.meta.dirname, `${process.argv[2]}.${database}.json.br`),
    zlib.brotliCompressSync(
      JSON.stringify({ settings, shopper: SHOPPER, ...traded, sql, files: filesOf(data.DATA_DIR) }),
    ),
  );
}
await clearUp();
