import { afterAll, beforeAll, expect, test } from 'vitest';
import { ok } from '../support/client.js';
import { openShop } from '../support/shop.js';

let shop;
beforeAll(async () => void (shop = await openShop('sqlite')));
afterAll(() => shop.process.stop());

const visible = (html) => html.replace(/<script.*?<\/script>/gs, '');

test.each([
  ['/', 'Trending Products', 'Foods and crafts of southern Tamil Nadu'],
  ['/home', 'Kai Murukku', 'Foods and crafts of southern Tamil Nadu'],
  ['/shop?category=Spices&page=junk&sort=junk', 'Bodi Green Cardamom', 'Spices'],
  ['/shop?page=2', 'Pathamadai Mat', 'Shop All'],
  ['/fooditem/tirunelveli-halwa', '₹580', 'Tirunelveli Halwa'],
])('%s arrives with its content and title already in the HTML', async (path, content, title) => {
  const { status, text } = await shop.page(path);
  expect(status).toBe(200);
  expect(visible(text)).toContain(content);
  expect(text.split('</head>')[0]).toContain(`<title>${title} · Porunai</title>`);
});

test.each(['/nowhere', '/fooditem/no-such-sweet', '/fooditem/%E0%A4', '/%', '//shop'])(
  '%s is a real 404',
  async (path) => {
    const { status, text } = await shop.page(path);
    expect([status, visible(text).includes('Page not found')]).toEqual([404, true]);
  },
);

test('a page is the same for everybody', async () => {
  const shopper = await shop.shopper();
  const { order } = await ok(shopper.order([{ sku: (await shop.pack('seedai')).sku, quantity: 1 }]));
  for (const path of ['/orders', `/order-confirmation/${order._id}`, '/adminorders']) {
    const { status, text } = await shopper.get(path, { Accept: 'text/html' });
    expect(status).toBe(200);
    for (const personal of [shopper.phone, order.name, order.orderNumber])
      expect(text).not.toContain(personal);
  }
});

test('/orders is a page to a browser and a call to a program', async () => {
  const [page, call] = [await shop.page('/orders'), await shop.get('/orders')];
  expect([page.status, page.headers.get('Content-Type'), call.status]).toEqual([
    200,
    'text/html; charset=utf-8',
    401,
  ]);
  for (const { headers } of [page, call]) expect(headers.get('Vary').split(', ')).toContain('Accept');
  expect((await shop.page('/categories')).body).toHaveLength(8);
});

test('an unchanged page is not sent twice, and a sale changes it', async () => {
  const ask = (etag) =>
    shop.get('/fooditem/thattai', { 'If-None-Match': etag, 'Cache-Control': 'max-age=0' });
  const etag = (await shop.page('/fooditem/thattai')).headers.get('ETag');
  expect((await ask(etag)).status).toBe(304);
  await ok((await shop.shopper()).order([{ sku: (await shop.pack('thattai')).sku, quantity: 3 }]));
  expect((await ask(etag)).text).toContain('Available: 47 units');
});

test('pages and their files come compressed as the browser asks, and the files may be kept for good', async () => {
  const { text } = await shop.page('/shop');
  const files = [...text.matchAll(/"(\/assets\/[^"]+\.(?:js|css))"/g)].map(([, file]) => file);
  expect(files.some((file) => file.includes('shop-page'))).toBe(true);
  for (const path of ['/shop', ...files]) {
    const plain = await shop.get(path, { 'Accept-Encoding': 'identity' });
    expect(plain.headers.get('Cache-Control')).toMatch(path === '/shop' ? 'no-cache' : /immutable/);
    for (const encoding of ['br', 'gzip']) {
      const packed = await shop.get(path, { 'Accept-Encoding': encoding });
      expect([packed.headers.get('Content-Encoding'), packed.text], path).toEqual([encoding, plain.text]);
    }
  }
});

test('the shop’s pages bring none of the panel', async () => {
  const { text } = await shop.page('/');
  const scripts = await Promise.all(
    [...text.matchAll(/"(\/assets\/[^"]+\.js)"/g)].map(([, file]) => shop.get(file)),
  );
  const code = scripts.map((script) => script.text).join('');
  expect([code.includes('Trending Products'), code.includes('Failed to update order status')]).toEqual([
    true,
    false,
  ]);
});
