import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Asks until the answer is truthy. The limit only ends a test that would hang; nothing is being timed. */
export async function until(what, ask, seconds = 90) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(50);
  }
}

/** From below the range that the system hands to outgoing connections, which could otherwise take it first. */
export async function freePort() {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    const probe = net.createServer();
    try {
      await once(probe.listen(port, '127.0.0.1'), 'listening');
      await once(probe.close(), 'close');
      return port;
    } catch {
      // In use: try another.
    }
  }
}
