// Makes the manual's pictures from a real demo shop: `npm run screenshots`.
import path from 'node:path';
import { chromium } from 'playwright';
import sharp from 'sharp';
import { addRow, openCms, pickPack, save, screenOf } from '../tests/support/steps/cms-browser.js';
import { ADDRESS, newPhone, ok } from '../tests/support/shop/client.js';
import { EDITOR, inviteEditor } from '../tests/support/steps/cms-api.js';
import { openShop } from '../tests/support/shop/shop.js';
import setStage, { ADMIN, stage } from '../tests/support/runner/stage.js';

const clearUp = await setStage();
const shop = await openShop('sqlite');
const browser = await chromium.launch({ executablePath: stage().chromium });
const open = (width, height) => browser.newPage({ baseURL: shop.url, viewport: { width, height } });

async function capture(page) {
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => document.fonts.ready);
  return page.screenshot({ animations: 'disabled' });
}

function keep(picture, name) {
  return picture.webp({ quality: 80 }).toFile(path.join(import.meta.dirname, 'pictures', `${name}.webp`));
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
  for (const [name, slug, quantity, district, postalCode, entry] of day) {
    const items = [{ sku: (await shop.pack(slug)).sku, quantity }];
    const shippingAddress = { ...ADDRESS, name, district, postalCode };
    const buyer = { name, phone: newPhone() };
    await ok(
      entry
        ? admin.post('/api/admin/orders', { items, shippingAddress, buyer, paymentMethod: 'bank', ...entry })
        : (await shop.shopper()).order(items, { shippingAddress }),
    );
  }
  const page = await open(1360, 860);
  await page.goto('/admin');
  await page.getByLabel('Email', { exact: true }).fill(ADMIN.email);
  await page.getByLabel('Password', { exact: true }).fill(ADMIN.password);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'New order' }).waitFor();
  await page.goto('/adminorders');
  await page.getByText('Selvi').first().waitFor();
  await keep(sharp(await capture(page)), 'panel');
}

async function cms() {
  await inviteEditor(shop);
  const page = await open(1360, 860);
  const show = async (name) => keep(sharp(await capture(page)), name);
  await openCms(page, EDITOR);
  await page.goto(screenOf('product'));
  await page.getByText('Athirasam').waitFor();
  await show('products');

  const { _id, variants } = await shop.product('tirunelveli-halwa');
  await ok((await shop.shopper()).order([{ sku: variants[0].weights[0].sku, quantity: 3 }]));
  await page.goto(screenOf('product', _id));
  await page.getByRole('list', { name: 'Stock now' }).getByText('47').waitFor();
  // Strapi draws its buttons last, when the browser is idle.
  await page.getByRole('button', { name: 'Save', exact: true }).waitFor();
  await show('product');

  await page.getByRole('button', { name: '250g – ₹160' }).click();
  await page.getByRole('list', { name: 'Latest stock changes' }).waitFor();
  await page.getByLabel('In stock').fill('80');
  await page.getByLabel('Why it changed').fill('Morning batch');
  await page.getByLabel('Why it changed').evaluate((box) => box.scrollIntoView({ block: 'center' }));
  await show('stock');
  await save(page);
  await page.getByText('Saved successfully!').first().waitFor();

  await page.goto(screenOf('deal', 'create'));
  await page.getByLabel('Discount (%)').fill('15');
  await addRow(page);
  await pickPack(page, 0, 'halwa 500', 'Tirunelveli Halwa (500g)');
  await page.getByText('Usually ₹300').waitFor();
  await show('deal');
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
