import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { giveWay } from '../../../plugins/kit/src/jobs/give-way';

/** How long each sleep takes, as other work holds it up. */
const clock = vi.hoisted(() => ({ time: 0, sleeps: [] }));
vi.mock('node:timers/promises', () => ({ setTimeout: async () => (clock.time += clock.sleeps.shift()) }));
beforeEach(() => void vi.spyOn(performance, 'now').mockImplementation(() => clock.time));
afterEach(() => void vi.restoreAllMocks());

async function waits(count, sleeps) {
  Object.assign(clock, { time: 0, sleeps });
  return Promise.all(Array.from({ length: count }, () => giveWay().then(() => clock.time)));
}

test('long work waits until the shop is quiet, and its steps go one at a time', async () => {
  expect(await waits(2, [10, 10, 1, 15, 1, 1])).toEqual([21, 37]);
});

test('long work goes on in a shop that is never quiet', async () => {
  expect(await waits(1, Array(10).fill(15))).toEqual([45]);
});
