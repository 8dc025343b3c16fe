// `npm run bench`: Porunai against Vendure and a bare Node server. docs/operate/performance.md has the method and the options.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { step } from '../cli/launch/steps.mjs';
import { openBare } from './engine/bare.js';
import { catalogue } from './engine/catalogue.js';
import { startDurablePostgres } from './engine/database.js';
import { openPorunai } from './engine/porunai.js';
import { reportOf } from './engine/report.js';
import { measure } from './engine/rounds.js';
import { installVendure, openVendure } from './engine/vendure.js';
import { WORKLOADS } from './engine/workloads.js';
import { requireWrk } from './engine/wrk.js';

const { ONLY, VENDURE, ROUNDS, DURATION, KEEP, PROFILE } = process.env;
const [rounds, seconds] = [Number(ROUNDS ?? 3), Number(DURATION ?? 6)];
const workloads = (ONLY?.split(',') ?? Object.keys(WORKLOADS)).map((name) => WORKLOADS[name]);
if (!workloads.every(Boolean)) throw new Error(`ONLY takes ${Object.keys(WORKLOADS).join(', ')}.`);
if (![rounds, seconds].every((value) => Number.isInteger(value) && value > 0))
  throw new Error('ROUNDS and DURATION are whole numbers, from 1.');
const isWanted = (rival) => workloads.some(({ times }) => rival in times);
const withVendure = VENDURE !== '0' && isWanted('Vendure');

requireWrk();
if (withVendure) await installVendure();
// An interrupted run ends as any other does, so that the servers stop with it.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const dir = KEEP ? path.resolve(KEEP) : fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-engine-'));
const postgres = await startDurablePostgres(dir);
const nodeArgs = PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${path.resolve(PROFILE)}`] : [];
const setting = { dir, postgres, products: catalogue(), rounds, seconds, nodeArgs, inBatches: true };
const [shops, results] = [[], []];
const open = (name, opening) =>
  step(`Opening ${name}`, async () => shops.push(await opening(setting, shops[0])));
try {
  await open('Porunai', openPorunai);
  if (withVendure) await open('Vendure', openVendure);
  if (isWanted('Bare Node')) await open('the bare server', openBare);
  for (const workload of workloads) {
    const taking = shops.filter(({ name }, at) => at === 0 || name in workload.times);
    await step(workload.title, async () =>
      results.push({ workload, byShop: await measure(workload, taking, setting) }),
    );
  }
} finally {
  await Promise.all(shops.map((shop) => shop.stop()));
  await postgres.stop();
  if (!KEEP) fs.rmSync(dir, { recursive: true, force: true });
}

const { text, holds } = reportOf(results);
console.log(`\n${text}\n`);
console.log(
  `Medians of ${rounds} rounds of ${seconds} s, on ${os.cpus().length} × ${os.cpus()[0].model} with Node.js ${process.versions.node}.`,
);
process.exitCode = holds ? 0 : 1;
