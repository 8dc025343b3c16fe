import fs from 'node:fs';
import path from 'node:path';
import { freePort } from '../../tests/support/waiting.js';
import { send } from './buyers.js';
import { startServer } from './processes.js';

/** A bare Node server that gives the shop's own listing and products, with the same headers. */
export async function openBare({ dir, products }, shop) {
  const { listing, product } = shop.reads;
  const answers = [];
  for (const request of [listing.request(), ...products.map(({ slug }) => product.request(slug))]) {
    const { text, headers } = await send(shop.url, request);
    // Node adds these three by itself.
    for (const name of ['date', 'connection', 'keep-alive']) delete headers[name];
    answers.push({ ...request, headers, text });
  }
  const [file, PORT] = [path.join(dir, 'bare.json'), await freePort()];
  fs.writeFileSync(file, JSON.stringify(answers));
  const url = `http://127.0.0.1:${PORT}`;
  const server = await startServer({
    args: [path.join(import.meta.dirname, 'bare-server.js'), file],
    env: { PORT },
    log: path.join(dir, 'bare.log'),
    health: url + answers[0].path,
  });
  return { ...server, url, name: 'Bare Node', reads: { listing, product } };
}
