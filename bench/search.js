// `npm run bench:search [accuracy|speed]`: how often a real shop finds the right product, and how fast among 10,000.
// A query is right when its product is in the top three or, for something that isn't sold, when nothing is found.
// The sets are model-written, as the glossary is, and the engine was tuned on them, so real shoppers will score lower.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startShop } from '../tests/support/shop/shop.js';
import { measureAccuracy } from './search/accuracy.js';
import { measureSpeed } from './search/speed.js';
import { addProducts } from './search/store.js';

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-search-'));
const sampleDir = path.join(root, 'sample');

/** Runs some work on a shop that has the sample and these further products. */
async function withShop(products, work) {
  const DATA_DIR = fs.mkdtempSync(path.join(root, 'shop-'));
  fs.cpSync(sampleDir, DATA_DIR, { recursive: true });
  await addProducts({ DATA_DIR }, products);
  const start = performance.now();
  const shop = await startShop({ DATA_DIR });
  try {
    return await work(shop, performance.now() - start);
  } finally {
    await shop.process.stop();
  }
}

const parts = { accuracy: measureAccuracy, speed: measureSpeed };
try {
  await (await startShop({ DATA_DIR: sampleDir })).process.stop();
  for (const part of process.argv[2] ? [process.argv[2]] : Object.keys(parts))
    if (!(await parts[part](withShop))) process.exitCode = 1;
} finally {
  fs.rmSync(root, { recursive: true, force: true });
}
