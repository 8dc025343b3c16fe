import * as z from 'zod';
import { MAX_IMPORT_PICTURES, MAX_IMPORT_PICTURES_MB } from '../../catalogue/picture-limits';
import { errorKey, json, line, optional, yesOrNo } from '../../validation/fields';
import { isGstRate } from '../../money/gst-rates';
import {
  CONFLICT_SIDES,
  IMPORT_FORMATS,
  IMPORT_HEADINGS,
  STOCK_CHOICES,
} from '../../catalogue/import-fields';
import { isHsn } from '../../catalogue/rules/product';
import { typedPercent } from '../../catalogue/rules/spellings';
import type { Calls } from '../call';

/** Each list of the preview holds at most this many products, and each product this many changes. Counts are whole. */
export const PREVIEW_LIMIT = 100;
/** The same for the problems, and for the warnings. */
export const NOTE_LIMIT = 1000;

const importInput = z.object({
  file: z.file().describe('CSV, TSV or xlsx.'),
  dryRun: optional(yesOrNo).describe('Writes nothing.'),
  mapping: optional(
    json(z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))),
  ).describe(
    'JSON, from our field to their column, such as `{"name": "Porul", "price": "Vilai"}`. Our fields ' +
      `are ${Object.keys(IMPORT_HEADINGS).join(', ')}.`,
  ),
  pricesInPaise: optional(yesOrNo),
  pricesBeforeGst: optional(yesOrNo).describe(
    'GST is added to each price, unless its row says that it is included.',
  ),
  overwrite: optional(yesOrNo).describe(
    'For an export of this shop: every cell counts, also one that still holds what was exported.',
  ),
  answers: optional(json(z.record(z.string().max(20), z.enum(CONFLICT_SIDES)))).describe(
    'JSON, from a conflict’s `id` to whose value is to stand. Without an answer the shop’s stays, with ' +
      'a warning.',
  ),
  sheet: optional(line(100)).describe('Of a workbook, by name.'),
  skipProblems: optional(yesOrNo).describe('Writes the rows that have no problem.'),
  // These four fill in what neither the file nor the shop says of a product.
  category: optional(line(80)).describe('For products that have none, in the file or in the shop.'),
  district: optional(line(80)).describe('For products that have none, in the file or in the shop.'),
  hsn: optional(line(12).refine(isHsn, errorKey('product.hsn'))).describe(
    'For products that have none, in the file or in the shop.',
  ),
  gstPercent: optional(
    typedPercent('product.gst').refine((rate) => isGstRate(rate), errorKey('product.gst')),
  ).describe('For products that have none, in the file or in the shop.'),
  stock: optional(z.enum(STOCK_CHOICES)).describe(
    'Which figures count for packs that the shop has. Left out, it is `changed`: not those that were ' +
      'exported or imported before.',
  ),
  pictures: optional(z.union([z.file().transform((one) => [one]), z.array(z.file())])).describe(
    `Zips, or the pictures themselves. It may be repeated, up to ${MAX_IMPORT_PICTURES} files and ` +
      `${MAX_IMPORT_PICTURES_MB} MB in all.`,
  ),
  fetchPictures: optional(yesOrNo).describe('Fetches the pictures that the file names by https address.'),
});
export type ImportInput = z.output<typeof importInput>;

const note = z.object({
  row: z.number().describe('As the spreadsheet numbers it.'),
  column: z.string().describe('The heading as the file has it, or empty.'),
  message: z.string(),
});
export type ImportNote = z.output<typeof note>;

const change = z
  .object({ pack: z.string(), field: z.string(), from: z.string(), to: z.string() })
  .describe('In words, ready to show. `pack` is empty for a field of the product.');
export type ImportChange = z.output<typeof change>;

/** A field that both the file and the shop have changed since the export. All in words, as a change is. */
const conflict = z.object({
  id: z
    .string()
    .describe(
      'It is another once the shop’s value changes, so an answer never covers what the owner did not see.',
    ),
  row: z.number(),
  name: z.string(),
  pack: z.string(),
  field: z.string(),
  shop: z.string(),
  file: z.string(),
  answer: z.enum(CONFLICT_SIDES).optional(),
});
export type ImportConflict = z.output<typeof conflict>;

const previewed = z.object({
  row: z.number(),
  documentId: z.string().optional().describe('Of a new product, only once it is written.'),
  name: z.string(),
  packs: z.array(z.string()).describe('Its packs in the file, such as "250g – ₹180".'),
  onSale: z.boolean().describe('After the import.'),
  needs: z.array(z.string()).describe('What keeps it from going on sale, such as "a picture".'),
  changes: z.array(change),
});
export type PreviewedProduct = z.output<typeof previewed>;

const previewList = z.object({
  products: z.number(),
  packs: z.number(),
  shown: z.array(previewed).describe(`The first ${PREVIEW_LIMIT} products.`),
});

const importReport = z.object({
  products: z
    .number()
    .describe(
      'What was written, or in a dry run would be. Problems make both 0, unless their rows are skipped.',
    ),
  packs: z.number(),
  problems: z
    .array(note)
    .describe(
      `The first ${NOTE_LIMIT}. A written import can have some too: rows that were skipped, and products ` +
        'that someone edited meanwhile.',
    ),
  warnings: z.array(note).describe(`The first ${NOTE_LIMIT}.`),
  problemCount: z.number(),
  warningCount: z.number(),
  outcome: z
    .enum(['previewed', 'refused', 'written', 'stopped'])
    .describe(
      '`refused`: problems kept everything from being written. `stopped`: the shop shut down first, and ' +
        'a second run finishes it.',
    ),
  preview: z
    .object({
      added: previewList,
      changed: previewList,
      unchanged: previewList,
      refused: previewList,
      incomplete: z.number().describe('How many of those added or changed still lack something.'),
      newCategories: z.array(z.string()),
      newDistricts: z.array(z.string()),
      pictures: z.number().describe('How many are stored.'),
      unfetchedPictures: z.number().describe('How many more `fetchPictures` would fetch.'),
      conflicts: z
        .array(conflict)
        .describe('The first 1,000 fields that both the file and the shop have changed since the export.'),
      conflictCount: z.number(),
      keptNewer: z
        .number()
        .describe(
          'How many products keep a change that was made in the shop after the export, or stay deleted.',
        ),
    })
    .describe(
      'What the file does once its problems are skipped. A product that loses only some rows is in two ' +
        'lists.',
    ),
  sheet: z
    .object({
      format: z.enum(IMPORT_FORMATS),
      needsMapping: z.boolean(),
      isOwnExport: z.boolean().describe('This shop made the file, and remembers what it said.'),
      names: z.array(z.string()).describe('A workbook’s sheets.'),
      name: z.string().optional().describe('The one that was read.'),
      columns: z.array(z.object({ heading: z.string(), samples: z.array(z.string()) })),
      mapping: z.record(z.string(), z.string()),
    })
    .describe('How the file was read, for the mapping step.'),
});
export type ImportReport = z.output<typeof importReport>;

const importProgress = z.object({
  state: z
    .enum(['none', 'running', 'finished', 'interrupted'])
    .describe(
      'Of the latest import, in whichever process. `interrupted` is finished by importing the file again.',
    ),
  fileName: z.string(),
  done: z
    .number()
    .describe('Products written, out of those to write. `total` is 0 while the file is being checked.'),
  total: z.number(),
  startedAt: z.iso.datetime().nullable(),
});
export type ImportProgress = z.output<typeof importProgress>;

export const importCalls = {
  'POST /api/products/import': {
    summary: 'Import products from a spreadsheet',
    description:
      'It answers when the work is done, which can take minutes. It goes on if you hang up. Then watch ' +
      '`GET /api/products/import`, and send the file again for a report.',
    refusals: ['400 UNREADABLE_FILE', '400 BAD_ZIP', '409 IMPORT_RUNNING'],
    access: 'staff',
    permission: 'content.manage',
    takesCatalogue: true,
    input: importInput,
    answer: importReport,
  },
  'GET /api/products/import': {
    summary: 'See how the latest import stands',
    description: 'A dry run does not show here.',
    access: 'staff',
    permission: 'content.manage',
    input: z.object({}),
    answer: importProgress,
  },
} satisfies Calls;
