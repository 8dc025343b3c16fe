// A thread of its own, so that nothing that the jobs do in this process delays a shopper.
// Requests go out on a timetable, answered or not, and each is timed from when it was due: a stall counts in full.
import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import zlib from 'node:zlib';
import { orderBody } from '../../tests/support/shop/client.js';

const { url, token, sku, slugs, pagesPerSecond } = workerData;
const ORDERS_PER_SECOND = 2;
const POPULAR = ['/', '/shop', '/ta', ...slugs.slice(0, 4).map((slug) => `/fooditem/${slug}`)];
const WORDS = ['halwa', 'murukku', 'karupatti', 'pickle', 'mittai'];
const agent = new http.Agent({ keepAlive: true });
let pages = 0;

async function send(path, headers, body) {
  const request = http.request(url + path, { agent, headers, method: body ? 'POST' : 'GET' }).end(body);
  const [response] = await once(request, 'response');
  const bytes = await buffer(response);
  if (response.statusCode >= 300) throw new Error(`${path} answered ${response.statusCode}`);
  return bytes;
}

/** Every third page has an address that was never asked for, so no cache can hold it. Beside “All”, a district changes nothing else. */
function nextPath() {
  if (++pages % 3) return POPULAR[pages % POPULAR.length];
  const search = pages % 2 ? `q=${WORDS[pages % WORDS.length]}&` : '';
  return `${pages % 4 ? '' : '/ta'}/shop?${search}district=All&district=${pages}`;
}

async function openPage() {
  const path = nextPath();
  const page = zlib.brotliDecompressSync(await send(path, { Accept: 'text/html', 'Accept-Encoding': 'br' }));
  if (!page.includes('/fooditem/') || !page.includes('</html>')) throw new Error(`${path} is not whole`);
}

function placeOrder() {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  return send('/api/orders', headers, JSON.stringify(orderBody([{ sku, quantity: 1 }])));
}

/** The milliseconds that each took, in rising order. */
async function repeat(ask, perSecond, isOver) {
  const asked = [];
  for (let due = performance.now(); !isOver(); due += 1000 / perSecond) {
    await sleep(due - performance.now());
    const from = due;
    asked.push(ask().then(() => performance.now() - from));
  }
  return (await Promise.all(asked)).sort((a, b) => a - b);
}

// One message begins a round, and the next ends it.
for (;;) {
  await once(parentPort, 'message');
  let isOver = false;
  parentPort.once('message', () => (isOver = true));
  const [pageTimes, orderTimes] = await Promise.all([
    repeat(openPage, pagesPerSecond, () => isOver),
    repeat(placeOrder, ORDERS_PER_SECOND, () => isOver),
  ]);
  parentPort.postMessage({ pageTimes, orderTimes });
}
