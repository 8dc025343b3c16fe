// What buyers and other visitors do: the requests of the shop's own pages, in their order.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ADDRESS, newPhone } from '../../tests/support/shop/client.js';
import { openBrowser } from './browser.js';
import { COUPON } from './shop.js';

const WAYS_IN = ['guest', 'code', 'guest', 'code', 'signed in'];
const BROWSED = [
  ...['/', '/', '/shop', '/shop?sort=price-asc', '/shop?category=Sweets', '/shop?q=halwa'],
  ...['tirunelveli-halwa', 'festival-gift-box', 'athirasam'].map((slug) => `/fooditem/${slug}`),
];
/** Set aside for benchmarks. They are only named in a header. */
const RANGE = { own: '198.18', mobile: '198.19' };

/** Three in seven are on one of two mobile networks, which each show a single address. */
function addressOf(at) {
  return at % 7 < 3 ? `${RANGE.mobile}.${at % 2}.1` : `${RANGE.own}.${at % 250}.${1 + Math.floor(at / 250)}`;
}

async function signIn({ browser, phone }, { msg91 }, pause) {
  await browser.call('sign-in', 'POST', '/api/send-otp', { phone });
  const { otp } = (await msg91.next(phone)).variables;
  await pause(2);
  const { token, user } = await browser.call('sign-in', 'POST', '/api/verify-otp', { phone, otp });
  browser.token = token;
  return user.uid;
}

/** Someone who will buy. One who is to arrive signed in does that now. */
export async function newBuyer(shop, answers, at) {
  const language = at % 3 === 0 ? 'ta' : 'en';
  const browser = openBrowser({ urls: shop.urls, answers, address: addressOf(at), language });
  const buyer = {
    browser,
    language,
    phone: newPhone(),
    way: WAYS_IN[at % 5],
    typing: 3 + ((at * 37) % 50) / 10,
  };
  if (buyer.way === 'signed in') buyer.userId = await signIn(buyer, shop, () => undefined);
  return buyer;
}

function loadAccount({ browser, userId }, items) {
  return Promise.all([
    browser.call('account', 'POST', '/api/verify-token', { token: browser.token }),
    browser.call('account', 'GET', `/api/wishlist/${userId}`),
    items
      ? browser.call('account', 'POST', '/api/cart/merge', { userId, items })
      : browser.call('account', 'GET', '/api/cart'),
  ]);
}

/** Razorpay tells the shop too, at the same moment as the browser. */
async function pay({ browser, userId }, { razorpay, urls }, order, pause) {
  if (!userId) browser.token = order.link.split('/').at(-1);
  const [{ payment }] = await Promise.all([
    browser.call('payment', 'POST', `/api/orders/${order._id}/pay`, {}),
    browser.call('account', 'GET', `/api/orders/${order._id}`),
  ]);
  await pause(2);
  const made = razorpay.pay(payment.providerOrderId);
  const gateway = openBrowser({ urls, answers: browser.answers, address: `${RANGE.mobile}.255.1` });
  const post = (path, body, headers) => gateway.send('webhook', 'POST', path, { body, headers });
  const signed = { orderId: order._id, ...razorpay.signed(made) };
  const [confirmed] = await Promise.all([
    browser.call('payment', 'POST', '/api/payments/razorpay/confirm', signed),
    razorpay.webhook({ post }, made),
  ]);
  assert.equal(confirmed.order.paymentStatus, 'paid');
}

/** A refusal is a clear answer only if it says why, and a quote then agrees. */
function toldSoldOut(message, quote, where) {
  assert.ok(message);
  assert.equal(quote.items[0].available, 0);
  return `told ${where}`;
}

/** From a link with the coupon to the paid order, with an empty browser cache. Gives how it ended. */
export async function buy(buyer, shop, { slug, sku, total }, pause) {
  const { browser, phone, way } = buyer;
  const files = shop.files[buyer.language];
  const items = [{ sku, quantity: 1 }];
  const quote = (more) => browser.call('quote', 'POST', '/api/quote', { items, couponCode: COUPON, ...more });

  await browser.page('page', `/fooditem/${slug}?coupon=${COUPON}`);
  await browser.files(files.product);
  if (buyer.userId) await loadAccount(buyer);
  await pause(1);
  if (buyer.userId) {
    const line = { userId: buyer.userId, ...items[0] };
    const added = await browser.call('account', 'POST', '/api/cart', line, { mayRefuse: 'OUT_OF_STOCK' });
    if (added.code === 'OUT_OF_STOCK') return toldSoldOut(added.message, await quote(), 'at the cart');
  }
  await browser.files(files.cart);
  await quote();
  if (way === 'code') {
    await browser.files(files.login);
    buyer.userId = await signIn(buyer, shop, pause);
    await loadAccount(buyer, items);
  }
  const { userId } = buyer;
  await browser.files(files.checkout);
  const own = userId ? ['/api/account', '/api/cart'] : [];
  await Promise.all([quote(), ...own.map((path) => browser.call('account', 'GET', path))]);
  const { state, district, postalCode } = ADDRESS;
  const place = { shippingAddress: { state, district, postalCode } };
  await browser.call('quote', 'GET', `/api/pins/${postalCode}`);
  const seen = await quote(place);
  if (seen.items[0].available === 0) return 'told before paying';
  assert.equal(seen.total, total);

  await pause(buyer.typing);
  const wanted = { items, couponCode: COUPON, totalAmount: seen.total, dispatchDate: seen.dispatchDate };
  const { order, message } = await browser.call(
    'order',
    'POST',
    '/api/orders',
    { ...wanted, shippingAddress: { ...ADDRESS, phone }, paymentMethod: 'upi' },
    { headers: { 'Idempotency-Key': randomUUID() }, mayRefuse: 'OUT_OF_STOCK' },
  );
  if (!order) return toldSoldOut(message, await quote(place), 'at the order');
  await browser.files(files.order);
  await pay(buyer, shop, order, pause);
  if (userId) await browser.call('account', 'DELETE', '/api/cart', { userId, skus: [sku] });
  return 'bought';
}

/** One page view of someone who only looks, and has the shop's scripts already. */
export function look({ urls }, answers, at) {
  const address = `${RANGE.own}.${at % 250}.200`;
  const browser = openBrowser({ urls, answers, address, language: at % 4 === 0 ? 'ta' : 'en' });
  return browser.page('browsing', BROWSED[at % BROWSED.length]);
}

export const inSeconds = (seconds) => sleep(seconds * 1000);
