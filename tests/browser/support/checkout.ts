import { ADDRESS, ok } from '../../support/shop/client.js';
import { expect } from './expect';
import { arriveAs } from './sign-in';
import { lineFor } from './test-data';

export async function addToCart(page, slug) {
  await page.goto(`/fooditem/${slug}`);
  await page.getByRole('button', { name: 'Add to Cart' }).click();
  await expect(page.getByText('added to cart')).toBeVisible();
}

export function expectCartCount(page, count) {
  return expect(page.getByRole('link', { name: `Cart, items: ${count}` })).toBeVisible();
}

/** Fills a shopper's cart through the API, and opens checkout as that shopper. */
export async function openCheckout(page, shopper, lines, path = '/checkout') {
  for (const line of lines) await ok(shopper.post('/api/cart', line));
  await arriveAs(page, shopper, path);
}

export async function fillCheckout(page, name = 'Test Shopper') {
  const form = page.getByRole('main');
  await form.getByLabel('Full name').fill(name);
  await form.getByLabel('Address', { exact: true }).fill('12 North Car Street, Town');
  await form.getByLabel('PIN code').fill('627 006');
  await expect(form.getByLabel('District')).toHaveValue('Tirunelveli');
  await form.getByLabel('UPI ID').fill('test@bank');
}

export function placeOrder(page, total) {
  return page.getByRole('button', { name: `Place Order · ${total}`, exact: true }).click();
}

/** A new shopper, with two packs in the cart and a saved address, chooses a way to pay. */
export async function choosePayment(page, shop, method) {
  const [shopper, main] = [await shop.shopper(), page.getByRole('main')];
  await ok(shopper.post('/api/account/addresses', { address: { ...ADDRESS, phone: shopper.phone } }));
  page.on('dialog', (dialog) => dialog.accept());
  await openCheckout(page, shopper, [await lineFor(shop, 'seedai', 2)]);
  await main.getByRole('radio', { name: method, exact: true }).check();
  return {
    main,
    shopper,
    place: () => main.getByRole('button', { name: 'Place Order · ₹200' }).click(),
    inCart: async () => (await ok(shopper.get('/api/cart'))).length,
    order: async () => (await ok(shopper.get('/api/orders'))).orders[0],
  };
}
