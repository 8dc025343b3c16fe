import path from 'node:path';
import { importCalls, type ImportInput } from '@porunai/domain/api/catalogue/import';
import { check } from '@porunai/domain/validation/fields';
import { commandName } from '@porunai/kit/config/command-name';
import { invalid } from '@porunai/kit/http/errors';
import { readCommandLine, type CommandLine } from '../command-line';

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

/** What the import command was asked to do. */
export function readImportOptions(commandLine: CommandLine): {
  file: string;
  picturesPath: string | undefined;
  isJson: boolean;
  choices: Omit<ImportInput, 'file'>;
} {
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
  const picturesPath = values.pictures && path.resolve(commandLine.folder, values.pictures);
  return { file, picturesPath, isJson: Boolean(values.json), choices: choices.value };
}
