import { expect, test } from 'vitest';
import { waitForTurn, waitOnlyInRush } from '../../../plugins/web/src/http/turns';

test('requests that come together start two to a turn of the event loop, in the order in which they came', async () => {
  let [turn, isOver] = [0, false];
  const countTurns = () => setImmediate(() => isOver || (turn++, countTurns()));
  countTurns();
  const ask = () => waitForTurn().then(() => turn);
  const turns = await Promise.all([ask(), ask(), ask(), ask(), ask()]);
  const later = await ask();
  isOver = true;
  expect([...turns, later]).toEqual([1, 1, 2, 2, 3, 4]);
});

test.each([
  [19, 0],
  [20, 20],
])('with %i requests waiting, a file is sent after %i of them', async (count, before) => {
  let started = 0;
  const requests = Array.from({ length: count }, () => waitForTurn().then(() => started++));
  expect(await waitOnlyInRush(async () => started)).toBe(before);
  await Promise.all(requests);
});
