import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILD_DIR, ROOT } from './steps.mjs';

/**
 * The files at or under some paths, relative to the project.
 * @param {string[]} paths
 * @returns {string[]}
 */
export function filesIn(paths) {
  return paths.flatMap((entry) => {
    const stats = fs.statSync(path.join(ROOT, entry), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? [entry] : [];
    const names = fs.readdirSync(path.join(ROOT, entry)).filter((name) => !name.startsWith('.'));
    return filesIn(names.sort().map((name) => `${entry}/${name}`));
  });
}

/**
 * By content, not by time: a checkout or a copy changes times and nothing else.
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of filesIn(paths)) hash.update(`${file}\0`).update(fs.readFileSync(path.join(ROOT, file)));
  return hash.digest('hex');
}

/**
 * Makes something only if its inputs changed since it was last made, or an output is missing.
 * @param {{ name: string, inputs: string[], outputs: string[], make: () => Promise<void> }} target
 * @returns {Promise<void>}
 */
export async function makeIfStale({ name, inputs, outputs, make }) {
  const stamp = path.join(BUILD_DIR, `${name}.stamp`);
  const wanted = fingerprint(inputs);
  const isFresh = () =>
    fs.existsSync(stamp) &&
    fs.readFileSync(stamp, 'utf8') === wanted &&
    outputs.every((output) => fs.existsSync(path.join(ROOT, output)));
  if (isFresh()) return;
  await exclusively(async () => {
    if (isFresh()) return;
    fs.rmSync(stamp, { force: true });
    await make();
    fs.writeFileSync(stamp, wanted);
  });
}

/**
 * Lets one command at a time write to the project. The holder keeps touching the lock,
 * so one left behind by a killed command is soon ignored.
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function exclusively(work) {
  const lock = path.join(BUILD_DIR, 'lock');
  const release = () => fs.rmSync(lock, { recursive: true, force: true });
  fs.mkdirSync(BUILD_DIR, { recursive: true });
  for (;;) {
    try {
      fs.mkdirSync(lock);
      break;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
      const touchedAt = fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Date.now() - touchedAt > 15_000) release();
      await sleep(250);
    }
  }
  const heartbeat = setInterval(
    () => fs.existsSync(lock) && fs.utimesSync(lock, new Date(), new Date()),
    1000,
  );
  process.once('exit', release);
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    process.off('exit', release);
    release();
  }
}
