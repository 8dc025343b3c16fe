// A million requests, no two with the same query string. Each is sent as a browser would, and its answer is checked.
import assert from 'node:assert/strict';
import http from 'node:http';
import zlib from 'node:zlib';
import { queriesFor } from '../engine/catalogue.js';
import { CONNECTIONS } from '../engine/wrk.js';

const REQUESTS = 1_000_000;
const READ_WHOLE_EVERY = 101;
const UNPACK = { br: zlib.brotliDecompressSync, gzip: zlib.gunzipSync };

/** A different run of consonants for each number, which no product has. */
const nonsense = (at) => `zxq${[...String(at)].map((digit) => 'bdfgjkqvwx'[digit]).join('')}`;

/** Each kind has its share of a hundred, its `at`th request, and a text that the answer must hold. */
function kindsFor(products, isEven) {
  const productAt = (at) => products[(at * 7919) % products.length];
  const queries = queriesFor(products, 200_000);
  const words = (at) => encodeURIComponent(queries[at % queries.length]);
  const everything = `"total":${products.length}`;
  const pages = [
    (at) => [`/?from=${at}`, '<h1'],
    (at) => [`/shop?q=${words(at)}&from=${at}`, '<h1'],
    (at) => [`/ta/shop?page=${1 + (at % 400)}&from=${at}`, everything],
    (at) => [`/fooditem/${productAt(at).slug}?from=${at}`, `"slug":"${productAt(at).slug}"`],
  ];
  const kinds = [
    [62, (at) => [`/api/search?page=${1 + (at % 20)}&x${at}=1`, everything]],
    [31, (at) => [`/api/products/${productAt(at % 1000).slug}?v=${at}`, productAt(at % 1000).slug]],
    [2, (at) => [`/api/search?price=0-${5000 + at}`, everything]],
    [2, (at) => [`/api/search?q=${words(at)}&price=0-${5000 + at}`, '"facets"']],
    [2, (at) => [`/api/search?q=${nonsense(at)}`, '"total":0']],
    [1, (at) => pages[at % pages.length](at)],
  ];
  return kinds.map(([share, request]) => ({ share: isEven ? 1 : share, request, sent: 0 }));
}

function ask(agent, url, [path, text], isReadWhole) {
  return new Promise((resolve, reject) => {
    const headers = { 'Accept-Encoding': 'gzip, br' };
    const request = http.get(url + path, { agent, headers }, (response) => {
      const chunks = [];
      response.on('data', (chunk) => isReadWhole && chunks.push(chunk));
      response.on('error', reject).on('end', () => {
        const unpack = UNPACK[response.headers['content-encoding']] ?? ((bytes) => bytes);
        if (response.statusCode === 200 && (!isReadWhole || unpack(Buffer.concat(chunks)).includes(text)))
          resolve();
        else reject(new Error(`${path} gave ${response.statusCode}, or an answer without ${text}`));
      });
    });
    request.on('error', reject);
  });
}

/** Calls `atEachTenth` ten times. With `isEven` the costly kinds come as often as the cheap, which takes far longer. */
export async function flood(shop, products, { isEven, atEachTenth }) {
  const agent = new http.Agent({ keepAlive: true });
  const turns = kindsFor(products, isEven).flatMap((kind) => Array(kind.share).fill(kind));
  let [sent, answered] = [0, 0];
  const connection = async () => {
    while (sent < REQUESTS) {
      const kind = turns[(sent++ * 37) % turns.length];
      await ask(agent, shop.url, kind.request(kind.sent), kind.sent++ % READ_WHOLE_EVERY === 0);
      if (++answered % (REQUESTS / 10) === 0) atEachTenth();
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection)).finally(() => agent.destroy());
  assert.equal(answered, REQUESTS);
}

/** What programs and crawlers fetch whole: every pack, from several at once and in both languages, and every sitemap. */
export async function fetchWholeLists(shop, products) {
  const count = products.flatMap(({ packs }) => packs).length;
  await Promise.all(
    ['en', 'ta', 'en', 'ta'].map(async (lang, at) =>
      assert.equal((await shop.get(`/api/products?lang=${lang}&at=${at}`)).body.length, count),
    ),
  );
  const addressesIn = async (path) =>
    [...(await shop.get(path)).text.matchAll(/<loc>\w+:\/\/[^/]+(.*?)<\/loc>/g)].map(([, found]) => found);
  const listed = new Set();
  for (const part of await addressesIn('/sitemap.xml'))
    for (const address of await addressesIn(part)) listed.add(address);
  assert.ok(products.every(({ slug }) => listed.has(`/fooditem/${slug}`)));
}
