// Makes the manual's pictures from a real demo shop: `npm run screenshots`.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium } from 'playwright';
import sharp from 'sharp';
import { addRow, openCms, pickPack, save, screenOf } from '../tests/support/steps/cms-browser.js';
import { ADDRESS, newPhone, ok } from '../tests/support/shop/client.js';
import { EDITOR, inviteEditor } from '../tests/support/steps/cms-api.js';
import { openShop } from '../tests/support/shop/shop.js';
import setStage, { ADMIN, stage } from '../tests/support/runner/stage.js';

const TAMIL_FONT = '@expo-google-fonts/hind-madurai/400Regular/HindMadurai_400Regular.ttf';

const clearUp = await setStage();
const shop = await openShop('sqlite');
const browser = await chromium.launch({ executablePath: stage().chromium });
const open = (width, height) => browser.newPage({ baseURL: shop.url, viewport: { width, height } });

async function capture(page, part = page) {
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => document.fonts.ready);
  return part.screenshot({ animations: 'disabled' });
}

function keep(picture, name) {
  return picture.webp({ quality: 80 }).toFile(path.join(import.meta.dirname, 'pictures', `${name}.webp`));
}

async function show(page, name) {
  await keep(sharp(await capture(page)), name);
}

async function storefront() {
  const [laptop, phone] = [await open(1280, 740), await open(360, 740)];
  await laptop.goto('/');
  await phone.goto('/fooditem/tirunelveli-halwa');
  await phone.getByRole('button', { name: 'Buy Now', disabled: false }).waitFor();
  const both = sharp({ create: { width: 1700, height: 780, channels: 3, background: '#3b2314' } }).composite([
    { input: await capture(laptop), left: 20, top: 20 },
    { input: await capture(phone), left: 1320, top: 20 },
  ]);
  await keep(both, 'shop');
}

async function panel() {
  const admin = await shop.admin();
  const day = [
    ['Gomathi', 'tirunelveli-halwa', 4, 'Tirunelveli', '627006', { channel: 'phone' }],
    ['Kavin', 'seedai', 2, 'Madurai', '625001'],
    ['Meena', 'srivilliputhur-palkova', 3, 'Chennai', '600017', { channel: 'whatsapp', gift: {} }],
    ['Arul', 'kai-murukku', 5, 'Coimbatore', '641001'],
    ['Selvi', 'thattai', 1, 'Thoothukudi', '628001'],
  ];
  const [orders, phones] = [[], []];
  for (const [name, slug, quantity, district, postalCode, entry] of day) {
    const items = [{ sku: (await shop.pack(slug)).sku, quantity }];
    const shippingAddress = { ...ADDRESS, name, district, postalCode };
    const buyer = { name, phone: newPhone() };
    const { order } = await ok(
      entry
        ? admin.post('/api/admin/orders', { items, shippingAddress, buyer, paymentMethod: 'bank', ...entry })
        : (await shop.shopper()).order(items, { shippingAddress }),
    );
    orders.push(order);
    phones.push(buyer.phone);
  }
  const page = await open(1280, 800);
  const button = (name) => page.getByRole('button', { name });
  await page.goto('/admin');
  await page.getByLabel('Email', { exact: true }).fill(ADMIN.email);
  await page.getByLabel('Password', { exact: true }).fill(ADMIN.password);
  await page.keyboard.press('Enter');
  await page.getByText('Selvi').first().waitFor();
  await show(page, 'home');

  await page.goto('/adminorders?toDo=pack');
  await page.getByLabel('Select this page').check();
  await button('Labels').waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await show(page, 'panel');

  const { orderNumber } = orders[0];
  await page.goto(`/adminorders?search=${orderNumber}`);
  await button(orderNumber).click();
  await page.getByText('Make a refund').click();
  await page.getByLabel(/ each$/).selectOption('1');
  await page.getByLabel('Reason (the buyer can read it)').fill('The pack was torn');
  const form = await capture(page, page.locator('details', { hasText: 'Make a refund' }));
  const margin = { top: 8, right: 16, bottom: 16, left: 16, background: '#fffcf5' };
  await keep(sharp(form).extend(margin), 'refund');

  await page.goto('/admin/new-order');
  await page.getByLabel('Phone', { exact: true }).and(page.getByRole('textbox')).fill(phones[0]);
  await page.getByText('Has ordered before.').waitFor();
  await page.getByLabel('Add a pack').fill('tirunelveli halwa 500g x 3');
  await page.getByRole('listbox', { name: 'Packs found' }).getByRole('option').first().waitFor();
  await page.keyboard.press('Enter');
  await button('Place order · ').waitFor();
  await show(page, 'new-order');
}

/** The CMS uses the computer's own fonts, and a server has none for Tamil. This takes a name that the CMS asks for. */
function lendTamilFont(page) {
  const font = fs.readFileSync(createRequire(import.meta.url).resolve(TAMIL_FONT), 'base64');
  return page.addInitScript((base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    document.fonts.add(new FontFace('Segoe UI', bytes, { unicodeRange: 'U+0B80-0BFF' }));
  }, font);
}

async function cms() {
  await inviteEditor(shop);
  const page = await open(1360, 860);
  await lendTamilFont(page);
  await openCms(page, EDITOR);

  const { _id, variants } = await shop.product('tirunelveli-halwa');
  await ok((await shop.shopper()).order([{ sku: variants[0].weights[0].sku, quantity: 3 }]));
  await page.goto(screenOf('product', _id));
  await page.getByRole('list', { name: 'Stock now' }).getByText('47').waitFor();
  // Strapi draws its buttons last, when the browser is idle.
  await page.getByRole('button', { name: 'Save', exact: true }).waitFor();
  await show(page, 'product');

  await page.getByRole('button', { name: '250g – ₹160' }).click();
  await page.getByRole('list', { name: 'Latest stock changes' }).waitFor();
  await page.getByLabel('In stock').fill('80');
  await page.getByLabel('Why it changed').fill('Morning batch');
  await page.getByLabel('Why it changed').evaluate((box) => box.scrollIntoView({ block: 'center' }));
  await show(page, 'stock');
  await save(page);
  await page.getByText('Saved successfully!').first().waitFor();

  await page.goto(screenOf('deal', 'create'));
  await page.getByLabel('Discount (%)').fill('15');
  await addRow(page);
  await pickPack(page, 0, 'halwa 500', 'Tirunelveli Halwa (500g)');
  await page.getByText('Usually ₹300').waitFor();
  await show(page, 'deal');
}

try {
  await storefront();
  await cms();
  await panel();
} finally {
  await browser.close();
  await shop.process.stop();
  await clearUp();
}
