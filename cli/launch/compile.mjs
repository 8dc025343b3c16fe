import fs from 'node:fs';
import path from 'node:path';
import { filesIn, makeIfStale } from './stamps.mjs';
import { ROOT, step } from './steps.mjs';

/**
 * Each folder of server source, and where its CommonJS goes.
 * @returns {[source: string, output: string][]}
 */
export function serverFolders() {
  const plugins = fs.readdirSync(path.join(ROOT, 'plugins')).filter((name) => !name.startsWith('.'));
  /** @type {[string, string][]} */
  const rooms = ['domain', 'cli', ...plugins.map((name) => `plugins/${name}`)].map((room) => [
    `${room}/src`,
    `${room}/dist`,
  ]);
  return [...rooms, ['cms/config', 'cms/dist/config'], ['cms/src', 'cms/dist/src']];
}

/**
 * File by file and with no type check, which takes about a second. `npm test` checks the types.
 * @param {[source: string, output: string]} folder
 * @returns {Promise<void>}
 */
async function compileFolder([source, output]) {
  const { build } = await import('esbuild');
  const files = filesIn([source]);
  fs.rmSync(path.join(ROOT, output), { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: files.filter((file) => file.endsWith('.ts') && !file.startsWith('cms/src/admin/')),
    outbase: source,
    outdir: output,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    // Inline, because Strapi complains of any file in its config folder that isn't configuration.
    sourcemap: 'inline',
    sourcesContent: false,
    logLevel: 'silent',
  });
  for (const file of files.filter((name) => /\.(json|svg)$/.test(name))) {
    fs.cpSync(path.join(ROOT, file), path.join(ROOT, output, path.relative(source, file)));
  }
}

/** @returns {Promise<void>} */
export function compileServer() {
  const folders = serverFolders();
  return makeIfStale({
    name: 'server',
    inputs: ['package-lock.json', 'cli/launch/compile.mjs', ...folders.map(([source]) => source)],
    outputs: folders.map(([, output]) => output),
    make: () => step('Building the server', () => Promise.all(folders.map(compileFolder))),
  });
}
