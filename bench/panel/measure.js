import assert from 'node:assert/strict';
import { ADMIN } from '../../tests/support/runner/stage.js';
import { ok } from '../../tests/support/shop/client.js';
import { startShop } from '../../tests/support/shop/shop.js';
import { cpuMsOf } from '../engine/processes.js';
import { casesFor } from './cases.js';
import { moreCasesFor } from './more-cases.js';
import { NOW } from './records.js';
import { reportCases } from './report-cases.js';

const RUNS = Number(process.env.RUNS ?? 5);

async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

/** Words are indexed and invoices are read after the shop opens, so it also times a search and a report that come at once. */
export async function open({ settings, products }) {
  const CLOCK_AT_START = new Date(NOW).toISOString();
  const { result: shop, ms } = await timed(() => startShop({ ...settings, CLOCK_AT_START }));
  const cpu = cpuMsOf(shop.process.pid);
  const { name } = products.at(-1);
  const search = await timed(() => ok(shop.get(`/api/search?${new URLSearchParams({ q: name })}`)));
  assert.equal(search.result.products[0].name, name);
  const admin = await shop.signIn(ADMIN);
  const report = await timed(() => ok(admin.get('/api/admin/reports')));
  return { shop, admin, times: { start: ms, cpu, search: search.ms, report: report.ms } };
}

/** Gives each case's times in both shops, the quickest first, and how many rows it was about. A wrong answer throws. */
export async function* measure({ sample, large }, tables, packs, wanted) {
  const account = { id: large.admin.user.uid, email: ADMIN.email };
  const cases = [...casesFor(tables, account), ...moreCasesFor(tables, packs), ...reportCases(tables, packs)];
  for (const { name, paths, samplePaths = paths, check } of cases.filter(({ name }) => wanted.test(name))) {
    const ask = ({ admin }, all) => Promise.all(all.map((path) => ok(admin.get(path))));
    const rows = check(await ask(large, paths));
    const times = { sample: [], large: [] };
    while (times.large.length < RUNS) {
      if (samplePaths) times.sample.push((await timed(() => ask(sample, samplePaths))).ms);
      times.large.push((await timed(() => ask(large, paths))).ms);
    }
    for (const list of Object.values(times)) list.sort((a, b) => a - b);
    yield { name, rows, ...times };
  }
}
