import { createRequire } from 'node:module';
import path from 'node:path';
import { buildCms, buildStorefront } from './bundles.mjs';
import { compileServer } from './compile.mjs';
import { help, program, takesArguments, version } from './help.mjs';
import { checkPackage, install } from './install.mjs';
import { BUILT_PARTS, IS_PACKAGE, ROOT, startError } from './steps.mjs';

const loadCompiled = createRequire(path.join(IS_PACKAGE ? BUILT_PARTS : ROOT, 'cli/launch/commands.mjs'));
// npm runs a script in the project's folder, and says in INIT_CWD where it was typed.
const COMMAND_LINE = { args: process.argv.slice(3), folder: process.env.INIT_CWD ?? process.cwd() };

/** @returns {typeof import('../src/preflight')} */
const checks = () => loadCompiled('../dist/preflight.js');
/** @returns {typeof import('../src/serve')} */
const server = () => loadCompiled('../dist/serve.js');

async function prepareServer() {
  if (IS_PACKAGE) return checkPackage();
  await install();
  await compileServer();
}

async function buildPages() {
  if (IS_PACKAGE) return;
  await buildStorefront();
  await buildCms();
}

/** @type {Record<string, (() => Promise<void>) | undefined>} */
const COMMANDS = {
  async build() {
    await prepareServer();
    await buildPages();
  },
  async start() {
    await prepareServer();
    // Before the slow builds, so that a wrong setting is heard of soon.
    await checks().preflight();
    await buildPages();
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
  async 'admin-two-step'() {
    await prepareServer();
    await checks().preflight({ listens: false });
    /** @type {typeof import('../src/admin-two-step')} */
    const { turnOffAdminTwoStep } = loadCompiled('../dist/admin-two-step.js');
    await turnOffAdminTwoStep();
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
    /** @type {typeof import('../src/import/command')} */
    const { importCommand } = loadCompiled('../dist/import/command.js');
    process.exit(await importCommand(COMMAND_LINE));
  },
  async export() {
    await prepareServer();
    /** @type {typeof import('../src/export')} */
    const { exportCommand } = loadCompiled('../dist/export.js');
    await exportCommand(COMMAND_LINE);
    process.exit(0);
  },
  async backup() {
    await prepareServer();
    /** @type {typeof import('../src/backup/command')} */
    const { backupCommand } = loadCompiled('../dist/backup/command.js');
    await backupCommand(COMMAND_LINE);
    process.exit(0);
  },
  async restore() {
    await prepareServer();
    /** @type {typeof import('../src/restore/command')} */
    const { restoreCommand } = loadCompiled('../dist/restore/command.js');
    await restoreCommand(COMMAND_LINE);
    process.exit(0);
  },
  'dev-server': () => server().serve('development'),
};

/** npx passes SIGTERM only to a shell between it and us, which dies of it. The shop must not live on, unseen, on its port. */
function stopWithNpx() {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}

/**
 * @param {string | undefined} name
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function run(name = '--help', args) {
  if (['--version', '-v'].includes(name)) return console.log(version());
  const wantsHelp = [name, ...args].some((word) => ['--help', '-h', 'help'].includes(word));
  if (wantsHelp && !takesArguments(name)) return console.log(help());
  const command = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
  if (!command) throw startError(`There is no command "${name}".\n\n${help()}`);
  if (IS_PACKAGE && /^(dev|build)/.test(name))
    throw startError(
      `"${name}" is for Porunai’s source. This package is built already: run ${program()} start`,
    );
  if (args.length > 0 && !takesArguments(name))
    throw startError(`"${name}" takes no arguments. Settings, such as PORT, go in .env or the environment.`);

  process.env.porunai_program = program();
  if (process.env.npm_lifecycle_event === 'npx' && IS_PACKAGE) stopWithNpx();
  // Relative paths, and so .env and the data, start at the project's folder, or where the package's command is run.
  if (!IS_PACKAGE) process.chdir(ROOT);
  process.setSourceMapsEnabled(true);
  // Until the shop is listening there is nothing to finish. The server replaces these once there is.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => process.exit(/^(start|dev)/.test(name) ? 0 : 1));
  await command();
}
