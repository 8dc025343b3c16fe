import { createRequire } from 'node:module';
import { buildCms, buildStorefront } from './bundles.mjs';
import { compileServer } from './compile.mjs';
import { install } from './install.mjs';
import { ROOT, startError } from './steps.mjs';

const loadCompiled = createRequire(import.meta.url);
// npm runs a script in the project's folder, and says in INIT_CWD where it was typed.
const COMMAND_LINE = { args: process.argv.slice(3), folder: process.env.INIT_CWD ?? process.cwd() };

/** @returns {typeof import('../src/preflight')} */
const checks = () => loadCompiled('../dist/preflight.js');
/** @returns {typeof import('../src/serve')} */
const server = () => loadCompiled('../dist/serve.js');

async function prepareServer() {
  await install();
  await compileServer();
}

/** @type {Record<string, (() => Promise<void>) | undefined>} */
const COMMANDS = {
  async build() {
    await prepareServer();
    await buildStorefront();
    await buildCms();
  },
  async start() {
    await prepareServer();
    // Before the slow builds, so that a wrong setting is heard of soon.
    await checks().preflight();
    await buildStorefront();
    await buildCms();
    await server().serve('production');
  },
  async dev() {
    await prepareServer();
    await checks().preflight();
    await (await import('./watch.mjs')).runAndWatch();
  },
  async 'admin-password'() {
    await prepareServer();
    await checks().preflight({ listens: false });
    /** @type {typeof import('../src/admin-password')} */
    const { newAdminPassword } = loadCompiled('../dist/admin-password.js');
    await newAdminPassword();
    process.exit(0);
  },
  async check() {
    await prepareServer();
    await checks().preflight({ listens: false });
    /** @type {typeof import('../src/check')} */
    const { checkBooks } = loadCompiled('../dist/check.js');
    process.exit((await checkBooks()) ? 0 : 1);
  },
  async import() {
    await prepareServer();
    /** @type {typeof import('../src/import')} */
    const { importCommand } = loadCompiled('../dist/import.js');
    process.exit(await importCommand(COMMAND_LINE));
  },
  async export() {
    await prepareServer();
    /** @type {typeof import('../src/export')} */
    const { exportCommand } = loadCompiled('../dist/export.js');
    await exportCommand(COMMAND_LINE);
    process.exit(0);
  },
  'dev-server': () => server().serve('development'),
};

/**
 * @param {string | undefined} name
 * @returns {Promise<void>}
 */
export async function run(name = '') {
  const command = COMMANDS[name];
  if (!command)
    throw startError('The commands are start, dev, build, check, import, export and admin-password.');
  process.chdir(ROOT);
  process.setSourceMapsEnabled(true);
  // Until the shop is listening there is nothing to finish. The server replaces these once there is.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => process.exit(/^(start|dev)/.test(name) ? 0 : 1));
  await command();
}
