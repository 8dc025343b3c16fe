// Each workload's `start(shop, products)` checks the shop's answers, and gives the way to run one round of some seconds.
import assert from 'node:assert/strict';
import { buyAtRate, buyFlatOut, BUYERS } from './buyers.js';
import { PAGE, queriesFor } from './catalogue.js';
import { answersTo, checkerFor, reconcile } from './checks.js';
import { load } from './wrk.js';

const ORDERS_PER_SECOND = 20;
const QUERIES = 120_000;
const QUERIES_CHECKED = 40;

const packsOf = (products) => products.flatMap(({ packs }) => packs);

function reading(kind, shop, products) {
  const { request, mark, read } = shop.reads[kind];
  const check = checkerFor(products);
  return async (subjects, seconds) => {
    const { samples, ...figures } = await load({
      url: shop.url,
      requests: subjects.map(request),
      mark,
      seconds,
    });
    check(kind, samples.map(read));
    return figures;
  };
}

async function listing(shop, products) {
  checkerFor(products)('listing', await answersTo(shop, 'listing', [null]));
  const run = reading('listing', shop, products);
  return (seconds) => run([null], seconds);
}

async function product(shop, products) {
  const slugs = products.map(({ slug }) => slug);
  const answers = await answersTo(shop, 'product', slugs);
  checkerFor(products)('product', answers);
  assert.deepEqual(
    answers.map(({ products: [{ slug }] }) => slug),
    slugs,
  );
  const run = reading('product', shop, products);
  return (seconds) => run(slugs, seconds);
}

async function search(shop, products) {
  const names = products.slice(0, QUERIES_CHECKED).map(({ name }) => name);
  const answers = await answersTo(shop, 'search', names);
  checkerFor(products)('search', answers);
  for (const [at, answer] of answers.entries())
    assert.ok(
      answer.products.some(({ name }) => name === names[at]),
      `${shop.name} didn’t find ${names[at]}`,
    );
  const [run, queries] = [reading('search', shop, products), queriesFor(products, QUERIES)];
  return async (seconds) => {
    const figures = await run(queries, seconds);
    assert.ok(figures.sent <= queries.length, 'The queries ran out, and some came twice: lower DURATION');
    queries.splice(0, figures.sent);
    return figures;
  };
}

function checkout(shop, products) {
  return async (seconds) => {
    const figures = await buyFlatOut(shop, packsOf(products), seconds);
    await reconcile(shop);
    return figures;
  };
}

/** Every order is for a pack that the listing shows, so each makes the cached listing stale. */
async function mixed(shop, products) {
  const [{ products: shown }] = await answersTo(shop, 'listing', [null]);
  const packs = packsOf(products.filter(({ slug }) => shown.some((one) => one.slug === slug)));
  const run = await listing(shop, products);
  return async (seconds) => {
    const [figures, orders] = await Promise.all([
      run(seconds),
      buyAtRate(shop, packs, seconds, ORDERS_PER_SECOND),
    ]);
    await reconcile(shop);
    return { ...figures, orderRate: orders.count / orders.seconds, orderMedian: orders.median };
  };
}

/** `times` is how many times a rival's rate is aimed at, and `p99` the milliseconds to stay under. */
export const WORKLOADS = {
  listing: {
    title: `A listing of ${PAGE} products`,
    start: listing,
    times: { Vendure: 50, 'Bare Node': 1 / 3 },
  },
  product: { title: 'A product by slug', start: product, times: { Vendure: 50, 'Bare Node': null } },
  search: { title: 'Search, every query different', start: search, times: { Vendure: 30 } },
  checkout: {
    title: `Whole paid checkouts, ${BUYERS} buyers`,
    start: checkout,
    times: { Vendure: 20 },
    // A checkout runs through far more code than a read, and V8 takes longer to compile it.
    warmUpSeconds: 15,
  },
  mixed: {
    title: `Listings while ${ORDERS_PER_SECOND} orders a second arrive`,
    start: mixed,
    times: {},
    p99: 25,
  },
};
