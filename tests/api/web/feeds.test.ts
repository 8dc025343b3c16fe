import { parse } from 'csv-parse/sync';
import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { onDefaultDatabase } from '../../support/suite.js';

onDefaultDatabase('product feeds', (shop) => {
  async function feeds(query = '') {
    const xml = new XMLParser({ removeNSPrefix: true }).parse(
      (await shop.get(`/feeds/google.xml${query}`)).bytes,
    );
    return [
      xml.rss.channel.item,
      parse((await shop.get(`/feeds/meta.csv${query}`)).bytes, { columns: true }),
    ];
  }

  test('each pack has an entry with its page’s price and stock, also in a deal and after it sells out', async () => {
    const admin = await shop.admin();
    await feeds();
    const { sku } = await shop.stock('seedai', 1);
    await ok((await shop.shopper()).order([{ sku, quantity: 1 }]));
    await ok(admin.put('/api/products/seedai', { name: '=Seedai <b> & "more"' }));
    const packs = await ok(shop.get('/api/products'));
    expect(packs.some(({ weight }) => weight.originalPrice)).toBe(true);

    const [google, meta] = await feeds();
    const expected = packs.map(({ sku, weight }) => [
      sku,
      `${weight.price.toFixed(2)} INR`,
      weight.quantity > 0,
    ]);
    expect(google.map(({ id, price, availability }) => [id, price, availability === 'in_stock'])).toEqual(
      expected,
    );
    expect(meta.map(({ id, price, availability }) => [id, price, availability === 'in stock'])).toEqual(
      expected,
    );
    const [item, row] = [google, meta].map((feed) => feed.find(({ id }) => id === sku));
    expect(item).toMatchObject({
      title: '=Seedai <b> & "more" (200g)',
      availability: 'out_of_stock',
      brand: 'Porunai',
    });
    expect(row).toMatchObject({
      title: `'${item.title}`,
      availability: 'out of stock',
      origin_country: 'IN',
    });
    const [link, picture] = [new URL(item.link), new URL(item.image_link)];
    expect(link.pathname + link.search).toBe(`/fooditem/seedai?pack=${sku}`);
    expect((await shop.get(picture.pathname)).headers.get('Content-Type')).toBe('image/jpeg');
  });

  test('a feed comes in Tamil too, with links to the Tamil pages', async () => {
    const [[item], [row]] = await feeds('?lang=ta');
    for (const { title, link } of [item, row])
      expect([title, link]).toEqual([
        expect.stringMatching(/^[அ-ஹ]/),
        expect.stringContaining('/ta/fooditem/'),
      ]);
  });
});
