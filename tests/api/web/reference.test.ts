import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { formOf, photo } from '../../support/files/pictures.js';
import { ok } from '../../support/shop/client.js';
import { ADMIN } from '../../support/runner/stage.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';

/** Examples cut these short. */
const LONG_LISTS = ['laterDates', 'facets', 'history'];

/** An example without what differs from run to run. Its figures, flags and statuses stay. */
function lasting(example, name) {
  if (Array.isArray(example)) return example.map((item) => lasting(item, name));
  if (example && typeof example === 'object') {
    const fields = Object.entries(example).filter(([key]) => !LONG_LISTS.includes(key));
    return Object.fromEntries(fields.map(([key, value]) => [key, lasting(value, key)]));
  }
  return typeof example === 'string' && !/status$|^(sku|outcome|event|provider|format)$/i.test(name)
    ? expect.any(String)
    : example;
}

onDefaultDatabase('the API’s reference', (shop) => {
  test('anyone can read it, under the shop’s policy, and crawlers are kept out', async () => {
    for (const address of ['/api/docs', '/api/docs/', '/api/docs/orders']) {
      const { status, headers, text } = await shop.page(address);
      expect([status, headers.get('Content-Type')]).toEqual([200, 'text/html; charset=utf-8']);
      expect(headers.get('X-Robots-Tag')).toBe('noindex');
      const hash = createHash('sha256')
        .update(/<style>(.*)<\/style>/s.exec(text)[1])
        .digest('base64');
      expect(headers.get('Content-Security-Policy')).toContain(`style-src 'self' 'sha256-${hash}'`);
    }
    expect((await shop.page('/api/docs/orders')).text).toContain(
      `curl -X POST '${(await ok(shop.get('/api/shop'))).publicUrl}/api/quote'`,
    );
    expectFailure(await shop.page('/api/docs/constructor'), 404, 'NOT_FOUND');
  });

  test('its written examples, sent to a shop, get the answers that it shows', async () => {
    const { paths } = await ok(shop.get('/api/openapi.json'));
    const files = {
      '@jangiri.jpg': await photo({ width: 150 }),
      '@prices.csv': new File(['SKU,Price\nJANGIRI-250,130'], 'prices.csv'),
    };
    async function follow(caller, name, { id, body: own } = {}) {
      const [method, path] = name.split(' ');
      const { parameters, requestBody, responses } = paths[path][method.toLowerCase()];
      const given = (place) => parameters.filter((one) => one.in === place && one.example !== undefined);
      const address = path.replace(/\{\w+\}/, id ?? given('path')[0]?.example);
      const query = new URLSearchParams(given('query').map((one) => [one.name, one.example]));
      const form = requestBody?.content['multipart/form-data']?.example;
      const body = form
        ? formOf(Object.fromEntries(Object.entries(form).map(([key, value]) => [key, files[value] ?? value])))
        : requestBody && { ...requestBody.content['application/json'].example, ...own };
      const answer = await caller.send(method, `${address}?${query}`, body, { 'Idempotency-Key': name });
      const shown = responses[answer.status]?.content['application/json'].example;
      expect(shown, `${name}: ${answer.text}`).toBeDefined();
      expect.soft(answer.body, name).toMatchObject(lasting(shown));
      return answer.body;
    }

    const admin = shop.as((await follow(shop, 'POST /api/login', { body: ADMIN })).token);
    await follow(admin, 'POST /api/products');
    await follow(shop, 'GET /api/products/{id}');
    await follow(shop, 'GET /api/search');
    await follow(admin, 'POST /api/stock/{sku}');
    await follow(admin, 'GET /api/stock/{sku}');
    await follow(admin, 'POST /api/products/import');
    await follow(admin, 'POST /api/coupons');
    await follow(shop, 'POST /api/quote');
    const { order } = await follow(await shop.shopper(), 'POST /api/orders');
    await follow(admin, 'POST /api/orders/{id}/parcels', { id: order._id });
  });
});
