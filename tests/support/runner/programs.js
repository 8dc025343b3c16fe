// Finds the programs that the tests need, and installs them where that can be done without asking.
import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { BUILD_DIR, ROOT } from '../../../cli/launch/steps.mjs';

export const IS_ROOT = process.getuid?.() === 0;

const PATH_DIRS = (process.env.PATH ?? '').split(path.delimiter);

function onPath(...names) {
  return names
    .flatMap((name) => PATH_DIRS.map((dir) => path.join(dir, name)))
    .find((file) => fs.existsSync(file));
}

function run(program, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync(program, args, { cwd: ROOT, env, stdio: ['ignore', 'ignore', 'inherit'] });
}

function aptInstall(name) {
  if (!IS_ROOT || !onPath('apt-get')) return false;
  console.log(`Installing ${name} with apt…`);
  run('apt-get', 'update');
  run('apt-get', 'install', '--yes', '--no-install-recommends', name);
  return true;
}

function versionsIn(parent, prefix = '') {
  const names = fs.existsSync(parent) ? fs.readdirSync(parent).filter((name) => name.startsWith(prefix)) : [];
  return names
    .sort()
    .reverse()
    .map((name) => path.join(parent, name, 'bin'));
}

/** The folder that holds both initdb and postgres. */
export function findPostgres() {
  const own = path.join(BUILD_DIR, 'postgresql');
  const find = () =>
    [
      ...PATH_DIRS,
      ...versionsIn('/usr/lib/postgresql'),
      ...versionsIn('/opt/homebrew/opt', 'postgresql'),
      ...versionsIn('/usr/local/opt', 'postgresql'),
      path.join(own, 'bin'),
    ].find((dir) => ['initdb', 'postgres'].every((name) => fs.existsSync(path.join(dir, name))));

  if (!find() && !aptInstall('postgresql')) {
    const conda = onPath('micromamba', 'mamba', 'conda');
    if (conda) run(conda, 'create', '--yes', '--prefix', own, '--channel', 'conda-forge', 'postgresql');
    else if (onPath('brew')) run('brew', 'install', 'postgresql@15');
  }
  const found = find();
  if (!found)
    throw new Error(
      'The tests need PostgreSQL’s initdb and postgres: install PostgreSQL, or put them on PATH.',
    );
  return found;
}

/** Its headless shell opens a page with far less work. Lighthouse gets the whole browser, which is what shoppers have. */
export async function findChromium({ whole = false } = {}) {
  const wanted = whole ? 'chromium' : 'chromium-headless-shell';
  // Ubuntu's package is only a pointer to a snap.
  const isDebian =
    fs.existsSync('/etc/os-release') && /^ID=debian$/m.test(fs.readFileSync('/etc/os-release', 'utf8'));
  if (!onPath(wanted) && isDebian) aptInstall(wanted);
  const found = onPath(wanted, 'chromium', 'chromium-browser', 'google-chrome');
  if (found) return found;
  const { chromium } = await import('playwright');
  if (fs.existsSync(chromium.executablePath())) return chromium.executablePath();
  console.log('Installing Playwright’s Chromium…');
  run('npx', 'playwright', 'install', ...(IS_ROOT ? ['--with-deps'] : []), 'chromium');
  return chromium.executablePath();
}

/** In a process of its own, since an install would hold this one up. */
export function findChromiumAside() {
  const script = `await (await import(${JSON.stringify(import.meta.url)})).findChromium()`;
  return promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script], { cwd: ROOT });
}
