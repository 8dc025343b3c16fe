// What makes an answer real. Any failure here ends the run.
import assert from 'node:assert/strict';
import { send } from './buyers.js';
import { PAGE } from './catalogue.js';

const rangeOf = (prices) => [Math.min(...prices), Math.max(...prices)];

/** Gives a check that answers show the catalogue's products, under their names and at their prices. */
export function checkerFor(products) {
  const bySlug = new Map(products.map((product) => [product.slug, product]));
  return (kind, answers) => {
    for (const { products: shown, total } of answers) {
      if (kind === 'listing') assert.equal(total, products.length);
      assert.equal(new Set(shown.map(({ slug }) => slug)).size, Math.min(total ?? 1, PAGE));
      for (const { slug, name, prices } of shown) {
        const { name: expected, packs } = bySlug.get(slug);
        assert.deepEqual([name, rangeOf(prices)], [expected, rangeOf(packs.map(({ price }) => price))]);
      }
    }
    // A shop may drop a word as too common, or stem a half-typed one into another.
    const empty = answers.filter(({ total }) => total === 0).length;
    assert.ok(empty <= 2 + answers.length / 5, `${empty} of ${answers.length} answers were empty`);
  };
}

/** The answers to requests that are sent one by one, so that each can be held against what was asked. */
export async function answersTo(shop, kind, subjects) {
  const { request, read } = shop.reads[kind];
  const answers = [];
  for (const subject of subjects)
    answers.push(read(JSON.parse((await send(shop.url, request(subject))).text)));
  return answers;
}

/** The database has one paid order for each checkout that was counted, and each pack's stock is down by what was sold. */
export async function reconcile(shop) {
  const { orders, stock } = await shop.counts();
  const count = [...shop.sold.values()].reduce((a, b) => a + b, 0);
  assert.deepEqual(
    orders,
    shop.before.orders.map((earlier) => earlier + count),
  );
  for (const [sku, earlier] of shop.before.stock)
    assert.equal(stock.get(sku), earlier - (shop.sold.get(sku) ?? 0), `${shop.name}’s stock of ${sku}`);
}
