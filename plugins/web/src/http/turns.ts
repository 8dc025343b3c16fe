// Node accepts one new connection in each turn of its event loop. In a rush, a turn that did all the waiting work would
// take so long that newcomers time out. So a turn starts only a little.

const REQUESTS_PER_TURN = 2;
/** So many waiting requests are a rush. */
const CROWD = 20;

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

/** For a file or a cached answer. It goes at once, but not in a rush, when hundreds of them would fill each turn. */
export function waitOnlyInRush<Result>(send: () => Promise<Result>): Promise<Result> {
  return waiting.length < CROWD ? send() : waitForTurn().then(send);
}
