import { expect, test } from 'vitest';
import { TURN_MS, waitForTurn } from '../../../plugins/web/src/http/turns';

test('long requests that come together get a turn of the event loop each, in the order in which they came', async () => {
  let [turn, isOver] = [0, false];
  const countTurns = () => setImmediate(() => isOver || (turn++, countTurns()));
  countTurns();
  const served = [];
  await Promise.all(
    [0, 1, 2, 3, 4].map(async (request) => {
      await waitForTurn();
      served.push({ request, turn });
      const end = performance.now() + TURN_MS;
      while (performance.now() <= end);
    }),
  );
  isOver = true;
  expect(served.map(({ request }) => request)).toEqual([0, 1, 2, 3, 4]);
  expect(new Set(served.map((one) => one.turn)).size).toBe(5);
});
