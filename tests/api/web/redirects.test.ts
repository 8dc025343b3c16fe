import { expect, test } from 'vitest';
import { formOf } from '../../support/files/pictures.js';
import { ok } from '../../support/shop/client.js';
import { contentPath, signInToCms } from '../../support/steps/cms-api.js';
import { expectFailure, onPostgres } from '../../support/suite.js';

onPostgres('redirects', (shop) => {
  const add = async (from, to) => (await shop.admin()).post('/api/redirects', { from, to });
  async function visit(path) {
    const { status, headers } = await shop.page(path);
    return `${status} ${headers.get('Location') ?? ''}`.trim();
  }

  test('an old address answers 301 in any spelling and with any tracker, until its redirect is changed or deleted', async () => {
    const { _id } = await ok(add('https://old.example/Pages/Contact-Us/', '/faqs'));
    await ok(add('/?p=12', '/shop?q=அல்வா'));
    await ok(add('/contact', 'https://other.example/contact'));
    expect(await visit('/pages/contact-us?utm_source=mail&fbclid=1')).toBe('301 /faqs');
    expect(await visit('/ta/PAGES/contact-us/')).toBe('301 /ta/faqs');
    expect([await visit('/?p=12'), await visit('/?p=13')]).toEqual([
      `301 /shop?q=${encodeURI('அல்வா')}`,
      '200',
    ]);
    expect(await visit('/contact')).toBe('301 https://other.example/contact');

    expect(await ok(add('/pages/contact-us', '/shop'))).toEqual({
      _id,
      from: '/pages/contact-us',
      to: '/shop',
    });
    expect(await visit('/pages/contact-us')).toBe('301 /shop');
    await ok((await shop.admin()).delete(`/api/redirects/${_id}`));
    expect(await visit('/pages/contact-us')).toBe('404');
  });

  test('no redirect can loop, run a script or hide a page of the shop, by the API or in the CMS', async () => {
    await ok(add('/a', '/b'));
    await ok(add('/b', '/c'));
    for (const [from, to, cause] of [
      ['/c', `${shop.url}/ta/A?utm_id=1`, /lead back/],
      ['/d', 'javascript:alert(1)', /page of this shop/],
      ['/checkout', '/faqs', /uses this address/],
      ['/fooditem/seedai', '/faqs', /uses this address/],
      ['/api/shop', '/faqs', /uses this address/],
    ])
      expectFailure(await add(from, to), 400, 'INVALID', expect.stringMatching(cause));
    const cms = await signInToCms(shop);
    for (const from of ['/c', '/B/'])
      expect((await cms.post(contentPath('redirect'), { from, to: '/a' })).status).toBe(400);
    await ok(cms.post(contentPath('redirect'), { from: 'Fooditem/poli', to: 'faqs' }));
    expect(await visit('/fooditem/poli')).toBe('301 /faqs');
    await ok((await shop.admin()).put('/api/products/thattai', { slug: 'poli' }));
    expect(await visit('/fooditem/poli')).toBe('200');
  });

  test('a file adds and changes redirects, names the rows that it leaves out, and adds nothing a second time', async () => {
    const rows = [
      'Redirect to;Redirect from',
      '/faqs;/one',
      '/one;/two',
      '/two;/faqs',
      '/two;/one/',
      '/shop;/a',
      ';/three',
    ];
    const send = async (more) =>
      ok(
        (await shop.admin()).post(
          '/api/redirects/import',
          formOf({ file: new File([rows.join('\r\n')], 'a.csv'), ...more }),
        ),
      );
    const preview = await send({ dryRun: true });
    expect(preview).toMatchObject({ redirects: 3, problems: [{ row: 4 }, { row: 5 }, { row: 7 }] });
    expect(await visit('/one')).toBe('404');
    expect(await send()).toEqual(preview);
    expect([await visit('/one'), await visit('/two'), await visit('/a')]).toEqual([
      '301 /faqs',
      '301 /one',
      '301 /shop',
    ]);
    expect((await send()).redirects).toBe(0);
    const { redirects } = await ok((await shop.admin()).get('/api/redirects'));
    await ok((await shop.admin()).delete(`/api/redirects/${redirects[0]._id}`));
    expect(await visit('/two')).toBe('404');
  });

  test('missing addresses are counted with a suggestion, but not those that tell of a person, nor those redirected since', async () => {
    const admin = await shop.admin();
    const listed = async () => (await ok(admin.get('/api/admin/missing-addresses'))).addresses;
    await ok(
      admin.post('/api/admin/missing-addresses/clear', { paths: (await listed()).map(({ path }) => path) }),
    );
    const paths = ['/buy/tirunelveli-halwa.html', '/collections/sweets?utm_id=1', '/ta/collections/Sweets/'];
    for (const path of [...paths, '/track/9876543210', '/a@example.com', '/checkouts/abc', '/.env', '/x%00'])
      await shop.page(path);
    expect(await listed()).toMatchObject([
      { path: '/collections/sweets', count: 2, suggestion: { to: '/shop?category=Sweets' } },
      { path: paths[0], count: 1, suggestion: { to: '/fooditem/tirunelveli-halwa' } },
    ]);
    await ok(add(paths[0], '/shop'));
    expect(await listed()).toHaveLength(1);
  });
});
