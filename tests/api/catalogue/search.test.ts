import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { contentPath, EDITOR, inviteEditor, signInToCms } from '../../support/steps/cms-api.js';
import { formOf, photo, productForm } from '../../support/files/pictures.js';
import { onPostgres } from '../../support/suite.js';
import { whileJobRuns } from '../../support/waiting.js';

onPostgres('search', (shop) => {
  let admin;
  beforeAll(async () => void (admin = await shop.admin()));

  const search = (query) => ok(shop.get(`/api/search?${new URLSearchParams(query)}`));
  const found = async (q) => (await search({ q })).products.map(({ name }) => name);
  const missed = (query = '') => ok(admin.get(`/api/admin/missed-searches?${query}`));

  test('a product is found by another script as soon as it is saved, and no longer once renamed or removed', async () => {
    expect(await found('garlic pickle')).not.toContain('பூண்டு ஊறுகாய்');
    const { _id } = await ok(admin.post('/api/products', await productForm({ name: 'பூண்டு ஊறுகாய்' })));
    for (const q of ['garlic pickle', 'pundu urugai']) expect((await found(q))[0]).toBe('பூண்டு ஊறுகாய்');

    const saved = await ok(
      admin.put(`/api/products/${_id}`, { name: 'Vathal', searchTerms: 'Paatti’s own, kuzhambu' }),
    );
    expect(saved.searchTerms).toBe('Paatti’s own, kuzhambu');
    expect([await found('pundu urugai'), await found('பாட்டி குழம்பு')]).toEqual([
      expect.not.arrayContaining(['Vathal']),
      ['Vathal'],
    ]);
    await ok(admin.delete(`/api/products/${_id}`));
    expect(await found('kuzhambu')).not.toContain('Vathal');
  });

  test('a SKU finds its product, and one that is a plain word still finds the others', async () => {
    const { sku } = await shop.pack('tirunelveli-halwa', 1);
    const weights = ['Vm-250', 'THATTAI'].map((sku, at) => ({
      sku,
      value: at + 1,
      unit: 'kg',
      price: 9,
      quantity: 1,
    }));
    const { _id } = await ok(admin.post('/api/products', await productForm({ variants: [{ weights }] })));
    expect((await found(sku))[0]).toBe('Tirunelveli Halwa');
    expect(await found(' vM-250')).toEqual(['Jangiri']);
    expect((await found('thattai')).slice(0, 2)).toEqual(['Jangiri', 'Thattai']);
    await ok(admin.delete(`/api/products/${_id}`));
    expect((await search({ q: 'Vm-250', countMiss: false })).total).toBe(0);
  });

  test('the CMS’s lists, pickers and library find words in any order, with either apostrophe', async () => {
    const cms = await signInToCms(shop);
    const name = 'Paatti’s Ragi Laddu';
    const { _id, variants } = await ok(admin.post('/api/products', await productForm({ name })));
    await ok(
      cms.post(
        '/cms/upload',
        formOf({ files: await photo({ name: "Paatti's Ragi Laddu.jpg", width: 150 }) }),
      ),
    );
    const places = [
      `${contentPath('product')}?page=1&pageSize=10&_q=`,
      '/cms/content-manager/relations/api::testimonial.testimonial/product?_q=',
      '/cms/upload/files?_q=',
      '/api/packs?q=',
    ];
    async function namesAt(place, words) {
      const answer = await ok(cms.get(place + encodeURIComponent(words)));
      const names = (answer.results ?? answer).map((each) => each.name);
      expect(answer.pagination?.total ?? names.length).toBe(names.length);
      return names;
    }
    for (const place of places) {
      for (const words of ["LADDU paatti's", 'ragi  paatti’s', 'paatti‘s'])
        expect(await namesAt(place, words), place + words).toEqual([expect.stringContaining('Ragi Laddu')]);
      for (const words of ['laddu wheat', 'la_du', 'ragi%laddu'])
        expect(await namesAt(place, words), place + words).toEqual([]);
    }
    expect(await namesAt(places[0], variants[0].weights[0].sku.toLowerCase())).toEqual([name]);
    expect((await found('laddu paatti‘s'))[0]).toBe(name);
    await ok(admin.delete(`/api/products/${_id}`));
  });

  test('what is sold out follows like products, but not lesser matches, and stays first by its exact name', async () => {
    for (const index of [0, 1]) await shop.stock('pechiparai-black-pepper', 0, index);
    expect(await found('pepper')).toEqual([
      'Pepper Roasted Cashews',
      'Pechiparai Black Pepper',
      'Sukku Karupatti',
    ]);
    expect((await found('pechiparai black pepper'))[0]).toBe('Pechiparai Black Pepper');
  });

  test('a product’s price is that of its cheapest pack in stock, also in lists that were cached', async () => {
    const add = async (name, ...prices) => {
      const weights = prices.map((price, at) => ({ value: 100 * (at + 1), unit: 'g', price, quantity: 5 }));
      return (await ok(admin.post('/api/products', await productForm({ name, variants: [{ weights }] }))))
        .slug;
    };
    const [mixed, plain] = [await add('Zorba Mixed', 120, 290), await add('Zorba Plain', 150)];
    const slugs = async (query) => (await search(query)).products.map(({ slug }) => slug);
    const seen = async () => ({
      cheapestFirst: await slugs({ q: 'zorba', sort: 'price-asc' }),
      isIn290: (await slugs({ price: '290-290' })).includes(mixed),
      bands: (await search({ q: 'zorba' })).facets.price.map(({ count }) => count),
    });
    const at120 = { cheapestFirst: [mixed, plain], isIn290: false, bands: [2, 0, 0, 0] };
    const at290 = { cheapestFirst: [plain, mixed], isIn290: true, bands: [1, 1, 0, 0] };

    expect(await seen()).toEqual(at120);
    await shop.stock(mixed, 0, 0);
    expect(await seen()).toEqual(at290);
    await shop.stock(mixed, 0, 1);
    expect(await seen(), 'with nothing in stock, the cheapest again').toEqual(at120);
    await shop.stock(mixed, 1, 1);
    expect(await seen()).toEqual(at290);
    await shop.stock(mixed, 1, 0);
    expect(await seen()).toEqual(at120);
  });

  test('each filter’s count is what choosing it finds', async () => {
    const query = { q: 'karupatti', district: 'Thoothukudi' };
    const { facets, total } = await search(query);
    expect(facets.price.map(({ count }) => count)).toEqual([total - 1, 1, 0, 0]);
    for (const [kind, values] of Object.entries(facets))
      for (const { name, count } of values)
        expect((await search({ ...query, [kind]: name })).total, `${kind} ${name}`).toBe(count);
  });

  test('searches that find nothing are counted each time, except the half typed and the personal', async () => {
    const personal = ['98765 43210', 'meena@example.com', 'order K7M2QX4P'];
    for (const q of ['Nibbles', 'nibbles ', 'nibbles', '<b>gadget</b>', ...personal]) await found(q);
    await search({ q: 'nibbl', countMiss: 'false' });
    await search({ q: 'halwa', category: 'Crafts' });
    const { searches } = await missed();
    expect(searches[0]).toEqual({
      words: 'nibbles',
      count: 3,
      lastDay: expect.stringMatching(/^[\d-]{10}$/),
      foundNow: 0,
    });
    const words = searches.map((each) => each.words);
    expect(words).toContain('<b>gadget</b>');
    expect(words.join()).not.toMatch(/\d|@|nibbl\b|halwa/);
  });

  test('an editor adds to the glossary, and the missed search then finds its products and can be cleared', async () => {
    await inviteEditor(shop);
    const cms = await signInToCms(shop, EDITOR);
    await found('nibbles');
    const refused = await cms.post(contentPath('synonym'), { word: 'nibbles', sameAs: ' , ' });
    expect(refused.body.error.message).toBe('Please give both a word and what it is the same as');
    const { data } = await ok(cms.post(contentPath('synonym'), { word: 'Nibbles', sameAs: 'சீடை, thattai' }));
    expect((await found('nibbles')).sort()).toEqual(['Seedai', 'Thattai']);
    expect((await missed()).searches.find(({ words }) => words === 'nibbles').foundNow).toBe(2);
    expect(await ok(admin.post('/api/admin/missed-searches/clear', { words: ['nibbles'] }))).toEqual({
      count: 1,
    });
    await ok(cms.delete(contentPath('synonym', data.documentId)));
    expect(await found('nibbles')).toEqual([]);
  });

  test('the list has a miss at once, even if the shop is just then saving it', () =>
    whileJobRuns(shop, 'Saving missed searches', async () => {
      for (let count = 1; count <= 20; count++) {
        await found('periscope');
        expect((await missed()).searches.find(({ words }) => words === 'periscope')?.count).toBe(count);
      }
    }));

  test('the 1,000 most asked for are kept, for 90 days', async () => {
    const day = (ago) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);
    const rows = Array.from({ length: 1000 }, (_, at) => `('thing ${at}', 50, '${day(at < 10 ? 92 : 1)}')`);
    await missed();
    await shop.sql(`insert into catalogue_missed_searches (words, count, last_day) values ${rows}`);
    await found('telescope');
    const { total, searches } = await missed('limit=10&page=99');
    expect([total, searches.at(-1).count]).toEqual([990, 50]);
  });
});
