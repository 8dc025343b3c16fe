import { expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { expectFailure, onEachDatabase } from '../../support/suite.js';

onEachDatabase('a rush of orders', (shop) => {
  const crowd = (size) => Promise.all(Array.from({ length: size }, () => shop.shopper()));

  test('with 10 in stock and 50 shoppers at once, 10 get one, 40 are refused, and nobody else is charged', async () => {
    const { sku } = await shop.stock('tirunelveli-halwa', 10);
    const shoppers = await crowd(50);
    const answers = await Promise.all(shoppers.map((shopper) => shopper.order([{ sku, quantity: 1 }])));

    const placed = answers.filter(({ status }) => status === 201).map(({ body }) => body.order._id);
    const refused = answers.filter(({ status }) => status !== 201);
    expect([placed.length, refused.length]).toEqual([10, 40]);
    for (const answer of refused)
      expectFailure(answer, 409, 'OUT_OF_STOCK', 'Not enough stock: Tirunelveli Halwa (250g) is sold out.');

    expect(await shop.stockOf('tirunelveli-halwa')).toBe(0);
    expect((await shop.sql('select id from orders')).map(({ id }) => id).sort()).toEqual(placed.toSorted());
    expect(
      (await shop.sql('select reference from payments')).map(({ reference }) => reference).sort(),
    ).toEqual(placed.toSorted());
    expect(await shop.sql("select id from messages_outbox where kind = 'order-placed'")).toHaveLength(10);
  });

  test('orders that name two packs in opposite order never wait on each other', async () => {
    const packs = [await shop.stock('seedai', 100), await shop.stock('thattai', 100)];
    const items = packs.map(({ sku }) => ({ sku, quantity: 1 }));
    const [first, second] = await crowd(2);
    await Promise.all(
      Array.from({ length: 40 }, () => [ok(first.order(items)), ok(second.order(items.toReversed()))]).flat(),
    );
    expect([await shop.stockOf('seedai'), await shop.stockOf('thattai')]).toEqual([20, 20]);
  });
});
