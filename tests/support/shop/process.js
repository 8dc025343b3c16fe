import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../../cli/launch/steps.mjs';
import { shortLivedOptions } from '../runner/node-options.js';
import { START_SECONDS, until } from '../waiting.js';

export const DOCUMENTED_VARIABLES = [
  ...fs.readFileSync(path.join(ROOT, '.env.example'), 'utf8').matchAll(/^#(\w+)=/gm),
].map(([, name]) => name);

// The benchmarks start shops here too, and must measure Node as it is delivered.
const IS_TEST = Boolean(process.env.VITEST ?? process.env.TEST_WORKER_INDEX);
const NODE = [process.execPath, ...(IS_TEST ? shortLivedOptions() : [])];
const MAIN = 'cli/launch/main.mjs';
const START = [...NODE, '--require', path.join(ROOT, 'tests/support/shop/preload.cjs'), MAIN, 'start'];

/** What `launch` runs for one of the shop's commands. */
export function commandLine(...words) {
  return [...NODE, MAIN, ...words];
}

/** Runs the shop's command. Every setting that isn't given is blanked, so a developer's own .env can't reach a test. */
export function launch(env, { command = START, cwd = ROOT } = {}) {
  const blanks = Object.fromEntries(DOCUMENTED_VARIABLES.map((name) => [name, '']));
  const child = spawn(command[0], command.slice(1), {
    cwd,
    env: { ...process.env, NODE_ENV: undefined, ...blanks, ...env },
    stdio: ['ignore', 'pipe', 'pipe', ...(command === START ? ['ipc'] : [])],
  });
  const kill = () => child.kill();
  process.once('exit', kill);

  async function ask(question, value) {
    if (!running.isRunning()) throw new Error(`The shop has stopped:\n${running.output}`);
    child.send({ question, value });
    const [{ answer, error }] = await once(child, 'message');
    if (error) throw new Error(`The shop could not answer "${question}": ${error}`);
    return answer;
  }

  const running = {
    pid: child.pid,
    output: '',
    exited: once(child, 'close').then(([code, signal]) => {
      process.off('exit', kill);
      return code ?? signal;
    }),
    async opened(times = 1) {
      const hasOpened = () => running.output.split(/Password .*\n/).length > times;
      await until('the shop to open', () => hasOpened() || !running.isRunning(), START_SECONDS);
      if (!hasOpened()) throw new Error(`The shop did not open:\n${running.output}`);
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return running.exited;
    },
    setEnvironment: (variables) => ask('settings', { ...blanks, ...variables }),
    setClock: (time) => ask('clock', time === null ? null : new Date(time).getTime()),
    setFreeMegabytes: (megabytes) => ask('diskSpace', megabytes),
    emptyCache: () => ask('emptyCache'),
    routes: () => ask('routes'),
    runJobs: (prefix) => ask('jobs', prefix),
    stopJobs: () => ask('stopJobs'),
    startJobs: () => ask('startJobs'),
    /** What the check command finds, without the cost of starting it. */
    auditBooks: () => ask('auditBooks'),
    isRunning: () => child.exitCode === null && child.signalCode === null,
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (running.output += chunk));
  return running;
}
