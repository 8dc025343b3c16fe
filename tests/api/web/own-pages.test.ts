import { expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { contentPath, editSingle, signInToCms } from '../../support/steps/cms-api.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';

const HOUR = 3_600_000;

onDefaultDatabase('pages, collections, menus and the home page', (shop) => {
  const add = async (list, fields) => (await shop.admin()).post(`/api/${list}`, fields);
  const change = async (list, { _id }, fields) => ok((await shop.admin()).put(`/api/${list}/${_id}`, fields));
  const slugsIn = async (query) =>
    (await ok(shop.get(`/api/search?limit=100&${query}`))).products.map(({ slug }) => slug);
  const menus = (lang = 'en') => ok(shop.get(`/api/menus?lang=${lang}`));
  async function visit(path) {
    const { status, headers } = await shop.page(path);
    return `${status} ${headers.get('Location') ?? ''}`.trim();
  }

  test('a page shows headings, pictures, tables and links, in both languages', async () => {
    const { imageUrl, image } = await shop.product('seedai');
    const body = `# Since 1950\nWe **bake** <u>daily. [Ask](/faqs)</u> or [write](www.example.com).\n\n![Oven](${imageUrl})\n\n| Day | Opens |\n|---|--:|\n| Monday | 6 |\n\nCake\tPrice\nPlum | rich\t₹300\n\n•\tEggs\n•\tGhee\n\n1.\tMix\n2.\tBake`;
    const page = await ok(add('pages', { title: 'Our Story', titleTa: 'எங்கள் கதை', body }));
    expect(page).toMatchObject({ slug: 'our-story', body });

    const { text } = await shop.page('/pages/our-story');
    for (const part of [
      '<h1>Our Story</h1>',
      '<h2>Since 1950</h2>',
      'We <strong>bake</strong> <u>daily. <a href="/faqs">Ask</a></u> or <a href="https://www.example.com">write</a>.',
      `<img src="${image}" alt="Oven" loading="lazy" srcset=`,
      '<td data-align="right">6</td>',
      '<th>Price</th>',
      '<ul>\n<li>Eggs</li>',
      '<ol>\n<li>Mix</li>',
      '<td>Plum | rich</td>',
      'name="description" content="We bake daily. Ask or write. Eggs',
    ])
      expect(text).toContain(part);
    expect((await shop.page('/ta/pages/our-story')).text).toMatch(/<h1>எங்கள் கதை<.*href="\/ta\/faqs">Ask/s);
    expect((await shop.get('/sitemap.xml')).text).toContain('/ta/pages/our-story</loc>');

    const [file] = await shop.sql(
      "select file_id from files_related_mph where related_type = 'api::page.page'",
    );
    expect((await (await signInToCms(shop)).delete(`/cms/upload/files/${file.file_id}`)).text).toContain(
      'the page “Our Story”',
    );
  });

  test('an editor’s text never becomes script', async () => {
    const body = [
      '<script>alert(1)</script> <img src=x onerror=alert(1)> <u onclick=alert(1)>a</u>',
      '[a](javascript:alert(1)) [b](JaVaScRiPt&#58;alert(1)) [c](data:text/html,x) <javascript:alert(1)> [d](//other.example)',
      '![x" onerror="alert(1)](/placeholder.svg "t\\" onload=\\"alert(1)") ![e](javascript:alert(1))',
      '```"><script>\n</code><script>alert(1)</script>\n```',
    ].join('\n\n');
    await ok(add('pages', { title: '</title><script>alert(1)</script>', slug: 'text', body }));
    const { html } = await ok(shop.get('/api/pages/text'));
    const tags = [...html.matchAll(/<(\w+)((?: [\w-]+="[^"]*")*)>/g)].map(
      ([, tag, attributes]) => tag + attributes.replace(/="[^"]*"/g, ''),
    );
    expect(tags).toEqual(['p', 'p', 'p', 'img src alt title loading', 'pre', 'code class']);
    expect(html.match(/<\w/g)).toHaveLength(tags.length);
    expect((await shop.page('/pages/text')).text).not.toContain('<script>');
  });

  test('an address belongs to one page, follows it when it changes, and is free for a redirect while no page is there', async () => {
    await ok(add('redirects', { from: '/pages/visit', to: '/faqs' }));
    const page = await ok(add('pages', { title: 'Visit', body: 'Come.' }));
    expect(await visit('/pages/visit')).toBe('200');
    expectFailure(
      await add('pages', { title: 'Other', slug: 'Visit', body: 'x' }),
      400,
      'INVALID',
      expect.stringMatching(/leads to Visit/),
    );
    expectFailure(await add('pages', { title: 'Empty' }), 400, 'INVALID');
    expect((await ok(add('pages', { title: 'Visit', body: 'x' }))).slug).toBe('visit-2');
    expect((await ok(add('pages', { title: 'கடை', body: 'x' }))).slug).toBe('kadai');

    for (const slug of ['come', 'https://old.example/pages/find-us', 'come'])
      await change('pages', page, { slug });
    expect(await Promise.all(['/pages/visit', '/ta/pages/find-us', '/pages/come'].map(visit))).toEqual([
      '301 /pages/come',
      '301 /ta/pages/come',
      '200',
    ]);
    await change('pages', page, { isShown: false });
    expect(await visit('/pages/come')).toBe('404');

    await ok(add('redirects', { from: '/pages/about_us', to: '/faqs' }));
    const draft = await ok(add('pages', { title: 'Draft', body: 'Soon.', isShown: false }));
    expect((await change('pages', draft, { slug: 'About_Us' })).slug).toBe('about_us');
    expect(await visit('/pages/about_us')).toBe('301 /faqs');
  });

  test('a collection that is chosen by hand keeps its order, and leaves out what is not on sale', async () => {
    const chosen = ['thattai', 'tirunelveli-halwa', 'seedai', 'athirasam'];
    const productIds = await Promise.all(chosen.map(async (slug) => (await shop.product(slug))._id));
    const gifts = await ok(add('collections', { name: 'Deepavali', nameTa: 'தீபாவளி', productIds }));
    await ok(add('collections', { name: 'Other', productIds: ['seedai'] }));
    expect(gifts).toMatchObject({ slug: 'deepavali', productIds });
    expect(await slugsIn('collection=deepavali')).toEqual(chosen);
    expect(await slugsIn('collection=deepavali&q=halwa')).toEqual(['tirunelveli-halwa']);
    expect(await slugsIn('collection=deepavali&sort=price-desc')).toEqual(
      (await slugsIn('sort=price-desc')).filter((slug) => chosen.includes(slug)),
    );
    expect((await shop.page('/ta/collections/deepavali')).text).toMatch(
      /<h1>தீபாவளி<.*thattai.*tirunelveli-halwa.*seedai/s,
    );

    const admin = await shop.admin();
    await ok(admin.put('/api/products/thattai', { onSale: false }));
    await ok(admin.delete(`/api/products/${productIds[3]}`));
    expect(await slugsIn('collection=deepavali')).toEqual(['tirunelveli-halwa', 'seedai']);
    await change('collections', gifts, { productIds: ['seedai', 'tirunelveli-halwa', 'seedai'] });
    expect(await slugsIn('collection=deepavali')).toEqual(['seedai', 'tirunelveli-halwa']);
    expectFailure(await add('collections', { name: 'Wrong', productIds: ['none'] }), 400, 'INVALID');
    expect([await slugsIn('collection=none'), await visit('/collections/none')]).toEqual([[], '404']);
  });

  test('a copy of a collection keeps its lists, with what the editor changed in them', async () => {
    const productIds = ['seedai', 'ellu-urundai', 'achu-murukku'];
    const original = await ok(
      add('collections', { name: 'Pongal', productIds, categories: ['Crafts', 'Spices'] }),
    );
    const rowOf = async (table, where) =>
      (await shop.sql(`select id, document_id as "documentId" from ${table} where ${where}`))[0];
    const changes = {
      products: {
        connect: [await rowOf('products', "slug = 'kai-murukku'")],
        disconnect: [await rowOf('products', "slug = 'seedai'")],
      },
      categories: { connect: [], disconnect: [await rowOf('categories', "name = 'Crafts'")] },
    };
    await ok((await signInToCms(shop)).post(contentPath('collection', `clone/${original._id}`), changes));
    expect(await slugsIn('collection=pongal-2')).toEqual([
      'ellu-urundai',
      'achu-murukku',
      'kai-murukku',
      ...(await slugsIn('category=Spices')),
    ]);
    expect((await slugsIn('collection=pongal')).slice(0, 3)).toEqual(productIds);
  });

  test('a collection’s rule follows prices and deals', async () => {
    const { sku, price } = await shop.pack('seedai');
    const rule = {
      name: 'Small',
      priceFrom: price - 1,
      priceUnder: price,
      words: 'seed, SEEDAI',
      categories: [(await shop.product('seedai')).category],
    };
    const small = await ok(add('collections', rule));
    await ok(add('collections', { name: 'Offers', inDeal: true, sort: 'price-asc' }));
    expect(await slugsIn('collection=small')).toEqual([]);
    const offers = await slugsIn('collection=offers');
    await ok(
      add('deals', { endDate: new Date(Date.now() + HOUR), items: [{ sku, discountedPrice: price - 1 }] }),
    );
    expect(await slugsIn('collection=small')).toEqual(['seedai']);
    expect(await slugsIn('collection=offers')).toEqual(
      (await slugsIn('sort=price-asc')).filter((slug) => [...offers, 'seedai'].includes(slug)),
    );
    await shop.stock('seedai', 0);
    for (const slug of ['small', 'offers'])
      expect(await slugsIn(`collection=${slug}`), 'the pack in the deal has sold out').not.toContain(
        'seedai',
      );
    await shop.stock('seedai', 50);
    await change('collections', small, { words: 'seed', productIds: ['ellu-urundai'] });
    expect(await slugsIn('collection=small')).toEqual(['ellu-urundai']);
    expectFailure(
      await add('collections', { name: 'None', priceFrom: 300, priceUnder: 200 }),
      400,
      'INVALID',
    );
  });

  test('the home page’s sections are reworded, reordered, hidden and added, and a menu leaves out links to what is hidden', async () => {
    const cms = await signInToCms(shop);
    const { _id } = await ok(shop.get('/api/collections/deepavali'));
    const video = {
      __component: 'home.video',
      heading: 'Our oven',
      videoId: 'https://youtu.be/dQw4w9WgXcQ?t=1',
    };
    const withMore = (...more) =>
      editSingle(cms, 'home', ({ sections }) => ({ sections: [...sections, ...more] }));
    for (const wrong of [
      { ...video, videoId: 'https://example.com/film' },
      { __component: 'home.standard', part: 'Deal' },
      { __component: 'home.story', heading: 'Run', buttonText: 'Go', link: 'javascript:alert(1)' },
    ])
      expect((await withMore(wrong)).status).toBe(400);
    const { data: home } = await ok(
      editSingle(cms, 'home', ({ sections: [banners, trending, , , , deal] }) => ({
        sections: [
          { __component: 'home.collection', collection: _id },
          { ...trending, heading: 'Best sellers', headingTa: 'அதிகம் விற்பவை' },
          video,
          banners,
          { ...deal, isShown: false },
        ],
      })),
    );
    expect((await ok(shop.get('/api/home?lang=ta'))).sections).toMatchObject([
      {
        kind: 'collection',
        heading: 'தீபாவளி',
        link: '/collections/deepavali',
        products: [{ slug: 'seedai' }, {}],
      },
      { kind: 'trending', heading: 'அதிகம் விற்பவை' },
      { kind: 'video', videoId: 'dQw4w9WgXcQ' },
      { kind: 'banners' },
    ]);
    const [shown] = (await shop.page('/')).text.split('<script id="page-data"');
    expect(shown).toMatch(/<h2>Deepavali<.*<h2>Best sellers<.*<h2>Our oven<.*deep south/s);
    expect(shown).not.toMatch(/id="deals"|Hot Deals|Districts We Serve|youtube-nocookie/);

    const links = [
      `${shop.url}/pages/our-story`,
      '/pages/come',
      '/collections/deepavali',
      'www.example.com',
      '/products/seedai',
      '/pages/about_us',
    ];
    const { data: menu } = await ok(
      editSingle(cms, 'menu', () => ({ header: links.map((link, at) => ({ label: `Link ${at}`, link })) })),
    );
    await change('collections', { _id }, { slug: 'diwali' });
    expect((await menus()).header.map(({ link }) => link)).toEqual([
      '/pages/our-story',
      '/collections/diwali',
      'https://www.example.com/',
      '/fooditem/seedai',
      '/faqs',
    ]);
    expect(
      (await editSingle(cms, 'menu', () => ({ header: [{ label: 'Run', link: 'javascript:alert(1)' }] })))
        .status,
    ).toBe(400);

    await ok((await shop.admin()).delete(`/api/collections/${_id}`));
    const notesOn = async (type, id) =>
      (await ok(cms.get(`/api/visibility/${type}?ids=${id}`)))[0].notes.map(({ reason }) => reason).join();
    expect(await notesOn('menu', menu.documentId)).toContain('“Link 1”, “Link 2”, “Hot Deals”');
    expect(await notesOn('home', home.documentId)).toContain('deleted');
    expect(await notesOn('testimonial', (await ok(shop.get('/api/testimonials')))[0]._id)).toContain(
      'Testimonials is hidden',
    );
  });

  test('an announcement comes and goes by the clock, also on a page that was cached', async () => {
    const cms = await signInToCms(shop);
    const [startDate, endDate] = [1, 2].map((hours) => new Date(Date.now() + hours * HOUR));
    const announce = (fields) => cms.post(contentPath('announcement'), fields);
    await ok(
      announce({ text: 'Order for Pongal', textTa: 'பொங்கல் ஆர்டர்', link: '/shop', startDate, endDate }),
    );
    await ok(announce({ text: 'Free delivery' }));
    expect((await announce({ text: 'Backwards', startDate: endDate, endDate: startDate })).status).toBe(400);
    const bar = async () =>
      /aria-label="Announcement">(.*?)<\/aside>/.exec((await shop.page('/faqs')).text)[1];

    expect(await bar()).toBe('Free delivery');
    await shop.process.setClock(startDate.getTime() + 1);
    expect(await bar()).toMatch(/href="\/shop".*>Order for Pongal</);
    expect((await menus('ta')).announcement.text).toBe('பொங்கல் ஆர்டர்');
    await shop.process.setClock(endDate.getTime());
    expect(await bar()).toBe('Free delivery');
  });
});
