import http from 'node:http';
import { ok } from '../../tests/support/shop/client.js';
import { madeUpProducts } from './made-up.js';
import { queriesOf, SETS } from './sets.js';

const TOTAL = 10_000;
const TARGET_MS = 10;
const SAVES = 30;

const agent = new http.Agent({ keepAlive: true });
const timesAsked = new Map();

/** The time of a whole request. Each repeat writes page 1 with one more zero, so the cache never answers. */
function timeOf(shop, query) {
  const search = String(new URLSearchParams(query));
  const times = timesAsked.get(search) ?? 0;
  timesAsked.set(search, times + 1);
  const url = `${shop.url}/api/search?${search}&page=${'0'.repeat(times)}1`;
  const start = performance.now();
  return new Promise((resolve, reject) =>
    http
      .get(url, { agent }, (response) => {
        if (response.statusCode !== 200) reject(new Error(`${url} gave ${response.statusCode}`));
        response.resume().on('end', () => resolve(performance.now() - start));
      })
      .on('error', reject),
  );
}

async function timesOf(cases, measure) {
  const times = [];
  for (const each of cases) times.push(await measure(each));
  times.sort((a, b) => a - b);
  const at = (share) => Number(times[Math.floor((times.length - 1) * share)].toFixed(1));
  return { runs: times.length, median: at(0.5), p95: at(0.95), slowest: at(1) };
}

function cases() {
  const queries = SETS.flatMap(({ name }) => queriesOf(name)).map(({ query }) => ({ q: query }));
  const sorts = ['relevance', 'price-asc', 'price-desc', 'rating', 'newest'];
  const sorted = (list) => list.map((query, at) => ({ ...query, sort: sorts[at % sorts.length] }));
  const often = (list) => Array(12).fill(list).flat();
  return {
    'every query of the sets': queries,
    'the same, filtered and sorted': sorted(
      queries.map((query) => ({ ...query, category: 'Sweets', price: '0-300' })),
    ),
    'their first 1 to 4 letters': queries.map(({ q }, at) => ({ q: q.slice(0, 1 + (at % 4)), limit: 6 })),
    'words in thousands of products': sorted(
      often(['rice', 'sweet', 'fried', 'palm jaggery', 'oil', 'coconut'].map((q) => ({ q }))),
    ),
    'no words, every product': sorted(often(Array(5).fill({}))),
  };
}

/** Renames a product, and checks that the very next search finds it by the new name in the other script. */
async function timeOfSave(shop, at) {
  const admin = await shop.admin();
  const start = performance.now();
  const { _id } = await ok(admin.put(`/api/products/bench-${2000 + at}`, { name: `Kozhukattai ${at}` }));
  const time = performance.now() - start;
  const { products } = await ok(shop.get(`/api/search?q=கொழுக்கட்டை ${at}`));
  if (products[0]?._id !== _id) throw new Error('A saved product was not found');
  return time;
}

export async function measureSpeed(withShop) {
  // The sample shop also has gift boxes, which its catalogue's file leaves out.
  const sample = await withShop([], (shop) => ok(shop.get('/api/search')));
  return withShop(madeUpProducts(TOTAL).slice(0, TOTAL - sample.total), async (shop, startMs) => {
    const { total } = await ok(shop.get('/api/search'));
    if (total !== TOTAL) throw new Error(`The shop has ${total} products`);
    const table = {};
    for (const [name, list] of Object.entries(cases())) {
      for (const query of list.slice(0, 200)) await timeOf(shop, query);
      table[name] = await timesOf(list, (query) => timeOf(shop, query));
    }
    const isFast = Object.values(table).every(({ median }) => median < TARGET_MS);
    table['saving one product'] = await timesOf(Array(SAVES).keys(), (at) => timeOfSave(shop, at));
    console.log(
      `Milliseconds, among ${TOTAL} products. The shop started in ${(startMs / 1000).toFixed(1)} s.`,
    );
    console.table(table);
    return isFast;
  });
}
