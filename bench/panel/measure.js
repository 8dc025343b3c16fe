import { ok } from '../../tests/support/shop/client.js';
import { ADMIN } from '../../tests/support/runner/stage.js';
import { casesFor } from './cases.js';
import { moreCasesFor } from './more-cases.js';
import { NOW } from './records.js';

const RUNS = Number(process.env.RUNS ?? 7);

/** Gives each case's median and slowest time, and how many rows it was about. A wrong answer throws. */
export async function* measure(shop, tables, packs, wanted) {
  await shop.process.setClock(NOW);
  const admin = await shop.signIn(ADMIN);
  const account = { id: admin.user.uid, email: ADMIN.email };
  const cases = [...casesFor(tables, account), ...moreCasesFor(tables, packs)];
  for (const { name, paths, check } of cases.filter(({ name }) => wanted.test(name))) {
    const ask = () => Promise.all(paths.map((path) => ok(admin.get(path))));
    const rows = check(await ask());
    const times = [];
    while (times.length < RUNS) {
      const start = performance.now();
      await ask();
      times.push(Math.round(performance.now() - start));
    }
    times.sort((a, b) => a - b);
    yield { name, rows, median: times[RUNS >> 1], slowest: times.at(-1) };
  }
}
