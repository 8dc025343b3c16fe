import { once } from 'node:events';
import net from 'node:net';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { importFile, lastChange, notesOf, samplePicture, sendImport } from '../../support/steps/imports.js';
import { pagesOf } from '../../support/files/documents.js';
import { photo } from '../../support/files/pictures.js';
import { zipOf } from '../../support/files/spreadsheets.js';
import { expectFailure, onPostgres } from '../../support/suite.js';

onPostgres('importing a catalogue', (shop) => {
  const send = (content, choices) => importFile(shop, content, choices);
  const packsOf = async (slug) =>
    (await shop.product(slug)).variants.flatMap(({ weights }) =>
      weights.map(({ value, unit, price, quantity }) => `${value}${unit} ₹${price} ×${quantity}`),
    );
  const sell = async (sku, quantity) => ok((await shop.shopper()).order([{ sku, quantity }]));
  const statusOf = async (slug) => (await shop.get(`/api/products/${slug}`)).status;
  const jpeg = async (background) =>
    Buffer.from(await (await photo({ background, width: 60 })).arrayBuffer());

  test('a pack’s terms and a product’s zones are imported, survive a file without them, and can be taken away', async () => {
    const head = 'Item,Pack,Rate,Stock,Made to order,Shipping weight,Limit per order,Delivery zones';
    const facts = `Sweets,Madurai,For weddings.,${await samplePicture(shop)}`;
    const added = await send([
      `${head},Category,District,Description,Pictures`,
      `Wedding Laddu,1 kg,500,,Y,1.2 kg,40,Tamil Nadu,${facts}`,
      ',250 g,130,7,,,,,,,,',
    ]);
    expect(added).toMatchObject({ packs: 2, problems: [], warnings: [] });
    const termsNow = async () => {
      const { zones, variants } = await shop.product('wedding-laddu');
      const { madeToOrder, shippingGrams, maxQuantity, quantity } = variants[0].weights[0];
      return { zones, madeToOrder, shippingGrams, maxQuantity, quantity };
    };
    const terms = {
      zones: ['local', 'state'],
      madeToOrder: true,
      shippingGrams: 1200,
      maxQuantity: 40,
      quantity: 40,
    };
    expect(await termsNow()).toEqual(terms);

    const { bytes } = await (await shop.admin()).get('/api/products/export?format=csv');
    expect(await send(bytes)).toMatchObject({ packs: 0, problems: [], warnings: [] });
    // Release 0.2.0 exported the columns up to Level at export, and a count for every pack.
    const [headings, ...rows] = parse(bytes, { bom: true });
    const older = headings.slice(0, headings.indexOf('Level at export') + 1);
    const changes = { Price: '520', Stock: '9', 'Level at export': '9' };
    const row = rows.find(([, name]) => name === 'Wedding Laddu');
    expect(await send(stringify([older, older.map((name, at) => changes[name] ?? row[at])]))).toMatchObject({
      packs: 1,
      problems: [],
      warnings: [],
    });
    expect(await packsOf('wedding-laddu')).toEqual(['1kg ₹520 ×40', '250g ₹130 ×7']);
    expect(await termsNow()).toEqual(terms);

    const counted = await send([head, 'Wedding Laddu,1 kg,,3,,,,']);
    expect(notesOf(counted.warnings)).toEqual([
      expect.stringMatching(/^2 Stock: This pack is made to order/),
    ]);
    const { preview } = await send([head, 'Wedding Laddu,1 kg,,3,no,Default,Default,All India']);
    expect(
      preview.changed.shown[0].changes.map(({ field, from, to }) => `${field}: ${from} → ${to}`),
    ).toEqual([
      'Delivery zones: local, state → Everywhere',
      'Stock: 0 → 3',
      'Shipping weight: 1200 g → Default',
      'Made to order: yes → no',
      'Limit per order: 40 → Default',
    ]);
    expect(await termsNow()).toEqual({ quantity: 3 });
  });

  test('when an import answers, its new products are on sale and are found', async () => {
    const facts = `200 g,90,4,Sweets,Madurai,Soft.,${await samplePicture(shop)}`;
    const found = async () => (await ok(shop.get('/api/search?q=zafrani'))).total;
    expect(await found()).toBe(0);
    const rows = Array.from({ length: 12 }, (_, at) => `Zafrani Peda ${at},${facts}`);
    await send(['Item,Pack,Rate,Stock,Category,District,Description,Pictures', ...rows]);
    expect([await found(), await packsOf('zafrani-peda-11')]).toEqual([12, ['200g ₹90 ×4']]);
  });

  test('a list is previewed, then written, and the same list again changes nothing, even after sales', async () => {
    const list = [
      'Code,Item,Pack,Rate,Stock',
      ',  SEE DAI ,0.5 kg,215,',
      'OLD/7,thattai,200 gms,,12',
      'T-1KG,thattai,1000 g,380,4',
    ];
    const [before, { sku }] = [await lastChange(shop), await shop.pack('thattai')];
    const preview = await send(list, { dryRun: true });
    expect(preview).toMatchObject({ products: 2, packs: 3, problems: [], outcome: 'previewed' });
    expect(preview.preview.changed.shown.flatMap(({ changes }) => changes)).toEqual([
      { pack: '500g', field: 'Price', from: '₹210', to: '₹215' },
      { pack: '200g', field: 'Stock', from: '50', to: '12' },
      { pack: '1000g', field: 'New pack', from: '', to: '₹380' },
    ]);
    expect(await lastChange(shop)).toEqual(before);

    expect(await send(list)).toEqual({ ...preview, outcome: 'written' });
    expect(await packsOf('seedai')).toEqual(['200g ₹90 ×50', '500g ₹215 ×50']);
    expect(await packsOf('thattai')).toEqual(['200g ₹85 ×12', '500g ₹200 ×50', '1000g ₹380 ×4']);
    expect(await shop.product('seedai')).toMatchObject({ name: 'Seedai', district: 'Sivaganga' });
    const { ledger } = await ok((await shop.admin()).get(`/api/stock/${sku}`));
    expect(ledger[0]).toMatchObject({ change: -38, reason: 'Imported from prices.csv' });

    await sell('T-1KG', 3);
    const sold = await lastChange(shop);
    const again = await send(list);
    expect(again).toMatchObject({ products: 0, packs: 0, preview: { unchanged: { products: 2 } } });
    expect(notesOf(again.warnings)).toEqual([
      expect.stringMatching(/^4 Stock: Thattai \(1000g\) has 1 in stock/),
    ]);
    expect(await lastChange(shop)).toEqual(sold);

    await send(['SKU,Price,Stock', 'old/7,88,', 't-1kg,,4'], { stock: 'all' });
    expect(await packsOf('thattai')).toEqual(['200g ₹88 ×12', '500g ₹200 ×50', '1000g ₹380 ×4']);
    expect((await shop.pack('thattai')).sku).toBe(sku);
  });

  test('last week’s export changes prices and the stock that was retyped, and brings back nothing that was sold', async () => {
    const exported = async (format) =>
      (await (await shop.admin()).get(`/api/products/export?format=${format}`)).bytes;
    const [csv, before] = [await exported('csv'), await lastChange(shop)];
    expect(await send(await exported('xlsx'))).toMatchObject({ products: 0, problems: [], warnings: [] });
    expect(await lastChange(shop)).toEqual(before);

    const [small, large] = [await shop.pack('tirunelveli-halwa'), await shop.pack('tirunelveli-halwa', 1)];
    for (const { sku } of [small, large]) await sell(sku, 3);
    const edits = { [small.sku]: { Price: 171, Subtitle: 'Fresh' }, [large.sku]: { Stock: 80 } };
    const rows = parse(csv, { columns: true, bom: true }).map((row) => ({ ...row, ...edits[row.SKU] }));
    expect(await send(stringify(rows, { header: true }))).toMatchObject({ products: 1, packs: 2 });
    expect((await packsOf('tirunelveli-halwa')).slice(0, 2)).toEqual(['250g ₹171 ×47', '500g ₹300 ×80']);

    await send(['SKU,Price,Stock', `${small.sku},172,50`]);
    expect(await shop.pack('tirunelveli-halwa')).toMatchObject({ price: 172, quantity: 47 });
    const { subtitle, images, faqs } = await shop.product('tirunelveli-halwa');
    expect([subtitle, images.length > 0, faqs.length > 0]).toEqual(['Fresh', true, true]);
  });

  test('a file with problems writes nothing, unless their rows are skipped', async () => {
    const { sku } = await shop.pack('athirasam');
    const list = [
      'SKU,Item,Pack,Rate',
      ',Kai Murukku,3 kg,999',
      ',Kai Murukku,4 kg,',
      `,${'Long '.repeat(30)}name,1 kg,10`,
      'NOBODY,,,10',
      `${sku},Seedai,,10`,
      ',Jangiri,250g,soon',
    ];
    const before = await lastChange(shop);
    const refused = await send(list);
    expect(refused).toMatchObject({ products: 0, packs: 0, outcome: 'refused', problemCount: 5 });
    expect(notesOf(refused.problems)).toEqual([
      '3 Rate: Kai Murukku (4kg) is a new pack, so it needs a price.',
      '4 Item: This has 154 characters, and can have at most 120.',
      '5 SKU: No pack has the SKU NOBODY. To add a product, give its name too.',
      `6 SKU: The SKU ${sku} belongs to Athirasam, not to Seedai.`,
      expect.stringMatching(/^7 Rate: /),
    ]);
    expect(await lastChange(shop)).toEqual(before);

    const skipped = await send(list, { skipProblems: true });
    expect(skipped).toMatchObject({ products: 1, packs: 1, preview: { refused: { packs: 5 } } });
    expect((await packsOf('kai-murukku')).slice(-1)).toEqual(['3kg ₹999 ×0']);
  });

  test('Shopify’s products wait for what they lack, keep their links and labels, and stay off once taken off', async () => {
    const file = [
      'Handle,Title,Body (HTML),Type,Published,Option1 Name,Option1 Value,Variant Inventory Qty,Variant Price,Image Src',
      'veshti_1,Veshti,<p>Woven by hand. Soft.</p>,Cloth,true,Color,Blue,5,900,https://shop.example/files/Veshti.jpg?v=1',
      'veshti_1,,,,,,Red,5,950,',
      'veshti-silk,Veshti,Silk.,Cloth,true,Title,Default Title,2,4000,',
      'thundu,Thundu,A towel.,Cloth,false,Title,Default Title,2,120,',
    ];
    const first = await send(file, { hsn: '5208', gstPercent: 5 });
    expect(first).toMatchObject({
      products: 3,
      packs: 4,
      problems: [],
      preview: { newCategories: ['Cloth'] },
    });
    expect(notesOf(first.warnings)).toContain(
      '2 : Veshti is not on sale yet. It needs a district and a picture.',
    );
    expect(await statusOf('veshti')).toBe(404);
    const categories = () => ok(shop.get('/api/categories'));
    expect(await categories()).not.toContainEqual(expect.objectContaining({ name: 'Cloth' }));

    const [blue, red] = [await jpeg('blue'), await jpeg('red')];
    const zip = zipOf({
      'a/veshti.JPG': blue,
      'Veshti silk 2.jpg': red,
      'thundu.jpg': red,
      '__MACOSX/._thundu.jpg': '',
    });
    const complete = { district: 'Salem', pictures: new File([zip], 'pictures.zip') };
    expect((await send(file, complete)).preview).toMatchObject({
      pictures: 2,
      newDistricts: ['Salem'],
      incomplete: 0,
    });
    const veshti = await shop.product('veshti');
    expect(veshti).toMatchObject({
      subtitle: 'Woven by hand.',
      category: 'Cloth',
      hsn: '5208',
      gstPercent: 5,
    });
    expect((await categories()).at(-1)).toMatchObject({
      name: 'Cloth',
      productCount: 2,
      image: veshti.image,
    });
    expect([await statusOf('veshti-silk'), await statusOf('thundu')]).toEqual([200, 404]);
    for (const path of ['/products/veshti_1', '/collections/all/products/Veshti_1/', '/product/veshti'])
      expect((await shop.page(path)).headers.get('Location'), path).toBe('/fooditem/veshti');
    expect((await shop.page('/products/thundu')).status).toBe(404);

    const [shopper, { sku }] = [await shop.shopper(), veshti.variants[1].weights[0]];
    expect((await shop.page('/fooditem/veshti')).text).toContain('<strong>Red</strong>');
    expect(await ok(shopper.post('/api/cart', { sku, quantity: 1 }))).toMatchObject({ weight: 'Red' });
    const { order } = await ok(shopper.order([{ sku, quantity: 2 }]));
    expect(order.items[0].weight).toBe('Red');
    expect((await pagesOf(await shopper.get(`/api/orders/${order._id}/invoice`)))[0]).toMatch(
      /Veshti.{1,5}Red/,
    );
    const kitchen = await (await shop.admin()).post('/api/fulfilment/preparation/pdf', { ids: [order._id] });
    expect((await pagesOf(kitchen))[0]).toMatch(/Veshti.*2 × Red/);

    const cms = await signInToCms(shop);
    const form = await cms.read(veshti._id);
    expect(form.packs.map(({ title }) => title)).toEqual(['Blue – ₹900', 'Red – ₹950']);
    await ok(cms.save(veshti._id, { packs: form.packs, revision: form.revision, onSale: false }));
    const state = async () => [await lastChange(shop), await shop.sql('select count(*) as n from files')];
    const before = await state();
    expect(notesOf((await send(file, complete)).warnings)).toContain(
      '2 Published: Veshti was taken off sale in the shop, and stays off.',
    );
    expect(await state()).toEqual(before);
  });

  test('a product that was deleted can be imported again, under a new SKU that its old one still finds', async () => {
    const list = [
      'SKU,Item,Pack,Rate,Description,Category,District,Picture',
      `L-1,லட்டு,250g,100,Round.,sweet,Tuticorin,${await samplePicture(shop)}`,
    ];
    const { documentId } = (await send(list)).preview.added.shown[0];
    expect(await shop.product(documentId)).toMatchObject({
      slug: expect.stringMatching(/^la[dt]+u$/),
      category: 'Sweets',
      district: 'Thoothukudi',
    });
    await ok((await shop.admin()).delete(`/api/products/${documentId}`));
    const { warnings, preview } = await send(list);
    expect(notesOf(warnings)).toContainEqual(expect.stringMatching(/^2 SKU: The SKU L-1 was another pack’s/));
    await send(['SKU,Price', 'L-1,110']);
    expect(await packsOf(preview.added.shown[0].documentId)).toEqual(['250g ₹110 ×0']);
  });

  test('a picture that is damaged, missing or at a private address costs a warning, and nothing connects there', async () => {
    let connections = 0;
    const server = net.createServer((socket) => socket.destroy(void connections++));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    const whole = Buffer.from(await (await photo()).arrayBuffer());
    const cells = ['text.jpg', 'half.jpg', 'absent.jpg', 'big.png', `https://127.0.0.1:${port}/a.jpg`];
    cells.push(`https://localhost:${port}/b.jpg`, `http://127.0.0.1:${port}/c.jpg`);
    const zip = zipOf({
      'text.jpg': 'Hello',
      'half.jpg': whole.subarray(0, whole.length / 2),
      'big.png': Buffer.alloc(11e6),
    });
    const report = await send(
      [
        'Item,Pack,Rate,Stock,Description,Picture',
        ...cells.map((cell, at) => `Poli ${at},1 kg,10,1,Flat.,${cell}`),
      ],
      { category: 'Sweets', district: 'Madurai', fetchPictures: true, pictures: new File([zip], 'all.zip') },
    );
    server.close();
    expect(report).toMatchObject({ products: 7, problems: [], preview: { incomplete: 7, pictures: 0 } });
    expect(
      report.warnings.filter(({ column }) => column === 'Picture').map(({ message }) => message),
    ).toEqual(
      [
        /not a picture/,
        /not a picture/,
        /no picture named/,
        /larger than 10 MB/,
        /only from public/,
        /only from public/,
        /only from https/,
      ].map((cause) => expect.stringMatching(cause)),
    );
    expect([connections, await statusOf('poli-1')]).toEqual([0, 404]);

    const { bytes } = await (await shop.admin()).get('/api/products/export?format=csv');
    const row = parse(bytes, { columns: true, bom: true }).find(({ Slug }) => Slug === 'poli-1');
    await send(stringify([{ ...row, Pictures: await samplePicture(shop) }], { header: true }));
    expect(await statusOf('poli-1')).toBe(200);
  });

  test('a file or zip beyond the limits, or a default that is none, is refused', async () => {
    const list = ['Item,Rate', 'Jangiri,10'];
    const zipped = (bytes) => ({ pictures: new File([bytes], 'pictures.zip') });
    expectFailure(await sendImport(shop, Buffer.alloc(20 * 2 ** 20 + 1, 'a')), 413, 'TOO_LARGE');
    expectFailure(await sendImport(shop, list, zipped(zipOf({ 'a.jpg': 'x' }, 2e9))), 413, 'TOO_LARGE');
    expectFailure(await sendImport(shop, list, zipped('No zip')), 400, 'BAD_ZIP');
    expectFailure(
      await sendImport(shop, list, { hsn: '123' }),
      400,
      'INVALID',
      'An HSN code has 4, 6 or 8 digits.',
    );
    expectFailure(
      await sendImport(shop, list, { district: 'Madruai' }),
      400,
      'INVALID',
      'There is no district named Madruai.',
    );
  });
});
