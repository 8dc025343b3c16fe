// `node tests/stored-shops/make.js`, on a release: trades a little, and keeps all that the shop stored, a backup of it, and
// all that it answered. upgrades.test.ts then holds every later version to those answers.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import zlib from 'node:zlib';
import { version } from '../../cli/launch/help.mjs';
import { ADDRESS, ok } from '../support/shop/client.js';
import { contentPath, signInToCms } from '../support/steps/cms-api.js';
import { importFile } from '../support/steps/imports.js';
import { formOf, photo, productForm } from '../support/files/pictures.js';
import { startShop } from '../support/shop/shop.js';
import { mustRun } from '../support/shop/commands.js';
import { tradeAsSweetShop } from './sweet-shop.js';

const PUBLIC_URL = 'http://stored.example';
const TODAY = new Date().toISOString().slice(0, 10);
/** Batches age and links end, so the shop is made at one moment, and is opened at that moment again. */
const CLOCK_AT_START = `${TODAY}T10:00+05:30`;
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

/** Tamil text, a word of the glossary, and a product from a Shopify export. Gives that file's lines. */
async function extend(shop) {
  const cms = await signInToCms(shop);
  const { _id } = await shop.product('jangiri');
  await ok(cms.save(_id, { descriptionTa: 'இன்று செய்தது.', ingredientsTa: 'உளுந்து, சர்க்கரை' }));
  await ok(cms.post(contentPath('synonym'), { word: 'Curlywurly', sameAs: 'ஜாங்கிரி' }));
  const lines = [
    'Handle,Title,Body (HTML),Type,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price',
    'mysore-pak,Mysore Pak,<p>Made with ghee.</p>,Sweets,Weight,250 g,PAK-250,12,180.50',
  ];
  const [added] = (await importFile(shop, lines, { district: 'Madurai' })).preview.added.shown;
  await ok(cms.save(added.documentId, { images: [(await cms.read(_id)).images[0].id], onSale: true }));
  return lines;
}

/** A policy page and an FAQ that quote a setting, in both languages. */
async function writePages(shop) {
  const cms = await signInToCms(shop);
  const [english, tamil] = ['At most {maxQuantity} of a pack.', 'அதிகபட்சம் {maxQuantity} பொட்டலங்கள்.'];
  const blocks = (text) => [
    { type: 'paragraph', children: [{ type: 'text', text }] },
    {
      type: 'list',
      format: 'unordered',
      children: [{ type: 'list-item', children: [{ type: 'text', text, bold: true }] }],
    },
  ];
  const { results } = await ok(cms.get(contentPath('policy')));
  const { documentId } = results.find(({ slug }) => slug === 'terms-and-conditions');
  await ok(cms.put(contentPath('policy', documentId), { body: blocks(english), bodyTa: blocks(tamil) }));
  const question = {
    question: 'Can I buy more than {maxQuantity}?',
    questionTa: '{maxQuantity}க்கு மேல் வாங்கலாமா?',
  };
  await ok(cms.post(contentPath('faq'), { ...question, answer: english, answerTa: tamil }));
}

/** An order that the admin entered, as a business's gift, whose parcel came back. */
async function enter(admin) {
  await ok(
    admin.put('/api/settings', { extraKgFee: { state: 30 }, closedWeekdays: [0], blockedPins: ['744101'] }),
  );
  const { order } = await ok(
    admin.post('/api/admin/orders', {
      items: [{ sku: 'PAK-250', quantity: 6 }],
      shippingAddress: { ...ADDRESS, district: 'Madurai', postalCode: '625001' },
      buyer: { name: 'Kavin', phone: '9000000055' },
      channel: 'phone',
      gift: { note: 'பொங்கல் வாழ்த்துகள்' },
      business: { gstin: '29AABCR1718E1ZL', name: 'A Caterer', billingAddress: '4 Market Road, Mysuru' },
    }),
  );
  const path = `/api/orders/${order._id}`;
  await ok(admin.post(`${path}/payment/record`, { method: 'bank' }));
  await ok(admin.patch(`${path}/status`, { status: 'shipped' }));
  await ok(admin.put(`${path}/parcel`, { outcome: 'returned' }));
}

async function trade(shop) {
  const [admin, shopper] = [await shop.admin(), await shop.member(SHOPPER)];
  await stockUp(admin);
  const imported = await extend(shop);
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
  await enter(admin);
  for (const list of ['cart', 'wishlist']) await ok(shopper.post(`/api/${list}`, items[0]));
  await ok(
    shop.post('/api/contact', { name: 'Kavin', email: SHOPPER.email, message: 'Do you ship to Kochi?' }),
  );

  await writePages(shop);
  const alsoAsked = await tradeAsSweetShop(shop, TODAY);
  await ok(
    admin.put('/api/settings', { maxQuantity: 7, ordersPaused: true, pauseMessage: 'Back after Pongal' }),
  );

  const asked = {
    guest: [
      ...['products', 'products/jangiri', 'categories', 'districts', 'deals/active', 'faqs', 'shop'],
      ...['products/mysore-pak', 'products/jangiri?lang=ta', 'search?q=curlywurly'],
      ...['faqs?lang=ta', 'policies/terms-and-conditions', 'policies/terms-and-conditions?lang=ta'],
    ],
    shopper: ['cart', `wishlist/${shopper.user.uid}`, 'orders', 'account'],
    admin: [
      'orders?all=true',
      'settings',
      'stock/JAN-250',
      'contact',
      'admin/users',
      `orders/${orders.paid}`,
    ],
  };
  const answers = [];
  for (const [who, client] of Object.entries({ guest: shop, shopper, admin }))
    for (const call of [...asked[who], ...(alsoAsked[who] ?? [])])
      answers.push({ who, call, body: await ok(client.get(`/api/${call}`)) });
  return { orders, answers, imported };
}

function filesOf(dataDir) {
  const names = fs.readdirSync(dataDir, { recursive: true }).filter((name) => /\.(sqlite|webp)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(dataDir, name), 'base64')]));
}

const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-stored-'));
const settings = { PUBLIC_URL, CLOCK_AT_START, SAMPLE_DATA: 'false' };
const shop = await startShop({ DATA_DIR, ...settings });
const traded = await trade(shop);
await shop.process.stop();
// The generated secrets are left out: a shop makes new ones.
fs.rmSync(path.join(DATA_DIR, 'secrets'), { recursive: true });

const name = path.join(import.meta.dirname, version());
const stored = { settings, shopper: SHOPPER, ...traded, files: filesOf(DATA_DIR) };
// An order's private link is signed with one of those secrets.
const json = JSON.stringify(stored, (key, value) =>
  key === 'link' && value?.includes('/order/') ? undefined : value,
);
fs.writeFileSync(`${name}.sqlite.json.br`, zlib.brotliCompressSync(json));
console.log(await mustRun({ DATA_DIR }, 'backup', `${name}.tar.gz`, '--force'));
fs.rmSync(DATA_DIR, { recursive: true });
