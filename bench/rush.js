// `npm run bench:rush [sqlite] [postgres] [two]`: 500 buyers arrive within ten seconds for a deal of 200 packs.
// KEEP names a folder that keeps the seeded shops, and PROFILE one for the shop's CPU profiles.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { step } from '../cli/launch/steps.mjs';
import { startDurablePostgres } from './engine/database.js';
import { cpuMsOf } from './engine/processes.js';
import { figure, table } from './engine/report.js';
import { faultsInBooks } from './rush/books.js';
import { openFestivalShop, PACKS } from './rush/shop.js';
import { buy, inSeconds, look, newBuyer } from './rush/visitors.js';

const [BUYERS, ARRIVAL_SECONDS, QUIET_BUYERS, VIEWS_PER_SECOND, AIM_MS] = [500, 10, 20, 25, 2000];
const SETUPS = {
  sqlite: { title: 'SQLite', processes: 1 },
  postgres: { title: 'PostgreSQL', processes: 1 },
  two: { title: 'Two processes', processes: 2 },
};
const { KEEP, PROFILE } = process.env;
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SETUPS);
if (!wanted.every((name) => name in SETUPS))
  throw new Error(`Name some of ${Object.keys(SETUPS).join(', ')}.`);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** The baseline: one buyer at a time, who never pauses. */
async function quietShop(shop) {
  const answers = [];
  for (let at = 0; at < QUIET_BUYERS; at++) {
    await buy(await newBuyer(shop, answers, BUYERS + at), shop, shop.quietPack, () => undefined);
    await look(shop, answers, at);
  }
  return answers;
}

/** Everyone arrives by the clock, however slowly the shop answers. */
async function rush(shop) {
  const [answers, buyers, views] = [[], [], []];
  while (buyers.length < BUYERS) buyers.push(await newBuyer(shop, answers, buyers.length));
  answers.length = 0;
  const cpuMs = () => shop.servers.reduce((sum, { pid }) => sum + cpuMsOf(pid), 0);
  const [start, cpuBefore, ownBefore] = [performance.now(), cpuMs(), process.cpuUsage()];
  const failed = (error) => `failed: ${error.message}`;
  const browsing = setInterval(() => {
    while (views.length < ((performance.now() - start) / 1000) * VIEWS_PER_SECOND)
      views.push(look(shop, answers, views.length).catch(failed));
  }, 1000 / VIEWS_PER_SECOND);
  const endings = await Promise.all(
    buyers.map(async (buyer, at) => {
      await inSeconds((at * ARRIVAL_SECONDS) / BUYERS);
      return buy(buyer, shop, shop.pack, inSeconds).catch(failed);
    }),
  );
  clearInterval(browsing);
  const counts = {};
  for (const ending of [...endings, ...(await Promise.all(views)).filter(Boolean)])
    counts[ending] = (counts[ending] ?? 0) + 1;
  const { user, system } = process.cpuUsage(ownBefore);
  const cpu = { shop: (cpuMs() - cpuBefore) / 1000, visitors: (user + system) / 1e6 };
  return { answers, counts, seconds: (performance.now() - start) / 1000, cpu };
}

/** The median, the 99th percentile and the slowest. */
function timesOf(answers, kind) {
  const times = answers.flatMap((one) => (!kind || one.kind === kind ? one.ms : [])).sort((a, b) => a - b);
  return [0.5, 0.99, 1].map((share) => times[Math.ceil(times.length * share) - 1]);
}

function report(title, quiet, { answers, counts, seconds, cpu }, faults) {
  const rows = [...new Set(quiet.map(({ kind }) => kind)), undefined].map((kind) => [
    kind ?? 'all',
    String(answers.filter((one) => !kind || one.kind === kind).length),
    ...[timesOf(quiet, kind)[0], ...timesOf(answers, kind)].map(figure),
  ]);
  const misses = [
    counts.bought !== PACKS && `${counts.bought ?? 0} bought, not ${PACKS}.`,
    Object.keys(counts).some((ending) => ending.startsWith('failed')) && 'Not everyone got a clear answer.',
    answers.some(({ status }) => status >= 500) && 'There was a 5xx.',
    timesOf(answers)[2] > AIM_MS && `An answer took more than ${AIM_MS} ms.`,
    ...faults,
  ].filter(Boolean);
  const endings = Object.entries(counts).map(([ending, count]) => `${count} ${ending}`);
  console.log(
    `\n${table([[title, 'Requests', 'Quiet ms: median', 'Rush: median', 'p99', 'slowest'], ...rows])}`,
  );
  console.log(`${endings.join(', ')}. It took ${figure(seconds)} s.`);
  console.log(`The shop used ${figure(cpu.shop)} s of CPU, and its visitors ${figure(cpu.visitors)} s.`);
  console.log(
    misses.length > 0 ? `Missed:\n${misses.join('\n')}\n` : 'Every aim is met, and the books are right.\n',
  );
  if (misses.length > 0) process.exitCode = 1;
}

const dir = KEEP ? path.resolve(KEEP) : fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-rush-'));
fs.mkdirSync(dir, { recursive: true });
const nodeArgs = PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${path.resolve(PROFILE)}`] : [];
let postgres;
try {
  for (const name of wanted) {
    const { title, processes } = SETUPS[name];
    const database = name === 'sqlite' ? undefined : (postgres ??= await startDurablePostgres(dir));
    let [shop, quiet, measured] = [];
    await step(`Opening the shop: ${title}`, async () => {
      shop = await openFestivalShop({ dir, postgres: database, processes, nodeArgs });
    });
    try {
      quiet = await quietShop(shop);
      measured = await rush(shop);
    } finally {
      await shop.stop();
    }
    report(title, quiet, measured, await faultsInBooks(shop, QUIET_BUYERS));
  }
} finally {
  await postgres?.stop();
  if (!KEEP) fs.rmSync(dir, { recursive: true, force: true });
}
