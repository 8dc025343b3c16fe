import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** For a wait that includes the start of a shop or a command. */
export const START_SECONDS = 300;

/** Asks until the answer is truthy. The limit only ends a test that would hang; nothing is being timed. */
export async function until(what, ask, seconds = 20) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(50);
  }
}

// A shop takes its port some seconds after being given it. So ports come from below the range that the system
// hands to outgoing connections, each worker has a range of its own, and none is given twice.
const { VITEST_POOL_ID = 0, TEST_PARALLEL_INDEX } = process.env;
const worker = TEST_PARALLEL_INDEX ? 4 + Number(TEST_PARALLEL_INDEX) : Number(VITEST_POOL_ID);
let port = 12_000 + (worker % 8) * 2500 + randomInt(1500);

export async function freePort() {
  for (;;) {
    const candidate = ++port;
    const probe = net.createServer();
    try {
      await once(probe.listen(candidate, '127.0.0.1'), 'listening');
      await once(probe.close(), 'close');
      return candidate;
    } catch {
      // In use: try another.
    }
  }
}

/** Does some work while the shop runs a job again and again, so that the two are sure to meet. */
export async function whileJobRuns(shop, job, work) {
  let isDone = false;
  const again = async () => {
    while (!isDone) await shop.process.runJobs(job);
  };
  await Promise.all([again(), work().finally(() => (isDone = true))]);
}
