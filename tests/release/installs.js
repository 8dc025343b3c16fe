import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../cli/launch/steps.mjs';
import { DOCUMENTED_VARIABLES } from '../support/shop/process.js';

const isOurs = (name) =>
  /^(npm_(?!config_(registry|cache|nodedir)$)|INIT_CWD$|NODE_(ENV|PATH)$)/.test(name) ||
  DOCUMENTED_VARIABLES.includes(name);
const ownPath = process.env.PATH.split(path.delimiter).filter((dir) => !dir.includes('node_modules'));

/** A user's terminal: nothing of this checkout, its settings or the npm that runs the tests. */
const HERE = {
  ...Object.fromEntries(DOCUMENTED_VARIABLES.map((name) => [name, undefined])),
  ...Object.fromEntries(
    Object.entries(process.env).map(([name, value]) => [name, isOurs(name) ? undefined : value]),
  ),
  PATH: ownPath.join(path.delimiter),
};

/** RELEASE_NODE names the folder of another Node.js, with bin and include in it, to install and run the package on. */
const other = process.env.RELEASE_NODE;
export const TERMINAL = {
  ...HERE,
  ...(other && {
    PATH: [path.join(other, 'bin'), ...ownPath].join(path.delimiter),
    npm_config_nodedir: other,
  }),
};

export function runIn(cwd, [program, ...args], env = TERMINAL) {
  return new Promise((resolve) =>
    execFile(program, args, { cwd, env, maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, output: stdout + stderr }),
    ),
  );
}

async function succeed(cwd, command, env) {
  const { code, output } = await runIn(cwd, command, env);
  if (code !== 0) throw new Error(`${command.join(' ')} failed:\n${output}`);
}

/** What `npm install` is given. The tarball is made from the working tree, and git gives the last commit. */
export const SOURCES = {
  async tarball(scratch) {
    await succeed(ROOT, ['npm', 'pack', '--pack-destination', scratch], HERE);
    return path.join(
      scratch,
      fs.readdirSync(scratch).find((name) => name.endsWith('.tgz')),
    );
  },
  git: async () => `git+${pathToFileURL(ROOT)}`,
};

export function newScratch() {
  return fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-release-')));
}

/** Installs into a new, empty folder, and gives that. */
export async function installFrom(source, scratch) {
  const spec = await SOURCES[source](scratch);
  const folder = path.join(scratch, 'my shop');
  fs.mkdirSync(folder);
  await succeed(folder, ['npm', 'install', spec]);
  return folder;
}

/** Each file and folder under this one, and when it last changed. */
export function changeTimes(folder) {
  const names = fs.readdirSync(folder, { recursive: true });
  return new Map(names.map((name) => [name, fs.lstatSync(path.join(folder, name)).mtimeMs]));
}
