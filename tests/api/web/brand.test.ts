import sharp from 'sharp';
import { expect, test } from 'vitest';
import { pagesOf, picturesIn } from '../../support/files/documents.js';
import { formOf, logo, productForm } from '../../support/files/pictures.js';
import { ok } from '../../support/shop/client.js';
import { editSingle, signInToCms } from '../../support/steps/cms-api.js';
import { importFile } from '../../support/steps/imports.js';
import { placeOrder } from '../../support/steps/orders.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

onDefaultDatabase('the brand', (shop) => {
  const save = async (fields) => (await shop.admin()).put('/api/brand', fields);
  const paidOrder = () => placeOrder(shop, { paymentDetails: { upiId: 'test@bank' } });

  test('it reaches pages, the tab, previews and papers, and an issued invoice keeps the look that it had', async () => {
    const before = await paidOrder();
    const tagline = 'Bread <b>&</b> buns';
    const words = { tagline, taglineTa: 'ரொட்டி', description: 'Baked at four.', theme: 'modern' };
    const brand = await ok(save(formOf({ ...words, logo: await logo(), primaryColor: 'FFD400' })));
    expect(brand).toMatchObject({
      ...words,
      primaryColor: '#ffd400',
      logoPicture: { width: 730, height: 160 },
    });
    expect(await ok(shop.get('/api/brand'))).toEqual(brand);

    for (const path of ['/', '/fooditem/seedai', '/ta/cart', '/nowhere']) {
      const { text } = await shop.page(path);
      for (const part of ['data-theme="modern"', '--fill:#ffd400', `src="${brand.logo}"`])
        expect(text).toContain(part);
      expect(text).toContain(path === '/ta/cart' ? '>ரொட்டி<' : '>Bread &lt;b&gt;&amp;&lt;/b&gt; buns<');
    }
    expect((await shop.page('/')).text).toContain(
      '<meta property="og:description" content="Baked at four."/>',
    );
    expect((await shop.page('/faqs')).text).toMatch(/og:image" content="[^"]*\/share\/logo_/);
    expect((await shop.get('/icon')).text).toMatch(/fill="#ffd400".*>P<\/text>/);

    const after = await paidOrder();
    const admin = await shop.admin();
    const labels = await admin.post('/api/fulfilment/labels', { ids: [before.order._id, after.order._id] });
    expect(picturesIn(labels)).toEqual([[640, 140]]);
    expect((await pagesOf(labels))[1]).toContain(tagline);

    await ok(save(formOf({ logo: await logo({ isWide: false }), tagline: 'Cakes' })));
    expect(await sharp((await shop.get('/icon')).bytes).metadata()).toMatchObject({
      format: 'png',
      width: 192,
    });
    const [file] = await shop.sql("select id from files where name like 'logo%' and width = 730");
    await ok((await signInToCms(shop)).delete(`/cms/upload/files/${file.id}`));
    for (const [{ asAdmin }, line, pictures] of [
      [before, 'Foods and crafts of southern Tamil Nadu', []],
      [after, tagline, [[640, 140]]],
      [await paidOrder(), 'Cakes', [[160, 160]]],
    ]) {
      const invoice = await asAdmin('GET', '/invoice');
      expect([(await pagesOf(invoice))[0], picturesIn(invoice)]).toEqual([
        expect.stringContaining(line),
        pictures,
      ]);
    }
  });

  test('what an editor saves in the CMS reaches invoices too, and the logo is not deleted unasked', async () => {
    const cms = await signInToCms(shop);
    await ok(editSingle(cms, 'brand', (brand) => ({ ...brand, tagline: 'From the CMS' })));
    await until(
      'the letterhead',
      async () => (await shop.sql("select 1 from kit_letterheads where tagline = 'From the CMS'"))[0],
    );
    await ok(save({}));
    expect((await pagesOf(await (await paidOrder()).asAdmin('GET', '/invoice')))[0]).toContain(
      'From the CMS',
    );
    const [file] = await shop.sql("select id from files where name like 'logo%'");
    expect((await cms.delete(`/cms/upload/files/${file.id}`)).text).toContain('is used by the brand');
  });

  test('a wrong value is refused and changes nothing, and an empty one goes back to the theme’s', async () => {
    const brand = await ok(shop.get('/api/brand'));
    for (const [field, value] of [
      ['primaryColor', 'red;}body{'],
      ['theme', 'dark'],
      ['tagline', 'x'.repeat(81)],
      ['logo', new File(['<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'], 'logo.svg')],
    ]) {
      const { status, body } = await save(formOf({ description: 'Lost', [field]: value }));
      expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
    }
    expect(await ok(shop.get('/api/brand'))).toEqual(brand);
    expect(await ok(save(brand))).toEqual(brand);
    expect(await ok(save({ logo: null, primaryColor: '', theme: 'festive' }))).toMatchObject({
      logo: null,
      primaryColor: '#a3123f',
      tagline: 'From the CMS',
    });
  });

  test('with districts off, no page names one, and products need none', async () => {
    const admin = await shop.admin();
    const plain = () => productForm({ district: undefined });
    expectFailure(await admin.post('/api/products', await plain()), 400, 'INVALID');
    await ok(admin.put('/api/settings', { showDistricts: false }));
    await ok(admin.post('/api/products', await plain()));
    const list = 'Name,Category,Size,Price,Stock,Description,Image\nBun,Sweets,1 pcs,20,5,Soft.,';
    await importFile(shop, list + (await shop.product('seedai')).imageUrl);
    expect((await shop.product('bun')).onSale).toBe(true);

    for (const path of ['/', '/shop', '/fooditem/kodaikanal-malai-poondu', '/fooditem/jangiri']) {
      const shown = (await shop.page(path)).text.split('<script id="page-data"')[0];
      expect(shown.replace(/<style>.*?<\/style>/gs, '')).not.toMatch(
        /Districts|district=|Dindigul Special|Dindigul, India|>Dindigul<|comes from (Dindigul)? district/,
      );
    }
    expect((await shop.page('/shop?district=Dindigul')).text).toContain('<title>Shop All');
    expect((await shop.get('/sitemap.xml')).text).not.toContain('district=');
    await ok(admin.put('/api/settings', { showDistricts: true }));
    expect((await shop.page('/fooditem/kodaikanal-malai-poondu')).text).toContain('Dindigul Special');
    expect((await shop.page('/fooditem/jangiri')).text).not.toMatch(/> Special<|>, India/);
  });

  test('a tracker’s id is taken from its pasted script, and only then do the pages allow it and the policy name it', async () => {
    const admin = await shop.admin();
    async function policy() {
      const { headers, text } = await shop.page('/privacy-policy');
      return `${headers.get('Content-Security-Policy')} ${text.match(/We use no advertising|we tell [^.]*? what/)[0]}`;
    }
    expect(await policy()).toMatch(/^(?!.*(googletag|facebook)).*We use no advertising$/);
    expectFailure(await admin.put('/api/settings', { googleAnalyticsId: 'UA-1234-1' }), 400, 'INVALID');
    const pasted = {
      googleAnalyticsId: "gtag('config', 'G-AB12CD34EF');",
      metaPixelId: "fbq('init', '123456789012345');",
    };
    expect(await ok(admin.put('/api/settings', pasted))).toMatchObject({
      googleAnalyticsId: 'G-AB12CD34EF',
      metaPixelId: '123456789012345',
    });
    expect(await policy()).toMatch(/googletagmanager.*facebook.*we tell Google &amp; Meta what$/);
  });
});
