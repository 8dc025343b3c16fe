// `npm run bench:panel [sqlite|postgres]`: times the start of a shop with 10,000 products and 100,000 orders, and what
// its panel asks, beside the same in the sample shop. It checks each answer. Without a name, it does both databases.
// ONLY is a pattern for the rows' names, RUNS how often each is asked, and KEEP a folder that keeps the seeded shops.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { step } from '../cli/launch/steps.mjs';
import { ok } from '../tests/support/shop/client.js';
import { DATABASES } from '../tests/support/shop/shop.js';
import { startDurablePostgres } from './engine/database.js';
import { figure, table } from './engine/report.js';
import { LARGE, prepare, SAMPLE } from './growth/shops.js';
import { measure, open } from './panel/measure.js';
import { wholeYearOfRecords } from './panel/more-records.js';
import { fillShelves } from './panel/shelves.js';

const AIMS = { start: 10_000, answer: 100 };
const { ONLY = '', KEEP } = process.env;
const chosen = process.argv.length > 2 ? process.argv.slice(2) : DATABASES;
if (!chosen.every((name) => DATABASES.includes(name))) throw new Error('The database is postgres or sqlite.');
// An interrupted run ends as any other does, so that the servers stop with it.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const dir = KEEP ? path.resolve(KEEP) : fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-panel-'));
const medianOf = (times) => times[times.length >> 1];

function startRows({ sample, large }) {
  const row = (name, part, aim) => ({ name, sample: [sample.times[part]], large: [large.times[part]], aim });
  return [
    row('Start', 'start', AIMS.start),
    row('Start: its CPU time', 'cpu'),
    row('Start: a search at once', 'search'),
    row('Start: a report at once', 'report'),
  ];
}

function print(database, rows) {
  const lines = rows.map(({ name, rows: count, sample, large, aim }) => [
    name,
    ...[count, medianOf(sample), medianOf(large), large.at(-1), aim].map(figure),
    aim ? (medianOf(large) < aim ? 'Yes' : 'No') : '',
  ]);
  const heads = [`On ${database}, in ms`, 'Rows', 'Sample shop', 'Large shop', 'Its slowest', 'Aim', 'Met'];
  console.log(`\n${table([heads, ...lines])}\n`);
}

async function run(database) {
  const postgres = database === 'postgres' ? await startDurablePostgres(dir) : undefined;
  const [prepared, shops, rows] = [{}, {}, []];
  try {
    for (const size of [SAMPLE, LARGE])
      await step(`Seeding the ${size.name} shop`, async () => {
        prepared[size.name] = await prepare(size, { dir, postgres });
      });
    const shelves = await fillShelves(prepared.large.settings);
    for (const name in prepared) shops[name] = await open(prepared[name]);
    rows.push(...startRows(shops));
    // The same products give the same rows as were stored.
    const packs = await ok(shops.large.shop.get('/api/products'));
    const tables = { ...wholeYearOfRecords(packs), ...shelves };
    for await (const row of measure(shops, tables, packs, new RegExp(ONLY, 'i')))
      rows.push({ ...row, aim: AIMS.answer });
  } finally {
    await Promise.all(Object.values(shops).map(({ shop }) => shop.process.stop()));
    await postgres?.stop();
    // Also after a failure: what was measured until then still stands.
    print(database, rows);
  }
  if (rows.some(({ large, aim }) => medianOf(large) >= aim)) process.exitCode = 1;
}

try {
  for (const database of chosen) await run(database);
} finally {
  if (!KEEP) fs.rmSync(dir, { recursive: true, force: true });
}
