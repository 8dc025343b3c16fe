import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { onDefaultDatabase } from '../../support/suite.js';

const visible = (html) => html.replace(/<script.*?<\/script>/gs, '');
/** React Router says so of an address with a broken escape. */
const UNDECODABLE = /^The URL path .* could not be decoded/;

onDefaultDatabase('the shop’s pages', { mayLog: UNDECODABLE }, (shop) => {
  test.each([
    ['/', 'Trending Products', 'Foods and crafts of southern Tamil Nadu'],
    ['/home', 'Kai Murukku', 'Foods and crafts of southern Tamil Nadu'],
    ['/shop?category=Spices&page=junk&sort=junk', 'Bodi Green Cardamom', 'Spices'],
    ['/shop?page=2', 'Pathamadai Mat', 'Shop All'],
    ['/fooditem/tirunelveli-halwa', '₹580', 'Tirunelveli Halwa'],
    ['/faqs', 'How long does delivery take?', 'Frequently Asked Questions'],
    ['/privacy-policy', 'We do not sell your data.', 'Privacy Policy'],
    ['/terms-and-conditions', 'Indian law applies.', 'Terms and Conditions'],
    ['/Shipping-Policy/', 'The rest of India: ₹80', 'Shipping Policy'],
    ['/refund-policy', 'Food cannot be returned.', 'Refund Policy'],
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

  const tagIn = (html, name) =>
    new RegExp(`<(?:meta|link) (?:name|property|rel)="${name}" (?:content|href)="([^"]*)"`)
      .exec(html.split('</head>')[0])?.[1]
      .replaceAll('&amp;', '&');
  const factsIn = (html) =>
    [...html.matchAll(/<script type="application\/ld\+json">(.*?)<\/script>/gs)].map(([, json]) =>
      JSON.parse(json),
    );

  test.each([
    ['/home?utm_source=whatsapp', '/'],
    ['/shop?sort=newest&category=Palm+Products', '/shop?category=Palm+Products'],
    ['/shop?category=No+such+thing&q=x', '/shop'],
    ['/shop?page=2', '/shop?page=2'],
    ['/fooditem/seedai?pack=x', '/fooditem/seedai'],
    ['/refund-policy', '/refund-policy'],
  ])(
    'a public page has a description, and one address for search engines and chats: %s',
    async (path, canonical) => {
      const { text } = await shop.page(path);
      expect([tagIn(text, 'canonical'), tagIn(text, 'og:url')]).toEqual([
        shop.url + canonical,
        shop.url + canonical,
      ]);
      for (const name of ['description', 'og:description', 'og:title'])
        expect(tagIn(text, name)).toMatch(/\w{4}/);
    },
  );

  test('a shared product shows its price, and a small JPEG of its picture', async () => {
    const { sku } = await shop.pack('tirunelveli-halwa', 1);
    const { text } = await shop.page(`/fooditem/tirunelveli-halwa?pack=${sku}`);
    expect(tagIn(text, 'og:title')).toBe('Tirunelveli Halwa: ₹300 for 500g');
    for (const html of [text, (await shop.page('/')).text]) {
      const response = await fetch(tagIn(html, 'og:image'));
      const bytes = Buffer.from(await response.arrayBuffer());
      expect(response.headers.get('Content-Type')).toBe('image/jpeg');
      expect(await sharp(bytes).metadata()).toMatchObject({ format: 'jpeg', width: 800 });
      expect(bytes.length).toBeLessThan(300_000);
    }
    for (const path of ['/share/nothing.jpg', '/share/..%2Fshop.jpg'])
      expect((await shop.get(path)).status).toBe(404);
  });

  test('a product tells search engines its offers as they are now, and no rating', async () => {
    const soldOut = await shop.stock('karupatti-mittai', 0, 1);
    const { text } = await shop.page('/fooditem/karupatti-mittai');
    const [product, trail] = factsIn(text);
    expect(product).toMatchObject({
      '@context': 'https://schema.org',
      '@type': 'Product',
      name: 'Karupatti Mittai',
      image: [expect.stringContaining(`${shop.url}/uploads/`)],
      offers: [
        { '@type': 'Offer', price: 104, priceCurrency: 'INR', availability: 'https://schema.org/InStock' },
        { sku: soldOut.sku, price: soldOut.price, availability: 'https://schema.org/OutOfStock' },
      ],
    });
    expect(JSON.stringify(product)).not.toMatch(/rating|review/i);
    expect(trail.itemListElement.map(({ name }) => name)).toEqual(['Shop All', 'Sweets', 'Karupatti Mittai']);
  });

  test('the sitemap lists every public page under its canonical address, and follows the catalogue', async () => {
    const listed = async () =>
      [...(await shop.get('/sitemap.xml')).text.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
    const addresses = await listed();
    expect(addresses).toHaveLength(2 * (7 + 8 + 10 + 44));
    for (const address of addresses)
      expect(tagIn((await shop.page(address.slice(shop.url.length))).text, 'canonical')).toBe(address);

    await ok((await shop.admin()).delete(`/api/products/${(await shop.product('kadambur-poli'))._id}`));
    expect(await listed()).toEqual(addresses.filter((address) => !address.endsWith('/kadambur-poli')));

    const robots = await shop.get('/robots.txt');
    expect(robots.headers.get('Content-Type')).toContain('text/plain');
    expect(robots.text).toContain(`Sitemap: ${shop.url}/sitemap.xml`);
    const closed = [...robots.text.matchAll(/Disallow: (.*)/g)].map(([, path]) => shop.url + path);
    expect(closed).toContain(`${shop.url}/checkout`);
    expect(addresses.filter((address) => closed.some((start) => address.startsWith(start)))).toEqual([]);
  });

  test('a product at exactly ₹200 is not under ₹200, and one at exactly ₹500 is not over ₹500', async () => {
    const cms = await signInToCms(shop);
    const isListed = async (range) =>
      visible((await shop.page(`/shop?q=visiri&price=${range}`)).text).includes('Olai');
    for (const [price, ranges] of [
      [200, [false, true, false, false]],
      [500, [false, false, true, false]],
    ]) {
      await ok(cms.editPacks('panai-olai-visiri', ([first]) => [{ ...first, price }]));
      expect(await Promise.all(['0-200', '200-300', '300-500', '500-'].map(isListed))).toEqual(ranges);
    }
  });

  test('a category with nothing on sale keeps its place on the home page, and says so', async () => {
    const isSaid = async () =>
      /<h2>Dry Fruits<\/h2>.*?No Products Available/.test((await shop.page('/')).text);
    expect(await isSaid()).toBe(false);
    for (const { _id } of (await ok(shop.get('/api/search?category=Dry Fruits'))).products)
      await ok((await shop.admin()).delete(`/api/products/${_id}`));
    expect(await isSaid()).toBe(true);
  });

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
    expect(text, 'its styles are inside it').toMatch(/<style>[^<]*--brand:/);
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
});
