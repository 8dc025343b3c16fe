import { execFile, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

export const CONNECTIONS = 16;

export function requireWrk() {
  if (spawnSync('wrk', ['--version']).error)
    throw new Error(
      'The benchmark needs wrk: `apt install wrk` on Debian or Ubuntu, `brew install wrk` on a Mac.',
    );
}

/**
 * Sends `{path, body?}` requests in turn, over and over, for whole seconds. Every answer must be a 200 that starts
 * with `mark`. Gives `{count, sent, seconds, bytes, median, p99, driverMs}`, and some dozens of answers as `samples`.
 */
export async function load({ url, requests, mark, seconds, connections = CONNECTIONS }) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-wrk-'));
  const [list, kept] = [path.join(dir, 'requests'), path.join(dir, 'samples')];
  try {
    fs.writeFileSync(list, requests.map(({ path, body = '' }) => `${path}\t${body}\n`).join(''));
    const options = ['-t1', `-c${connections}`, `-d${seconds}s`, '--timeout=30s'];
    const script = ['-s', path.join(import.meta.dirname, 'load.lua'), url, '--', list, mark, kept];
    const { stdout } = await promisify(execFile)('wrk', [...options, ...script]);
    const { wrong, ...figures } = JSON.parse(stdout.trim().split('\n').at(-1));
    const samples = fs.readFileSync(kept, 'utf8').split('\n').filter(Boolean);
    if (wrong > 0 || figures.count === 0) {
      const example = samples.find((body) => !body.startsWith(mark))?.slice(0, 500) ?? '';
      throw new Error(`${wrong} of ${figures.count} answers from ${url} were wrong. ${example}`);
    }
    return { ...figures, samples: samples.map((body) => JSON.parse(body)) };
  } finally {
    fs.rmSync(dir, { recursive: true, force: true });
  }
}
