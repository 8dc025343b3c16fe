import { beforeAll, expect, test } from 'vitest';
import { ADDRESS, newBrowser, newPerson, newPhone, ok, orderBody } from '../../support/shop/client.js';
import { sharedShop } from '../../support/shop/shared-shop.js';
import { standIn } from '../../support/services/stand-in.js';
import { DEFAULT_DATABASES, onDefaultDatabase } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

const bodyOf = (html) => html.split('</head>')[1].replace(/<script.*?<\/script>/gs, '');
const hrefsIn = (html, tag) =>
  [...html.matchAll(new RegExp(`<${tag}[^>]*href="([^"]*)"`, 'g'))].map(([, href]) => href);

/** What is read out or shown, in English words. */
function englishIn(html) {
  const body = bodyOf(html);
  const labels = [...body.matchAll(/ (?:alt|aria-label|placeholder|title)="([^"]*)"/g)].map(
    ([, text]) => text,
  );
  const text = [body.replace(/<[^>]*>/g, ' '), ...labels, /<title>(.*?)<\/title>/.exec(html)?.[1] ?? ''].join(
    ' ',
  );
  return text.replace(/\S+@\S+|English|RuPay|Mastercard|Gmail|&\w+;/g, '').match(/[A-Z]?[a-z]+/g) ?? [];
}

onDefaultDatabase('the shop in Tamil', (shop) => {
  let admin;
  beforeAll(async () => void (admin = await shop.admin()));
  const inTamil = (path) => ok(shop.get(`${path}${path.includes('?') ? '&' : '?'}lang=ta`));

  test('every page of the sample is wholly Tamil under /ta, and all its links stay there', async () => {
    const listed = [...(await shop.get('/sitemap.xml')).text.matchAll(/<loc>(.*?)<\/loc>/g)]
      .map(([, address]) => address.slice(shop.url.length))
      .filter((path) => path.startsWith('/ta'));
    expect(listed).toHaveLength(7 + 8 + 10 + 44);
    const others = [
      'cart',
      'wishlist',
      'login',
      'account',
      'register1',
      'forgot-password',
      'verify-email',
      'inbox',
      'orders',
    ];
    for (const path of [...listed, ...others.map((page) => `/ta/${page}`), '/ta/shop?price=0-200&rating=4']) {
      const { status, text } = await shop.page(path);
      expect([status, text.includes('<html lang="ta-IN"'), englishIn(text)], path).toEqual([200, true, []]);
      const leaving = hrefsIn(bodyOf(text), 'a(?! lang="en")').filter((href) => /^\/(?!ta\b)/.test(href));
      expect(leaving, path).toEqual([]);
    }
  });

  test.each([
    ['/home?utm_source=whatsapp', '/', '/ta'],
    ['/shop?category=Spices&sort=newest', '/shop?category=Spices', '/ta/shop?category=Spices'],
    ['/fooditem/seedai', '/fooditem/seedai', '/ta/fooditem/seedai'],
  ])('a page names itself and its twin to search engines: %s', async (path, english, tamil) => {
    const twins = [english, tamil, english].map((each) => shop.url + each);
    for (const [prefix, own, locale] of [
      ['', twins[0], 'en_IN'],
      ['/ta', twins[1], 'ta_IN'],
    ]) {
      const { text } = await shop.page(prefix + path);
      expect(hrefsIn(text, 'link rel="alternate" hrefLang="(?:en|ta|x-default)"')).toEqual(twins);
      expect(hrefsIn(text, 'link rel="canonical"')).toEqual([own]);
      expect(text).toContain(`property="og:url" content="${own}"`);
      expect(text).toContain(`property="og:locale" content="${locale}"`);
    }
    const entry = (await shop.get('/sitemap.xml')).text
      .split('\n')
      .find((line) => line.includes(`<loc>${twins[1]}<`));
    expect(hrefsIn(entry, 'xhtml:link')).toEqual(twins);
  });

  test('a shared Tamil product shows its Tamil name and pack, and offers Tamil addresses', async () => {
    const { text } = await shop.page('/ta/fooditem/tirunelveli-halwa');
    expect(text).toContain('property="og:title" content="திருநெல்வேலி அல்வா: 250 கிராம் ₹160"');
    const facts = JSON.parse(/<script type="application\/ld\+json">(.*?)<\/script>/s.exec(text)[1]);
    expect(facts).toMatchObject({ name: 'திருநெல்வேலி அல்வா', category: 'இனிப்புகள்' });
    expect(facts.offers[0].url).toContain(`${shop.url}/ta/fooditem/tirunelveli-halwa?pack=`);
    expect((await shop.get('/robots.txt')).text).toContain('Disallow: /ta/checkout');
  });

  test('a missing page and a moved one stay in Tamil, and the panel stays in English', async () => {
    for (const path of ['/ta/nowhere', '/ta/fooditem/no-such-sweet', '/ta//example.com', '/ta/api/shop']) {
      const { status, text } = await shop.page(path);
      expect([status, bodyOf(text).includes('பக்கம் கிடைக்கவில்லை'), text.includes('href="//')]).toEqual([
        404,
        true,
        false,
      ]);
    }
    const { _id } = await shop.product('seedai');
    for (const [from, to] of [
      [`/ta/fooditem/${_id}?pack=1`, '/ta/fooditem/seedai?pack=1'],
      ['/ta/items', '/ta/fooditem/tirunelveli-halwa'],
      ['/ta/adminorders?status=pending', '/adminorders?status=pending'],
    ])
      expect((await shop.page(from)).headers.get('Location')).toBe(to);
  });

  test('requests that arrive together each get their own language, whatever their headers say', async () => {
    const headers = { Accept: 'text/html', 'Accept-Language': 'ta' };
    // The second round comes from the cache.
    for (let round = 0; round < 2; round++) {
      const asks = Array.from({ length: 12 }, (_, index) => [
        [`/fooditem/seedai?n=${index}&lang=ta`, 'Crunchy little', 'கூடையில்'],
        [`/ta/fooditem/seedai?n=${index}&lang=en`, 'சிறு உருண்டைகள்', 'Crunchy little'],
        [`/api/products/seedai?n=${index}`, 'Crunchy little', 'சிறு உருண்டைகள்'],
        [`/api/products/seedai?n=${index}&lang=ta`, 'சிறு உருண்டைகள்', 'Crunchy little'],
      ]).flat();
      await Promise.all(
        asks.map(async ([path, own, other]) => {
          const { text } = await shop.get(path, headers);
          expect([text.includes(own), text.includes(other)], path).toEqual([true, false]);
        }),
      );
    }
  });

  test('English pages bring no Tamil words, and Tamil pages name theirs up front', async () => {
    async function codeOf(path) {
      const files = new Set((await shop.page(path)).text.match(/\/assets\/[^"]+\.js/g));
      return (await Promise.all([...files].map(async (file) => (await shop.get(file)).text))).join('');
    }
    const WORDS = ['கூடையில் சேர்', 'உள்நுழைவு', 'பின்கோடை'];
    for (const path of ['/', '/fooditem/seedai', '/checkout', '/login']) {
      const code = await codeOf(path);
      expect(WORDS.filter((word) => code.includes(word))).toEqual([]);
    }
    const tamil = await codeOf('/ta/checkout');
    expect(WORDS.filter((word) => tamil.includes(word))).toEqual(WORDS);
    expect((await shop.page('/shop')).text).not.toMatch(/<link rel="preload"[^>]*tamil/);
  });

  test('a refusal is in Tamil only when that is asked for', async () => {
    const shopper = await shop.shopper();
    const { sku } = await shop.stock('thattai', 1);
    const bad = orderBody([{ sku, quantity: 1 }], { shippingAddress: { ...ADDRESS, postalCode: '1' } });
    const short = orderBody([{ sku, quantity: 2 }]);
    const messages = (query) =>
      Promise.all(
        [bad, short].map(async (body) => (await shopper.post(`/api/orders${query}`, body)).body.message),
      );
    expect(await messages('?lang=ta')).toEqual([
      '6 இலக்கப் பின்கோடை எழுதுங்கள்',
      'போதிய இருப்பு இல்லை: தட்டை (200 கிராம்) 1 மட்டுமே உள்ளது.',
    ]);
    for (const query of ['', '?lang=fr', '?lang=ta&lang=ta'])
      expect(await messages(query)).toEqual([
        '6 digit PIN required',
        'Not enough stock: Thattai (200g) has 1 left.',
      ]);
  });

  test('Tamil is saved by the admin’s calls, survives an English-only save, and falls back when cleared', async () => {
    const { _id, variants } = await shop.product('udangudi-karupatti');
    const path = `/api/products/${_id}`;
    const kinds = [{ ...variants[0], name: 'Dark', nameTa: 'கருப்பு' }];
    await ok(admin.put(path, { variants: kinds, originTa: 'உடன்குடி', subtitleTa: '' }));
    const tamil = {
      subtitle: 'Traditional palm jaggery',
      origin: 'உடன்குடி',
      variants: [{ name: 'கருப்பு' }],
      faqs: [{ question: 'மழைக்காலத்தில் ஏன் கசிகிறது?' }],
    };
    expect(await inTamil(path)).toMatchObject(tamil);
    const english = await ok(shop.get(path));
    expect(await ok(admin.put(`${path}?lang=ta`, english))).toMatchObject({ name: 'Udangudi Karupatti' });
    expect(await inTamil(path)).toMatchObject(tamil);

    const items = [{ sku: variants[0].weights[0].sku, quantity: 1 }];
    expect((await ok(shop.post('/api/quote?lang=ta', { items }))).items).toMatchObject([
      { name: 'உடன்குடி கருப்பட்டி', weight: '500 கிராம் · கருப்பு' },
    ]);

    const about = await inTamil('/api/about-us');
    await ok(admin.put('/api/about-us', { ...(await ok(shop.get('/api/about-us'))), titleTa: 'நாங்கள்' }));
    expect(await inTamil('/api/about-us')).toEqual({ ...about, title: 'நாங்கள்' });

    const [deal] = await ok(admin.get('/api/deals'));
    await ok(admin.put(`/api/deals/${deal._id}`, { titleTa: null, badgeTextTa: 'இன்று மட்டும்' }));
    expect(await inTamil('/api/deals/active')).toMatchObject({
      title: deal.title,
      badgeText: 'இன்று மட்டும்',
    });
    const [said] = await ok(shop.get('/api/testimonials'));
    await ok(admin.put(`/api/testimonials/${said._id}`, { commentTa: 'அருமை' }));
    expect((await inTamil('/api/testimonials'))[0].comment).toBe('அருமை');
  });

  test('registering and a new password lead through Tamil mails to Tamil pages', async () => {
    const person = newPerson();
    const browser = newBrowser();
    await ok(shop.post('/api/register?lang=ta', person, browser));
    expect((await shop.inbox(person.email))[0].subject).toBe('பொருநை: உங்கள் மின்னஞ்சலை உறுதிசெய்யுங்கள்');
    expect((await shop.get(await shop.linkFor(person.email), browser)).headers.get('Location')).toBe(
      '/ta/verify-email?result=verified',
    );
    await ok(shop.post('/api/forgot-password?lang=ta', person));
    expect(await shop.linkFor(person.email)).toMatch(/^\/ta\/reset-password#\S+$/);
  });

  test('a buyer hears of an order in the language it was placed in, and the admin in English', async () => {
    const buyer = await shop.member();
    const items = [{ sku: (await shop.pack('kai-murukku')).sku, quantity: 2 }];
    const { order } = await ok(buyer.post('/api/orders?lang=ta', orderBody(items)));
    await ok(admin.patch(`/api/orders/${order._id}/status`, { status: 'shipped', trackingNumber: 'ST123' }));
    const link = `${shop.url}/ta/order-confirmation/${order._id}`;
    const start = `உங்கள் பொருநை ஆர்டர் ${order.orderNumber}`;
    const arrival = /\d+ [\u0B80-\u0BFF.]+ – \d+ [\u0B80-\u0BFF.]+(?=\.)/;
    const mails = (await shop.inbox(buyer.email))
      .slice(0, 2)
      .map(({ text }) => text.replace(arrival, 'DAYS').split('\n\n'));
    const day = Number(order.dispatchDate.slice(-2));
    expect(mails).toEqual([
      [`${start} அனுப்பப்பட்டது. உத்தேச டெலிவரி: DAYS. டிராக்கிங் எண்: ST123. ${link}`],
      [
        `${start} உறுதியானது. ₹240 பெற்றுக்கொண்டோம். நன்றி. ${link}`,
        'நீங்கள் ஆர்டர் செய்தவை:\n2 × கை முறுக்கு (10 எண்ணம்)',
        expect.stringMatching(
          `^${day} [\u0B80-\u0BFF.]+ அன்று எங்கள் கடையிலிருந்து அனுப்பப்படும்.\nஉத்தேச டெலிவரி: DAYS.$`,
        ),
      ],
    ]);
    expect((await shop.inbox('admin@example.com'))[0].subject).toBe(`Order ${order.orderNumber} is new`);
    expect(order.items).toMatchObject([{ name: 'கை முறுக்கு', weight: '10 எண்ணம்' }]);
    expect((await ok(admin.get(`/api/orders/${order._id}`))).order.items).toMatchObject([
      { name: 'Kai Murukku', weight: '10pcs' },
    ]);
  });
});

test.each(DEFAULT_DATABASES)(
  'a shop with no Tamil content shows English on Tamil pages, and sends an SMS by the templates it has: %s',
  async (database) => {
    const texts = [];
    const msg91 = await standIn((_, body) => [200, { type: texts.push(JSON.parse(body)) && 'success' }]);
    const plain = await sharedShop(database, {
      MSG91_API_URL: msg91.url,
      MSG91_AUTH_KEY: 'key',
      MSG91_CODE_TEMPLATE: 'code',
      MSG91_CODE_TEMPLATE_TA: 'code-ta',
      MSG91_ORDER_TEMPLATES: 'confirmed=news',
    });
    await plain.sql('update products set name_ta = null, subtitle_ta = null, description_ta = null');
    await plain.sql('update policies set title_ta = null, body_ta = null');
    await plain.sql('update faqs set question_ta = null, answer_ta = null');
    const now = database === 'sqlite' ? Date.now() : 'now()';
    for (const topic of ['catalogue', 'content'])
      await plain.sql(`insert into kit_changes (topic, key, noted_at) values ('${topic}', '*', ${now})`);

    const phone = newPhone();
    await ok(plain.post('/api/send-otp?lang=ta', { phone }));
    for (const path of ['/api/faqs', '/api/policies/shipping-policy'])
      expect(await ok(plain.get(`${path}?lang=ta`))).toEqual(await ok(plain.get(path)));
    expect((await plain.page('/ta/fooditem/seedai')).text).toMatch(
      /<h1>Seedai<\/h1>.*Crunchy little.*கூடையில் சேர்/s,
    );

    const { token } = await ok(plain.post('/api/verify-otp', { phone, otp: texts[0].recipients[0].otp }));
    await ok(
      plain
        .as(token)
        .post('/api/orders?lang=ta', orderBody([{ sku: (await plain.pack('seedai')).sku, quantity: 1 }])),
    );
    await until('the news to be sent', () => texts.length === 2);
    expect(texts).toMatchObject([
      { template_id: 'code-ta' },
      { template_id: 'news', recipients: [{ link: expect.stringMatching(/&lang=ta$/) }] },
    ]);
    await plain.release();
    msg91.stop();
  },
);
