import { expect, test } from 'vitest';
import { sellerFile } from '../../support/files/import-reading.js';
import { importFile, notesOf } from '../../support/steps/imports.js';
import { ok } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { onDefaultDatabase } from '../../support/suite.js';

onDefaultDatabase('importing other programs’ files', (shop) => {
  const send = (content, choices) => importFile(shop, content, { district: 'Madurai', ...choices });
  const stored = async ({ preview }, at = 0) =>
    (await signInToCms(shop)).read(preview.added.shown[at].documentId);
  const levelOf = async (sku) => (await ok((await shop.admin()).get(`/api/stock/${sku}`))).quantity;

  test('what Shopify or WooCommerce sells whatever its stock is made to order, but a pack that is counted here stays so', async () => {
    const report = await send(sellerFile('shopify-untracked'));
    expect(notesOf(report.warnings)).toContainEqual(expect.stringMatching(/^2 .*made to order.* 2 more/));
    for (const at of [0, 1, 2])
      expect((await stored(report, at)).packs).toMatchObject([{ madeToOrder: true, shippingGrams: 300 }]);
    expect((await stored(await send(sellerFile('woo-variations')), 2)).packs).toMatchObject([
      { sku: 'WU', madeToOrder: true },
    ]);

    await send(['SKU,Stock,Made to order', 'SU1,6,No']);
    expect(await send(sellerFile('shopify-untracked'))).toMatchObject({ products: 0 });
    expect(await levelOf('SU1')).toBe(6);
  });

  test('long tags and a long title are cut with a warning, and the same file again changes nothing', async () => {
    const file = sellerFile('shopify-many-tags')
      .toString()
      .replace('Millet Mix', `Millet Mix ${'with nine grains '.repeat(9)}`);
    const report = await send(file);
    expect(notesOf(report.warnings).filter((note) => /cut off/.test(note))).toEqual([
      expect.stringMatching(/^2 Title: .*at most 120/),
      expect.stringMatching(/^2 Tags: .*at most 1000/),
    ]);
    const { name, searchTerms } = await stored(report);
    expect([name.length <= 120, name, searchTerms]).toEqual([
      true,
      expect.stringMatching(/^Millet Mix .* (with|nine|grains)$/),
      expect.stringMatching(/^millet tag no 1, .*, millet tag no 56$/),
    ]);
    expect(await send(file)).toMatchObject({ products: 0, problems: [] });
  });

  test('Tally’s summary sets the stock of what Vyapar brought, and prices before GST take the product’s own rate', async () => {
    const first = await send(sellerFile('vyapar-tax-exclusive'));
    expect(first).toMatchObject({ products: 4, sheet: { format: 'vyapar' } });
    const summary = sellerFile('tally-quantity-only').toString().replace('Omapodi', 'Thenkuzhal');
    const counted = await send(summary, { skipProblems: true });
    expect(notesOf(counted.problems)).toEqual([
      expect.stringMatching(/^9 .*needs a price/),
      expect.stringMatching(/^10 .*needs a price/),
    ]);
    expect(await levelOf('VY1')).toBe(42);

    const priced = await send(['SKU,Item,Rate (excl. GST)', 'VY2,,100', ',Palm Fan,50'], {
      skipProblems: true,
    });
    expect(priced.preview.changed.shown[0].changes).toMatchObject([{ from: '₹200', to: '₹118' }]);
    expect(notesOf(priced.problems)).toEqual([
      expect.stringMatching(/^3 Rate \(excl. GST\): .*no GST rate to add/),
    ]);
  });
});
