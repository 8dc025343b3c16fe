import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { ROOT } from '../../cli/launch/steps.mjs';
import { until } from '../../tests/support/waiting.js';

const MS_PER_TICK = 10;
/** A first start draws the sample's pictures. */
const START_SECONDS = 600;

/** Starts a Node program that logs to a file, as a service would, and waits until `health` answers. */
export async function startServer({ args, env, log, health }) {
  const output = fs.openSync(log, 'w');
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', output, output],
  });
  fs.closeSync(output);
  const exited = once(child, 'exit');
  process.once('exit', () => child.kill());
  await until(
    `${args.at(-2) ?? args[0]} to start`,
    () => {
      if (child.exitCode !== null) throw new Error(`A server stopped:\n${fs.readFileSync(log, 'utf8')}`);
      return fetch(health).then(
        ({ ok }) => ok,
        () => false,
      );
    },
    START_SECONDS,
  );
  return {
    pid: child.pid,
    async stop() {
      child.kill();
      await exited;
    },
  };
}

function read(file) {
  try {
    return fs.readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

/** The processor time that a process and its children have used. Only Linux tells; elsewhere it is 0. */
export function cpuMsOf(pid) {
  const ticks = read(`/proc/${pid}/stat`).split(') ').at(-1).split(' ').slice(11, 15);
  const children = read(`/proc/${pid}/task/${pid}/children`).split(' ').filter(Boolean);
  return [...ticks.map((count) => count * MS_PER_TICK), ...children.map(cpuMsOf)].reduce((a, b) => a + b, 0);
}
