import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMsOf } from './processes.js';

const WARM_UP_SECONDS = 3;

/** A slow shop is still at work on its last requests when wrk leaves. That must not count against the next. */
async function untilQuiet(pids) {
  const used = () => pids.reduce((sum, pid) => sum + cpuMsOf(pid), 0);
  for (let tries = 0, before = -Infinity; tries < 50 && used() - before > 30; tries++) {
    before = used();
    await sleep(200);
  }
}

async function oneRound(run, seconds, shop, postgres) {
  const pids = [shop.pid, postgres.pid];
  const before = pids.map(cpuMsOf);
  const { count: answered, sent, driverMs, bytes, ...figures } = await run(seconds);
  // What is under way as a round ends counts as done. Leaving it out would take a sixth off a slow shop's rate.
  const count = sent ?? answered;
  const [shopMs, databaseMs] = pids.map((pid, at) => (cpuMsOf(pid) - before[at]) / count);
  await untilQuiet(pids);
  return {
    ...figures,
    rate: count / figures.seconds,
    kilobytes: bytes / answered / 1000,
    shopMs,
    databaseMs,
    driverBusy: driverMs / figures.seconds / 1000,
  };
}

function mediansOf(rounds) {
  const sorted = (figure) => rounds.map((round) => round[figure]).sort((a, b) => a - b);
  const medians = Object.keys(rounds[0]).map((figure) => [figure, sorted(figure)[rounds.length >> 1]]);
  return { ...Object.fromEntries(medians), least: sorted('rate')[0], most: sorted('rate').at(-1) };
}

/** Each figure's median over the rounds, by shop. The shops take turns, so that a slow minute slows them all. */
export async function measure(workload, shops, { products, postgres, rounds, seconds }) {
  const { warmUpSeconds = WARM_UP_SECONDS } = workload;
  const entries = [];
  for (const shop of shops) {
    const run = await workload.start(shop, products);
    await oneRound(run, warmUpSeconds, shop, postgres);
    entries.push({ shop, run, done: [] });
  }
  for (let round = 0; round < rounds; round++)
    for (const { shop, run, done } of entries) done.push(await oneRound(run, seconds, shop, postgres));
  return Object.fromEntries(entries.map(({ shop, done }) => [shop.name, mediansOf(done)]));
}
