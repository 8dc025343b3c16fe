import fs from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { filesIn, makeIfStale } from './stamps.mjs';
import { BUILD_DIR, ROOT, runQuietly, step } from './steps.mjs';

const require = createRequire(import.meta.url);

/**
 * @param {string} packageName
 * @param {string} script
 * @param {string[]} args
 * @param {{ room: string, env?: NodeJS.ProcessEnv }} where
 * @returns {Promise<void>}
 */
function runTool(packageName, script, args, { room, env }) {
  const program = path.join(path.dirname(require.resolve(`${packageName}/package.json`)), script);
  return runQuietly(process.execPath, [program, ...args], {
    cwd: path.join(ROOT, room),
    env: { ...process.env, NODE_ENV: 'production', ...env },
  });
}

/**
 * @param {string} file
 * @returns {Promise<void>}
 */
async function precompress(file) {
  const bytes = await fs.readFile(file);
  await fs.writeFile(`${file}.br`, await promisify(zlib.brotliCompress)(bytes));
  await fs.writeFile(`${file}.gz`, await promisify(zlib.gzip)(bytes, { level: 9 }));
}

/** @returns {Promise<void>} */
export function buildStorefront() {
  return makeIfStale({
    name: 'storefront',
    inputs: [
      'package-lock.json',
      'domain/src',
      ...['src', 'public', 'index.html', 'vite.config.ts'].map((part) => `storefront/${part}`),
    ],
    outputs: ['storefront/dist/browser/index.html', 'storefront/dist/server/server-entry.js'],
    make: () =>
      step('Building the storefront', async () => {
        await runTool('vite', 'bin/vite.js', ['build', '--app'], { room: 'storefront' });
        const texts = filesIn(['storefront/dist/browser/assets']).filter((file) =>
          /\.(js|css|svg|wasm)$/.test(file),
        );
        await Promise.all(texts.map((file) => precompress(path.join(ROOT, file))));
      }),
  });
}

/**
 * The files of ours that go into the CMS's pages. They use only a little of `domain`, and the build is slow.
 * @returns {Promise<string[]>}
 */
async function cmsSources() {
  const { build } = await import('esbuild');
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['cms/src/admin/app.ts', 'plugins/catalogue/admin/index.ts'],
    alias: { '@porunai/domain': './domain/src' },
    packages: 'external',
    loader: { '.svg': 'empty' },
    outdir: BUILD_DIR,
    bundle: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  return Object.keys(metafile.inputs).sort();
}

/** @returns {Promise<void>} */
export async function buildCms() {
  // The build reads the CMS's configuration, which makes secrets. None goes into the result, so it gets throwaway ones.
  const env = { DATA_DIR: path.join(BUILD_DIR, 'cms-scratch'), STRAPI_TELEMETRY_DISABLED: 'true' };
  return makeIfStale({
    name: 'cms',
    inputs: [
      'package-lock.json',
      ...(await cmsSources()),
      ...['admin', 'plugins', 'server'].map((name) => `cms/config/${name}.ts`),
    ],
    outputs: ['cms/dist/build/index.html'],
    make: () =>
      step('Building the CMS (about a minute)', async () => {
        await runTool('@strapi/strapi', 'bin/strapi.js', ['build'], { room: 'cms', env });
        await fs.rm(env.DATA_DIR, { recursive: true, force: true });
      }),
  });
}
