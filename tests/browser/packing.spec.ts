import fs from 'node:fs';
import readExcelFile from 'read-excel-file/node';
import { getDocumentProxy } from 'unpdf';
import { ADDRESS, ok } from '../support/client.js';
import { openShop } from '../support/shop.js';
import { ADMIN } from '../support/stage.js';
import { arriveAs, test as base, expect, inspect } from './fixtures';

/** These tests count every order, so each has a shop of its own. */
const test = base.extend({
  ownShop: async ({ database }, provide) => {
    const shop = await openShop(database);
    await ok(
      (await shop.admin()).put('/api/settings', {
        cashOnDelivery: true,
        address: '1 Temple Road, Tirunelveli 627001',
      }),
    );
    await provide(shop);
    await shop.process.stop();
  },
  baseURL: ({ ownShop }, provide) => provide(ownShop.url),
});

const NAMES = ['கோமதி', 'Kavin Raj', '<img src=x onerror=alert(1)>', 'Meenakshi Sundaram'];

/** Each order has half a kilo of halwa, and every other one some seedai too. */
async function placeOrders(shop, count, more = {}) {
  const [halwa, seedai] = [await shop.stock('tirunelveli-halwa', 500), await shop.stock('seedai', 500)];
  const shopper = await shop.shopper();
  const orders = [];
  for (let at = 0; at < count; at++) {
    const items = [{ sku: halwa.sku, quantity: 2 }, ...(at % 2 ? [{ sku: seedai.sku, quantity: 1 }] : [])];
    const shippingAddress = { ...ADDRESS, name: NAMES[at % NAMES.length] };
    orders.push((await ok(shopper.order(items, { shippingAddress, ...more }))).order);
  }
  return { shopper, orders };
}

async function downloadBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return fs.readFileSync(await download.path());
}

const pagesIn = async (file) => (await getDocumentProxy(new Uint8Array(file))).numPages;

test('one person takes 60 paid orders to shipped, with invoices and labels, in a handful of actions', async ({
  page,
  ownShop: shop,
}) => {
  const { shopper, orders } = await placeOrders(shop, 60);
  await page.clock.install();
  await arriveAs(page, await shop.signIn(ADMIN), '/adminorders');
  const bar = page.getByRole('region', { name: 'Selected orders' });
  const dialog = page.getByRole('dialog');
  const step = (name) => bar.getByRole('button', { name });

  await page.getByRole('link', { name: 'To pack 60' }).click();
  await page.getByRole('button', { name: 'Select all 60' }).click();

  // An order that arrives now pushes the last row off the page, but takes neither the selection nor what is typed there.
  const last = page.getByRole('button', { name: orders[40].orderNumber });
  await last.click();
  await page.getByLabel('Internal note').fill('Ring before');
  const [late] = (await placeOrders(shop, 1)).orders;
  await page.clock.fastForward(15_000);
  await expect(page.getByRole('checkbox', { name: late.orderNumber })).not.toBeChecked();
  await expect(page.getByLabel('Internal note')).toHaveValue('Ring before');
  await expect(bar).toContainText('60 selected');
  await last.click();

  await step('Preparation').click();
  await expect(dialog.getByRole('row', { name: /Tirunelveli Halwa/ })).toContainText('120 × 250g30 kg');
  await inspect(page, 'panel-preparation');
  await page.keyboard.press('Escape');

  await page.route('**/api/fulfilment/labels', (route) => route.abort(), { times: 1 });
  await step('Labels').click();
  await expect(dialog.getByRole('alert')).toContainText('That did not work.');
  expect(await pagesIn(await downloadBy(page, dialog.getByRole('button', { name: 'Try again' })))).toBe(120);
  await expect(bar).toContainText('Labels and slips for 60 orders are downloaded');
  await expect(page.getByRole('link', { name: 'To print 1', exact: true })).toBeVisible();
  await inspect(page, 'panel-selection');

  expect(await pagesIn(await downloadBy(page, step('Invoices')))).toBe(60);
  const [{ data: booked }] = await readExcelFile(await downloadBy(page, step('Booking sheet')));

  await step('Tracking').click();
  const rows = booked.slice(1).map(([number], at) => `${number}\t${5550001000 + at}`);
  await dialog
    .getByLabel('Order numbers and')
    .fill(['Order\tAWB', ...rows, `${late.orderNumber}\t5.55E+09`].join('\n'));
  await dialog.getByLabel('Courier').selectOption('Delhivery');
  await expect(dialog.getByText('The spreadsheet has cut this number short.')).toBeVisible();
  await inspect(page, 'panel-tracking');
  await dialog.getByRole('button', { name: 'Ship 60 orders' }).click();
  await expect(dialog.getByText('60 orders shipped, with tracking.')).toBeVisible();
  await inspect(page, 'panel-report');
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('link', { name: 'Shipped 60' })).toBeVisible();
  await expect(bar).toBeHidden();

  await arriveAs(page, shopper, `/order-confirmation/${orders[0]._id}`);
  await expect(page.getByRole('link', { name: 'Track the parcel' })).toHaveAttribute(
    'href',
    'https://www.delhivery.com/track/package/5550001000',
  );
});

test('the admin filters orders, corrects one, prints it again, and is asked before cancelling many', async ({
  page,
  ownShop: shop,
}) => {
  const { shopper, orders } = await placeOrders(shop, 11);
  await placeOrders(shop, 1, { paymentMethod: 'cod' });
  const admin = await shop.signIn(ADMIN);
  const [one, other] = orders.slice(-2);
  await ok(admin.post('/api/fulfilment/printed', { orders: [{ id: one._id }, { id: other._id }] }));
  const dialog = page.getByRole('dialog');
  const step = (name) => page.getByRole('region', { name: 'Selected orders' }).getByRole('button', { name });

  await page.route('**/api/orders?*', (route) => route.abort());
  await arriveAs(page, admin, '/adminorders?date=today&status=lost');
  await expect(page.getByText('Failed to fetch orders')).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await page.getByLabel('Orders per page').selectOption('10');
  await expect(page.getByText('Page 1 of 2')).toBeVisible();
  await inspect(page, 'panel-list');
  await page.getByRole('link', { name: 'Processing 2' }).click();
  await expect(page).toHaveURL('/adminorders?date=today&status=processing&limit=10');

  await page.getByRole('button', { name: one.orderNumber }).click();
  await expect(page.getByRole('link', { name: 'WhatsApp the buyer' })).toHaveAttribute(
    'href',
    new RegExp(`^https://wa.me/91${shopper.phone}\\?text=.*${one.orderNumber}`),
  );
  await page.getByLabel('Internal note').fill('Gift wrap');
  await page.getByRole('button', { name: 'Save note' }).click();
  await page.getByRole('button', { name: 'Correct address' }).click();
  await page.getByLabel('District').selectOption('Madurai');
  await inspect(page, 'panel-address');
  await page.getByRole('button', { name: 'Save address' }).click();
  await expect(page.getByRole('row', { name: /Madurai.*Gift wrap.*Label outdated/ })).toBeVisible();

  await page.getByLabel('Select this page').check();
  expect(await pagesIn(await downloadBy(page, step('Labels')))).toBe(2);
  await expect(dialog.getByRole('listitem')).toHaveText(new RegExp(`already printed.*${other.orderNumber}`));
  await downloadBy(page, dialog.getByRole('button', { name: 'Print 1 order again' }));
  await expect(dialog).toBeHidden();

  await step('Status').click();
  await dialog.getByLabel('Mark 2 orders as').selectOption('Cancelled');
  await expect(dialog.getByRole('button', { name: 'Mark 0 orders' })).toBeDisabled();
  await dialog.getByLabel('Yes, cancel 2 orders').check();
  await inspect(page, 'panel-status');
  await ok(admin.patch(`/api/orders/${other._id}/status`, { status: 'shipped' }));
  await dialog.getByRole('button', { name: 'Mark 2 orders as Cancelled' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('Failed to update order status: 1 order');
  await expect(dialog.getByRole('listitem')).toHaveText(new RegExp(`now shipped.*${other.orderNumber}`));

  await page.goto('/adminorders?toDo=refund');
  await page.getByRole('button', { name: one.orderNumber }).click();
  page.once('dialog', (question) => question.accept());
  await page.getByRole('button', { name: 'Keep the remaining' }).click();
  await expect(page.getByText('No orders found')).toBeVisible();
});
