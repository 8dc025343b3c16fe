import fs from 'node:fs/promises';
import path from 'node:path';
import {
  importCatalogue,
  picturesAt,
  drainImports,
  type ImportRequest,
} from '@porunai/import-export/service';
import { MAX_IMPORT_BYTES } from '@porunai/domain/catalogue/import-fields';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import { StartError } from '@porunai/kit/config/start-error';
import { bootForCommand } from '../boot';
import type { CommandLine } from '../command-line';
import { readImportOptions } from './options';
import { reportInWords } from './report';
import { preflight } from '../preflight';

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
  const { file, picturesPath, isJson, choices } = readImportOptions(commandLine);
  const bytes = await readFile(file);
  const pictures = picturesPath ? await picturesAt(picturesPath) : [];

  await preflight({ listens: false });
  const strapi = await bootForCommand();
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.removeAllListeners(signal).on(signal, () => drainImports(0));
  const report = await importCatalogue({
    ...{ name: path.basename(file), bytes, pictures, choices, isBesideShop: true },
    actor: { id: 'system', name: 'The import command' },
    onProgress: progressPrinter(),
  }).finally(() => strapi.destroy());

  const output = isJson ? JSON.stringify(report) : reportInWords(report, Boolean(choices.skipProblems));
  // The process exits next, which would cut short a long report on its way into a pipe.
  await new Promise((resolve) => process.stdout.write(`${output}\n`, resolve));
  if (report.outcome === 'stopped') return 1;
  return report.problemCount > 0 ? 2 : 0;
}

/** Gives the exit code. */
export function importCommand(commandLine: CommandLine): Promise<number> {
  return run(commandLine).catch(explain);
}
