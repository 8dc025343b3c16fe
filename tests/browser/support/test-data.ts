// What a test sets up through the API.
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { photo, productForm } from '../../support/files/pictures.js';

export async function changeSettings(shop, settings) {
  return ok((await shop.admin()).put('/api/settings', settings));
}

/** Sets both clocks. Choose a past time: a later one would end the admin's session. */
export async function setClocks(page, shop, time) {
  await shop.process.setClock(time);
  await page.clock.setSystemTime(time);
}

/** A product of the test's own, to edit or delete. It has one pack: 500 g for ₹100, unless `pack` says otherwise. */
export async function addProduct(shop, name, pack, more) {
  const variants = [{ weights: [{ value: 500, unit: 'g', price: 100, ...pack }] }];
  const form = await productForm({ name, variants, images: await photo({ width: 300 }), ...more });
  return ok((await shop.admin()).post('/api/products', form));
}

export async function lineFor(shop, slug, quantity = 1) {
  return { sku: (await shop.pack(slug)).sku, quantity };
}

/** An order that the admin took by phone, for two packs of seedai. `act` makes the admin's calls on it. */
export async function addManualOrder(shop, more) {
  const admin = await shop.admin();
  const { order, link } = await ok(
    admin.post('/api/admin/orders', {
      channel: 'phone',
      buyer: { name: 'Test Shopper', phone: newPhone() },
      items: [await lineFor(shop, 'seedai', 2)],
      shippingAddress: ADDRESS,
      ...more,
    }),
  );
  const act = (method, end, body) => ok(admin.send(method, `/api/orders/${order._id}${end}`, body));
  return { order, link, act };
}

const NAMES = ['கோமதி', 'Kavin Raj', '<img src=x onerror=alert(1)>', 'Meenakshi Sundaram'];

/** Each order has half a kilo of halwa, and every other one some seedai too. */
export async function addOrders(shop, count, more = {}) {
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
