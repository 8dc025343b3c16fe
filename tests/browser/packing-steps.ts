import fs from 'node:fs';
import { getDocumentProxy } from 'unpdf';
import { ADDRESS, ok } from '../support/client.js';
import { openShop } from '../support/shop.js';
import { test as base } from './fixtures';

/** These tests count every order, so each has a shop of its own. */
export const test = base.extend({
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
export async function placeOrders(shop, count, more = {}) {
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

export async function downloadBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return fs.readFileSync(await download.path());
}

export const pagesIn = async (file) => (await getDocumentProxy(new Uint8Array(file))).numPages;
