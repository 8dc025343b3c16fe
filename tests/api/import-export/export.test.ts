import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { sheetsOf } from '../../support/files/documents.js';
import { productForm } from '../../support/files/pictures.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';

const NAME = '=HYPERLINK("x")';

onDefaultDatabase('exporting the catalogue', (shop) => {
  let admin;

  beforeAll(async () => {
    admin = await shop.admin();
    const fields = { name: NAME, nameTa: 'கோமதி அல்வா', searchTerms: 'alwa', hsn: '0409', onSale: false };
    await ok(
      admin.post('/api/deals', {
        endDate: new Date(Date.now() + 86_400_000),
        items: [{ productName: 'Tirunelveli Halwa', weight: '250 g' }],
      }),
    );
    await ok(admin.post('/api/products', await productForm(fields)));
  });

  test('the CSV has a byte-order mark and every pack at its own price, and its text stays text', async () => {
    const { bytes, headers } = await admin.get('/api/products/export?format=csv');
    expect(headers.get('Content-Disposition')).toMatch(/^attachment; filename="products-[\d-]+\.csv"/);
    expect(bytes.toString('hex', 0, 3)).toBe('efbbbf');
    const rows = parse(bytes, { bom: true, columns: true });
    expect(rows.at(-1)).toMatchObject({
      Name: `'${NAME}`,
      'Tamil name': 'கோமதி அல்வா',
      'Search terms': 'alwa',
      HSN: "'0409",
      'On sale': 'No',
      Stock: '8',
    });
    const packs = (await ok(shop.get('/api/products'))).map(({ sku, weight }) => ({ sku, ...weight }));
    expect(packs.some((pack) => pack.originalPrice)).toBe(true);
    expect(Object.fromEntries(rows.slice(0, -1).map((row) => [row.SKU, Number(row.Price)]))).toEqual(
      Object.fromEntries(packs.map((pack) => [pack.sku, pack.originalPrice ?? pack.price])),
    );
  });

  test('the workbook has text as text and figures as numbers', async () => {
    const { Products } = await sheetsOf((await admin.get('/api/products/export?format=xlsx')).bytes);
    expect(Products.at(-1)).toMatchObject({
      Name: NAME,
      'Tamil name': 'கோமதி அல்வா',
      HSN: '0409',
      Price: 120,
      Stock: 8,
    });
    expectFailure(await admin.get('/api/products/export?format=pdf'), 400, 'INVALID');
  });
});
