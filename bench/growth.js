// `npm run bench:growth [postgres|sqlite]`: 10,000 products and 100,000 orders, against 1,000 products and none.
// panel.js times that shop's start. docs/operate/performance.md has the method and the options.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { step } from '../cli/launch/steps.mjs';
import { startDurablePostgres } from './engine/database.js';
import { asContender } from './engine/porunai.js';
import { table } from './engine/report.js';
import { requireWrk } from './engine/wrk.js';
import { edits, memory, rates, sizes } from './growth/parts.js';
import { LARGE, prepare, SMALL } from './growth/shops.js';

const PARTS = ['sizes', 'rates', 'edits', 'memory'];
const { ONLY, ROUNDS, DURATION, KEEP, FLOOD, PROFILE } = process.env;
const [database = 'postgres'] = process.argv.slice(2);
const wanted = ONLY?.split(',') ?? PARTS;
const [rounds, seconds] = [Number(ROUNDS ?? 3), Number(DURATION ?? 3)];
if (!['postgres', 'sqlite'].includes(database)) throw new Error('The database is postgres or sqlite.');
if (!wanted.every((part) => PARTS.includes(part))) throw new Error(`ONLY takes ${PARTS.join(', ')}.`);
if (process.platform !== 'linux') throw new Error('Memory is read from /proc, so this needs Linux.');
requireWrk();
// An interrupted run ends as any other does, so that the servers stop with it.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const dir = KEEP ? path.resolve(KEEP) : fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-growth-'));
const postgres = database === 'postgres' ? await startDurablePostgres(dir) : undefined;
const nodeArgs = PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${path.resolve(PROFILE)}`] : [];
const [prepared, shops, rows] = [{}, {}, []];

async function run(part, work) {
  if (wanted.includes(part)) await step(`Measuring ${part}`, async () => rows.push(...(await work())));
}

try {
  for (const size of [SMALL, LARGE])
    await step(`Seeding the ${size.name} shop`, async () => {
      prepared[size.name] = await prepare(size, { dir, postgres, nodeArgs });
    });
  for (const [name, { start, products }] of Object.entries(prepared))
    shops[name] = { ...(await asContender(await start())), name, products };
  const { small, large } = shops;
  await run('sizes', () => sizes(small, large));
  await run('rates', () => rates(small, large, { postgres: postgres ?? {}, rounds, seconds }));
  await small.stop();
  await run('edits', () => edits(large));
  await run('memory', () => memory(large, FLOOD === 'even'));
} finally {
  await Promise.all(Object.values(shops).map((shop) => shop.stop()));
  await postgres?.stop();
  if (!KEEP) fs.rmSync(dir, { recursive: true, force: true });
  // Also after a failure: what was measured until then still stands.
  const lines = rows.map(({ what, aim, measured, isMet }) => [what, aim, measured, isMet ? 'Yes' : 'No']);
  console.log(`\n${table([['What', 'Aim', 'Measured', 'Met'], ...lines])}\n`);
}
console.log(
  `On ${database}, ${os.cpus().length} × ${os.cpus()[0].model} with Node.js ${process.versions.node}.`,
);
process.exitCode = rows.every(({ isMet }) => isMet) ? 0 : 1;
