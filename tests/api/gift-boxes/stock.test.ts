import { expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { countsOf } from '../../support/steps/boxes.js';
import { expectFailure, onPostgres } from '../../support/suite.js';
import { stepsAt } from './steps.js';

onPostgres('the stock of gift boxes', (shop) => {
  const { asAdmin, boxes, levels, editPack, quote, buy, cancel, expectSoundBooks } = stepsAt(shop);

  test('10 of A and 50 of B make five boxes, and an order takes and gives back what its box held when it was sold', async () => {
    const { a, b, box, own } = await boxes();
    expect(await levels(box, own)).toEqual([5, 20]);
    const { order } = await ok(buy(countsOf([box, 2])));
    expect(await levels(a, b, box, own)).toEqual([6, 48, 3, 18]);

    await ok(editPack(box, { contents: countsOf([b, 4]) }));
    const act = (end, body) =>
      ok(asAdmin('POST', `/api/orders/${order._id}/${end}`, body, { 'Idempotency-Key': end + order._id }));
    const { order: changed } = await act('changes', { items: countsOf([box, 3]) });
    expect(changed.items).toMatchObject([
      { quantity: 2, contents: countsOf([a, 2], [b, 1]) },
      { quantity: 1, contents: countsOf([b, 4]) },
    ]);
    expect(await levels(a, b)).toEqual([6, 44]);
    await act('refunds', { lines: [{ lineId: order.items[0].lineId, quantity: 1, restock: true }] });
    expect(await levels(a, b)).toEqual([8, 45]);
    await cancel(order);
    expect(await levels(a, b, box)).toEqual([10, 50, 12]);
    await expectSoundBooks();
  });

  test('boxes and loose packs that race for the same stock never oversell', async () => {
    const { a, b, box, filled } = await boxes();
    const baskets = [countsOf([box, 1]), countsOf([b, 1], [a, 2]), [filled(1, [b, 1], [a, 2])]];
    const shoppers = await Promise.all(Array.from({ length: 12 }, () => shop.shopper()));
    const answers = await Promise.all(shoppers.map((shopper, at) => shopper.order(baskets[at % 3])));
    expect(answers.map(({ status, body }) => body.code ?? status).sort()).toEqual([
      ...Array(5).fill(201),
      ...Array(7).fill('OUT_OF_STOCK'),
    ]);
    expect(await levels(a, b, box)).toEqual([0, 45, 0]);
    await expectSoundBooks();
  });

  test('lines that share stock are counted together, in the quote and at checkout', async () => {
    const { a, box } = await boxes();
    const items = countsOf([box, 4], [a, 3]);
    expect((await ok(quote(items))).items.map(({ available }) => available)).toEqual([5, 2]);
    expectFailure(await buy(items), 409, 'OUT_OF_STOCK');
    await ok(buy(countsOf([box, 4], [a, 2])));
    expect(await levels(a)).toEqual([0]);
  });

  test('the check of the books counts a box by its contents', async () => {
    const { a, box } = await boxes();
    const { order } = await ok(buy(countsOf([box, 1])));
    const setQuantity = (from, to) =>
      shop.sql(
        `update order_lines set contents = replace(contents, '"quantity":${from}', '"quantity":${to}') where order_id = '${order._id}'`,
      );
    await setQuantity(2, 3);
    expect((await shop.process.auditBooks()).faults).toEqual([
      `Order ${order.orderNumber}: it should hold 3 of pack ${a.sku}, but the ledger says 2.`,
    ]);
    await setQuantity(3, 2);
  });

  test('a box can’t hold a box, an unknown pack or itself, and has no stock to set', async () => {
    const { a, b, box, own } = await boxes();
    const refused = async (pack, contents, words) =>
      expectFailure(await editPack(pack, { contents }), 400, 'INVALID', expect.stringContaining(words));
    await refused(box, countsOf([own, 1]), 'is a box itself');
    await refused(box, countsOf([box, 1]), 'is a box itself');
    await refused(box, [{ sku: 'NO-SUCH', quantity: 1 }], 'No pack has the SKU NO-SUCH');
    await refused(box, [], 'at least one pack');
    await refused(a, countsOf([b, 1]), `in the box ${box.name}`);
    expectFailure(
      await asAdmin('POST', `/api/stock/${box.sku}`, { change: 3, reason: 'Packed' }),
      409,
      'GIFT_BOX',
    );
    expect(await shop.pack(box.slug)).toMatchObject({ quantity: 5, contents: countsOf([a, 2], [b, 1]) });
    expect((await ok(asAdmin('GET', `/api/stock/${box.sku}`))).quantity).toBe(5);
  });

  test('an account’s cart has a line for each filling, and merging adds none twice', async () => {
    const { a, b, own, filled } = await boxes();
    const shopper = await shop.shopper();
    const cart = async () =>
      (await ok(shopper.get('/api/cart'))).map(({ quantity, available }) => [quantity, available]);
    const first = await ok(shopper.post('/api/cart', filled(1, [a, 2], [b, 1])));
    await ok(shopper.post('/api/cart', filled(1, [a, 1], [b, 1], [a, 1])));
    await ok(
      shopper.post('/api/cart/merge', {
        items: [filled(1, [b, 1], [a, 2]), filled(3, [b, 3]), filled(1, [b, 2]), { sku: own.sku }],
      }),
    );
    expect(await cart()).toEqual([
      [2, 5],
      [3, 16],
    ]);
    expectFailure(await shopper.post('/api/cart', { sku: own.sku }), 400, 'BOX_UNFILLED');

    const path = `/api/cart/${encodeURIComponent(first._id)}`;
    await ok(shopper.put(path, { quantity: 4 }));
    await ok(editPack(own, { fillable: { size: 3, choices: [b.sku] } }));
    expect(await cart()).toEqual([
      [4, 0],
      [3, 16],
    ]);
    await ok(shopper.delete(path));
    expect(await cart()).toEqual([[3, 16]]);
  });
});
