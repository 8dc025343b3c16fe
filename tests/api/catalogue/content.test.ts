import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { contentPath, signInToCms } from '../../support/steps/cms-api.js';
import { fetchPicture, formOf, photo, pictureOrigins } from '../../support/files/pictures.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';

const ABOUT_IN_CMS = '/cms/content-manager/single-types/api::about.about';
const ABOUT = {
  title: 'Us',
  subtitle: 'Since 1950',
  description: 'We make halwa.',
  connectionToSouth: {
    title: 'South',
    description: 'Home.',
    items: [{ name: 'River', description: 'Sweet water.' }],
  },
  commitment: { title: 'Promise', description: ['Fresh.', 'Honest.'] },
  images: [{ src: '', alt: 'A shop', caption: 'Our shop' }],
};
const PRAISE = {
  name: 'A customer',
  location: 'Madurai',
  comment: 'Good.',
  image: 'https://pictures.example.com/a.jpg',
};

onDefaultDatabase('what stands around the products', (shop) => {
  let admin, cms;
  beforeAll(async () => void ([admin, cms] = [await shop.admin(), await signInToCms(shop)]));
  const entries = async (type) => (await ok(cms.get(`${contentPath(type)}?pageSize=100`))).results;
  const policyText = async (slug) =>
    (await ok(shop.get(`/api/policies/${slug}`))).body.flatMap(({ lines }) =>
      lines.map((spans) => spans.map(({ text }) => text).join('')),
    );

  test.each([
    [
      '/categories',
      'category',
      /^Sweets cannot be deleted while products use it: Tirunelveli Halwa, Muscoth Halwa, .*, 7 more\.$/,
    ],
    [
      '/api/districts',
      'district',
      /^Tirunelveli cannot be deleted while products use it: Tirunelveli Halwa, /,
    ],
  ])('%s are added, renamed and deleted, but not while in use', async (path, type, inUse) => {
    const both = 'Please provide both name and image.';
    expectFailure(await admin.post(path, formOf({ name: 'New' })), 400, 'INVALID', both);
    expectFailure(await admin.post(path, formOf({ name: ' ', image: await photo() })), 400, 'INVALID', both);
    expect((await cms.post(contentPath(type), { name: 'New' })).body.error.message).toBe(both);

    const added = await ok(admin.post(path, formOf({ name: 'New', image: await photo() })));
    expectFailure(await admin.post(path, formOf({ name: 'NEW', image: await photo() })), 409, 'NAME_TAKEN');
    expect(await ok(admin.put(`${path}/${added._id}`, formOf({ name: 'Newer' })))).toEqual({
      ...added,
      name: 'Newer',
    });
    const { imageUrl } = await ok(
      admin.put(`${path}/${added._id}`, formOf({ image: await photo({ width: 300 }) })),
    );
    expect((await fetchPicture(imageUrl)).width).toBe(300);
    const [used, ...others] = await ok(shop.get(path));
    expect(others.at(-1)).toMatchObject({ name: 'Newer', imageUrl });

    // The unused one is deleted first, and then rolled back with the other.
    const together = await cms.post(contentPath(type, 'actions/bulkDelete'), {
      documentIds: [added._id, used._id],
    });
    expect(together.body.error.message).toMatch(inUse);
    expect(await ok(shop.get(path))).toEqual([used, ...others]);

    expectFailure(await admin.delete(`${path}/${used._id}`), 409, 'IN_USE', expect.stringMatching(inUse));
    await ok(admin.delete(`${path}/${added._id}`));
    expect(await ok(shop.get(path))).toEqual([used, ...others.slice(0, -1)]);
  });

  test('About Us is a 404 until it is written, and takes its pictures as files', async () => {
    await ok(cms.delete(ABOUT_IN_CMS));
    expectFailure(
      await shop.get('/about-us'),
      404,
      'NOT_FOUND',
      'No About Us content found. Create your first content!',
    );

    const created = await ok(
      admin.post('/api/about-us', formOf({ data: ABOUT, 'images[0][file]': await photo() })),
    );
    expect(created).toMatchObject({ ...ABOUT, images: [{ alt: 'A shop', caption: 'Our shop' }] });
    expect((await fetchPicture(shop.url + created.images[0].src)).format).toBe('webp');
    expect(await ok(admin.put('/api/about-us', formOf({ data: { ...created, title: 'We' } })))).toEqual({
      ...created,
      title: 'We',
    });
    expect(await ok(shop.get('/about-us'))).toEqual({ ...created, title: 'We' });

    await Promise.all([1, 2].map(() => ok(admin.post('/api/about-us', created))));
    expect(await shop.sql('select id from abouts')).toHaveLength(1);
  });

  test.each([
    [{ subtitle: '' }, 'subtitle', 'Please fill all fields'],
    [{ images: [{ alt: 'x', caption: '' }] }, 'images.0.caption', 'Please fill all fields'],
    [{ images: [] }, 'images', 'At least one item, one paragraph and one image are required'],
    [
      { commitment: { title: 'x', description: [] } },
      'commitment.description',
      'At least one item, one paragraph and one image are required',
    ],
    [
      { connectionToSouth: { ...ABOUT.connectionToSouth, items: [{ name: 'x' }] } },
      'connectionToSouth.items.0.description',
      'Please fill all fields',
    ],
  ])('About Us with %j is refused at %s by the API and the CMS', async (change, field, sentence) => {
    const before = await ok(shop.get('/about-us'));
    expect((await admin.put('/api/about-us', formOf({ data: { ...ABOUT, ...change } }))).body.fields).toEqual(
      { [field]: sentence },
    );
    expect((await cms.put(ABOUT_IN_CMS, change)).body.error.details.errors).toMatchObject([
      { path: field.split('.'), message: sentence },
    ]);
    expect(await ok(shop.get('/about-us'))).toEqual(before);
  });

  test('a testimonial’s picture is a link, a library picture or the picture itself, and one with a product is its review', async () => {
    const seedai = await shop.product('seedai');
    const added = await ok(admin.post('/api/testimonials', PRAISE));
    expect(added).toMatchObject({ ...PRAISE, rating: 5, isSample: false });
    expect((await ok(shop.get('/testimonials')))[0]).toEqual(added);
    expect(await pictureOrigins(shop)).toContain('https://pictures.example.com');

    const save = (fields) => ok(admin.put(`/api/testimonials/${added._id}`, fields));
    expect((await save({ image: seedai.imageUrl })).image).toBe(seedai.image);
    const image = `data:image/jpeg;base64,${Buffer.from(await (await photo()).arrayBuffer()).toString('base64')}`;
    const saved = await save({ image, rating: 4, productId: seedai._id });
    expect((await fetchPicture(saved.imageUrl)).format).toBe('webp');
    expect((await shop.product('seedai')).reviews).toEqual([saved]);

    await ok(admin.delete(`/api/testimonials/${added._id}`));
    expect((await shop.product('seedai')).reviews).toEqual([]);
  });

  test.each([
    ...['name', 'location', 'comment', 'image'].map((field) => [{ [field]: '' }, 'Please fill all fields']),
    ...[0, 6, 4.5].map((rating) => [{ rating }, 'Rating must be a whole number from 1 to 5']),
    [{ image: 'javascript:alert(1)' }, 'A picture’s address starts with https://'],
    [{ image: 'https://a.example.com; script-src *' }, 'A picture’s address starts with https://'],
  ])('a testimonial with %j is told by the API and the CMS: %s', async (change, sentence) => {
    const { image, ...fields } = { ...PRAISE, ...change };
    expectFailure(await admin.post('/api/testimonials', { ...fields, image }), 400, 'INVALID', sentence);
    expect(
      (await cms.post(contentPath('testimonial'), { ...fields, imageLink: image })).body.error.message,
    ).toBe(sentence);
  });

  test('banners show in their order while they are switched on, and link only to real pages', async () => {
    const [first, second] = await ok(shop.get('/api/banners'));
    await ok(cms.put(contentPath('banner', first._id), { position: 9 }));
    await ok(cms.put(contentPath('banner', second._id), { active: false }));
    const titles = (await ok(shop.get('/api/home'))).banners.map(({ title }) => title);
    expect([titles.length, titles.at(-1)]).toEqual([3, first.title]);
    for (const link of ['javascript:alert(1)', '//example.com'])
      expect((await cms.put(contentPath('banner', first._id), { link })).status).toBe(400);
  });

  test('policies and FAQs quote the settings, and leave out a line whose setting is empty', async () => {
    expect(await policyText('shipping-policy')).toContain('Tirunelveli district: ₹20');
    expect((await policyText('shipping-policy')).join()).not.toMatch(/free|[{}]/);
    await ok(
      admin.put('/api/settings', {
        freeDeliveryAbove: 500,
        deliveryDays: { min: 3, max: 3 },
        deliveryFees: { local: 25 },
      }),
    );
    expect(await policyText('shipping-policy')).toEqual(
      expect.arrayContaining(['Tirunelveli district: ₹25', 'Orders of ₹500 or more: free']),
    );
    expect((await ok(shop.get('/api/faqs')))[0].answer).toBe(
      'We pack your order in 1-2 business days, and the courier takes 3 business days more.',
    );
  });

  test('a policy page can be rewritten but not removed, and its links run no script', async () => {
    const path = contentPath(
      'policy',
      (await entries('policy')).find(({ slug }) => slug === 'refund-policy').documentId,
    );
    const link = (url) => ({ type: 'link', url, children: [{ type: 'text', text: 'here', bold: true }] });
    await ok(
      cms.put(path, {
        slug: 'privacy-policy',
        body: [{ type: 'paragraph', children: [link('/faqs'), link('ftp://example.com')] }],
      }),
    );
    expect((await ok(shop.get('/api/policies/refund-policy'))).body).toEqual([
      {
        type: 'paragraph',
        lines: [
          [
            { text: 'here', marks: ['bold'], link: '/faqs' },
            { text: 'here', marks: ['bold'] },
          ],
        ],
      },
    ]);
    const script = [{ type: 'paragraph', children: [link('javascript:alert(1)')] }];
    expect((await cms.put(path, { body: script })).status).toBe(400);
    expect((await cms.put(path, { body: null })).body.error.message).toBe(
      'A policy page needs a title and some text',
    );
    expect((await cms.delete(path)).status).toBe(403);
  });

  test('every public call has an ETag, which holds until its content changes', async () => {
    const paths = [
      'categories',
      'districts',
      'products',
      'products/trending',
      'products/thattai',
      'search',
      'home',
    ];
    paths.push(
      'deals/active',
      'about-us',
      'testimonials',
      'banners',
      'faqs',
      'policies/privacy-policy',
      'shop',
    );
    const ask = (path, etag) =>
      shop.get(`/api/${path}`, { 'If-None-Match': etag, 'Cache-Control': 'max-age=0' });
    const etags = await Promise.all(paths.map(async (path) => (await ask(path, 'none')).headers.get('ETag')));
    await ok(cms.put(contentPath('faq', (await entries('faq'))[0].documentId), { answer: 'Soon.' }));
    for (const [index, path] of paths.entries())
      expect((await ask(path, etags[index])).status, path).toBe(path === 'faqs' ? 200 : 304);
  });

  test('settings are tidied and checked, and pages get only the public ones', async () => {
    const sent = {
      gstin: '33aaaar6720m1zg ',
      fssai: '1242 1999 0001 23',
      instagramUrl: 'instagram.com/shop',
      allowedEmailDomains: ['@Yahoo.in'],
    };
    expect(await ok(admin.put('/api/settings', { ...sent, freeDeliveryAbove: '₹1,500' }))).toMatchObject({
      gstin: '33AAAAR6720M1ZG',
      fssai: '12421999000123',
      instagramUrl: 'https://instagram.com/shop',
      allowedEmailDomains: ['yahoo.in'],
      freeDeliveryAbove: 1500,
    });
    const wrong = {
      gstin: '33AAAAR6720M1ZH',
      fssai: '123',
      youtubeUrl: 'javascript:x',
      contactEmail: 'x',
      contactPhone: 'none',
    };
    const answer = await admin.put('/api/settings', {
      ...wrong,
      shopName: 'Lost',
      processingDays: { min: 3, max: 1 },
    });
    expect(Object.keys(answer.body.fields)).toEqual(
      expect.arrayContaining([...Object.keys(wrong), 'processingDays.max']),
    );
    expect(await ok(shop.get('/api/shop'))).toMatchObject({ shopName: 'Porunai', fssai: '12421999000123' });
    expect(await ok(shop.get('/api/shop'))).not.toHaveProperty('gstin');
    const typed = { freeDeliveryAbove: ' ', allowedEmailDomains: 'gmail.com, Yahoo.in' };
    const cleared = await ok(admin.put('/api/settings', { gstin: null, fssai: '', ...typed }));
    expect(cleared).toMatchObject({
      freeDeliveryAbove: null,
      allowedEmailDomains: ['gmail.com', 'yahoo.in'],
    });
    expect(await ok(admin.put('/api/settings', cleared))).toEqual({ ...cleared, gstin: '', fssai: '' });
  });

  test.each([
    ['/AddProd', 'collection-types/api::product.product'],
    ['/AddCat', 'collection-types/api::category.category'],
    ['/AddDis', 'collection-types/api::district.district'],
    ['/deal', 'collection-types/api::deal.deal'],
    ['/testimonial', 'collection-types/api::testimonial.testimonial'],
    ['/about-us', 'single-types/api::about.about'],
  ])('%s leads to its content in the CMS', async (path, screen) => {
    const { status, headers } = await shop.page(path);
    expect([status, headers.get('Location')]).toEqual([302, `/cms/admin/content-manager/${screen}`]);
  });
});
