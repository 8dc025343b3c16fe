import { getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { SHEET_NAMES, STICKER_SHEETS, perPage } from '@porunai/domain/freshness/sticker-sheets';
import { barcodesIn } from '../../support/files/barcodes.js';
import { pagesOf } from '../../support/files/documents.js';
import { productForm } from '../../support/files/pictures.js';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';
import { day, kitchenAt } from './kitchen.js';

onDefaultDatabase('the kitchen’s plan and its stickers', (shop) => {
  const { admin, food, entered, withSettings } = kitchenAt(shop);

  test('the plan has each day’s kilos less fresh batches, and gives new stock to the first day', async () => {
    const sweet = await food(60, { quantity: 20 });
    await ok(sweet.add(2, 'K1', 5));
    await ok(sweet.add(9, 'K0', 58));
    const all = [await entered(sweet.some(6)), await entered(sweet.some(8), { dispatchDate: day(2) })];
    const ids = all.map(({ order }) => order._id).toReversed();
    const plan = async () => {
      const { days, products } = await ok(admin.post('/api/fulfilment/preparation', { ids }));
      return [...days.flatMap((one) => one.products), ...products].map(
        ({ total, inStock, toMake, kilosToMake }) => [total, inStock, toMake, kilosToMake],
      );
    };
    expect(await plan()).toEqual([
      ['1.5 kg', '500 g', '1 kg', 1],
      ['2 kg', '', '2 kg', 2],
      ['3.5 kg', '500 g', '3 kg', 3],
    ]);
    await ok(sweet.add(5, 'K2'));
    expect(await plan()).toEqual([
      ['1.5 kg', '1.5 kg', '', 0],
      ['2 kg', '250 g', '1.75 kg', 1.75],
      ['3.5 kg', '1.75 kg', '1.75 kg', 1.75],
    ]);
    expect((await pagesOf(await admin.post('/api/fulfilment/preparation/pdf', { ids })))[1]).toContain(
      '8 × 250g 2 kg 250 g 1.75 kg',
    );
  });

  test('gift boxes for two people count as their contents, and each slip and parcel has its own batches', async () => {
    const sweet = await food(60);
    await ok(sweet.add(3, 'BOX1', 5));
    await ok(sweet.add(3, 'BOX2', 0));
    const weights = [{ value: 1, unit: 'pcs', price: 300, contents: sweet.some(2) }];
    const box = await ok(
      admin.post('/api/products', await productForm({ name: 'Box', variants: [{ weights }] })),
    );
    const items = [{ sku: box.variants[0].weights[0].sku, quantity: 1 }];
    const recipients = ['Asha', 'Banu'].map((name) => ({ shippingAddress: { ...ADDRESS, name }, items }));
    const { order, act } = await entered(undefined, { shippingAddress: undefined, recipients });
    const ids = [order._id];
    const { products } = await ok(admin.post('/api/fulfilment/preparation', { ids }));
    expect(products).toMatchObject([{ name: sweet.name, total: '1 kg', inStock: '1 kg', kilosToMake: 0 }]);
    const pages = await pagesOf(await admin.post('/api/fulfilment/labels', { ids }));
    expect([pages[1], pages[3]]).toEqual([
      expect.stringContaining('Batch BOX1 × 2'),
      expect.stringContaining('Batch BOX1 × 1, Batch BOX2 × 1'),
    ]);

    await ok(admin.post('/api/fulfilment/printed', { orders: [{ id: order._id }] }));
    await ok(admin.put('/api/admin/batches/BOX2/recall', { isRecalled: true }));
    const [first, second] = order.parcels.map(({ _id }) => _id);
    expect((await ok(admin.get(`/api/orders/${order._id}/batches?parcelId=${first}`))).lines).toMatchObject([
      { sku: sweet.sku, take: [{ code: 'BOX1', quantity: 2 }] },
    ]);
    expectFailure(await act('PATCH', `/parcels/${second}`, { status: 'shipped' }), 409, 'BATCH_RECALLED');
    await ok(act('PATCH', `/parcels/${first}`, { status: 'shipped' }));
  });

  test('stickers say all that a pack must, on every size, and refuse a size that would cut them off', async () => {
    const facts = {
      nameTa: 'திருநெல்வேலி கோதுமை அல்வா',
      diet: 'Vegetarian',
      allergens: 'Wheat, milk (ghee) and cashew nuts',
    };
    const sweet = await food(60, { quantity: 0, mrp: 120 }, facts);
    await ok(sweet.add(3, 'ST-1', 1));
    const print = (query, { sku } = sweet) =>
      admin.get(`/api/admin/batches/st-1/stickers?sku=${sku}&${query}`);
    await withSettings({ fssai: '12345678901234' }, async () => {
      for (const sheet of SHEET_NAMES) {
        const count = perPage(STICKER_SHEETS[sheet]);
        const file = await print(`sheet=${sheet}&count=${count + 1}`);
        const pages = await pagesOf(file);
        expect(pages.map((page) => page.split('Batch ST-1').length - 1)).toEqual([count, 1]);
        const words = [
          sweet.name,
          'Net 250 g',
          'MRP ₹120',
          'Made 28 Feb 2027',
          'Best before 29 Apr 2027',
          facts.allergens,
          'FSSAI 12345678901234',
        ];
        for (const text of words) expect(pages[1]).toContain(text);
      }
    });
    const roll = await print('sheet=roll-50x50&count=1');
    expect(await barcodesIn(roll)).toEqual([[sweet.sku]]);
    const { view } = await (await getDocumentProxy(new Uint8Array(roll.bytes))).getPage(1);
    expect(view.map((points) => Math.round((points * 25.4) / 72))).toEqual([0, 0, 50, 50]);
    expect(await pagesOf(await print('sheet=a4-8&count=2&skip=7'))).toHaveLength(2);
    for (const query of ['sheet=a4-8&count=501', 'sheet=a4-8&count=1&skip=8', 'sheet=a3&count=1'])
      expect((await print(query)).status).toBe(400);

    const wordy = await food(60, undefined, {
      name: 'Long name '.repeat(11),
      nameTa: 'நீண்ட பெயர் '.repeat(9),
      diet: 'Non-vegetarian',
      allergens: 'Many nuts, '.repeat(22),
    });
    await ok(wordy.add(1, 'ST-1'));
    expectFailure(
      await print('sheet=a4-24&count=1', wordy),
      400,
      'INVALID',
      expect.stringContaining('larger'),
    );
    expect((await print('sheet=roll-100x50&count=1', wordy)).status).toBe(200);
  });

  test('a pack of no batch gets stickers by its day of making, and a box by what is in it', async () => {
    const print = (query) =>
      admin.get(`/api/admin/stickers?sheet=roll-75x50&count=1&${new URLSearchParams(query)}`);
    const refused = async (query, words) =>
      expectFailure(await print(query), 400, 'INVALID', expect.stringContaining(words));
    const milk = await food(4, { madeToOrder: true, value: 1, unit: 'l' }, { allergens: 'Milk' });
    const nuts = await food(60, { quantity: 9 }, { allergens: 'Cashew' });
    const madeOn = day(-1);
    expect((await pagesOf(await print({ sku: milk.sku, madeOn })))[0]).toMatch(
      /Net 1 L .*Lot 270228 · Made 28 Feb 2027 Best before 4 Mar 2027 Allergens: Milk/,
    );
    await refused({ sku: milk.sku, madeOn: day(1) }, 'has not come');
    await refused({ sku: milk.sku, madeOn, bestBefore: day(-2) }, 'cannot be before');

    const fillable = { size: 2, choices: [milk.sku, nuts.sku] };
    const { sku } = await food(undefined, { value: 1, unit: 'pcs', fillable });
    const filled = { sku, madeOn, filling: JSON.stringify(nuts.some(2)) };
    await refused({ sku, madeOn }, 'what is in this box');
    await refused(filled, 'earliest best-before day');
    const [page] = await pagesOf(await print({ ...filled, bestBefore: day(9) }));
    expect(page).toMatch(/Net 1 pc .*Best before 10 Mar 2027 Allergens: Cashew /);
    expect(page).not.toContain('Milk');
  });
});
