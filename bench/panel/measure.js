import { ok } from '../../tests/support/shop/client.js';
import { ADMIN } from '../../tests/support/runner/stage.js';
import { casesFor } from './cases.js';
import { NOW } from './records.js';

const RUNS = Number(process.env.RUNS ?? 7);

/** Gives each case's median and slowest time, and how many rows it was about. A wrong answer throws. */
export async function measure(shop, tables) {
  await shop.process.setClock(NOW);
  const admin = await shop.signIn(ADMIN);
  const results = [];
  for (const { name, paths, check } of casesFor(tables, { id: admin.user.uid, email: ADMIN.email })) {
    const ask = () => Promise.all(paths.map((path) => ok(admin.get(path))));
    const rows = check(await ask());
    const times = [];
    while (times.length < RUNS) {
      const start = performance.now();
      await ask();
      times.push(Math.round(performance.now() - start));
    }
    times.sort((a, b) => a - b);
    results.push({ name, rows, median: times[RUNS >> 1], slowest: times.at(-1) });
  }
  return results;
}
