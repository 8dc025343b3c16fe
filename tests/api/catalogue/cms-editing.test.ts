import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { contentPath, editSingle, EDITOR, inviteEditor, signInToCms } from '../../support/steps/cms-api.js';
import { formOf, photo } from '../../support/files/pictures.js';
import { DEFAULT_DATABASES, expectFailure, onEachDatabase } from '../../support/suite.js';

onEachDatabase('an editor in the CMS', (shop, database) => {
  let cms;
  beforeAll(async () => {
    await inviteEditor(shop);
    cms = await signInToCms(shop, EDITOR);
  });

  const packsOf = async (slug) =>
    (await shop.product(slug)).variants[0].weights.map(({ index: _, ...pack }) => pack);
  const groupId = async (list, name) => (await ok(shop.get(list))).find((group) => group.name === name)._id;

  const upload = async () => (await ok(cms.post('/cms/upload', formOf({ files: await photo() }))))[0];

  async function create(fields) {
    return cms.post(contentPath('product'), {
      subtitle: 'New',
      description: 'Made today.',
      category: await groupId('/api/categories', 'Sweets'),
      district: await groupId('/api/districts', 'Madurai'),
      images: [(await upload()).id],
      packs: [{ value: 0.125, unit: 'kg', price: 99.99 }],
      ...fields,
    });
  }

  test('the CMS’s home calls what was last edited by its name, the menus too', async () => {
    await ok(cms.save((await shop.product('athirasam'))._id, {}));
    await ok(editSingle(cms, 'menu', ({ header }) => ({ header })));
    const { data } = await ok(cms.get('/cms/content-manager/homepage/recent-documents?action=update'));
    expect(data.slice(0, 2).map(({ title }) => title)).toEqual(['Menus', 'Athirasam']);
  });

  test('a new price is on every cached answer and page by the time the save returns, and is charged', async () => {
    const paths = [
      '/',
      '/shop',
      '/fooditem/tirunelveli-halwa',
      '/api/products',
      '/api/home',
      '/api/search?q=halwa',
    ];
    for (const path of paths) expect((await shop.page(path)).text).not.toContain('171.35');
    await cms.setPrice('tirunelveli-halwa', 171.35);
    for (const path of paths) expect((await shop.page(path)).text, path).toContain('171.35');

    const { sku } = await shop.pack('tirunelveli-halwa');
    expect((await ok((await shop.shopper()).order([{ sku, quantity: 3 }]))).order.total).toBe(534.05);
  });

  test('a form opened before three were sold does not bring them back', async () => {
    const { sku } = await shop.stock('seedai', 8);
    const form = await cms.read((await shop.product('seedai'))._id);
    await ok((await shop.shopper()).order([{ sku, quantity: 3 }]));
    await ok(cms.save(form.documentId, { name: 'Uppu Seedai', packs: form.packs }));
    expect((await shop.product('seedai')).name).toBe('Uppu Seedai');
    expect(await shop.pack('seedai')).toMatchObject({ sku, quantity: 5 });
  });

  test('SKUs stay with their packs when those are reordered, sent bare or given another SKU', async () => {
    const slug = 'muscoth-halwa';
    await shop.stock(slug, 7);
    const before = await packsOf(slug);
    const foreign = (await shop.pack('thattai')).sku;
    const saves = [
      (packs) => packs.toReversed(),
      (packs) => packs.map(({ value, unit, price }) => ({ value, unit, price })),
      (packs) => packs.map((pack) => ({ ...pack, sku: foreign })),
    ];
    for (const save of saves) {
      await ok(cms.editPacks(slug, save));
      expect(await packsOf(slug)).toEqual(before.toReversed());
    }
  });

  test('a removed pack cannot be ordered, and its SKU and stock wait for its return', async () => {
    const [removed] = await packsOf('madurai-mixture');
    await ok(
      cms.editPacks('madurai-mixture', (packs) => [...packs.slice(1), { value: 2, unit: 'kg', price: 700 }]),
    );
    const added = (await packsOf('madurai-mixture')).at(-1);
    expect(added).toMatchObject({ value: 2, quantity: 0 });
    expect(added.sku).not.toBe(removed.sku);
    expectFailure(
      await shop.post('/api/quote', { items: [{ sku: removed.sku, quantity: 1 }] }),
      400,
      'UNKNOWN_PACK',
    );

    await ok(cms.editPacks('madurai-mixture', (packs) => [...packs, { value: 250, unit: 'g', price: 100 }]));
    expect((await packsOf('madurai-mixture')).at(-1)).toEqual(removed);
  });

  test('a form opened before another editor’s save cannot undo it', async () => {
    const { documentId, revision, packs } = await cms.read((await shop.product('kadambur-poli'))._id);
    await cms.setPrice('kadambur-poli', 99);
    const { status, body } = await cms.save(documentId, { subtitle: 'Typo mended', revision, packs });
    expect([status, body.error.message]).toEqual([409, expect.stringContaining('saved by someone else')]);
    expect((await shop.pack('kadambur-poli')).price).toBe(99);
  });

  test.each([
    ['category', 'nameTa'],
    ['district', 'nameTa'],
    ['deal', 'title'],
    ['testimonial', 'name'],
    ['banner', 'title'],
    ['faq', 'question'],
    ['policy', 'title'],
    ['about', 'title'],
  ])('of two forms opened on one %s, only the first is saved', async (type, field) => {
    const path =
      type === 'about'
        ? contentPath(type).replace('collection', 'single')
        : contentPath(type, (await ok(cms.get(contentPath(type)))).results[0].documentId);
    const { revision } = (await ok(cms.get(path))).data;
    await ok(cms.put(path, { [field]: 'First', revision }));
    const { status, body } = await cms.put(path, { [field]: 'Second', revision });
    expect([status, body.error.message]).toEqual([409, expect.stringContaining('saved by someone else')]);
    expect((await ok(cms.get(path))).data[field]).toBe('First');
  });

  test('products of one name, made at the same moment, each get an address', async () => {
    const made = await Promise.all([1, 2, 3].map(() => ok(create({ name: 'Laddu\u0000 ' }))));
    expect(made.map(({ data }) => data.slug).sort()).toEqual(['laddu', 'laddu-2', 'laddu-3']);
  });

  test('a category’s name is tidied, and cannot be blank or another’s', async () => {
    const rename = async (name) =>
      cms.put(contentPath('category', await groupId('/api/categories', 'Snacks')), { name });
    await ok(rename('Snacks '));
    expect((await ok(shop.get('/api/search?category=Snacks'))).total).toBe(5);
    expect((await rename('  ')).body.error.message).toBe('Please provide both name and image.');
    expect((await rename('sweets')).body.error.message).toBe('There is already one named Sweets.');
  });

  test('an editor sets stock with the product, under their own name', async () => {
    const { data } = await ok(
      create({ name: 'Badusha', packs: [{ value: 6, unit: 'pcs', price: 90, stock: { quantity: 12 } }] }),
    );
    expect(data.packs).toMatchObject([{ title: '6pcs – ₹90', stock: null }]);
    const set = (stock) => cms.editPacks('badusha', ([pack]) => [{ ...pack, stock }]);
    await ok(set({ quantity: 9, expectedQuantity: 12, reason: 'Dropped a tray' }));
    expect((await set({ quantity: 12, expectedQuantity: 12 })).status).toBe(409);
    expect(await ok(cms.get(`/api/stock/${data.packs[0].sku}`))).toMatchObject({
      quantity: 9,
      ledger: [
        { change: -3, by: EDITOR.email, reason: 'Dropped a tray' },
        { change: 12, by: EDITOR.email, reason: 'Opening stock' },
      ],
    });
  });

  // The rest does not depend on the database.
  if (!DEFAULT_DATABASES.includes(database)) return;

  test('an editor reaches every kind of content, and nothing else', async () => {
    for (const type of ['product', 'category', 'district', 'deal', 'testimonial', 'banner', 'faq', 'policy'])
      expect((await ok(cms.get(contentPath(type)))).results.length, type).toBeGreaterThan(0);
    for (const path of [
      'admin/users',
      'admin/roles',
      'admin/webhooks',
      'content-manager/collection-types/admin::user',
    ])
      expect((await cms.get(`/cms/${path}`)).status, path).toBe(403);
    expect(await ok(cms.get('/cms/upload/settings'))).toEqual({ data: { aiMetadata: false } });
    expect((await cms.put('/cms/upload/settings', { responsiveDimensions: false })).status).toBe(403);
    for (const path of ['/api/orders?all=true', '/api/settings'])
      expectFailure(await cms.get(path), 401, 'UNAUTHORIZED');
    expectFailure(await shop.post('/api/login', EDITOR), 401, 'WRONG_PASSWORD');
  });

  test('a duplicated product gets its own address, SKUs and empty shelves', async () => {
    const original = await shop.product('kai-murukku');
    const { data } = await ok(
      cms.post(contentPath('product', `clone/${original._id}`), { name: 'Kai Murukku, Spicy' }),
    );
    const copy = await packsOf(data.documentId);
    expect(data.slug).toBe('kai-murukku-spicy');
    expect(copy.map(({ quantity }) => quantity)).toEqual([0, 0]);
    expect(data.packs.map(({ sku }) => sku)).toEqual(copy.map(({ sku }) => sku));
    expect(new Set([...copy, ...(await packsOf('kai-murukku'))].map(({ sku }) => sku)).size).toBe(4);
    expect(await shop.product('kai-murukku')).toEqual(original);
  });

  test('a new product can be bought once it has stock, even with only a Tamil name', async () => {
    const { data } = await ok(create({ name: 'ஜிகர்தண்டா' }));
    expect(data.packs[0].sku).toMatch(/^[A-Z]{3}-[2-9A-Z]{6}$/);
    const { sku } = await shop.stock(data.slug, 2);
    const { order } = await ok((await shop.shopper()).order([{ sku, quantity: 2 }]));
    expect(order.items).toMatchObject([
      { name: 'ஜிகர்தண்டா', weight: '0.125kg', price: 99.99, lineTotal: 199.98 },
    ]);
  });

  test('a product that is not on sale may be unfinished, and is nowhere in the shop', async () => {
    const { data } = await ok(create({ name: 'Winter Special', onSale: false, subtitle: null, images: [] }));
    expect((await shop.page('/fooditem/winter-special')).status).toBe(404);
    expect((await ok(shop.get('/api/search?q=winter special'))).total).toBe(0);
    expectFailure(
      await shop.post('/api/quote', { items: [{ sku: data.packs[0].sku, quantity: 1 }] }),
      400,
      'UNKNOWN_PACK',
    );
    expect((await cms.save(data.documentId, { onSale: true })).status).toBe(400);
  });

  test('an order stays as it was when its product is changed and then deleted', async () => {
    const shopper = await shop.shopper();
    const { _id, variants } = await shop.product('athirasam');
    const { order } = await ok(shopper.order([{ sku: variants[0].weights[0].sku, quantity: 2 }]));
    await cms.setPrice('athirasam', 500);
    await ok(cms.save(_id, { name: 'Renamed', gstPercent: 18, hsn: '1905' }));
    await ok(cms.delete(contentPath('product', _id)));

    expect((await shop.get('/api/products/athirasam')).status).toBe(404);
    expect((await ok(shopper.get(`/api/orders/${order._id}`))).order).toEqual(order);
    expect(
      await shop.sql(
        `select name, list_price, price, hsn, gst_basis_points from order_lines where order_id = '${order._id}'`,
      ),
    ).toEqual([{ name: 'Athirasam', list_price: 9000, price: 9000, hsn: '21069099', gst_basis_points: 500 }]);
  });

  test('a renamed category shows on its products, and one in use cannot be deleted', async () => {
    const path = contentPath('category', await groupId('/api/categories', 'Seafood'));
    await ok(cms.put(path, { name: 'Karuvadu' }));
    expect((await shop.product('eral-oorugai')).category).toBe('Karuvadu');
    expect((await cms.delete(path)).body.error.message).toMatch(/^Karuvadu cannot be deleted.*Eral Oorugai/);
  });

  test('a new entry or a duplicate that is sent twice at once is made once', async () => {
    const fields = {
      name: 'Once',
      onSale: false,
      packs: [{ value: 1, unit: 'kg', price: 10, stock: { quantity: 4 } }],
    };
    const [first, copy] = ['a', 'b'].map((letter) => letter.repeat(24));
    for (const path of [`?newId=${first}`, `/clone/${first}?newId=${copy}`]) {
      const answers = await Promise.all([1, 2].map(() => cms.post(contentPath('product') + path, fields)));
      expect(answers.filter(({ status }) => status >= 300)).toMatchObject([{ status: 409 }]);
    }
    expect(await shop.sql("select document_id from products where name = 'Once' order by id")).toEqual([
      { document_id: first },
      { document_id: copy },
    ]);
    const { packs } = await cms.read(copy);
    expect(await ok(cms.get(`/api/stock/${packs[0].sku}`))).toMatchObject({ quantity: 4 });
    expect(await shop.sql(`select product_id from catalogue_skus where sku = '${packs[0].sku}'`)).toEqual([
      { product_id: copy },
    ]);
  });

  test('deleting a picture in use, alone, with others or in its folder, is refused with the names of what uses it', async () => {
    const [used, unused] = [await upload(), await upload()];
    const addFolder = async (name, parent) =>
      (await ok(cms.post('/cms/upload/folders', { name, parent }))).data.id;
    const outer = await addFolder('Outer', null);
    const destinationFolderId = await addFolder('Inner', outer);
    await ok(cms.post('/cms/upload/actions/bulk-move', { fileIds: [used.id], destinationFolderId }));
    const { data: product } = await ok(create({ name: 'Pictured', images: [used.id] }));
    await ok(cms.post(contentPath('banner'), { title: 'Festival', image: used.id }));
    const items = [{ sku: product.packs[0].sku, image: used.id }];
    await ok(cms.post(contentPath('deal'), { title: 'Pongal', endDate: '2099-01-01T00:00:00Z', items }));
    const about = '/cms/content-manager/single-types/api::about.about';
    await ok(cms.put(about, { images: [{ image: used.id, alt: 'The shop', caption: 'The shop' }] }));

    const deleteMany = (items, query = '') => cms.post(`/cms/upload/actions/bulk-delete${query}`, items);
    for (const { status, body } of [
      await cms.delete(`/cms/upload/files/${used.id}`),
      await deleteMany({ fileIds: [unused.id, used.id] }),
      await deleteMany({ fileIds: [unused.id], folderIds: [outer] }),
    ]) {
      expect(status).toBe(409);
      expect(/^IMG 0042.webp is used by (.*)\.$/.exec(body.error.message)[1].split(', ').sort()).toEqual([
        'About Us',
        'the banner “Festival”',
        'the deal “Pongal”',
        'the product “Pictured”',
      ]);
    }
    expect((await shop.delete(`/cms/upload/files/${used.id}`)).status).toBe(401);
    await ok(cms.delete(`/cms/upload/files/${unused.id}`));
    await ok(deleteMany({ folderIds: [outer] }, '?evenIfUsed=true'));
    expect((await cms.read(product.documentId)).images).toEqual([]);
  });

  test('what an editor types stays text in the page and in its data', async () => {
    const name = '</script><img src=x onerror=alert(1)> $& <!--body-->';
    await ok(create({ name, slug: 'odd', description: name }));
    const { text } = await shop.page('/fooditem/odd');
    expect(text).not.toContain('<img src=x');
    expect(text).toContain(
      '<h1>&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt; $&amp; &lt;!--body--&gt;</h1>',
    );
    expect(JSON.parse(/id="page-data"[^>]*>(.*?)<\/script>/s.exec(text)[1])['/api/products/odd'].name).toBe(
      name,
    );
  });
});
