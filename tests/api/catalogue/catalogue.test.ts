import { expect, test } from 'vitest';
import sample from '../../../cms/src/sample/catalogue.json';
import { ok } from '../../support/shop/client.js';
import { expectFailure, onPostgres } from '../../support/suite.js';

const BOXES = ['Festival Gift Box', 'Fill Your Own Box'];

onPostgres('the sample catalogue', (shop) => {
  const namesFound = async (query) =>
    (await ok(shop.get(`/api/search?${query}`))).products.map(({ name }) => name);

  test('every sample pack is on sale at its list price, with 50 in stock and a SKU of its own', async () => {
    const records = await ok(shop.get('/products'));
    expect(
      records.map(({ name, category, district, weight }) => ({
        name,
        category,
        district,
        ...weight,
        price: weight.originalPrice ?? weight.price,
        originalPrice: undefined,
      })),
    ).toEqual([
      ...sample.flatMap(({ name, category, district, packs }) =>
        packs.map((pack) => ({ name, category, district, ...pack, quantity: 50 })),
      ),
      expect.objectContaining({ name: BOXES[0], price: 399, quantity: 25 }),
      expect.objectContaining({ name: BOXES[1], price: 349, quantity: 75 }),
    ]);
    expect(new Set(records.map(({ sku }) => sku)).size).toBe(records.length);
  });

  test('every product, category and district has a picture, in the sizes that Strapi made', async () => {
    const { products } = await ok(shop.get('/api/search?limit=100'));
    const groups = [...(await ok(shop.get('/categories'))), ...(await ok(shop.get('/districts')))];
    expect([products.length, groups.length]).toEqual([44, 18]);
    for (const { imageUrl, picture, pictures } of [...products, ...groups]) {
      const response = await fetch(imageUrl);
      expect([response.status, response.headers.get('Content-Type')]).toEqual([200, 'image/webp']);
      expect(Buffer.from(await response.arrayBuffer()).toString('latin1', 8, 12)).toBe('WEBP');
      expect((picture ?? pictures[0]).srcSet.match(/ \d+w/g).sort()).toEqual([
        ' 156w',
        ' 360w',
        ' 640w',
        ' 800w',
      ]);
    }
  });

  test('a product is found by its slug or its id', async () => {
    const halwa = await shop.product('tirunelveli-halwa');
    expect(halwa).toMatchObject({ name: 'Tirunelveli Halwa', nameTa: 'திருநெல்வேலி அல்வா', inStock: true });
    expect(await shop.product(halwa._id)).toEqual(halwa);
    expectFailure(await shop.get('/api/products/no-such-sweet'), 404, 'NOT_FOUND');
  });

  test('search filters, sorts and pages', async () => {
    expect(await namesFound('q=HALWA')).toEqual(['Tirunelveli Halwa', 'Muscoth Halwa']);
    expect(await namesFound('q=அல்வா&sort=price-asc')).toEqual(['Muscoth Halwa', 'Tirunelveli Halwa']);
    expect(await namesFound('category=spices&district=Theni&district=Dindigul')).toEqual([
      'Bodi Green Cardamom',
      'Kodaikanal Malai Poondu',
    ]);
    expect(await namesFound('price=0-60&price=1900-')).toEqual(['Ellu Urundai', 'Vagaikulam Brass Lamp']);
    expect([...(await namesFound('')), ...(await namesFound('page=2'))]).toEqual([
      ...sample.map(({ name }) => name),
      ...BOXES,
    ]);
    expect(await namesFound('rating=4.9&sort=rating&limit=2')).toEqual([
      'Tirunelveli Halwa',
      'Udangudi Karupatti',
    ]);
    expect(await namesFound('rating=4.9&sort=rating&limit=2&page=2')).toEqual(['Pathamadai Mat']);
    expect(await namesFound('q=ground for its MILK')).toEqual(['Tirunelveli Halwa']);
    const { facets } = await ok(shop.get('/api/search?category=Spices&district=Theni'));
    expect(facets.district.filter(({ count }) => count > 0)).toHaveLength(4);
    expectFailure(await shop.get('/api/search?limit=101'), 400, 'INVALID');
  });

  test('the admin changes stock, with who and why in the ledger, but never below nothing', async () => {
    const admin = await shop.admin();
    const { sku } = await shop.pack('thattai');
    const change = (amount, reason = 'Broken in the tin') =>
      admin.post(`/api/stock/${sku}`, { change: amount, reason });
    expect(await ok(change(-8))).toEqual({ quantity: 42 });
    expectFailure(await change(-43), 409, 'OUT_OF_STOCK');
    expectFailure(await change(1_000_000), 409, 'STOCK_LIMIT');
    for (const wrong of [change(0), change(1.5), change(1, ' ')]) expectFailure(await wrong, 400, 'INVALID');
    expectFailure(await admin.post('/api/stock/NO-SUCH', { change: 1, reason: 'x' }), 404, 'NOT_FOUND');

    expect(await shop.stockOf('thattai')).toBe(42);
    const { user } = await ok(admin.post('/api/verify-token'));
    expect(
      await shop.sql(
        `select change, quantity_after, actor, reason from inventory_ledger where sku = '${sku}' order by id`,
      ),
    ).toEqual([
      { change: 50, quantity_after: 50, actor: 'system', reason: 'Sample stock' },
      { change: -8, quantity_after: 42, actor: user.uid, reason: 'Broken in the tin' },
    ]);
  });

  test('a product that sells out leaves the first page for the last', async () => {
    expect(await namesFound('page=2')).not.toContain('Athirasam');
    for (const index of [0, 1]) await shop.stock('athirasam', 0, index);
    expect((await shop.product('athirasam')).inStock).toBe(false);
    expect((await namesFound('page=2')).at(-1)).toBe('Athirasam');
  });

  test('the database itself refuses negative stock and a slug used twice', async () => {
    await expect(shop.sql('update inventory_stock set quantity = -1')).rejects.toThrow(/check constraint/i);
    await expect(shop.sql("update products set slug = 'same'")).rejects.toThrow(/unique constraint/i);
  });
});
