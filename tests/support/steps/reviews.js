import { ADDRESS, newPhone, ok } from '../shop/client.js';

async function linesFor(shop, slugs) {
  return Promise.all(slugs.map(async (slug) => ({ sku: (await shop.pack(slug)).sku, quantity: 1 })));
}

async function withSteps(shop, order, buyer, isDelivered) {
  const admin = shop.as((await shop.admin()).token);
  const path = `/api/orders/${order._id}`;
  const set = (status) => ok(admin.patch(`${path}/status`, { status }));
  if (isDelivered) await set('delivered');
  const body = (more) => ({ orderId: order._id, productId: order.items[0].productId, rating: 5, ...more });
  return { order, buyer, path, set, body, review: (more) => buyer.post('/api/reviews', body(more)) };
}

/** A paid order from the web. `review` is its buyer's, of its first product unless it names another. */
export async function deliveredOrder(shop, { slugs = ['seedai'], buyer, isDelivered = true, ...more } = {}) {
  buyer ??= await shop.shopper();
  const { order } = await ok(buyer.order(await linesFor(shop, slugs), more));
  return withSteps(shop, order, buyer, isDelivered);
}

/** The same for one that the admin took by phone, whose buyer has only its private link. */
export async function deliveredPhoneOrder(shop, { slugs = ['seedai'], isDelivered = true, ...person } = {}) {
  const buyer = { name: 'Gomathi', phone: newPhone(), ...person };
  const items = await linesFor(shop, slugs);
  const entered = { channel: 'phone', buyer, items, shippingAddress: ADDRESS, paymentMethod: 'cash' };
  const { order, link } = await ok(shop.as((await shop.admin()).token).post('/api/admin/orders', entered));
  const holder = { ...shop.as(link.split('/').at(-1)), phone: buyer.phone };
  return { ...(await withSteps(shop, order, holder, isDelivered)), link };
}

/** Reviews of four stars, whose words count from 0. The shop must have an order, and sees them at the product's next review. */
export async function storeReviews(shop, slug, count) {
  const { _id } = await shop.product(slug);
  const rows = Array.from(
    { length: count },
    (_, at) => `('r${at}', '${_id}', 'Earlier', 'o${at}', '', 4, '${at}')`,
  );
  await shop.sql(`insert into reviews (id, product_id, product_name, order_id, name, rating, comment, has_photo, is_hidden, created_at)
    select earlier.*, false, false, (select max(created_at) from orders) from (values ${rows.join()}) as earlier`);
}
