import { beforeAll, expect, test } from 'vitest';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { EDITOR, inviteEditor, signInToCms } from '../../support/steps/cms-api.js';
import { productForm } from '../../support/files/pictures.js';
import { expectFailure, onPostgres } from '../../support/suite.js';

const MADURAI = { ...ADDRESS, district: 'Madurai', postalCode: '625001' };
const KOCHI = { ...ADDRESS, district: 'Ernakulam', state: 'Kerala', postalCode: '682001' };

onPostgres('packs that are made to order, limited or heavy, and products that don’t travel', (shop) => {
  let admin;
  beforeAll(async () => void (admin = await shop.admin()));

  const packOf = (product) => product.variants[0].weights[0];
  const update = (slug, fields) => admin.put(`/api/products/${slug}`, fields);
  const setPack = (slug, fields) =>
    update(slug, { variants: [{ weights: [{ value: 250, unit: 'g', price: 100, ...fields }] }] });
  async function create(name, fields, more) {
    const variants = [{ weights: [{ value: 250, unit: 'g', price: 100, ...fields }] }];
    const product = await ok(admin.post('/api/products', await productForm({ name, variants, ...more })));
    return { slug: product.slug, ...packOf(product) };
  }
  const countOf = async (sku) => (await ok(admin.get(`/api/stock/${sku}`))).quantity;
  const quote = (sku, quantity, shippingAddress) =>
    shop.post('/api/quote', { items: [{ sku, quantity }], shippingAddress });

  test('a product that has none of this is served with none of it', async () => {
    const { text } = await shop.get('/api/home');
    expect(text).toContain('Tirunelveli Halwa');
    expect(text).not.toMatch(/madeToOrder|maxQuantity|shippingGrams|zones/);
  });

  test('a pack that is made to order needs no stock, and is available wherever it is shown', async () => {
    const { slug, sku, ...pack } = await create('Wedding Laddu', { madeToOrder: true });
    const available = { madeToOrder: true, quantity: 5 };
    expect(pack).toMatchObject(available);
    const [found] = (await ok(shop.get('/api/search?q=wedding laddu'))).products;
    expect([found.inStock, packOf(found)]).toMatchObject([true, available]);
    expect((await ok(shop.get('/api/products'))).find((each) => each.sku === sku).weight).toMatchObject(
      available,
    );
    expect((await shop.page(`/fooditem/${slug}`)).text).toContain('schema.org/InStock');
    expect((await ok(admin.get('/api/admin/low-stock'))).packs).toEqual([]);
    const deal = await ok(admin.post('/api/deals', { endDate: '2099-01-01', items: [{ sku }] }));
    expect(deal.items).toMatchObject([available]);

    const shopper = await shop.shopper();
    expect(await ok(shopper.post('/api/cart', { sku, quantity: 5 }))).toMatchObject(available);
    expect(await ok(shopper.post('/api/wishlist', { sku }))).toMatchObject({ available: 5 });

    await ok(admin.put('/api/settings', { maxQuantity: 8 }));
    expect(await shop.stockOf(slug)).toBe(8);
    expect(packOf((await ok(shop.get('/api/search?q=wedding laddu'))).products[0]).quantity).toBe(8);
    await ok(admin.put('/api/settings', { maxQuantity: 5 }));

    const refused = await admin.post(`/api/stock/${sku}`, { change: 3, reason: 'Morning batch' });
    expectFailure(refused, 409, 'MADE_TO_ORDER', expect.stringContaining('made to order'));
    expect(await ok(admin.get(`/api/stock/${sku}`))).toEqual({ quantity: 0, batches: [], ledger: [] });
  });

  test('switching to made to order and back keeps the count, whatever a program echoes', async () => {
    const { slug, sku } = await create('Counted Laddu', { quantity: 12 });
    for (const madeToOrder of [true, true, false]) {
      const read = await shop.product(slug);
      await ok(setPack(slug, { ...packOf(read), madeToOrder }));
      expect(await countOf(sku)).toBe(12);
    }
    expect(await shop.pack(slug)).toEqual({ index: 0, sku, value: 250, unit: 'g', price: 100, quantity: 12 });

    await ok(setPack(slug, { madeToOrder: true }));
    expect(packOf(await ok(setPack(slug, { madeToOrder: false, quantity: 30 }))).quantity).toBe(30);
  });

  test('an order gives back only what it took, however the pack was switched in between', async () => {
    const { slug, sku } = await create('Festival Laddu', { madeToOrder: true });
    const shopper = await shop.shopper();
    const place = async (quantity) => (await ok(shopper.order([{ sku, quantity }]))).order._id;
    const setStatus = (id, status) => ok(admin.patch(`/api/orders/${id}/status`, { status, confirm: true }));

    const [made] = [await place(5), await place(5)];
    expect(await countOf(sku)).toBe(0);
    await ok(setPack(slug, { madeToOrder: false }));
    expectFailure(await shopper.order([{ sku, quantity: 1 }]), 409, 'OUT_OF_STOCK');
    await ok(setPack(slug, { quantity: 10 }));
    const counted = await place(3);
    await setStatus(made, 'cancelled');
    expect(await countOf(sku)).toBe(7);

    await ok(setPack(slug, { madeToOrder: true }));
    await setStatus(counted, 'cancelled');
    expect(await countOf(sku)).toBe(10);
    expect((await shop.process.auditBooks()).faults).toEqual([]);
  });

  test.each([2, 20])('a pack’s own limit of %i binds the cart, the quote and the order', async (most) => {
    const { slug, sku } = await create(`Laddu by ${most}`, { quantity: 100, maxQuantity: most });
    const shopper = await shop.shopper();
    for (const over of [
      await shopper.post('/api/cart', { sku, quantity: most + 1 }),
      await quote(sku, most + 1),
      await shopper.order([{ sku, quantity: most + 1 }]),
    ])
      expectFailure(over, 400, 'OVER_LIMIT', expect.stringContaining(String(most)));

    const atLimit = { quantity: most, maxQuantity: most };
    await ok(shopper.post('/api/cart', { sku, quantity: most - 1 }));
    expect(await ok(shopper.post('/api/cart', { sku, quantity: 2 }))).toMatchObject(atLimit);
    expectFailure(await shopper.put(`/api/cart/${sku}`, { quantity: most + 1 }), 400, 'OVER_LIMIT');
    const merged = await ok(shopper.post('/api/cart/merge', { items: [{ sku, quantity: 50 }] }));
    expect(merged).toMatchObject([atLimit]);
    expect((await ok(quote(sku, most))).items).toMatchObject([{ limit: most, available: 100 }]);
    await ok(shopper.order([{ sku, quantity: most }]));

    await ok(setPack(slug, { maxQuantity: null }));
    expect(await ok(shopper.get('/api/cart'))).toMatchObject([{ quantity: Math.min(most, 5) }]);
  });

  test('a product that is limited to some zones is refused elsewhere, in the quote and the order', async () => {
    const { slug, sku } = await create('Fresh Palkova', { quantity: 9 }, { zones: ['state', 'local'] });
    expect((await shop.product(slug)).zones).toEqual(['local', 'state']);
    const message = 'Fresh Palkova (250g) is delivered only within Tamil Nadu.';
    expect((await ok(quote(sku, 1, KOCHI))).hindrances).toEqual([{ code: 'ZONE', sku, message }]);
    const zonesNote = 'Fresh Palkova is delivered only within Tamil Nadu.';
    expect(await ok(quote(sku, 1))).toMatchObject({ items: [{ zonesNote }], hindrances: [] });
    const shopper = await shop.shopper();
    const order = (shippingAddress) => shopper.order([{ sku, quantity: 1 }], { shippingAddress });
    expectFailure(await order(KOCHI), 409, 'NOT_DELIVERABLE', message);
    await ok(order(MADURAI));
    expect(await countOf(sku)).toBe(8);

    expectFailure(await update(slug, { zones: [] }), 400, 'INVALID', expect.stringContaining('at least one'));
    for (const zones of [['abroad'], 'local', { local: true }])
      expectFailure(await update(slug, { zones }), 400, 'INVALID');
    expect(await ok(update(slug, { zones: null }))).not.toHaveProperty('zones');
    await ok(order(KOCHI));
  });

  test('the fee by weight follows a pack’s shipping weight, and pieces weigh nothing without one', async () => {
    await ok(admin.put('/api/settings', { extraKgFee: { national: 40 } }));
    const { slug, sku } = await create('Stone Mortar', { value: 1, unit: 'pcs', quantity: 9 });
    const weigh = (shippingGrams) => ok(setPack(slug, { value: 1, unit: 'pcs', shippingGrams }));
    expect(await ok(quote(sku, 2, KOCHI))).toMatchObject({ grams: 0, deliveryFee: 80 });
    await weigh('1,600');
    expect(await ok(quote(sku, 2, KOCHI))).toMatchObject({ grams: 3200, deliveryFee: 200 });
    const shopper = await shop.shopper();
    const { order } = await ok(shopper.order([{ sku, quantity: 1 }], { shippingAddress: KOCHI }));
    expect(order.deliveryFee).toBe(120);
    await weigh(null);
    expect(await ok(quote(sku, 2, KOCHI))).toMatchObject({ grams: 0 });
  });

  test('what is read can be saved back, and what is left out is kept', async () => {
    const terms = { madeToOrder: true, maxQuantity: 12, shippingGrams: 0 };
    const { slug, sku } = await create('Kept Laddu', terms, { zones: ['local'] });
    const read = { ...(await shop.product(slug)), updatedAt: expect.any(String) };
    expect([read.zones, packOf(read)]).toMatchObject([['local'], { ...terms, quantity: 12 }]);
    expect(await ok(update(slug, await shop.product(slug)))).toEqual(read);
    expect(await ok(setPack(slug, { quantity: 77 }))).toEqual(read);
    expect(await countOf(sku)).toBe(0);

    const weights = [100, 250].map((value) => ({ value, unit: 'g', price: 100, quantity: 3 }));
    const [added, kept] = (await ok(update(slug, { variants: [{ weights }] }))).variants[0].weights;
    expect(added).toEqual({ ...weights[0], index: 0, sku: expect.any(String) });
    expect(kept).toMatchObject({ ...terms, sku });
  });

  test('an editor sets all four in the CMS, under the same rules', async () => {
    await inviteEditor(shop);
    const cms = await signInToCms(shop, EDITOR);
    const terms = { madeToOrder: true, maxQuantity: 9, shippingGrams: 320 };
    await ok(cms.editPacks('seedai', ([first, ...rest]) => [{ ...first, ...terms }, ...rest]));
    const { _id } = await shop.product('seedai');
    await ok(cms.save(_id, { zones: ['local'] }));
    for (const zones of [[], ['abroad'], { local: true }])
      expect((await cms.save(_id, { zones })).body.error.details.errors).toMatchObject([{ path: ['zones'] }]);
    const product = await shop.product('seedai');
    expect([product.zones, packOf(product)]).toMatchObject([['local'], terms]);
    expect(await countOf(packOf(product).sku)).toBe(50);
  });
});
