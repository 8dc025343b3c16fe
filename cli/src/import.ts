import fs from 'node:fs/promises';
import path from 'node:path';
import {
  importCatalogue,
  picturesAt,
  drainImports,
  type ImportRequest,
} from '@porunai/import-export/service';
import { importCalls } from '@porunai/domain/api/catalogue/import';
import { check } from '@porunai/domain/validation/fields';
import { MAX_IMPORT_BYTES } from '@porunai/domain/catalogue/import-fields';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { commandName } from '@porunai/kit/config/command-name';
import { invalid, ApiError } from '@porunai/kit/http/errors';
import { StartError } from '@porunai/kit/config/start-error';
import { bootForCommand } from './boot';
import { readCommandLine, type CommandLine } from './command-line';
import { reportInWords } from './import-report';
import { preflight } from './preflight';

const HELP = `Usage: ${commandName('import')} FILE [options]

Imports a CSV, TSV or xlsx file: a price list, or an export of this shop, Shopify, WooCommerce,
Vyapar, Zoho or Tally. It works beside a running shop. If it is interrupted, run it again.

  --dry-run            Say what would happen, and write nothing
  --skip-problems      Write the rows that have no problem
  --mapping JSON       Our field to their column, such as '{"name":"Porul","price":"Vilai"}'
  --paise              The prices are in paise
  --before-gst         The prices leave out GST, which is to be added
  --overwrite          Set everything as an export of this shop has it, also what has changed since
  --sheet NAME         The sheet of a workbook
  --category NAME      For products without one. Likewise --district, --hsn and --gst
  --stock WHICH        The figures that count: changed (the default), all or none
  --pictures PATH      A folder or zip of pictures
  --fetch-pictures     Fetch the pictures that the file names by https address
  --json               Print the report as the API gives it

It exits with 0 if all went well, 2 if the file has problems, and 1 if it could not run or was stopped.`;

const [flag, text] = [{ type: 'boolean' }, { type: 'string' }] as const;
const OPTIONS = {
  ...{ 'dry-run': flag, 'skip-problems': flag, mapping: text, paise: flag, sheet: text, stock: text },
  ...{
    category: text,
    district: text,
    hsn: text,
    gst: text,
    pictures: text,
    'fetch-pictures': flag,
    'before-gst': flag,
    overwrite: flag,
    json: flag,
  },
};

async function readFile(file: string): Promise<Buffer> {
  if ((await fs.stat(file)).size <= MAX_IMPORT_BYTES) return fs.readFile(file);
  throw new StartError(
    formatMessage('import.fileTooLarge', { name: file, limit: MAX_IMPORT_BYTES / 2 ** 20 }),
  );
}

function explain(error: unknown): never {
  const { code, path: file } = error as NodeJS.ErrnoException;
  if (error instanceof ApiError) throw new StartError(error.message);
  if (code === 'EISDIR') throw new StartError('Name a file to import, not a folder.');
  if (!file) throw error;
  throw new StartError(code === 'ENOENT' ? `There is no ${file}.` : `${file} cannot be read (${code}).`);
}

function progressPrinter(): ImportRequest['onProgress'] {
  let tenthsShown = 0;
  return (done, total) => {
    const [text, tenths] = [`Writing… ${done} of ${total} products`, Math.floor((done * 10) / total)];
    if (process.stderr.isTTY) process.stderr.write(`\r${text}${done === total ? '\n' : ''}`);
    else if (tenths > tenthsShown) console.error(text);
    tenthsShown = tenths;
  };
}

async function run(commandLine: CommandLine): Promise<number> {
  const { file, values } = readCommandLine(commandLine, OPTIONS, HELP);
  const { category, district, hsn, mapping, sheet, stock } = values;
  const choices = check(importCalls['POST /api/products/import'].input.omit({ file: true }), {
    ...{
      category,
      district,
      hsn,
      mapping,
      sheet,
      stock,
      gstPercent: values.gst,
      pricesInPaise: values.paise,
      pricesBeforeGst: values['before-gst'],
      overwrite: values.overwrite,
    },
    // Without the two dashes before it, npm keeps --dry-run for itself, and the file would be written.
    dryRun: values['dry-run'] || process.env.npm_config_dry_run === 'true',
    skipProblems: values['skip-problems'],
    fetchPictures: values['fetch-pictures'],
  });
  if (!choices.ok) throw invalid(choices.errors);
  const bytes = await readFile(file);
  const pictures = values.pictures ? await picturesAt(path.resolve(commandLine.folder, values.pictures)) : [];

  await preflight({ listens: false });
  const strapi = await bootForCommand();
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.removeAllListeners(signal).on(signal, () => drainImports(0));
  const report = await importCatalogue({
    ...{ name: path.basename(file), bytes, pictures, choices: choices.value, isBesideShop: true },
    actor: { id: 'system', name: 'The import command' },
    onProgress: progressPrinter(),
  }).finally(() => strapi.destroy());

  const output = values.json
    ? JSON.stringify(report)
    : reportInWords(report, Boolean(values['skip-problems']));
  // The process exits next, which would cut short a long report on its way into a pipe.
  await new Promise((resolve) => process.stdout.write(`${output}\n`, resolve));
  if (report.outcome === 'stopped') return 1;
  return report.problemCount > 0 ? 2 : 0;
}

/** Gives the exit code. */
export function importCommand(commandLine: CommandLine): Promise<number> {
  return run(commandLine).catch(explain);
}
