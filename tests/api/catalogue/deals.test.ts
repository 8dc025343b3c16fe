import { afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { contentPath, signInToCms } from '../../support/steps/cms-api.js';
import { importFile } from '../../support/steps/imports.js';
import { DEFAULT_DATABASES, expectFailure, onEachDatabase } from '../../support/suite.js';

const DAY_MS = 86_400_000;
const dateIn = (days) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
const HALWA = { productName: 'Tirunelveli Halwa', weight: '250 g' };

onEachDatabase('deals', (shop, database) => {
  let admin, cms, sku;
  beforeAll(async () => {
    [admin, cms, { sku }] = [
      await shop.admin(),
      await signInToCms(shop),
      await shop.pack('tirunelveli-halwa'),
    ];
  });
  beforeEach(async () => {
    for (const { _id } of await ok(admin.get('/api/deals'))) await ok(admin.delete(`/api/deals/${_id}`));
  });
  afterEach(() => shop.process.setClock(null));

  const create = (fields) => admin.post('/api/deals', { endDate: dateIn(2), items: [HALWA], ...fields });
  const charged = async () => (await ok(shop.post('/api/quote', { items: [{ sku, quantity: 1 }] }))).total;

  test('a deal computes its prices unless they are typed, and they are shown and charged everywhere', async () => {
    const typed = {
      productName: 'tirunelveli halwa',
      weight: '1000g',
      originalPrice: 1,
      discountedPrice: 499.5,
    };
    const videoId = 'https://youtu.be/abcDEF12_-3?si=x';
    const { status, body } = await create({
      title: 'Pongal',
      discountPercentage: 33,
      videoId,
      items: [HALWA, typed],
    });
    expect(status).toBe(201);
    expect(body).toMatchObject({
      title: 'Pongal',
      videoId: 'abcDEF12_-3',
      active: true,
      badgeText: 'Limited time offer',
    });
    expect(body.items).toMatchObject([
      {
        ...HALWA,
        sku,
        originalPrice: 160,
        discountedPrice: 107,
        description: expect.stringContaining('Wheat'),
      },
      { weight: '1 kg', originalPrice: 580, discountedPrice: 499.5 },
    ]);
    expect(await ok(shop.get('/deals/active'))).toEqual(body);
    expect(await shop.pack('tirunelveli-halwa')).toMatchObject({ price: 107, originalPrice: 160 });
    expect(await shop.pack('tirunelveli-halwa', 1)).not.toHaveProperty('originalPrice');
    expect((await ok(shop.get('/products')))[0].weight).toMatchObject({ price: 107, originalPrice: 160 });
    expect((await ok(shop.get('/api/search?price=107-107'))).products).toMatchObject([
      { name: HALWA.productName },
    ]);

    const shopper = await shop.shopper();
    const { order } = await ok(shopper.order([{ sku, quantity: 2 }]));
    expect(order.items).toMatchObject([{ price: 107, originalPrice: 160, lineTotal: 214 }]);
    expect((await ok(shop.get('/deals/active'))).items[0].quantity).toBe(body.items[0].quantity - 2);
    await ok(admin.delete(`/api/deals/${body._id}`));
    expect(await charged()).toBe(160);
    expect((await ok(shopper.get(`/api/orders/${order._id}`))).order).toEqual(order);
    expect(await ok(shop.get('/deals/active'))).toEqual({ active: false, endDate: null, items: [] });
  });

  test('a deal from 9:00 to 23:59 India time holds exactly then, on cached pages too, with the server in UTC', async () => {
    const day = dateIn(3);
    const deal = await ok(
      create({ discountPercentage: 27, startDate: `${day}T09:00`, endDate: `${day}T23:59` }),
    );
    expect([deal.startDate, deal.endDate]).toEqual([`${day}T03:30:00.000Z`, `${day}T18:29:00.000Z`]);
    const [start, end] = [Date.parse(deal.startDate), Date.parse(deal.endDate)];
    const paths = ['/', '/shop', '/fooditem/tirunelveli-halwa', '/products', '/api/home', '/deals/active'];

    for (const [time, holds] of [
      [start - 1, false],
      [start, true],
      [end - 1, true],
      [end, false],
    ]) {
      await shop.process.setClock(time);
      for (const path of [...paths, ...paths])
        expect(/[₹:]117\b/.test((await shop.page(path)).text), `${path} at ${time - start}`).toBe(holds);
      expect(await charged()).toBe(holds ? 117 : 160);
    }
    const late = await (await shop.shopper()).order([{ sku, quantity: 1 }], { totalAmount: 137 });
    expectFailure(late, 409, 'PRICE_CHANGED');
  });

  test('reading and saving makes neither a deal permanent nor a computed price fixed', async () => {
    const deal = await ok(create());
    const product = await shop.product('tirunelveli-halwa');
    await ok(admin.put(`/api/products/${product._id}`, product));
    expect(await ok(admin.put(`/api/deals/${deal._id}`, deal))).toEqual(deal);

    const changed = await ok(admin.put(`/api/deals/${deal._id}`, { discountPercentage: 25 }));
    expect([changed.endDate, await charged()]).toEqual([deal.endDate, 120]);
    await ok(admin.put(`/api/deals/${deal._id}`, { active: false }));
    expect(await charged()).toBe(160);
  });

  test('a pack in two deals costs the lower price, and never more than its own', async () => {
    await ok(create({ discountPercentage: 10, endDate: dateIn(1) }));
    await ok(create({ items: [{ sku, discountedPrice: 140 }] }));
    expect(await charged()).toBe(140);
    expect((await ok(shop.get('/deals/active'))).items[0].discountedPrice).toBe(140);
    await cms.setPrice('tirunelveli-halwa', 100);
    expect(await charged()).toBe(90);
    await cms.setPrice('tirunelveli-halwa', 160);
  });

  test('a deal outlives a deleted product, and one that has ended can still be switched off', async () => {
    const { _id } = await ok(create({ items: [HALWA, { sku: (await shop.pack('seedai')).sku }] }));
    await ok(admin.delete('/api/products/seedai'));
    expect((await ok(shop.get('/deals/active'))).items).toMatchObject([HALWA]);
    await shop.process.setClock(Date.now() + 5 * DAY_MS);
    const { items, endDate } = (await ok(cms.get(contentPath('deal', _id)))).data;
    await ok(cms.put(contentPath('deal', _id), { active: false, items, endDate }));
  });

  const resizeByApi = (size) =>
    ok(admin.put('/api/products/tirunelveli-halwa', { variants: [{ weights: [{ sku, ...size }] }] }));
  const DOORS = {
    'the CMS': (size) => ok(cms.editPacks('tirunelveli-halwa', ([first]) => [{ ...first, ...size }])),
    'the API': resizeByApi,
    'an import': ({ value, unit, price }) =>
      importFile(shop, ['SKU,Name,Size,Price', `${sku},Tirunelveli Halwa,${value} ${unit},${price}`]),
  };
  const [QUARTER, LARGE] = [
    { value: 250, unit: 'g', price: 160 },
    { value: 2, unit: 'kg', price: 400 },
  ];

  test.each(Object.keys(DOORS))(
    'a deal price holds only for the size that it was set for: %s',
    async (door) => {
      const { _id } = await ok(create({ items: [{ sku, discountedPrice: 79 }] }));
      const { warnings } = await DOORS[door](LARGE);
      if (door === 'an import')
        expect(warnings).toMatchObject([
          { column: 'Size', message: expect.stringContaining('leaves the deal') },
        ]);
      expect(await shop.pack('tirunelveli-halwa')).toMatchObject({ sku, ...LARGE });
      expect([await charged(), (await ok(shop.get('/deals/active'))).items]).toEqual([400, []]);
      expect((await ok(cms.get(`/api/visibility/deal?ids=${_id}`)))[0].notes[1].reason).toBe(
        'Tirunelveli Halwa (2kg) is left out, because ₹79 was set for 250 g. Give it a price for 2 kg.',
      );
      await DOORS[door]({ ...QUARTER, value: 0.25, unit: 'kg' });
      expect(await charged()).toBe(79);
      await resizeByApi(QUARTER);
    },
  );

  test('saving a deal again does not move its price to the new size, but a price for that size does', async () => {
    const old = await ok(create({ items: [{ sku, discountedPrice: 79 }] }));
    const [path, form] = [`/api/deals/${old._id}`, contentPath('deal', old._id)];
    await resizeByApi(LARGE);
    const { items } = (await ok(cms.get(form))).data;
    await ok(cms.put(form, { title: 'Renamed', items }));
    const [read] = await ok(admin.get('/api/deals'));
    expect(read.items).toMatchObject([{ weight: '2 kg', discountedPrice: 400, pricedFor: '250 g' }]);
    for (const sent of [read, old]) expect((await ok(admin.put(path, sent))).items).toEqual(read.items);

    const refusal = 'This price was set for 250 g, but the pack is now 2 kg. Give a price for 2 kg.';
    const typedTooLate = [{ sku, discountedPrice: 75, pricedFor: '250 g' }];
    expect((await cms.put(form, { items: typedTooLate })).body.error.message).toBe(refusal);
    expectFailure(await create(old), 400, 'INVALID', refusal);
    expect(await charged()).toBe(400);

    await ok(admin.put(path, { items: [{ sku, discountedPrice: 350 }] }));
    expect(await charged()).toBe(350);
    await resizeByApi(QUARTER);
    expect(await charged()).toBe(160);
  });

  // The rest does not depend on the database.
  if (!DEFAULT_DATABASES.includes(database)) return;

  test.each([
    [{ endDate: null }, 'End date is required'],
    [{ endDate: '2020-01-01T00:00:00Z' }, 'End date cannot be in the past'],
    [{ startDate: '2099-01-01T00:00:00Z' }, 'The deal must start before it ends'],
    [{ discountPercentage: 0 }, 'Discount percentage must be between 1 and 99'],
    [{ discountPercentage: 100 }, 'Discount percentage must be between 1 and 99'],
    [{ items: [] }, 'Please add at least one item to the deal before saving!'],
    [{ items: [{}, {}] }, 'This product with the same weight is already added to the deal!'],
    [{ items: [{ sku: 'NONE' }] }, 'Choose a pack from the catalogue'],
    [{ items: [{ discountedPrice: 0 }] }, 'Discounted price must be at least 1, with at most two decimals'],
    [{ items: [{ discountedPrice: 161 }] }, 'Discounted price cannot be above the pack’s own price of ₹160'],
    [
      { videoId: 'https://example.com/watch?v=abcDEF12_-3' },
      'Paste the link of a YouTube video, or its 11-character id',
    ],
  ])('a deal with %j is told by the API and the CMS: %s', async ({ items = [{}], ...fields }, sentence) => {
    const deal = {
      endDate: `${dateIn(2)}T00:00:00Z`,
      ...fields,
      items: items.map((item) => ({ sku, ...item })),
    };
    expectFailure(await create(deal), 400, 'INVALID', sentence);
    expect((await cms.post(contentPath('deal'), deal)).body.error.message).toBe(sentence);
    expect([await ok(admin.get('/api/deals')), await charged()]).toEqual([[], 160]);
  });

  test('a deal is understood as a poster writes it', async () => {
    const items = [{ ...HALWA, weight: '250 gms', discountedPrice: '₹99' }];
    const deal = await ok(create({ discountPercentage: '20%', endDate: '2099-01-05T10:00:00+0530', items }));
    expect(deal).toMatchObject({ discountPercentage: 20, endDate: '2099-01-05T04:30:00.000Z' });
    expect(await charged()).toBe(99);
  });

  test('a pack or a time that does not exist is named in the refusal', async () => {
    expectFailure(
      await create({ items: [{ ...HALWA, weight: '3 kg' }] }),
      400,
      'INVALID',
      'The catalogue has no Tirunelveli Halwa (3 kg).',
    );
    expectFailure(
      await create({ endDate: '2099-02-30' }),
      400,
      'INVALID',
      'Write a time as 2026-12-31T23:59',
    );
    expectFailure(await admin.put('/api/deals/none', { title: 'x' }), 404, 'NOT_FOUND');
  });
});
