import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { watch } from 'chokidar';
import { buildCms } from './bundles.mjs';
import { compileServer, serverFolders } from './compile.mjs';
import { ROOT } from './steps.mjs';

/**
 * Runs the shop in a child process, and starts it afresh whenever server source changes.
 * Storefront changes need no restart: Vite, inside the child, sends them to the browser.
 * @returns {Promise<void>}
 */
export async function runAndWatch() {
  /** @type {import('node:child_process').ChildProcess | undefined} */
  let shop;
  let queue = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let settling;

  async function stop() {
    if (shop?.kill()) await once(shop, 'exit');
  }

  async function restart() {
    await stop();
    try {
      await compileServer();
      await buildCms();
      shop = fork(path.join(ROOT, 'cli/launch/main.mjs'), ['dev-server']);
    } catch (error) {
      console.error(`${/** @type {Error} */ (error).message}\nWaiting for a change.`);
    }
  }

  const folders = [...serverFolders().map(([source]) => source), 'plugins/catalogue/admin'];
  const sources = folders.map((folder) => path.join(ROOT, folder));
  const watcher = watch(sources, { ignoreInitial: true }).on('all', () => {
    // One save, or one checkout, can touch many files.
    clearTimeout(settling);
    settling = setTimeout(() => (queue = queue.then(restart)), 150);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.removeAllListeners(signal).on(signal, () => stop().then(() => process.exit(0)));
  }
  await once(watcher, 'ready');
  await (queue = queue.then(restart));
}
