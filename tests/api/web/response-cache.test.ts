import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import zlib from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { configure } from '../../support/shop/shop.js';
import { onDefaultDatabase } from '../../support/suite.js';

// An answer is made for the first request. Later ones get it from the first middleware, which does no routing.

onDefaultDatabase('cached answers', (shop) => {
  beforeAll(() => configure(shop, { PUBLIC_URL: 'https://shop.example.com' }));

  /** As it is on the wire: fetch would add headers of its own, and unpack the body. */
  async function ask(path, headers = {}, method = 'GET') {
    const response = await new Promise((resolve, reject) =>
      http
        .request(shop.url + path, { method, headers }, resolve)
        .on('error', reject)
        .end(),
    );
    const { date, 'x-request-id': id, ...sent } = response.headers;
    expect([Date.parse(date) > 0, id]).toEqual([true, expect.stringMatching(/^[\da-f-]{36}$/)]);
    const body = (await buffer(response)).toString('latin1');
    return { id, answer: { status: response.statusCode, headers: sent, body } };
  }

  /** The one answer that a request gets, however often it is sent. */
  async function always(...request) {
    const asked = [];
    while (asked.length < 4) asked.push(await ask(...request));
    for (const { answer } of asked) expect(answer, JSON.stringify(request)).toEqual(asked[0].answer);
    expect(new Set(asked.map(({ id }) => id)).size).toBe(4);
    return asked[0].answer;
  }

  test.each([
    '/api/search',
    '/api/search?lang=ta',
    '/api/products/seedai',
    '/shop',
    '/ta/faqs',
    '/sitemap.xml',
  ])(
    '%s has the same headers and bytes when it is fresh and when it is cached, in each encoding',
    async (path) => {
      const plain = await always(path);
      expect(plain.headers).toMatchObject({
        'strict-transport-security': 'max-age=31536000',
        'x-content-type-options': 'nosniff',
        'cache-control': 'no-cache',
        vary: 'Accept-Encoding',
      });
      expect('content-security-policy' in plain.headers).toBe(plain.headers['content-type'].includes('html'));
      for (const [accepted, unpack] of [
        ['gzip, deflate, br', zlib.brotliDecompressSync],
        ['br;q=0, gzip', zlib.gunzipSync],
        ['identity', (bytes) => bytes],
      ]) {
        const { body } = await always(path, { 'Accept-Encoding': accepted });
        expect(unpack(Buffer.from(body, 'latin1')).toString('latin1')).toBe(plain.body);
      }
      expect(await always(path, {}, 'HEAD')).toEqual({ ...plain, body: '' });

      const known = { 'If-None-Match': plain.headers.etag };
      expect(await always(path, known)).toMatchObject({ status: 304, body: '' });
      expect(await always(path, { ...known, 'Cache-Control': 'no-cache' })).toEqual(plain);
      expect(await always(path, { 'If-None-Match': 'W/"older"' })).toEqual(plain);
      expect(await always(path)).toEqual(plain);
    },
  );

  test('a path that is both a page and a call stays both, and another method is not taken for a GET', async () => {
    for (let turn = 0; turn < 2; turn++) {
      const page = await always('/about-us', { Accept: 'text/html' });
      const call = await always('/about-us', { Accept: '*/*' });
      expect(page.headers['content-type']).toMatch('html');
      expect(call.headers['content-type']).toMatch('json');
      for (const { headers } of [page, call]) expect(headers.vary).toBe('Accept, Accept-Encoding');
    }
    await always('/api/products/seedai');
    expect((await always('/api/products/seedai', {}, 'DELETE')).status).toBe(401);
  });

  test('a phone that loses its signal during an answer leaves nothing in the log', async () => {
    for (const path of ['/api/products', '/', '/api/products']) {
      const request = http.get(shop.url + path).on('error', () => undefined);
      const [response] = await once(request, 'response');
      response.socket.resetAndDestroy();
    }
    await always('/api/health');
    expect(shop.process.output).not.toMatch(/ECONNRESET|EPIPE/);
  });

  test('a sale shows at once, also when another request has put the new answer into the cache', async () => {
    const path = '/api/products/thattai';
    const before = await always(path);
    const known = { 'If-None-Match': before.headers.etag };
    await always(path, known);
    const { sku, quantity } = await shop.pack('thattai');
    await ok((await shop.shopper()).order([{ sku, quantity: 3 }]));

    await always(path, { 'Accept-Encoding': 'gzip' });
    const after = await always(path, known);
    expect(JSON.parse(after.body).variants[0].weights[0].quantity).toBe(quantity - 3);
    expect(after.headers.etag).not.toBe(before.headers.etag);
    expect(await always(path)).toEqual(after);
  });

  test('a deal that ends by the clock alone leaves an answer that has been asked for often', async () => {
    const { sku, price } = await shop.pack('athirasam');
    const end = Date.now() + 86_400_000;
    const deal = { endDate: new Date(end).toISOString(), items: [{ sku, discountedPrice: 11 }] };
    await ok((await shop.admin()).post('/api/deals', deal));
    const shown = async () =>
      JSON.parse((await always('/api/products/athirasam')).body).variants[0].weights[0].price;
    expect(await shown()).toBe(11);
    await shop.process.setClock(end + 1000);
    expect(await shown()).toBe(price);
    await shop.process.setClock(null);
  });

  test('visitors from adverts share one page, and a redirect keeps each one’s mark', async () => {
    const plain = await always('/shop?q=halwa');
    expect(await always('/shop?utm_source=insta&q=halwa&fbclid=one')).toEqual(plain);
    expect((await always('/shop?q=murukku&fbclid=one')).body).not.toBe(plain.body);
    const { _id } = await shop.product('seedai');
    for (const mark of ['one', 'two'])
      expect((await always(`/fooditem/${_id}?fbclid=${mark}`)).headers.location).toBe(
        `/fooditem/seedai?fbclid=${mark}`,
      );
  });

  test('a page whose bytes stay the same still gets the newer headers', async () => {
    const before = await always('/faqs');
    const image = 'https://meena.example.com/me.jpg';
    const praise = { name: 'Meena', location: 'Tenkasi', rating: 5, comment: 'Fresh halwa.', image };
    await ok((await shop.admin()).post('/api/testimonials', praise));
    await ask('/faqs', { 'Accept-Encoding': 'gzip' });
    const after = await always('/faqs');
    expect(after.body).toBe(before.body);
    expect(before.headers['content-security-policy']).not.toContain('https://meena.example.com');
    expect(after.headers['content-security-policy']).toContain('https://meena.example.com');
  });
});
