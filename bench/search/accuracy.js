import { ok } from '../../tests/support/shop/client.js';
import { isRight, namesOf, queriesOf, SETS } from './sets.js';

const tally = (answers) => `${answers.filter(({ right }) => right).length}/${answers.length}`;

async function ask(shop, set) {
  const answers = [];
  for (const query of queriesOf(set)) {
    const { products } = await ok(shop.get(`/api/search?limit=3&q=${encodeURIComponent(query.query)}`));
    const names = products.map(({ name }) => name);
    answers.push({ ...query, names, right: isRight(query, names) });
  }
  return answers;
}

/** Prints the share of each set and kind that is answered rightly, and says whether every set reached its target. */
export async function measureAccuracy(withShop) {
  const table = {};
  let isReached = true;
  for (const { name, target, hasOwnProducts } of SETS) {
    const products = hasOwnProducts ? namesOf(name).map((each) => ({ name: each })) : [];
    const answers = await withShop(products, (shop) => ask(shop, name));
    const wrong = answers.filter(({ right }) => !right);
    for (const { query, names } of wrong)
      console.log(`${name}: “${query}” found ${names.join(', ') || 'nothing'}`);
    const share = 1 - wrong.length / answers.length;
    table[name] = { right: `${(share * 100).toFixed(1)}%`, all: tally(answers) };
    for (const { kind } of answers)
      table[name][kind] ??= tally(answers.filter((answer) => answer.kind === kind));
    isReached &&= share >= target;
  }
  console.table(table);
  return isReached;
}
