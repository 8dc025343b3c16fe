import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { contentPath, signInToCms } from '../../support/steps/cms-api.js';
import { importFile, notesOf } from '../../support/steps/imports.js';
import { expectFailure, onPostgres } from '../../support/suite.js';

const [EAN, UPC, OTHER] = ['8901234567890', '036000291452', '8901234567883'];

onPostgres('MRPs and barcodes', (shop) => {
  let admin;
  beforeAll(async () => void (admin = await shop.admin()));

  /** Leaves the product with its first pack alone. */
  async function setPack(slug, fields) {
    const { sku, value, unit, price } = await shop.pack(slug);
    const weights = [{ sku, value, unit, price, ...fields }];
    return admin.put(`/api/products/${slug}`, { variants: [{ weights }] });
  }
  const found = async (q) => (await ok(shop.get(`/api/search?q=${q}`))).products.map(({ slug }) => slug);
  const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

  test('a pack keeps its MRP and barcode until its size changes, and no barcode is on two packs', async () => {
    const cms = await signInToCms(shop);
    await ok(setPack('seedai', { price: 90, mrp: '₹100', barcode: '0 36000 29145 2' }));
    await ok(setPack('seedai', { value: 0.2, unit: 'kg' }));
    expect(await shop.pack('seedai')).toMatchObject({ price: 90, mrp: 100, barcode: UPC });
    for (const [slug, fields, field, words] of [
      ['seedai', { price: 100.01 }, 'price', 'above the MRP of ₹100'],
      ['seedai', { mrp: 0 }, 'mrp', 'greater than 0'],
      ['thattai', { barcode: '8901234567891' }, 'barcode', 'wrong digit'],
      ['thattai', { barcode: `0${UPC}` }, 'barcode', 'belongs to Seedai'],
    ])
      expect((await setPack(slug, fields)).body.fields).toEqual({
        [`variants.0.weights.0.${field}`]: expect.stringContaining(words),
      });
    const twice = await cms.editPacks('thattai', (packs) => packs.map((pack) => ({ ...pack, barcode: EAN })));
    expect(twice.text).toContain('Another pack of this product');
    expect(await found(`0${UPC}`)).toEqual(['seedai']);
    expect((await ok(cms.get(`${contentPath('product')}?_q=${UPC}`))).results).toMatchObject([
      { slug: 'seedai' },
    ]);

    await ok(setPack('seedai', { value: 1, unit: 'kg', price: 400 }));
    const { mrp, barcode } = await shop.pack('seedai');
    expect([mrp, barcode, await found(UPC)]).toEqual([undefined, undefined, []]);
  });

  test('no order sells a pack above its MRP, but packs that were ordered keep their price', async () => {
    await ok(setPack('thattai', { price: 80, mrp: 100 }));
    const { sku } = await shop.pack('thattai');
    const place = (ownPrice) =>
      admin.post('/api/admin/orders', {
        channel: 'counter',
        paymentMethod: 'cash',
        items: [{ sku, quantity: 1, ownPrice }],
      });
    expectFailure(await place(101), 400, 'INVALID', expect.stringContaining('above its MRP of ₹100'));
    const { order } = await ok(
      admin.post('/api/admin/orders', {
        ...{ channel: 'phone', buyer: { name: 'Kavin', phone: '9000000002' }, isCollected: true },
        items: [{ sku, quantity: 1, ownPrice: 100 }],
      }),
    );
    await ok(setPack('thattai', { mrp: 90 }));
    const change = (item) =>
      admin.post(`/api/orders/${order._id}/changes`, { items: [{ sku, ...item }], reason: 'Asked' });
    expectFailure(await change({ quantity: 2, ownPrice: 95 }), 400, 'INVALID');
    expect((await ok(change({ quantity: 3 }))).order.items).toMatchObject([
      { price: 100, quantity: 1 },
      { price: 90, quantity: 2 },
    ]);
  });

  test('the feeds and the structured data have the GTIN, the MRP and the price that is paid', async () => {
    const slug = 'karupatti-mittai';
    await ok(setPack(slug, { price: 130, mrp: 150, barcode: OTHER }));
    const { sku, ...pack } = await shop.pack(slug);
    expect(pack).toMatchObject({ price: 104, originalPrice: 130, mrp: 150 });
    const item = (await shop.get('/feeds/google.xml')).text.split('\n').find((line) => line.includes(sku));
    expect(item).toMatch(new RegExp(`price>104.00 INR.*gtin>${OTHER}<.*maximum_retail_price>150.00 INR`));
    expect(item).not.toContain('identifier_exists');
    const rows = parse((await shop.get('/feeds/meta.csv')).bytes, { columns: true });
    expect(rows.filter(({ gtin }) => gtin)).toMatchObject([{ id: sku, gtin: OTHER, price: '104.00 INR' }]);
    const { text } = await shop.page(`/fooditem/${slug}`);
    expect(text).toMatch(new RegExp(`"gtin":"${OTHER}".*?"price":104,.*?StrikethroughPrice","price":150`));
  });

  test('an import sets an MRP only above the price, and never raises a price above one', async () => {
    const first = await importFile(shop, [
      'Item,Pack,Rate,MRP,Barcode',
      `Seedai,1kg,400,450,${EAN}`,
      `Thattai,200g,85,70,${EAN}`,
      `Poli,1 pc,20,25,${OTHER}`,
    ]);
    expect(notesOf(first.warnings)).toEqual(
      expect.arrayContaining(
        matching(/^3 MRP: ₹70 is below/, /^3 Barcode: .*row 2/, /^4 Barcode: .*belongs to Karupatti/),
      ),
    );
    expect([await shop.pack('seedai'), await shop.pack('thattai')]).toMatchObject([
      { mrp: 450, barcode: EAN },
      { price: 85, mrp: 90 },
    ]);
    const raised = await importFile(shop, ['Item,Pack,MRP', 'Seedai,1kg,460']);
    expect(notesOf(raised.problems)).toEqual(matching(/^2 MRP: .*₹460, which is above its MRP of ₹450/));

    const { sku } = await shop.pack('thattai');
    const resized = await importFile(shop, ['SKU,Pack,Rate', `${sku},1kg,380`]);
    expect(notesOf(resized.warnings)).toEqual(matching(/old MRP, ₹90, is taken away/));
    await importFile(shop, ['SKU,Rate,Compare at price,GST', `${sku},400,500,5`], { pricesBeforeGst: true });
    expect(await shop.pack('thattai')).toMatchObject({ price: 420, mrp: 525 });
  });

  test('an export comes back with its MRPs and barcodes, and undoes no newer ones', async () => {
    const { bytes } = await admin.get('/api/products/export?format=csv');
    const row = parse(bytes, { columns: true, bom: true }).find(({ Slug }) => Slug === 'seedai');
    const send = (cells, choices) =>
      importFile(shop, stringify([{ ...row, ...cells }], { header: true }), choices);
    expect(row).toMatchObject({ MRP: '450', Barcode: `'${EAN}` });
    await ok(setPack('seedai', { mrp: 420, barcode: UPC }));
    expect(await send({ Barcode: '8.90123E+12' })).toMatchObject({ products: 0, problems: [] });
    expect((await send({ MRP: 440 })).preview.conflicts).toMatchObject([{ shop: '₹420', file: '₹440' }]);
    // The file's MRP would allow this price, but the shop's newer one does not.
    expect(notesOf((await send({ Price: 430 })).problems)).toEqual(matching(/MRP of ₹420/));
    await send({}, { overwrite: true });
    expect(await shop.pack('seedai')).toMatchObject({ mrp: 450, barcode: EAN });
    await send({ MRP: 'None', Barcode: 'None' });
    expect(JSON.stringify(await shop.pack('seedai'))).not.toMatch(/mrp|barcode/);
  });
});
