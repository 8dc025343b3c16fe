// The part of a stored shop that has coupons, batches, boxes, parcels, staff, reviews and pages of its own.
import { randomUUID } from 'node:crypto';
import { formOf, photo } from '../support/files/pictures.js';
import { ADDRESS, ok } from '../support/shop/client.js';
import { addPack } from '../support/steps/boxes.js';
import { addStaff } from '../support/steps/staff.js';

const once = () => ({ 'Idempotency-Key': randomUUID() });

async function makeItsOwn(admin, productIds) {
  const logo = await photo({ width: 300 });
  await ok(admin.put('/api/brand', formOf({ logo, tagline: 'Sweets by post', primaryColor: '#7a1f1f' })));
  await ok(admin.post('/api/pages', { title: 'Our story', slug: 'story', body: 'Since **1952**.' }));
  await ok(admin.post('/api/collections', { name: 'Pongal', slug: 'pongal', productIds }));
  await ok(admin.post('/api/redirects', { from: '/old-story', to: '/pages/story' }));
}

/** Halwa in two batches, a box of it, and a sweet that has run out. */
async function fillShelves(shop, today) {
  const admin = await shop.admin();
  const halwa = await addPack(shop, 'Halwa', { sku: 'HAL-250', quantity: 0 }, { shelfLifeDays: 30 });
  for (const [code, change] of Object.entries({ H1: 3, H2: 30 }))
    await ok(admin.post('/api/stock/HAL-250', { change, reason: 'Made', batch: { code, madeOn: today } }));
  const contents = [{ sku: halwa.sku, quantity: 2 }];
  const box = await addPack(shop, 'Festival Box', { sku: 'BOX-1', price: 240, contents });
  const { sku } = await addPack(shop, 'Laddu', { sku: 'LAD-250', quantity: 0 });
  await ok(shop.post('/api/stock-alerts', { sku, email: 'waiting@example.com' }));
  return [halwa, box];
}

/** An order with a coupon that takes from both batches, is delivered, has a pack refunded, and is reviewed. */
async function sellOnline(shop, halwa) {
  const [admin, buyer] = [await shop.admin(), await shop.shopper('9000000066')];
  await ok(admin.post('/api/coupons', { code: 'PONGAL', percent: 10, maxUses: 5 }));
  const { order } = await ok(buyer.order([{ sku: halwa.sku, quantity: 4 }], { couponCode: 'PONGAL' }));
  const path = `/api/orders/${order._id}`;
  for (const status of ['shipped', 'delivered']) await ok(admin.patch(`${path}/status`, { status }));
  await ok(admin.post(`${path}/refunds`, { lines: [{ sku: halwa.sku, quantity: 1 }] }, once()));
  const review = { orderId: order._id, productId: halwa.productId, rating: 5, comment: 'அருமை' };
  await ok(buyer.post('/api/reviews', review));
  return order._id;
}

async function enter(admin, fields) {
  const buyer = { name: 'Meena', phone: '9000000077' };
  return (await ok(admin.post('/api/admin/orders', { buyer, channel: 'phone', ...fields }))).order._id;
}

/** An order with a discount and an advance, which is changed, paid up and sent in part. */
async function sellInParts(admin, { sku }) {
  const discount = { amount: 25, reason: 'Regular' };
  const id = await enter(admin, { items: [{ sku, quantity: 2 }], shippingAddress: ADDRESS, discount });
  const act = (end, body) => ok(admin.post(`/api/orders/${id}/${end}`, body, once()));
  await act('payment/record', { method: 'cash', amount: 100 });
  await act('changes', { items: [{ sku, quantity: 3 }], reason: 'One more' });
  await act('payment/record', { method: 'bank' });
  await act('parcels', { lines: [{ sku, quantity: 1 }], trackingNumber: 'EH000000014IN' });
  return id;
}

function sellToMany(admin, { sku }) {
  const recipients = ['Anbu', 'Selvi'].map((name, at) => ({
    shippingAddress: { ...ADDRESS, name, phone: `900000008${at}` },
    items: [{ sku, quantity: 1 }],
    giftNote: `For ${name}`,
  }));
  return enter(admin, { recipients, paymentMethod: 'bank' });
}

async function sellAtCounter(shop, { sku, price }) {
  const sale = { items: [{ sku, quantity: 1 }], totalAmount: price, method: 'cash' };
  return (await ok((await addStaff(shop, 'counter')).post('/api/counter/sales', sale))).order._id;
}

/** Gives the calls whose answers show all this, by who asks. */
export async function tradeAsSweetShop(shop, today) {
  const admin = await shop.admin();
  const [halwa, box] = await fillShelves(shop, today);
  await makeItsOwn(admin, [halwa.productId, box.productId]);
  const orders = [
    await sellOnline(shop, halwa),
    await sellInParts(admin, halwa),
    await sellToMany(admin, box),
    await sellAtCounter(shop, halwa),
  ];
  return {
    guest: ['brand', 'search?collection=pongal', `products/${box.slug}`, `products/${halwa.slug}/reviews`],
    admin: [
      ...['coupons', 'redirects', 'stock/HAL-250', 'admin/batches/H1/orders'],
      ...['admin/staff', 'admin/customers', 'admin/stock-alerts'],
      ...orders.map((id) => `orders/${id}`),
    ],
  };
}
