// Node accepts one new connection in each turn of its event loop. In a rush, a turn that did all the waiting work would
// take so long that newcomers time out. So a turn starts only a little, and files and cached answers never wait for the rest.

const REQUESTS_PER_TURN = 2;

const waiting: (() => void)[] = [];

function startSome(): void {
  for (const start of waiting.splice(0, REQUESTS_PER_TURN)) start();
  if (waiting.length > 0) setImmediate(startSome);
}

/** Call before a request's real work. Requests go on in the order in which they came. */
export function waitForTurn(): Promise<void> {
  return new Promise((start) => {
    if (waiting.push(start) === 1) setImmediate(startSome);
  });
}
