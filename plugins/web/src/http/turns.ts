import { setImmediate as nextTurn } from 'node:timers/promises';

// Node accepts one new connection in each turn of its event loop. In a rush, a turn that did all the waiting work would
// take so long that newcomers time out. So a turn starts only a little, and files and cached answers never wait for the rest.

export const TURN_MS = 5;

let turnBeganAt: number | undefined;

/** Call before a request's real work. Requests go on in the order in which they came. */
export async function waitForTurn(): Promise<void> {
  for (;;) {
    await nextTurn();
    if (turnBeganAt === undefined) {
      turnBeganAt = performance.now();
      setImmediate(() => (turnBeganAt = undefined));
      return;
    }
    if (performance.now() - turnBeganAt < TURN_MS) return;
  }
}
