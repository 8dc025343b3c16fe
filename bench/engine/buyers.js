// Drives checkouts. wrk can't: each call of one needs the answer to the last.
import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export const BUYERS = 8;

const agent = new http.Agent({ keepAlive: true, timeout: 3000 });

/** A call with far less work than `fetch` takes. Gives the answer's text and headers, and throws unless it is a success. */
export function send(url, { path, body }, headers = {}) {
  const options = {
    agent,
    method: body ? 'POST' : 'GET',
    headers: body ? { 'Content-Type': 'application/json', ...headers } : headers,
  };
  return new Promise((resolve, reject) => {
    const request = http.request(url + path, options, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
      response.on('error', reject).on('end', () => {
        if (response.statusCode < 300) resolve({ text, headers: response.headers });
        else reject(new Error(`${path} gave ${response.statusCode}: ${text.slice(0, 500)}`));
      });
    });
    request.on('error', reject).end(body);
  });
}

/** Runs `drive(buy)`, where `buy(buyer)` is one timed checkout of the next pack. The shop's `sold` counts them by SKU. */
async function timing(shop, packs, drive) {
  const [start, cpu, times] = [performance.now(), process.cpuUsage(), []];
  await drive(async (buyer) => {
    // A prime step, so that buyers are spread over the catalogue.
    const pack = packs[(shop.turn++ * 7919) % packs.length];
    const begun = performance.now();
    await shop.buy(buyer, pack);
    times.push(performance.now() - begun);
    shop.sold.set(pack.sku, (shop.sold.get(pack.sku) ?? 0) + 1);
  });
  const { user, system } = process.cpuUsage(cpu);
  times.sort((a, b) => a - b);
  return {
    count: times.length,
    seconds: (performance.now() - start) / 1000,
    median: times[times.length >> 1],
    p99: times[Math.floor(times.length * 0.99)],
    driverMs: (user + system) / 1000,
  };
}

/** Each buyer starts a checkout as soon as their last is paid. */
export function buyFlatOut(shop, packs, seconds) {
  const end = performance.now() + seconds * 1000;
  return timing(shop, packs, (buy) =>
    Promise.all(
      shop.buyers.map(async (buyer) => {
        while (performance.now() < end) await buy(buyer);
      }),
    ),
  );
}

/** Checkouts start by the clock, however long the earlier ones take. */
export function buyAtRate(shop, packs, seconds, perSecond) {
  return timing(shop, packs, (buy) =>
    Promise.all(
      Array.from({ length: seconds * perSecond }, async (_, at) => {
        await sleep((at * 1000) / perSecond);
        await buy(shop.buyers[at % shop.buyers.length]);
      }),
    ),
  );
}
