import fs from 'node:fs';
import path from 'node:path';
import { IS_PACKAGE, ROOT } from './steps.mjs';

/** @type {Record<string, { takes?: string, does: string, needsSource?: boolean } | undefined>} */
const LISTED = {
  start: { does: 'Open the shop, until Ctrl-C or SIGTERM' },
  check: { does: 'Check that stock, orders, payments and invoices agree' },
  'admin-password': { does: 'Give the admin a new password, and print it' },
  'admin-two-step': { does: 'Turn off the admin’s two-step sign-in, after a lost phone' },
  import: { takes: 'FILE', does: 'Add and change products from a spreadsheet' },
  export: { takes: 'FILE', does: 'Write the catalogue to a spreadsheet' },
  backup: { takes: '[FILE]', does: 'Write the database, pictures and secrets to one archive' },
  restore: { takes: 'FILE', does: 'Check a backup and restore it, on SQLite or PostgreSQL' },
  dev: { does: 'Open the shop, and follow changes to its source', needsSource: true },
  build: { does: 'Build whatever has changed', needsSource: true },
};

/**
 * What the user types before a command's name.
 * @returns {string}
 */
export function program() {
  const { npm_command: npmCommand } = process.env;
  if (!IS_PACKAGE) return npmCommand === 'exec' ? 'npx porunai' : 'npm run';
  return npmCommand ? 'npx porunai' : 'porunai';
}

/** @returns {string} */
export function version() {
  return JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8')).version;
}

/**
 * A command that takes arguments reads them itself, and has a help of its own.
 * @param {string} name
 * @returns {boolean}
 */
export function takesArguments(name) {
  return LISTED[name]?.takes !== undefined;
}

/** @returns {string} */
export function help() {
  const isScript = program() === 'npm run';
  const rows = Object.entries(LISTED)
    .filter(([, command]) => !(IS_PACKAGE && command?.needsSource))
    .map(([name, command]) => {
      const typed = `${isScript ? name.replace('-', ':') : name} ${command?.takes ?? ''}`;
      return `  ${typed.padEnd(18)}${command?.does}`;
    });
  return [
    `Porunai ${version()}, an online shop`,
    '',
    `Usage: ${program()} COMMAND`,
    '',
    ...rows,
    '',
    `Those that take a file have options: ${program()} import ${isScript ? '-- ' : ''}--help`,
    `Settings come from the environment, and from .env in ${IS_PACKAGE ? 'the current' : 'the project’s'} folder, where the data is kept too.`,
    `Each is explained in ${path.join(ROOT, '.env.example')}`,
  ].join('\n');
}
