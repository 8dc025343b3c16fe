import { contract } from '@porunai/domain/api/contract';
import { requestFor } from '@porunai/domain/api/request';
import { expect, test } from 'vitest';
import { ADDRESS, newPhone, ok, orderBody } from '../support/client.js';
import { signInToCms } from '../support/cms.js';
import { photo } from '../support/pictures.js';
import { ADMIN } from '../support/stage.js';
import { expectFailure, onEachDatabase } from '../support/suite.js';

const calls = Object.entries(contract);

/** Written out, so that opening a call to more people is a change that shows in two places. */
const GUARDED = {
  'GET /api/settings': 'admin',
  'PUT /api/settings': 'admin',
  'POST /api/stock/:sku': 'admin',
  'PATCH /api/orders/:id/status': 'admin',
  ...Object.fromEntries(
    ['products', 'categories', 'districts', 'testimonials', 'deals'].flatMap((list) => [
      [`POST /api/${list}`, 'admin'],
      [`PUT /api/${list}/:id`, 'admin'],
      [`DELETE /api/${list}/:id`, 'admin'],
    ]),
  ),
  'PUT /api/products/:id/trending': 'admin',
  'GET /api/deals': 'admin',
  'POST /api/about-us': 'admin',
  'PUT /api/about-us': 'admin',
  'GET /api/stock/:sku': 'editor',
  'GET /api/packs': 'editor',
  'POST /api/logout': 'signedIn',
  'POST /api/orders': 'signedIn',
  'GET /api/orders': 'signedIn',
  'GET /api/orders/:id': 'signedIn',
};

test('these calls, and no others, need a sign-in', () => {
  const guarded = calls
    .filter(([, call]) => call.access !== 'anyone')
    .map(([name, call]) => [name, call.access]);
  expect(Object.fromEntries(guarded)).toEqual(GUARDED);
});

function spellingsOf(name, parameter = 'x') {
  const [method, path] = name.replace(/:\w+/, parameter).split(' ');
  return [[method, path], ...(contract[name].bare ? [[method, path.slice(4)]] : [])];
}

onEachDatabase('who may call what', (shop) => {
  test('every guarded call refuses the wrong caller before it looks at the input', async () => {
    const shopper = await shop.shopper();
    const cms = await signInToCms(shop);
    for (const [name, access] of Object.entries(GUARDED)) {
      for (const [method, path] of spellingsOf(name)) {
        const body = method === 'GET' ? undefined : '{not json';
        for (const stranger of [shop, shop.as('made-up'), ...(access === 'editor' ? [] : [cms])]) {
          expectFailure(await stranger.send(method, path, body), 401, 'UNAUTHORIZED');
        }
        if (access !== 'signedIn') expectFailure(await shopper.send(method, path, body), 403, 'FORBIDDEN');
      }
    }
  });

  test('a shopper sees only their own orders, and the admin sees all', async () => {
    const [owner, other, admin] = [await shop.shopper(), await shop.shopper(), await shop.admin()];
    const { sku } = await shop.pack('seedai');
    const { order } = await ok(owner.order([{ sku, quantity: 1 }], { userId: other.user.uid }));

    expectFailure(await other.get(`/api/orders/${order._id}`), 404, 'NOT_FOUND');
    expect(
      (await ok(other.get(`/orders?userId=${owner.user.uid}&search=${order.orderNumber}`))).orders,
    ).toEqual([]);
    expectFailure(await other.get('/api/orders?all=true&page=nonsense'), 403, 'FORBIDDEN');
    expectFailure(await other.get('/api/orders?all=%20true'), 400, 'INVALID');
    for (const reader of [owner, admin])
      expect((await ok(reader.get(`/api/orders/${order._id}`))).order).toEqual(order);
    expect((await ok(admin.get('/api/orders?all=true'))).orders).toEqual([order]);
  });

  test('every call answers exactly as the contract declares', async () => {
    const { sku } = await shop.pack('seedai');
    const items = [{ sku, quantity: 1 }];
    const { order } = await ok((await shop.shopper()).order(items));
    const phone = newPhone();
    const image = `data:image/jpeg;base64,${Buffer.from(await (await photo()).arrayBuffer()).toString('base64')}`;
    const product = { ...(await shop.product('thattai')), slug: '' };
    const additions = {
      products: { ...product, variants: [{ weights: [{ value: 1, unit: 'kg', price: 5, quantity: 1 }] }] },
      categories: { name: 'New', image },
      districts: { name: 'New', image },
      testimonials: { name: 'A', location: 'B', comment: 'C', image },
      deals: { endDate: '2099-01-01', items },
    };
    let addedId;
    const inputs = {
      ...Object.fromEntries(Object.entries(additions).map(([list, body]) => [`POST /api/${list}`, body])),
      'PUT /api/products/:id/trending': { isTrending: true },
      'GET /api/stock/:sku': { sku },
      'GET /api/policies/:id': { id: 'refund-policy' },
      'GET /api/products/:id': { id: 'seedai' },
      'POST /api/stock/:sku': { sku, change: 1, reason: 'Fresh batch' },
      'POST /api/send-otp': { phone: newPhone() },
      'POST /api/verify-otp': { phone, otp: await shop.sendCode(phone) },
      'POST /api/login': ADMIN,
      'POST /api/quote': { items, shippingAddress: ADDRESS },
      'POST /api/orders': orderBody(items),
      'GET /api/orders/:id': { id: order._id },
      'PATCH /api/orders/:id/status': { id: order._id, status: 'delivered', trackingNumber: 'T1' },
    };
    for (const [name, call] of calls) {
      const admin = shop.as((await ok(shop.post('/api/login', ADMIN))).token);
      const { method, url, body } = requestFor(name, {
        ...(name.includes(':id') && { id: addedId }),
        ...inputs[name],
      });
      const answer = await admin.send(method, url, body);
      expect(answer.status, name).toBe(call.status ?? 200);
      expect(call.answer.parse(answer.body), name).toEqual(answer.body);
      addedId = answer.body._id;
    }
  });

  test('bad input never gives a 500', async () => {
    const admin = await shop.admin();
    const junk = [
      null,
      '',
      '\u0000',
      '\ud800',
      "'; drop table orders --",
      -1,
      1e99,
      true,
      [],
      [[]],
      [{}],
      { $ne: 1 },
    ];
    const names = [
      'items',
      'shippingAddress',
      'phone',
      'otp',
      'email',
      'password',
      'token',
      'status',
      'change',
      'reason',
      'deliveryFees',
      'name',
      'variants',
      'image',
      'images',
      'data',
      'endDate',
      'gstin',
    ];
    const queries = [
      'search=%00%25',
      'to=%00',
      'q[a]=1&page=-1',
      'limit=1e9&price=x',
      'status=a&status=b',
      '%=%&__proto__=1',
    ];
    for (const [name] of calls.filter(([call]) => call !== 'POST /api/logout')) {
      for (const parameter of name.includes(':') ? ['%00', '%E0%A4', 'x'.repeat(600)] : ['']) {
        const [[method, path]] = spellingsOf(name, parameter);
        const tries =
          method === 'GET'
            ? queries.map((query) => [`${path}?${query}`])
            : junk.flatMap((value) => [
                [path, JSON.stringify(value)],
                [path, Object.fromEntries(names.map((field) => [field, value]))],
              ]);
        for (const [url, body] of tries) {
          expect(
            (await admin.send(method, url, body)).status,
            `${method} ${url} ${JSON.stringify(body)}`,
          ).toBeLessThan(500);
        }
      }
    }
  });

  test('a body that is too large, or not JSON, is refused in the usual shape', async () => {
    expectFailure(await shop.post('/api/quote', { items: 'x'.repeat(3_000_000) }), 413, 'TOO_LARGE');
    expectFailure(await shop.post('/api/quote', new FormData()), 400, 'INVALID');
    expectFailure(await shop.get('/api/nothing'), 404, 'NOT_FOUND');
    expectFailure(await shop.delete('/api/health'), 404, 'NOT_FOUND');
  });

  test('the CMS offers strangers no content API, no upload and no way to become its admin', async () => {
    const upload = new FormData();
    upload.set('anything', new Blob(['x']), 'x.txt');
    const intruder = { email: 'x@example.com', password: 'Long-enough-1', firstname: 'X' };
    for (const path of [
      '/cms/api/upload/files',
      '/cms/api/products',
      '/cms//api/upload/files',
      '/api/upload/files',
      '/api/abouts',
    ])
      expect((await shop.get(path)).status, path).toBe(404);
    expect((await shop.get('/cms/content-manager/collection-types/api::product.product')).status).toBe(401);
    expect((await shop.post('/cms/admin/login', upload)).status).toBe(401);
    expect((await shop.post('/cms/admin/register-admin', intruder)).status).toBe(400);
    expect((await shop.post('/cms/admin/forgot-password', { email: ADMIN.email })).status).toBe(403);
    expect((await shop.post('/admin/login', ADMIN)).status).toBe(404);
  });

  test('nothing in the data folder but the uploads can be fetched', async () => {
    for (const path of [
      '/uploads/..%2F..%2Fsecrets%2Fcms-tokens',
      '/uploads/%00',
      '/cms/secrets/cms-tokens',
      '/cms/shop.sqlite',
      '/.vite/manifest.json',
    ]) {
      expect((await shop.get(path)).status, path).toBe(404);
    }
  });
});
