import assert from 'node:assert/strict';
import { ok } from '../../tests/support/shop/client.js';
import { signInToCms } from '../../tests/support/steps/cms-api.js';

const EDITS = 20;

/**
 * Renames and reprices products in the CMS. Gives the milliseconds from sending each save until it is answered, and until
 * the product's page and a search for its new name have both shown it. The page was in the cache before, and is asked for only once.
 */
export async function timesOfEdits(shop, products) {
  const cms = await signInToCms(shop);
  const times = [];
  for (let at = 1; at <= EDITS; at++) {
    const { slug } = products[Math.floor((products.length * at) / (EDITS + 1))];
    const { _id } = await shop.product(slug);
    const [first, ...rest] = (await cms.read(_id)).packs;
    const [name, price] = [`Kozhukattai ${at}`, 7000 + at];
    await ok(shop.page(`/fooditem/${slug}`));

    const start = performance.now();
    await ok(cms.save(_id, { name, packs: [{ ...first, price }, ...rest] }));
    const saved = performance.now() - start;
    const [page, found] = await Promise.all([
      shop.page(`/fooditem/${slug}`),
      ok(shop.get(`/api/search?q=${name}`)),
    ]);
    times.push({ saved, shown: performance.now() - start });
    assert.ok(page.text.includes(`${name}</h1>`) && page.text.includes(price.toLocaleString('en-IN')));
    assert.deepEqual([found.products[0].name, found.products[0].variants[0].weights[0].price], [name, price]);
  }
  return times;
}
