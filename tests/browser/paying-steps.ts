import { ok } from '../support/client.js';
import { arriveAs } from './fixtures';

/** A new shopper, with two packs in the cart and a saved address, chooses a way to pay. */
export async function checkOut(page, shop, method) {
  const [shopper, main] = [await shop.shopper(), page.getByRole('main')];
  const address = {
    name: 'Test Shopper',
    phone: shopper.phone,
    street: '12 North Car Street',
    district: 'Tirunelveli',
    state: 'Tamil Nadu',
    postalCode: '627006',
  };
  await ok(shopper.post('/api/account/addresses', { address }));
  await ok(shopper.post('/api/cart', { sku: (await shop.pack('seedai')).sku, quantity: 2 }));
  page.on('dialog', (dialog) => dialog.accept());
  await arriveAs(page, shopper, '/checkout');
  await main.getByRole('radio', { name: method, exact: true }).check();
  return {
    main,
    place: () => main.getByRole('button', { name: 'Place Order · ₹200' }).click(),
    inCart: async () => (await ok(shopper.get('/api/cart'))).length,
    order: async () => (await ok(shopper.get('/api/orders'))).orders[0],
  };
}
