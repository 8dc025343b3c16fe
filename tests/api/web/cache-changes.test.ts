import { addDays, indiaDay } from '@porunai/domain/delivery/calendar';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { productForm } from '../../support/files/pictures.js';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { startShop } from '../../support/shop/shop.js';
import { editSingle, signInToCms } from '../../support/steps/cms-api.js';
import { deliveredOrder } from '../../support/steps/reviews.js';
import { matrix, onPostgres } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

// Two processes share one shop. `warm` keeps its cache throughout, and the other makes every answer afresh.

/** The first two are in the gift boxes, and the third is too perishable to go everywhere. */
const SLUGS = ['tirunelveli-halwa', 'thenkuzhal-murukku', 'srivilliputhur-palkova', 'seedai'];
const BOXES = ['festival-gift-box', 'fill-your-own-box'];
const PAGES = [
  ...['/', '/ta', '/shop?sort=price-asc', '/ta/shop?category=Sweets', '/shop?q=halwa'],
  ...['/collections/cheap', '/ta/collections/offers', '/ta/faqs', '/shipping-policy'],
  ...['/fooditem/tirunelveli-halwa', '/ta/fooditem/seedai', '/fooditem/fill-your-own-box'],
];
const CALLS = [
  ...[...SLUGS, ...BOXES, 'jangiri'].map((slug) => `/api/products/${slug}`),
  ...SLUGS.map((slug) => `/api/products/${slug}/reviews`),
  ...['home', 'deals/active', 'menus', 'categories', 'districts', 'faqs'].map((name) => `/api/${name}`),
  ...[
    ...['sort=price-asc&limit=3', 'sort=price-desc&limit=3&page=2', 'sort=rating&limit=3', 'limit=2'],
    ...['sort=newest&limit=1', 'category=Sweets&limit=2&lang=ta', 'price=0-100&limit=1', 'rating=4&limit=1'],
    ...['q=halwa&limit=1', 'q=special', 'collection=cheap&limit=2', 'collection=offers'],
  ].map((query) => `/api/search?${query}&countMiss=false`),
  ...['/api/products/festival-gift-box?lang=ta', '/api/products/trending', '/api/policies/shipping-policy'],
  ...['/sitemap.xml', '/feeds/google.xml', '/feeds/meta.csv?lang=ta'],
];

function phoneOrder(sku) {
  const buyer = { channel: 'phone', buyer: ADDRESS, shippingAddress: ADDRESS, paymentMethod: 'cash' };
  return { ...buyer, items: [{ sku, quantity: 1 }], despiteLimits: true };
}

onPostgres('the cache while the shop changes', (shop) => {
  const products = [];
  let [warm, cms, shopper, offers, snacks, time] = [];
  const both = (work) => Promise.all([shop, warm].map(({ process }) => work(process)));
  const ask = (server, address) => (PAGES.includes(address) ? server.page(address) : server.get(address));
  const askAll = (server) => Promise.all([...PAGES, ...CALLS].map((address) => ask(server, address)));

  beforeAll(async () => {
    warm = await startShop({ ...shop.settings, PUBLIC_URL: shop.url, LOG_FORMAT: 'json' });
    [cms, shopper, time] = [await signInToCms(shop), await shop.shopper(), Date.now()];
    await both((process) => process.setClock(time));
    const admin = await shop.admin();
    for (const slug of SLUGS) {
      const { _id, name, variants } = await shop.product(slug);
      products.push({ _id, slug, name, skus: variants[0].weights.map(({ sku }) => sku) });
    }
    snacks = (await shop.product('seedai')).category;
    const cheap = { name: 'Cheap', priceUnder: 100, sort: 'price-asc' };
    const { _id } = await ok(admin.post('/api/collections', cheap));
    offers = await ok(admin.post('/api/collections', { name: 'Offers', inDeal: true }));
    const section = { __component: 'home.collection', collection: _id };
    await ok(editSingle(cms, 'home', ({ sections }) => ({ sections: [section, ...sections] })));
    const header = SLUGS.map((slug) => ({ label: slug, link: `/fooditem/${slug}` }));
    await ok(editSingle(cms, 'menu', () => ({ header })));
  });
  afterAll(async () => {
    await warm.process.stop();
    expect(warm.process.output).not.toMatch(/"level":"(error|warn)"/);
  });

  async function setStock(admin, sku, wanted) {
    const change = wanted - (await ok(admin.get(`/api/stock/${sku}`))).quantity;
    if (change) await ok(admin.post(`/api/stock/${sku}`, { change, reason: 'Counted' }));
  }

  /** Those of these addresses whose answer `warm` makes anew. It logs only those. */
  async function remade(addresses) {
    await warm.process.runJobs('Following changes');
    const idOf = async (address) => (await warm.get(address)).headers.get('X-Request-Id');
    const ids = await Promise.all(addresses.map(idOf));
    const last = await idOf('/api/health');
    await until('the log', () => warm.process.output.includes(last));
    return addresses.filter((_, at) => warm.process.output.includes(ids[at]));
  }

  test('an edit, a sale, a review or a sell-out has only the answers that show it made anew', async () => {
    const admin = await shop.admin();
    const { _id, category, variants } = await shop.product('thattai');
    await ok(admin.put(`/api/products/${_id}`, { ratingValue: 1 }));
    const own = ['/fooditem/thattai', '/ta/fooditem/thattai'];
    const showing = [...own, '/api/products/thattai', `/shop?${new URLSearchParams({ category })}`];
    const others = [
      ...['/fooditem/seedai', '/ta/fooditem/festival-gift-box', '/api/products/seedai', '/faqs'],
      ...['/shop?category=Sweets', '/ta/shop?q=halwa', '/api/search?category=Sweets', '/api/categories'],
    ];
    const all = [...showing, ...others];
    expect(await remade(all)).toEqual(all);
    expect(await remade(all)).toEqual([]);

    await ok(admin.put(`/api/products/${_id}`, { subtitle: 'Crisper than ever' }));
    expect(await remade(all)).toEqual(showing);
    const { review } = await deliveredOrder(shop, { slugs: ['thattai'] });
    expect(await remade(all)).toEqual(showing);
    await ok(review());
    expect(await remade(all)).toEqual(own);
    for (const { sku } of variants[0].weights) await setStock(admin, sku, 0);
    expect(await remade(all)).toEqual(showing);
    await ok(admin.post('/api/pages', { title: 'Our story', body: 'Since 1952.' }));
    expect(await remade(all)).toEqual([]);
  });

  const edit = (fields) => (admin, product, number) =>
    ok(admin.put(`/api/products/${product._id}`, fields(number, product)));
  const today = () => indiaDay(new Date(time));

  /** Each takes the admin on one of the processes, a product and a number from 1 to 9. */
  const CHANGES = {
    name: edit((number, { name }) => ({ name: `${name} special ${number}`, nameTa: `சிறப்பு ${number}` })),
    rating: edit((number) => ({ ratingValue: (number + 1) / 2 })),
    category: edit((number) => ({ category: number % 2 ? 'Sweets' : snacks })),
    trending: edit((number) => ({ isTrending: number > 3 })),
    label: edit((number) => ({ shelfLifeDays: number * number + 3, allergens: `Nuts ${number}` })),
    address: edit((number, { slug }) => ({ slug: number > 6 ? slug : `${slug}-${number}` })),
    async withdrawal(admin, product, number, check) {
      await edit(() => ({ onSale: false }))(admin, product);
      await check();
      await edit(() => ({ onSale: true }))(admin, product);
    },
    async price(_, { _id }, number) {
      const [first, ...rest] = (await cms.read(_id)).packs;
      await ok(cms.save(_id, { packs: [{ ...first, mrp: null, price: number * number * 12 }, ...rest] }));
    },
    async newProduct(admin, _, number, check) {
      const form = await productForm({ slug: 'jangiri', ratingValue: number / 2 });
      const { _id } = await ok(admin.post('/api/products', form));
      await check();
      await ok(admin.delete(`/api/products/${_id}`));
    },
    async sellOut(admin, product, number, check) {
      const [sku, ...larger] = product.skus;
      await setStock(admin, sku, 2);
      for (let left = 2; left > 0; left--) {
        await check();
        await ok(admin.post('/api/admin/orders', phoneOrder(sku)));
      }
      await check();
      if (number > 3) for (const other of larger) await setStock(admin, other, 0);
    },
    restock: (admin, { skus }, number) => setStock(admin, skus[0], number + 2),
    batch: (admin, { skus }, number) =>
      ok(
        admin.post(`/api/stock/${skus[0]}`, {
          ...{ change: number, reason: 'Made' },
          batch: { code: `B${today()}`, madeOn: today() },
        }),
      ),
    deal: (admin, { skus }, number) =>
      ok(
        admin.post('/api/deals', {
          ...{ discountPercentage: number * 10, items: [{ sku: skus[0] }] },
          endDate: new Date(time + number * 3_600_000).toISOString(),
        }),
      ),
    collection: (admin, { _id }) => ok(admin.put(`/api/collections/${offers._id}`, { productIds: [_id] })),
    async box(admin, { skus }, number) {
      const { _id, variants } = await shop.product(BOXES[0]);
      const { sku, value, unit, price } = variants[0].weights[0];
      const weights = [{ sku, value, unit, price, contents: [{ sku: skus[0], quantity: number }] }];
      await ok(admin.put(`/api/products/${_id}`, { variants: [{ weights }] }));
    },
    async review(admin, product, number, check) {
      await setStock(admin, product.skus[0], 30);
      const { order } = await ok(shopper.order([{ sku: product.skus[0], quantity: 1 }]));
      await ok(admin.patch(`/api/orders/${order._id}/status`, { status: 'delivered' }));
      await check();
      const words = { orderId: order._id, productId: product._id, rating: Math.ceil(number / 2) };
      await ok(shopper.post('/api/reviews', words));
    },
    async group(admin, _, number) {
      const [{ _id }] = await ok(shop.get('/api/districts'));
      await ok(admin.put(`/api/districts/${_id}`, { nameTa: `ஊர் ${number}`, position: number }));
    },
    async days(admin, _, number, check) {
      await ok(admin.put('/api/settings', { closedDays: [today()], maxQuantity: 10 + number }));
      await check();
      time = Date.parse(`${addDays(today(), 1)}T00:01+05:30`);
      await both((process) => process.setClock(time));
    },
  };

  const ROUNDS = matrix(2, 1);
  const kinds = Object.keys(CHANGES);
  const draws = fc.record({ at: fc.nat(3), number: fc.integer({ min: 1, max: 9 }), isOnWarm: fc.boolean() });

  test('after any mix of edits and sales, on either process, every cached answer equals one made afresh', async () => {
    const { token } = await shop.admin();
    const done = [];
    async function check() {
      await both((process) => process.runJobs('Following changes'));
      await shop.process.emptyCache();
      const [kept, fresh] = await Promise.all([askAll(warm), askAll(shop)]);
      const shown = ({ status, headers, text }) => [status, headers.get('Location'), text].join();
      const stale = [...PAGES, ...CALLS].filter((_, at) => shown(kept[at]) !== shown(fresh[at]));
      expect(stale, done.join(', ')).toEqual([]);
      return fresh;
    }
    const first = await check();
    expect([...PAGES, ...CALLS].filter((_, at) => first[at].status !== 200)).toEqual([
      '/api/products/jangiri',
    ]);

    const seeded = { seed: 627_001, unbiased: true };
    const everyKind = fc.shuffledSubarray(kinds, { minLength: kinds.length });
    const order = fc.sample(everyKind, { ...seeded, numRuns: ROUNDS }).flat();
    for (const [step, draw] of fc.sample(draws, { ...seeded, numRuns: order.length }).entries()) {
      const [kind, product] = [order[step], products[draw.at]];
      done.push(`${kind} of ${product.slug} ${draw.number}`);
      const admin = (draw.isOnWarm ? warm : shop).as(token);
      await CHANGES[kind](admin, product, draw.number, check);
      await check();
    }
  });
});
