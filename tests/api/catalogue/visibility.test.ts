import { beforeAll, expect, test } from 'vitest';
import { formOf, photo } from '../../support/files/pictures.js';
import { ok } from '../../support/shop/client.js';
import { contentPath, signInToCms } from '../../support/steps/cms-api.js';
import { importFile } from '../../support/steps/imports.js';
import { onDefaultDatabase } from '../../support/suite.js';

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

onDefaultDatabase('what the CMS says of an entry that is not shown', (shop) => {
  let admin, cms, image;
  beforeAll(async () => {
    [admin, cms] = [await shop.admin(), await signInToCms(shop)];
    [{ id: image }] = await ok(cms.post('/cms/upload', formOf({ files: await photo({ width: 150 }) })));
  });

  const home = () => ok(shop.get('/api/home'));
  const add = async (type, fields) => (await ok(cms.post(contentPath(type), fields))).data.documentId;
  const ask = async (type, id) => (await ok(cms.get(`/api/visibility/${type}?ids=${id}`)))[0];
  async function told(type, id) {
    const { isShown, notes } = await ask(type, id);
    return [isShown, ...notes.flatMap(({ label }) => label ?? [])];
  }

  test('of five trending products, the one that home leaves out is told why', async () => {
    await ok(admin.put('/api/products/seedai/trending', { isTrending: true }));
    const ids = [...new Set((await ok(shop.get('/api/products/trending'))).map(({ _id }) => _id))];
    const { trending } = await home();
    const [leftOut] = ids.filter((id) => !trending.some(({ _id }) => _id === id));
    const answers = await ok(cms.get(`/api/visibility/product?ids=${ids}`));
    expect(answers.filter(({ notes }) => notes[0]?.label?.includes('trending'))).toMatchObject([
      {
        _id: leftOut,
        isShown: true,
        notes: [
          { reason: expect.stringContaining(trending[3].name) },
          { reason: 'It is delivered everywhere in India.' },
        ],
      },
    ]);

    await ok(cms.save(trending[0]._id, { onSale: false }));
    expect(await told('product', trending[0]._id)).toEqual([false, 'Not on sale']);
    expect(await told('product', leftOut)).toEqual([true]);
    await ok(cms.save(trending[0]._id, { onSale: true }));
  });

  test('a product beyond its category’s row on home is told so', async () => {
    const { category, products } = (await home()).shelves.find((shelf) => shelf.category.productCount > 8);
    const all = (await ok(shop.get(`/api/search?category=${category.name}`))).products;
    const beyond = all.find(({ _id }) => !products.some((shown) => shown._id === _id));
    expect((await ask('product', beyond._id)).notes.at(-1).reason).toContain(`row for ${category.name}`);
  });

  test('a deal is told that it is hidden by another, undercut, early, over, off or has nothing on sale', async () => {
    for (const { _id } of await ok(admin.get('/api/deals'))) await ok(admin.delete(`/api/deals/${_id}`));
    const [thattai, seedai] = [await shop.pack('thattai'), await shop.pack('seedai')];
    const deal = ({ sku }, fields) => add('deal', { items: [{ sku }], endDate: inDays(3), ...fields });
    const first = await deal(thattai, { title: 'Pongal', endDate: inDays(1) });
    const [hidden, undercut] = [await deal(seedai), await deal(thattai, { discountPercentage: 5 })];
    expect([(await home()).deal._id, await told('deal', first)]).toEqual([first, [true]]);
    expect((await ask('deal', hidden)).notes).toMatchObject([
      { reason: expect.stringContaining('“Pongal”') },
    ]);
    expect(await told('deal', undercut)).toEqual([false, 'Hidden by another deal', 'A price is not used']);
    expect(await told('deal', await deal(seedai, { startDate: inDays(2) }))).toEqual([false, 'Not started']);
    expect(await told('deal', await deal(seedai, { active: false }))).toEqual([false, 'Switched off']);

    await ok(admin.put('/api/products/thattai', { onSale: false }));
    expect(await told('deal', first)).toEqual([false, 'Nothing to offer', 'A pack is left out']);
    expect([(await home()).deal._id, await told('deal', hidden)]).toEqual([hidden, [true]]);
    await shop.process.setClock(Date.parse(inDays(4)));
    expect(await told('deal', hidden)).toEqual([false, 'Ended']);
    await shop.process.setClock(null);
  });

  test('a category with nothing on sale is told so, and whether its name is shown', async () => {
    expect(await told('category', await add('category', { name: 'Teas', image }))).toEqual([true, 'Empty']);
    await importFile(shop, ['Name,Category,Size,Price', 'Sherbet,Drinks,1 l,90']);
    const [{ document_id }] = await shop.sql("select document_id from categories where name = 'Drinks'");
    expect(await told('category', document_id)).toEqual([false, 'Empty']);
    const names = (await home()).shelves.map(({ category }) => category.name);
    expect([names.includes('Teas'), names.includes('Drinks')]).toEqual([true, false]);
  });

  test('the seventh testimonial and the ninth banner are told that there is no room', async () => {
    const { _id: product } = await shop.product('seedai');
    const praise = { name: 'Meena', location: 'Theni', comment: 'Good.', rating: 5, image };
    const [plain, review] = [
      await add('testimonial', praise),
      await add('testimonial', { ...praise, product }),
    ];
    for (let more = 0; more < 5; more++) await add('testimonial', praise);
    expect(await told('testimonial', plain)).toEqual([false, 'Not on the home page']);
    expect(await told('testimonial', review)).toEqual([true]);
    await ok(cms.save(product, { onSale: false }));
    expect(await told('testimonial', review)).toEqual([true, 'Not shown as a review']);

    const banners = (await home()).banners.map(({ _id }) => _id);
    while (banners.length < 9) banners.push(await add('banner', { title: 'More', image }));
    expect(await told('banner', banners[8])).toEqual([false, 'No room']);
    await ok(cms.put(contentPath('banner', banners[0]), { active: false }));
    expect([await told('banner', banners[0]), await told('banner', banners[8])]).toEqual([
      [false, 'Switched off'],
      [true],
    ]);
  });

  test('a question that quotes an empty setting is told which', async () => {
    const whole = await add('faq', { question: 'Your licence?', answer: 'It is {fssai}.' });
    const part = await add('faq', { question: 'Licensed?', answer: 'Yes.\nIt is {fssai}.' });
    await ok(admin.put('/api/settings', { fssai: '' }));
    expect(await ask('faq', whole)).toMatchObject({
      isShown: false,
      notes: [{ reason: expect.stringContaining('{fssai}') }],
    });
    expect(await told('faq', part)).toEqual([true, 'Some lines are left out']);
    await ok(admin.put('/api/settings', { fssai: '12345678901234' }));
    expect(await told('faq', whole)).toEqual([true]);
  });
});
