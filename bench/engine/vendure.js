// Vendure as the benchmark sees it, in the shape of porunai.js. It is installed into vendure/ when first needed.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { runQuietly, step } from '../../cli/launch/steps.mjs';
import { ADDRESS } from '../../tests/support/shop/client.js';
import { query } from '../../tests/support/runner/postgres.js';
import { freePort } from '../../tests/support/waiting.js';
import { BUYERS, send } from './buyers.js';
import { COUPON, PAGE, STOCK, toCsv } from './catalogue.js';
import { startServer } from './processes.js';

const HOME = path.join(import.meta.dirname, 'vendure');
const ENV = { NODE_ENV: 'production', VENDURE_DISABLE_TELEMETRY: 'true' };

export async function installVendure() {
  if (fs.existsSync(path.join(HOME, 'node_modules/.package-lock.json'))) return;
  // Its optional re2 serves only SQLite, and may take many minutes to compile.
  const install = ['ci', '--omit=optional', '--no-audit', '--no-fund'];
  await step('Installing Vendure', () => runQuietly('npm', install, { cwd: HOME }));
}

function csvOf(products) {
  const headings =
    `name slug description assets facets optionGroups optionValues sku price taxCategory stockOnHand
    trackInventory variantAssets variantFacets`.split(/\s+/);
  const rows = products.flatMap(({ name, slug, description, category, district, packs }) =>
    packs.map(({ sku, grams, price }, at) => [
      ...(at === 0
        ? [name, slug, description, '', `category:${category}|district:${district}`, 'size']
        : Array(6).fill('')),
      ...[`${grams} g`, sku, price, 'GST', STOCK, 'true', '', ''],
    ]),
  );
  return toCsv([headings, ...rows]);
}

const graphql = (query, variables) => ({ path: '/shop-api', body: JSON.stringify({ query, variables }) });

const FOUND = `totalItems items { productId productName slug description
  priceWithTax { ... on PriceRange { min max } } }`;

function found({ data: { search } }) {
  const products = search.items.map(({ slug, productName, priceWithTax: { min, max } }) => ({
    slug,
    name: productName,
    prices: [min / 100, max / 100],
  }));
  return { products, total: search.totalItems };
}

// GraphQL answers a failure with a 200 that starts with its errors.
const READS = {
  listing: {
    request: () => graphql(`{ search(input: { take: ${PAGE}, groupByProduct: true }) { ${FOUND} } }`),
    mark: '{"data":{"search":{',
    read: found,
  },
  product: {
    request: (slug) =>
      graphql(
        `
          query ($slug: String) {
            product(slug: $slug) {
              id
              name
              slug
              description
              variants {
                id
                sku
                name
                priceWithTax
                stockLevel
              }
            }
          }
        `,
        { slug },
      ),
    mark: '{"data":{"product":{',
    read: ({ data: { product } }) => ({
      products: [{ ...product, prices: product.variants.map(({ priceWithTax }) => priceWithTax / 100) }],
    }),
  },
  search: {
    request: (term) =>
      graphql(
        `query ($term: String) { search(input: { term: $term, take: ${PAGE}, groupByProduct: true }) { ${FOUND} } }`,
        { term },
      ),
    mark: '{"data":{"search":{',
    read: found,
  },
};

const ORDER = '{ ... on Order { state subTotalWithTax } ... on ErrorResult { message } }';
const CHECKOUT = [
  `mutation ($id: ID!) { order: addItemToOrder(productVariantId: $id, quantity: 1) ${ORDER} }`,
  `mutation { order: applyCouponCode(couponCode: "${COUPON.code}") ${ORDER} }`,
  `mutation { order: setOrderShippingAddress(input: { fullName: "${ADDRESS.name}", streetLine1: "${ADDRESS.street}",
    city: "${ADDRESS.district}", postalCode: "${ADDRESS.postalCode}", countryCode: "IN" }) ${ORDER} }`,
  `mutation { order: setOrderShippingMethod(shippingMethodId: [1]) ${ORDER} }`,
  `mutation { order: transitionOrderToState(state: "ArrangingPayment") ${ORDER} }`,
  `mutation { order: addPaymentToOrder(input: { method: "dummy", metadata: {} }) ${ORDER} }`,
];

async function signUp(url, at) {
  const [email, password] = [`buyer.${at}@example.com`, 'a buyer’s password'];
  const register = `mutation { registerCustomerAccount(input: { emailAddress: "${email}", password: "${password}",
    firstName: "Test", lastName: "Shopper" }) { __typename } }`;
  await send(url, graphql(register));
  const login = `mutation { login(username: "${email}", password: "${password}") { __typename } }`;
  const { headers } = await send(url, graphql(login));
  return { Authorization: `Bearer ${headers['vendure-auth-token']}` };
}

async function countsOf(database) {
  const [{ paid }] = await query(
    database,
    `select count(*)::int as paid from "order" where state = 'PaymentSettled'`,
  );
  const stock = await query(
    database,
    `select sku, "stockOnHand" - "stockAllocated" as free
     from stock_level join product_variant variant on variant.id = "productVariantId"`,
  );
  return { orders: [paid], stock: new Map(stock.map(({ sku, free }) => [sku, free])) };
}

export async function openVendure({ dir, postgres, products }) {
  const PORT = await freePort();
  const DATABASE_URL = await postgres.copyOf(`vendure_${products.length}`, (DATABASE_URL) => {
    const file = path.join(dir, 'vendure.csv');
    fs.writeFileSync(file, csvOf(products));
    const env = { ...process.env, ...ENV, PORT, DATABASE_URL };
    return runQuietly(process.execPath, [path.join(HOME, 'seed.js'), file], { cwd: dir, env });
  });
  const url = `http://127.0.0.1:${PORT}`;
  const server = await startServer({
    args: [path.join(HOME, 'serve.js')],
    env: { ...ENV, PORT, DATABASE_URL },
    log: path.join(dir, 'vendure.log'),
    health: `${url}/health`,
  });
  const variants = await query(DATABASE_URL, 'select sku, id from product_variant');
  const ids = new Map(variants.map(({ sku, id }) => [sku, id]));
  const buyers = [];
  while (buyers.length < BUYERS) buyers.push(await signUp(url, buyers.length));

  async function buy(buyer, { sku, price }) {
    let order;
    for (const call of CHECKOUT) {
      const { text } = await send(url, graphql(call, { id: ids.get(sku) }), buyer);
      order = JSON.parse(text).data?.order;
      assert.ok(order?.state, text);
    }
    assert.equal(order.state, 'PaymentSettled');
    // It takes the discount off the price without tax, and rounds again.
    assert.ok(Math.abs(order.subTotalWithTax - price * (100 - COUPON.percent)) <= 1, 'The discount is wrong');
  }
  const counts = () => countsOf(DATABASE_URL);
  return {
    ...server,
    url,
    name: 'Vendure',
    reads: READS,
    buyers,
    buy,
    counts,
    sold: new Map(),
    turn: 0,
    before: await counts(),
  };
}
