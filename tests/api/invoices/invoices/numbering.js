import { expect, test } from 'vitest';
import { positionOf, raceForNumbers } from '../../../support/files/documents.js';
import { expectFailure } from '../../../support/suite.js';

export function numbering({ shop, admin, set, buy, one }) {
  test('numbers have no gaps when orders race and some are declined', async () => {
    const before = positionOf(await buy(one()));
    expect(await raceForNumbers([shop])).toEqual(Array.from({ length: 24 }, (_, at) => before + at + 1));
  });

  test('changing the prefix or the first number never repeats a number or leaves a gap', async () => {
    const last = positionOf(await buy(one()));
    const numbers = [];
    for (const [invoicePrefix, firstInvoiceNumber] of [
      ['NS', 1],
      ['NS', 9000],
      ['SHOP', 99_999],
      ['SHOP', 1],
      ['NS', 458],
    ]) {
      await set({ invoicePrefix, firstInvoiceNumber });
      numbers.push((await buy(one())).invoiceNumber);
    }
    const [a, b, c] = [1, 2, 3].map((step) => `NS/30-31/0${last + step}`);
    expect(numbers).toEqual([a, b, 'SHOP/30-31/99999', 'SHOP-3031100000', c]);
    for (const bad of [
      { invoicePrefix: 'cn' },
      { invoicePrefix: 'HALWA' },
      { firstInvoiceNumber: 0 },
      { defaultGstPercent: 101 },
    ])
      expectFailure(await admin.put('/api/settings', bad), 400, 'INVALID');
  });
}
