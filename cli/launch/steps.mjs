import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '../..');
export const BUILD_DIR = path.join(ROOT, '.build');
export const PACKAGE_DIR = path.join(ROOT, 'dist');
export const BUILT_PARTS = path.join(PACKAGE_DIR, 'node_modules/@porunai');
/** An installed package has no source. It is built already, and nothing is ever written to it. */
export const IS_PACKAGE = !fs.existsSync(path.join(ROOT, 'cli/src'));

/** @type {Set<import('node:child_process').ChildProcess>} */
const children = new Set();
process.on('exit', () => children.forEach((child) => child.kill()));

/**
 * An error that the command prints as it is, with no stack.
 * @param {string} message
 * @returns {Error}
 */
export function startError(message) {
  return Object.assign(new Error(message), { name: 'StartError' });
}

/**
 * Says what is being done, shows that it is still going on, and says how long it took.
 * @param {string} title
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
export async function step(title, work) {
  const startedAt = Date.now();
  const seconds = () => Math.round((Date.now() - startedAt) / 1000);
  const { isTTY } = process.stdout;
  /** @param {string} state */
  const show = (state) => process.stdout.write(isTTY ? `\r${title}… ${state}` : `${title}… ${state}\n`);
  show('');
  const ticker = setInterval(() => show(`${seconds()} s`), isTTY ? 1000 : 15_000);
  try {
    await work();
    show(`done in ${seconds()} s`);
  } finally {
    clearInterval(ticker);
    if (isTTY) process.stdout.write('\n');
  }
}

/**
 * Runs a program quietly. Its output is shown only if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function runQuietly(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'], ...options });
    children.add(child);
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => (output += chunk));
    child.on('error', reject).on('close', (code) => {
      children.delete(child);
      if (code === 0) resolve();
      else reject(startError(`${output.slice(-6000)}\nThis step failed; its output is above.`));
    });
  });
}
