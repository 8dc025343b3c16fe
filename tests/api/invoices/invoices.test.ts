import { afterAll, beforeAll, describe } from 'vitest';
import { sharedShop } from '../../support/shop/shared-shop.js';
import { DATABASES, openShop, signInForGood } from '../../support/shop/shop.js';
import { documents } from './invoices/documents.js';
import { numbering } from './invoices/numbering.js';
import { periods } from './invoices/periods.js';
import { recovery } from './invoices/recovery.js';
import { invoiceSteps, SELLER } from './invoices/steps.js';

describe.each(DATABASES)('invoices, on %s', (database) => {
  const steps = invoiceSteps({});
  const { shop, mixed, set, product, leapTo } = steps;

  beforeAll(async () => {
    // On SQLite the last tests take the tables back to an old version.
    Object.assign(shop, await (database === 'sqlite' ? openShop : sharedShop)(database));
    if (database === 'sqlite') await signInForGood(shop);
    await leapTo('2031-01-10T12:00+05:30');
    mixed.push(
      { ...(await product('Ellu Mittai', 33.33, { hsn: '1704', gstPercent: 5 })), quantity: 3 },
      await product('Wheat Halwa', 99.99, { hsn: '210690', gstPercent: 5 }),
      await product('Brass Lamp', 249, { hsn: '9405', gstPercent: 18 }),
    );
    await set({ ...SELLER, cashOnDelivery: true });
  });
  afterAll(() => shop.release());

  // In this order: each part goes on from the numbers and the clock of the one before.
  for (const tests of [documents, numbering, periods, recovery]) tests(steps, database);
});
