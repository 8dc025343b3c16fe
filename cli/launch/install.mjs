import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { exclusively, makeIfStale } from './stamps.mjs';
import { BUILT_PARTS, ROOT, runQuietly, startError, step } from './steps.mjs';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean, devOptional?: boolean } | undefined>}
 */
function packagesIn(file) {
  const lockfile = path.join(ROOT, file);
  return fs.existsSync(lockfile) ? JSON.parse(fs.readFileSync(lockfile, 'utf8')).packages : {};
}

/**
 * npm writes its record of node_modules last, so an interrupted install doesn't count, and one made by hand does.
 * @returns {boolean}
 */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([place, wanted]) => {
    if (!place.includes('node_modules/')) return true;
    const found = installed[place];
    return found ? found.version === wanted?.version : wanted?.optional;
  });
}

/**
 * SQLite's driver is compiled for one version of Node.
 * @returns {boolean}
 */
function sqliteLoads() {
  return (
    spawnSync(process.execPath, ['-e', "require('better-sqlite3')(':memory:')"], { cwd: ROOT }).status === 0
  );
}

/** @returns {Promise<void>} */
export async function install() {
  if (!isInstalled()) {
    await exclusively(async () => {
      if (isInstalled()) return;
      await step('Installing packages (a few minutes)', () =>
        runQuietly('npm', ['ci', '--include=dev', '--no-audit', '--no-fund']),
      );
    });
  }
  // Trying the driver takes a process of its own, so it is done once for each build of it and each kind of Node.
  const driver = ['node_modules/better-sqlite3/build/Release/better_sqlite3.node'];
  await makeIfStale({
    name: `sqlite-${process.platform}-${process.arch}-${process.versions.modules}`,
    inputs: driver,
    outputs: driver,
    async make() {
      if (sqliteLoads()) return;
      await step('Building SQLite for this Node.js', () => runQuietly('npm', ['rebuild', 'better-sqlite3']));
    },
  });
}

/** A package mends nothing by itself, since its folder may be read-only. */
export function checkPackage() {
  if (!fs.existsSync(BUILT_PARTS))
    throw startError(
      'This package was made or installed from git with npm’s scripts off, so it was never built.',
    );
  if (!sqliteLoads())
    throw startError(
      'SQLite’s driver is not built for this Node.js. Where you installed Porunai, run: npm rebuild better-sqlite3',
    );
}
