import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { photo } from '../../support/files/pictures.js';
import { expectFailure, onPostgres } from '../../support/suite.js';
import { packsOf, productSteps } from './product-steps.js';

onPostgres('the admin’s calls for products', (shop) => {
  let admin, cms;
  beforeAll(async () => void ([admin, cms] = [await shop.admin(), await signInToCms(shop)]));

  const { create, update, setPacks } = productSteps(shop);

  test('a product sent as a form is on sale at once, with all that it was given', async () => {
    const district = (await ok(shop.get('/districts'))).find(({ name }) => name === 'Theni')._id;
    const facts = {
      howToUse: 'Warm it.',
      diet: 'Vegetarian',
      ingredients: 'Black gram',
      allergens: 'Milk',
      origin: 'Theni',
    };
    const faqs = [{ question: 'Sweet?', answer: 'Very.' }];
    const { status, body } = await create({
      ...facts,
      faqs,
      name: ' Mini  Jangiri ',
      description: 'One.\r\nTwo.',
      category: 'sweets',
      district,
      ratingValue: '4.5',
      hsn: '2106 90',
      gstPercent: '5',
      shelfLifeDays: '4',
      variants: [
        {
          weights: [
            { value: '250', unit: 'g', price: '99.50', quantity: '8' },
            { value: 1, unit: 'KG', price: 380, quantity: 0 },
          ],
        },
      ],
      images: [await photo(), await photo({ background: 'red' })],
    });

    expect(status).toBe(201);
    expect(body).toMatchObject({
      ...facts,
      faqs,
      name: 'Mini Jangiri',
      slug: 'mini-jangiri',
      description: 'One.\nTwo.',
    });
    expect(body).toMatchObject({
      category: 'Sweets',
      district: 'Theni',
      ratingValue: 4.5,
      hsn: '210690',
      gstPercent: 5,
      shelfLifeDays: 4,
    });
    expect(packsOf(body)).toMatchObject([
      { price: 99.5, quantity: 8 },
      { unit: 'kg', quantity: 0 },
    ]);
    expect(body.images).toHaveLength(2);
    expect(await shop.product('mini-jangiri')).toEqual(body);
    expect(
      (await ok((await shop.shopper()).order([{ sku: packsOf(body)[0].sku, quantity: 2 }]))).order.subtotal,
    ).toBe(199);
  });

  test('a product that is read and saved again is as it was', async () => {
    const before = await shop.product('tirunelveli-halwa');
    const after = await ok(admin.put(`/api/products/${before._id}`, before));
    expect({ ...after, updatedAt: before.updatedAt }).toEqual(before);
  });

  test('existingImages keeps and orders pictures, and new ones follow', async () => {
    const product = await ok(create({ images: [await photo(), await photo(), await photo()] }));
    const [first, , third] = product.images;
    const saved = await ok(
      update(product, { existingImages: [third, shop.url + first], images: await photo() }),
    );
    expect(saved.images).toEqual([third, first, expect.any(String)]);
    expect((await ok(update(product, { images: await photo() }))).images.slice(0, -1)).toEqual(saved.images);
    expectFailure(
      await update(product, { existingImages: [] }),
      400,
      'INVALID',
      'At least one image is required',
    );
    expectFailure(await update(product, { existingImages: ['/uploads/none.webp'] }), 400, 'INVALID');
  });

  test('several variants keep their places, and each pack is bought as itself', async () => {
    const weights = (price) => [{ value: 250, unit: 'g', price, quantity: 3 }];
    const product = await ok(
      create({
        variants: [
          { weights: weights(100) },
          { name: 'Spicy', weights: weights(110) },
          { weights: weights(120) },
        ],
      }),
    );
    expect(product.variants.map(({ index, name }) => [index, name])).toEqual([
      [0, undefined],
      [1, 'Spicy'],
      [2, 'Variant 3'],
    ]);
    const items = [{ productId: product._id, variantIndex: 1, weightIndex: 0, quantity: 1 }];
    expect((await ok(shop.post('/api/quote', { items }))).items).toMatchObject([
      { price: 110, weight: '250g · Spicy' },
    ]);

    const unnamed = product.variants.map(({ weights: [{ value, unit, price }] }) => ({
      weights: [{ value, unit, price }],
    }));
    expect((await ok(update(product, { variants: unnamed }))).variants).toEqual(product.variants);
    const unfilled = await update(product, {
      variants: [unnamed[0], { weights: [{ value: 1, unit: 'kg' }] }],
    });
    expect(unfilled.body.fields['variants.1.weights.0.price']).toBe(
      'Please fill all weight fields for variant 2, weight option 1.',
    );
  });

  test('a pack is the one that its SKU names, or else the one of its size', async () => {
    const kilo = { value: 1, unit: 'kg', price: 400 };
    const product = await ok(
      create({
        variants: [
          {
            weights: [
              { ...kilo, quantity: 8 },
              { sku: 'OWN-1', value: 2, unit: 'kg', price: 700, quantity: 3 },
            ],
          },
        ],
      }),
    );
    const [{ sku }] = packsOf(product);
    const same = await ok(
      setPacks(
        product,
        { sku: 'OWN-1', value: 2, unit: 'kg', price: 700 },
        { value: 1000, unit: 'g', price: 410 },
      ),
    );
    expect(packsOf(same)).toMatchObject([
      { sku: 'OWN-1', quantity: 3 },
      { sku, quantity: 8, price: 410 },
    ]);
    expect(packsOf(await ok(setPacks(product, { ...kilo, sku: 'OWN-1' })))).toMatchObject([
      { sku: 'OWN-1', quantity: 3 },
    ]);

    const foreign = (await shop.pack('seedai')).sku;
    expectFailure(
      await setPacks(product, { ...kilo, sku: foreign }),
      400,
      'INVALID',
      `The SKU ${foreign} belongs to another pack.`,
    );
    expectFailure(
      await setPacks(product, kilo, { ...kilo, value: 5 }),
      400,
      'INVALID',
      'Please fill all weight fields for variant 1, weight option 2.',
    );
  });

  test('with 8 in stock and 3 sold meanwhile, a save never brings them back', async () => {
    const product = await ok(create());
    const [{ quantity: seen, ...pack }] = packsOf(product);
    await ok((await shop.shopper()).order([{ sku: pack.sku, quantity: 3 }]));

    expect(packsOf(await ok(setPacks(product, pack)))[0].quantity).toBe(5);
    const stale = await update(product, {
      name: 'Changed',
      variants: [{ weights: [{ ...pack, quantity: seen, expectedQuantity: seen }] }],
    });
    expectFailure(
      stale,
      409,
      'STOCK_MOVED',
      'The stock of Changed (250g) is now 5, not the 8 that you saw. Please set it again.',
    );
    expect(await shop.product(product._id)).toMatchObject({
      name: 'Jangiri',
      variants: [{ weights: [{ quantity: 5 }] }],
    });

    await ok(
      update(product, {
        stockReason: 'Fresh batch',
        variants: [{ weights: [{ ...pack, quantity: 20, expectedQuantity: 5 }] }],
      }),
    );
    expect(await ok(admin.get(`/api/stock/${pack.sku}`))).toMatchObject({
      quantity: 20,
      ledger: [
        { change: 15, quantityAfter: 20, by: 'Admin', reason: 'Fresh batch' },
        { change: -3, quantityAfter: 5, by: 'A shopper', reason: 'Sold' },
        { change: 8, quantityAfter: 8, by: 'Admin', reason: 'Opening stock' },
      ],
    });
  });

  test('saves that set stock while orders arrive lose no unit and never wait on them', async () => {
    const product = await ok(
      create({
        variants: [{ weights: [1, 2].map((value) => ({ value, unit: 'kg', price: 10, quantity: 100 })) }],
      }),
    );
    const shopper = await shop.shopper();
    const items = packsOf(product).map(({ sku }) => ({ sku, quantity: 1 }));
    const orders = Promise.all(Array.from({ length: 30 }, () => ok(shopper.order(items))));
    let added = 0;
    for (let round = 0; round < 10; round++) {
      const packs = packsOf(await shop.product(product._id)).toReversed();
      const { status } = await setPacks(
        product,
        ...packs.map((pack) => ({ ...pack, quantity: pack.quantity + 5, expectedQuantity: pack.quantity })),
      );
      expect([200, 409]).toContain(status);
      if (status === 200) added += 5;
    }
    await orders;
    expect(packsOf(await shop.product(product._id)).map(({ quantity }) => quantity)).toEqual([
      70 + added,
      70 + added,
    ]);
  });

  test('every address that a product ever had leads to it, until it is deleted', async () => {
    const product = await ok(create({ name: 'Mysore Pak' }));
    expect((await ok(update(product, { name: 'Ghee Mysore Pak' }))).slug).toBe('mysore-pak');
    expect((await ok(update(product, { slug: '' }))).slug).toBe('ghee-mysore-pak');
    await ok(cms.save(product._id, { slug: 'Nei Pak' }));
    for (const old of ['mysore-pak', 'ghee-mysore-pak', product._id]) {
      expect((await shop.product(old)).slug).toBe('nei-pak');
      const { status, headers } = await shop.page(`/fooditem/${old}?pack=X`);
      expect([status, headers.get('Location')]).toEqual([301, '/fooditem/nei-pak?pack=X']);
    }
    expect((await ok(create({ name: 'Mysore Pak' }))).slug).toBe('mysore-pak-2');
    await ok(update(product, { slug: 'mysore-pak' }));
    expect((await shop.page('/fooditem/mysore-pak')).status).toBe(200);

    expect((await ok(admin.delete(`/api/products/${product._id}`))).message).toBe(
      'Product deleted successfully!',
    );
    expect((await shop.page('/fooditem/nei-pak')).status).toBe(404);
    expectFailure(await admin.delete(`/api/products/${product._id}`), 404, 'NOT_FOUND');
    expectFailure(await update(product, { name: 'Back' }), 404, 'NOT_FOUND');
  });
});
