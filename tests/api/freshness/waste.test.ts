import { expect, test } from 'vitest';
import { sheetsOf } from '../../support/files/documents.js';
import { ok } from '../../support/shop/client.js';
import { addPack } from '../../support/steps/boxes.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { importFile } from '../../support/steps/imports.js';
import { expectFailure, onPostgres } from '../../support/suite.js';
import { day, kitchenAt } from './kitchen.js';

onPostgres('old stock and waste', (shop) => {
  const { admin, food, entered } = kitchenAt(shop);
  const TODAY = `from=${day(0)}&to=${day(0)}`;
  const path = (code, end = '') => `/api/admin/batches/${code}${end}`;
  const startDeal = ({ sku }, code) => ok(admin.post(path(code, '/deal'), { sku, percent: 40 }));
  const wasteOf = async ({ sku }) =>
    (await ok(admin.get(`/api/admin/reports?${TODAY}`))).waste.find((row) => row.sku === sku);

  test('a parcel that is written off or replaced is waste, by its contents, and one that is used again is not', async () => {
    const sweet = await food(60, { quantity: 40 });
    const box = await addPack(shop, 'Hamper', { price: 900, contents: sweet.some(3) });
    const cases = [
      [sweet.some(2), 'lost', 'writeOff'],
      [[{ sku: box.sku, quantity: 2 }], 'returned', 'replace'],
      [sweet.some(), 'returned', 'reship'],
      [sweet.some(), 'refused', 'restock'],
    ];
    for (const [items, outcome, decision] of cases) {
      const it = await entered(items);
      await ok(it.set('shipped'));
      await ok(it.settle(1, outcome, decision));
      if (decision === 'replace') await ok(it.set('shipped'));
    }
    await ok(admin.post(sweet.path, { change: -1, reason: 'Dropped', isWaste: true }));
    expect(await wasteOf(sweet)).toMatchObject({ packs: 9, inParcels: 8, amount: '2.25 kg', value: 900 });
    expect(await wasteOf(box)).toBeUndefined();

    const { Waste } = await sheetsOf((await admin.get(`/api/admin/reports/workbook?${TODAY}`)).bytes);
    expect(Waste.map(Object.values)).toEqual([
      [`${sweet.name} (250g)`, '2.25 kg', 9, 8, 900],
      ['Total', null, null, null, 900],
    ]);
  });

  test('a count that is lowered is waste if the editor says so, or as far as it takes from an expired batch', async () => {
    const sweet = await food(60, { quantity: 10 });
    await ok(sweet.add(3, 'W-GONE', 70));
    await ok(sweet.add(3, 'W-NEW'));
    const cms = await signInToCms(shop);
    const count = (stock) => ok(cms.editPacks(sweet.slug, ([pack]) => [{ ...pack, stock }]));
    await count({ quantity: 12 });
    await count({ quantity: 13, isWaste: true });
    expect(await wasteOf(sweet)).toBeUndefined();
    await count({ quantity: 8, isWaste: true });
    expect(await wasteOf(sweet)).toMatchObject({ packs: 5, value: 500 });
    await count({ quantity: 5 });
    expect(await wasteOf(sweet)).toMatchObject({ packs: 6 });
    await importFile(shop, ['SKU,Stock', `${sweet.sku},2`]);
    expect(await wasteOf(sweet)).toMatchObject({ packs: 8, inParcels: 0, value: 800 });
  });

  test('the old batches of a pack that is now made to order can be written off, and a deal sells only those', async () => {
    const sweet = await food(60);
    await ok(sweet.add(3, 'M-GONE', 70));
    await ok(sweet.add(2, 'M-OLD', 55));
    const weights = [{ value: 250, unit: 'g', price: 100, madeToOrder: true }];
    await ok(admin.put(`/api/products/${sweet.slug}`, { variants: [{ weights }] }));
    expectFailure(await sweet.add(1, 'M-NEW'), 409, 'MADE_TO_ORDER');
    await ok(sweet.add(-3, 'M-GONE', 70));
    expect(await wasteOf(sweet)).toMatchObject({ packs: 3 });
    expect(await shop.stockOf((await startDeal(sweet, 'M-OLD')).slug)).toBe(2);
  });

  test('what moved to a deal is still its batch: it keeps its dates, and a recall by either pack covers both', async () => {
    const [sweet, other] = [await food(60), await food(60)];
    for (const one of [sweet, other]) await ok(one.add(3, 'SAME', 55));
    const deal = await startDeal(sweet, 'SAME');
    expectFailure(await sweet.add(5, 'SAME'), 409, 'BATCH_DIFFERS');
    const both = [
      await entered([{ sku: deal.sku, quantity: 1 }]),
      await entered(other.some(), { despiteLimits: true }),
    ];
    for (const it of both) await ok(it.set('shipped'));

    await ok(admin.put(path('SAME', '/recall'), { sku: deal.sku, isRecalled: true }));
    const recalled = async (query = '') =>
      (await ok(admin.get(path('SAME', query)))).batches.map(({ sku, isRecalled }) => [
        sku,
        Boolean(isRecalled),
      ]);
    expect(await recalled()).toEqual([
      [sweet.sku, true],
      [other.sku, false],
      [deal.sku, true],
    ]);
    expect(await recalled(`?sku=${sweet.sku}`)).toEqual([
      [sweet.sku, true],
      [deal.sku, true],
    ]);

    const tell = ({ sku }) => admin.post(path('SAME', '/recall/tell'), { sku });
    expectFailure(await tell(other), 409, 'NOT_RECALLED');
    await ok(admin.put(path('SAME', '/recall'), { isRecalled: true }));
    expect(await ok(tell(other))).toMatchObject({ told: 1, toldBefore: 0 });
    expect(await ok(tell({}))).toMatchObject({ told: 1, toldBefore: 1 });
  });

  test('two sizes of one product that were made together each get a deal', async () => {
    const weights = [250, 500].map((value) => ({ value, unit: 'g', price: value, quantity: 0 }));
    const { slug } = await food(60, undefined, { variants: [{ weights }] });
    const counts = [];
    for (const [at, pack] of (await shop.product(slug)).variants[0].weights.entries()) {
      const batch = { code: 'TWIN', madeOn: day(-55) };
      await ok(admin.post(`/api/stock/${pack.sku}`, { change: at + 1, reason: 'Made', batch }));
      counts.push(await shop.pack((await startDeal(pack, 'TWIN')).slug));
    }
    expect(counts).toMatchObject([
      { quantity: 1, price: 150 },
      { quantity: 2, price: 300 },
    ]);
  });
});
