import fs from 'node:fs/promises';
import path from 'node:path';
import { exportCatalogue } from '@porunai/import-export/service';
import { commandName } from '@porunai/kit/config/command-name';
import { StartError } from '@porunai/kit/config/start-error';
import { bootForCommand } from './boot';
import { readCommandLine, type CommandLine } from './command-line';
import { preflight } from './preflight';

const HELP = `Usage: ${commandName('export')} FILE [--force]

Writes the whole catalogue to FILE, which ends in .csv or .xlsx. It works beside a running shop.

  --force    Replace FILE if it exists`;

export async function exportCommand(commandLine: CommandLine): Promise<void> {
  const { file, values } = readCommandLine(commandLine, { force: { type: 'boolean' } }, HELP);
  const format = path.extname(file).slice(1).toLowerCase();
  if (format !== 'csv' && format !== 'xlsx')
    throw new StartError('The file’s name must end in .csv or .xlsx.');
  if (!values.force && (await fs.stat(file).catch(() => null)))
    throw new StartError(`${file} exists. Choose another name, or replace it with --force.`);

  await preflight({ listens: false });
  const strapi = await bootForCommand();
  const bytes = await exportCatalogue(format).finally(() => strapi.destroy());
  await fs.writeFile(file, bytes).catch(({ code }: NodeJS.ErrnoException) => {
    throw new StartError(`${file} cannot be written (${code}).`);
  });
  console.log(`Wrote ${file}.`);
}
