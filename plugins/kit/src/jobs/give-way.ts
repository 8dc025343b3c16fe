import { setTimeout as sleep } from 'node:timers/promises';

// A page needs several turns of the event loop. Work that only let one turn pass would get in again between each two.

/** A sleep of a millisecond that ends within this long had nothing to wait for. */
const QUIET_MS = 3;
/** So that work goes on, however busy the shop is. */
const LONGEST_WAIT_MS = 40;

let last: Promise<void> = Promise.resolve();

async function untilQuiet(): Promise<void> {
  const endsAt = performance.now() + LONGEST_WAIT_MS;
  for (;;) {
    const from = performance.now();
    await sleep(1);
    const time = performance.now();
    if (time - from < QUIET_MS || time > endsAt) return;
  }
}

/** Call between the steps of long work. Requests go first, and then the steps that wait, one at a time. */
export function giveWay(): Promise<void> {
  return (last = last.then(untilQuiet));
}
