import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { pagesOf } from '../../support/files/documents.js';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { addPack, countsOf } from '../../support/steps/boxes.js';
import { importFile } from '../../support/steps/imports.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';
import { ONE_BOX, stepsAt } from './steps.js';

const KOCHI = { ...ADDRESS, district: 'Ernakulam', state: 'Kerala', postalCode: '682001' };

onDefaultDatabase('what follows from a gift box’s contents', (shop) => {
  const { asAdmin, boxes, levels, edit, editPack, quote, buy, cancel, expectSoundBooks } = stepsAt(shop);
  const SWEET = {
    gstPercent: 5,
    hsn: '2106',
    shelfLifeDays: 30,
    diet: 'Vegetarian',
    allergens: 'Milk, wheat',
  };
  const LAMP = { gstPercent: 18, hsn: '9405', diet: 'Not food' };
  beforeAll(() => ok(asAdmin('PUT', '/api/settings', { gstin: '33AAAAR6720M1ZG' })));

  test('its label, zones and weight follow its contents, also after a program sent back what it read', async () => {
    const { a, b, box } = await boxes(SWEET, LAMP);
    const read = await shop.product(box.slug);
    expect(read).toMatchObject({ ...SWEET, gstPercent: 18, hsn: '9405' });
    const { variants, diet, allergens, shelfLifeDays, hsn, gstPercent } = read;
    await ok(edit(box, { variants, diet, allergens, shelfLifeDays, hsn, gstPercent }));

    await ok(
      edit(a, { shelfLifeDays: 40, allergens: 'Egg', allergensTa: 'முட்டை', zones: ['local', 'state'] }),
    );
    await ok(edit(b, { diet: 'Non-vegetarian', allergens: 'Fish, egg' }));
    expect(await shop.product(box.slug)).toMatchObject({
      shelfLifeDays: 40,
      allergens: 'Egg, Fish',
      diet: 'Non-vegetarian',
      zones: ['local', 'state'],
    });
    expect((await shop.product(`${box.slug}?lang=ta`)).allergens).toContain('முட்டை');
    expect(await ok(quote(countsOf([box, 2]), KOCHI))).toMatchObject({
      grams: 1500,
      hindrances: [{ code: 'ZONE', sku: box.sku }],
    });
    expectFailure(await buy(countsOf([box, 1]), { shippingAddress: KOCHI }), 409, 'NOT_DELIVERABLE');
  });

  test('a box that becomes a plain pack keeps the label and the rate that are sent with it', async () => {
    const { box } = await boxes(SWEET, LAMP);
    const { allergens, shelfLifeDays } = await shop.product(box.slug);
    const label = { allergens, shelfLifeDays, gstPercent: 18 };
    const variants = [{ weights: [{ ...ONE_BOX, sku: box.sku, contents: null, quantity: 3 }] }];
    await ok(edit(box, { ...label, variants }));
    expect(await shop.product(box.slug)).toMatchObject(label);
  });

  test('it is one invoice line at the highest rate, and the slip, the kitchen and the buyer’s mail have its contents', async () => {
    const { a, b, box } = await boxes(SWEET, LAMP);
    await ok(editPack(box, { price: 590 }));
    const buyer = await shop.member();
    const { order } = await ok(buyer.order(countsOf([box, 2], [a, 1])));
    const [invoice] = await pagesOf(await asAdmin('GET', `/api/orders/${order._id}/invoice`));
    expect(invoice.replace(/\s+/g, ' ')).toMatch(new RegExp(`${box.name}.*9405.*18%.*${a.name}.*2106.*5%`));
    expect(invoice).not.toContain(b.name);

    const print = (what) => asAdmin('POST', `/api/fulfilment/${what}`, { ids: [order._id] });
    expect((await ok(print('preparation'))).products).toMatchObject([
      { name: a.name, total: '1.25 kg' },
      { name: b.name, total: '500 g' },
    ]);
    expect((await pagesOf(await print('labels'))).join()).toContain(`In each box: 2 × ${a.name}`);
    await expect
      .poll(async () => (await shop.inbox(buyer.email)).map(({ text }) => text).join())
      .toContain(`2 × ${box.name} (1 pc) [in each box: 2 × ${a.name} (250g), 1 × ${b.name} (250g)]`);
  });

  test('it sells out, everywhere, with a content that sells out or leaves the shop, and is back with it', async () => {
    const { a, box } = await boxes();
    async function shownAsInStock() {
      const { products } = await ok(shop.get(`/api/search?q=${box.sku}`));
      const feed = (await shop.get('/feeds/meta.csv')).text.split('\n').find((row) => row.includes(box.sku));
      return [
        products[0].inStock,
        !feed.includes('out of stock'),
        (await shop.page(`/fooditem/${box.slug}`)).text.includes('schema.org/InStock'),
      ];
    }
    expect(await shownAsInStock()).toEqual([true, true, true]);
    await shop.stock(a.slug, 1);
    expect(await shownAsInStock()).toEqual([false, false, false]);
    expect((await ok(asAdmin('GET', '/api/admin/low-stock'))).packs.map(({ sku }) => sku)).not.toContain(
      box.sku,
    );
    await shop.stock(a.slug, 2);
    await ok(edit(a, { onSale: false }));
    expect(await shownAsInStock()).toEqual([false, false, false]);
    expectFailure(await buy(countsOf([box, 1])), 409, 'OUT_OF_STOCK');
    const [{ notes }] = await ok(asAdmin('GET', `/api/visibility/product?ids=${box.productId}`));
    expect(notes[0]).toMatchObject({ label: 'Box incomplete', reason: expect.stringContaining(a.sku) });
    await ok(edit(a, { onSale: true }));
    expect(await shownAsInStock()).toEqual([true, true, true]);

    const { order } = await ok(buy(countsOf([box, 1])));
    await ok(asAdmin('DELETE', `/api/products/${a.slug}`));
    await ok(editPack(box, { price: 450 }));
    await cancel(order);
    expect(await levels(box)).toEqual([0]);
    await expectSoundBooks();
  });

  test('a content that is made to order takes no stock, and a pack keeps its own count while it is a box', async () => {
    const fresh = await addPack(shop, 'Poli', { madeToOrder: true });
    const counted = await addPack(shop, 'Tin', { quantity: 7 });
    const box = await addPack(shop, 'Hamper', { quantity: 12 });
    await ok(editPack(box, { contents: countsOf([fresh, 20], [counted, 1]), quantity: 99 }));
    await ok(buy(countsOf([box, 2])));
    expect(await levels(counted, box)).toEqual([5, 5]);
    await ok(editPack(box, { contents: null, quantity: 5 }));
    expect(await levels(box)).toEqual([12]);
    await expectSoundBooks();
  });

  test('a deal on a box lowers its own price, and one on a content leaves that alone', async () => {
    const { a, box, own, filled } = await boxes();
    const items = [{ sku: a.sku }, { sku: own.sku }];
    await ok(asAdmin('POST', '/api/deals', { endDate: '2099-01-01', discountPercentage: 10, items }));
    expect(
      (await ok(quote([...countsOf([box, 1]), filled(1, [a, 3])]))).items.map(({ price }) => price),
    ).toEqual([500, 450]);
  });

  test('differently filled boxes are two lines, each taxed and stocked by its own filling, which the server checks', async () => {
    const { a, b, box, own, filled } = await boxes(SWEET, LAMP);
    for (const wrong of [
      filled(1, [a, 2]),
      filled(1, [a, 4]),
      filled(1, [a, 2], [box, 1]),
      { ...filled(1, [a, 3]), sku: box.sku },
    ])
      expectFailure(
        await buy([wrong]),
        400,
        'UNKNOWN_PACK',
        expect.stringContaining('cannot be filled with these packs'),
      );
    expectFailure(await buy(countsOf([own, 1])), 400, 'BOX_UNFILLED');

    const { order } = await ok(
      buy([filled(1, [a, 1], [b, 2]), filled(1, [a, 3]), filled(1, [b, 2], [a, 1])]),
    );
    expect(order.items).toMatchObject([filled(2, [a, 1], [b, 2]), filled(1, [a, 3])]);
    expect(await levels(a, b)).toEqual([5, 46]);
    const [invoice] = await pagesOf(await asAdmin('GET', `/api/orders/${order._id}/invoice`));
    expect(invoice.replace(/\s+/g, ' ')).toMatch(/9405.*18%.*2106.*5%/);
    for (const filling of [`[1 × ${a.name} (250g), 2 × ${b.name} (250g)]`, `[3 × ${a.name} (250g)]`])
      expect(invoice).toContain(filling);

    const change = (items) => asAdmin('POST', `/api/orders/${order._id}/changes`, { items });
    expectFailure(await change(countsOf([own, 4])), 400, 'BOX_UNFILLED');
    const more = { sku: own.sku, lineId: order.items[1].lineId, quantity: 2 };
    expect((await ok(change([more, filled(1, [b, 3])]))).order.items).toMatchObject([
      filled(2, [a, 3]),
      filled(1, [b, 3]),
    ]);
    expect(await levels(a, b)).toEqual([4, 47]);
    const { history, creditNotes } = (await ok(asAdmin('GET', `/api/orders/${order._id}`))).order;
    expect(history.map(({ note }) => note).join()).toContain(
      `+1 × ${own.name} (1pcs) [3 × ${b.name} (250g)]`,
    );
    const [note] = await pagesOf(
      await asAdmin('GET', `/api/orders/${order._id}/credit-notes/${creditNotes[0]._id}`),
    );
    expect(note).toContain(`[1 × ${a.name} (250g), 2 × ${b.name} (250g)]`);
    await expectSoundBooks();
  });

  test('an export says what a box holds and no stock, and a file can change what it holds', async () => {
    const { a, b, box, own } = await boxes();
    const { bytes } = await asAdmin('GET', '/api/products/export?format=csv');
    const row = parse(bytes, { bom: true, columns: true }).find(({ SKU }) => SKU === box.sku);
    expect(row).toMatchObject({ Stock: '', 'Gift box contents': `2 x ${a.sku}, 1 x ${b.sku}` });
    expect(await importFile(shop, bytes)).toMatchObject({ products: 0, problems: [], warnings: [] });

    await importFile(shop, ['SKU,Price,Stock', `${box.sku},480,77`]);
    await importFile(shop, ['SKU,Gift box contents', `${own.sku},"Any 2 of ${a.sku}"`]);
    expect(await shop.pack(box.slug)).toMatchObject({
      price: 480,
      quantity: 5,
      contents: countsOf([a, 2], [b, 1]),
    });
    expect(await shop.pack(own.slug)).toMatchObject({ quantity: 5, fillable: { size: 2, choices: [a.sku] } });
  });

  test('an export makes the same boxes and daily kilos anew, even with the boxes first', async () => {
    const { a, b, box, own } = await boxes({ dailyKilos: 12.5 });
    const { bytes } = await asAdmin('GET', '/api/products/export?format=csv');
    const rows = parse(bytes, { bom: true, columns: true });
    const anew = (text) => text.replace(/\b[A-Z]{3}-\w{6}\b/g, '$&-2');
    const copies = [own, box, b, a]
      .map(({ sku }) => rows.find(({ SKU }) => SKU === sku))
      .map((row) => ({ ...row, Name: `${row.Name} again`, Slug: `${row.Slug}-again`, 'Export code': '' }));
    const lines = [Object.keys(rows[0]), ...copies.map(Object.values)].map((cells) =>
      anew(`"${cells.join('","')}"`),
    );
    expect(await importFile(shop, lines)).toMatchObject({ problems: [] });

    const [a2, b2] = [a, b].map(({ sku }) => ({ sku: anew(sku) }));
    expect(await shop.pack(`${box.slug}-again`)).toMatchObject({
      quantity: 5,
      contents: countsOf([a2, 2], [b2, 1]),
    });
    expect((await shop.pack(`${own.slug}-again`)).fillable).toEqual({ size: 3, choices: [a2.sku, b2.sku] });
    expect((await shop.product(`${a.slug}-again`)).dailyKilos).toBe(12.5);
    await importFile(shop, ['SKU,Most kilos a day', `${a.sku},None`]);
    expect((await shop.product(a.slug)).dailyKilos).toBeUndefined();
  });

  test('a coupon for a box is shared over its fillings, and one for a pack in it leaves the box alone', async () => {
    const { a, b, box, own, filled } = await boxes();
    const couponFor = async (code, { productId }) =>
      (await ok(asAdmin('POST', '/api/coupons', { code, percent: 10, productIds: [productId] }))).code;
    expectFailure(
      await buy(countsOf([box, 1]), { couponCode: await couponFor('LADDU', a) }),
      409,
      'COUPON_REFUSED',
    );

    const items = [filled(2, [a, 3]), filled(1, [b, 3]), ...countsOf([box, 1])];
    const { order } = await ok(buy(items, { couponCode: await couponFor('TRAY', own) }));
    expect(order.discountTotal).toBe(150);
    const lines = [{ lineId: order.items[1].lineId, quantity: 1, restock: true }];
    const refunded = await ok(
      asAdmin('POST', `/api/orders/${order._id}/refunds`, { lines }, { 'Idempotency-Key': 'tray' }),
    );
    expect(refunded.order.refunds).toMatchObject([{ amount: 450 }]);
    expect(await levels(a, b)).toEqual([2, 49]);
    await expectSoundBooks();
  });

  test('whoever waits for a box is told once its contents make one', async () => {
    const { a, b, box, own } = await boxes();
    const ask = ({ sku }) => shop.post('/api/stock-alerts', { sku, email: 'waits@example.com' });
    async function toldAfter(pack, quantity) {
      await shop.stock(pack.slug, quantity);
      await shop.process.runJobs('Sending stock alerts');
      return (await shop.inbox('waits@example.com')).map(({ link }) => link.split('?pack=')[1]).sort();
    }
    for (const pack of [box, own]) expectFailure(await ask(pack), 409, 'IN_STOCK');
    for (const { slug } of [a, b]) await shop.stock(slug, 1);
    for (const pack of [box, own]) await ok(ask(pack));
    expect(await toldAfter(a, 0)).toEqual([]);
    expect(await toldAfter(b, 3)).toEqual([own.sku]);
    expect(await toldAfter(a, 2)).toEqual([box.sku, own.sku]);
  });
});
