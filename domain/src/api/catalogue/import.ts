import * as z from 'zod';
import { errorKey, json, line, optional, yesOrNo } from '../../validation/fields';
import { isGstRate } from '../../money/gst-rates';
import { IMPORT_FORMATS } from '../../catalogue/import-fields';
import { isHsn } from '../../catalogue/rules/product';
import { typedPercent } from '../../catalogue/rules/spellings';
import type { Calls } from '../call';

/** Each list of the preview holds at most this many products, and each product this many changes. Counts are whole. */
export const PREVIEW_LIMIT = 100;
/** The same for the problems, and for the warnings. */
export const NOTE_LIMIT = 1000;

/** Which of a file's stock figures count, for packs that the shop has. `changed` leaves out those exported or imported before. */
export const STOCK_CHOICES = ['changed', 'all', 'none'] as const;

export const CONFLICT_SIDES = ['shop', 'file'] as const;
export type ConflictSide = (typeof CONFLICT_SIDES)[number];

const importInput = z.object({
  file: z.file(),
  dryRun: optional(yesOrNo),
  /** Our field → their column's heading. */
  mapping: optional(json(z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])))),
  pricesInPaise: optional(yesOrNo),
  /** GST is added to each price, unless its row says that it is included. */
  pricesBeforeGst: optional(yesOrNo),
  /** For an export of this shop: every cell counts, also one that still holds what was exported. */
  overwrite: optional(yesOrNo),
  /** By the id of a conflict, whose value is to stand. */
  answers: optional(json(z.record(z.string().max(20), z.enum(CONFLICT_SIDES)))),
  /** Of a workbook, by name. */
  sheet: optional(line(100)),
  /** Writes the rows that have no problem. */
  skipProblems: optional(yesOrNo),
  // These four fill in what neither the file nor the shop says of a product.
  category: optional(line(80)),
  district: optional(line(80)),
  hsn: optional(line(12).refine(isHsn, errorKey('product.hsn'))),
  gstPercent: optional(
    typedPercent('product.gst').refine((rate) => isGstRate(rate), errorKey('product.gst')),
  ),
  stock: optional(z.enum(STOCK_CHOICES)),
  /** Zips, or the pictures themselves. */
  pictures: optional(z.union([z.file().transform((one) => [one]), z.array(z.file())])),
  /** Fetches the pictures that the file names by https address. */
  fetchPictures: optional(yesOrNo),
});
export type ImportInput = z.output<typeof importInput>;

/** `row` is as the spreadsheet numbers it, and `column` is the heading as the file has it, or "". */
const note = z.object({ row: z.number(), column: z.string(), message: z.string() });
export type ImportNote = z.output<typeof note>;

/** All in words, ready to show: 250g, Price, ₹180, ₹190. `pack` is "" for a field of the product. */
const change = z.object({ pack: z.string(), field: z.string(), from: z.string(), to: z.string() });
export type ImportChange = z.output<typeof change>;

/** A field that both the file and the shop have changed since the export. All in words, as a change is. */
const conflict = z.object({
  /** It is another once the shop's value changes, so an answer never covers what the owner did not see. */
  id: z.string(),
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
  /** Of a new product, only once it is written. */
  documentId: z.string().optional(),
  name: z.string(),
  /** Its packs in the file, such as "250g – ₹180". */
  packs: z.array(z.string()),
  /** After the import. */
  onSale: z.boolean(),
  /** What keeps it from going on sale, such as "a picture". */
  needs: z.array(z.string()),
  changes: z.array(change),
});
export type PreviewedProduct = z.output<typeof previewed>;

const previewList = z.object({ products: z.number(), packs: z.number(), shown: z.array(previewed) });

const importReport = z.object({
  /** What was written, or in a dry run would be. Problems make both 0, unless their rows are skipped. */
  products: z.number(),
  packs: z.number(),
  problems: z.array(note),
  warnings: z.array(note),
  problemCount: z.number(),
  warningCount: z.number(),
  /** `refused`: problems kept everything from being written. `stopped`: the shop shut down first, and a second run finishes it. */
  outcome: z.enum(['previewed', 'refused', 'written', 'stopped']),
  /** What the file does once its problems are skipped. A product that loses only some rows is in two lists. */
  preview: z.object({
    added: previewList,
    changed: previewList,
    unchanged: previewList,
    refused: previewList,
    /** How many of those added or changed still lack something. */
    incomplete: z.number(),
    newCategories: z.array(z.string()),
    newDistricts: z.array(z.string()),
    /** How many pictures are stored, and how many more are named by an address and would be with `fetchPictures`. */
    pictures: z.number(),
    unfetchedPictures: z.number(),
    /** The first 1,000, of `conflictCount`. */
    conflicts: z.array(conflict),
    conflictCount: z.number(),
    /** How many products keep a change that was made in the shop after the export, or stay deleted. */
    keptNewer: z.number(),
  }),
  /** How the file was read, for the mapping step. */
  sheet: z.object({
    format: z.enum(IMPORT_FORMATS),
    needsMapping: z.boolean(),
    /** This shop made the file, and remembers what it said. */
    isOwnExport: z.boolean(),
    /** Of a workbook: its sheets, and the one that was read. */
    names: z.array(z.string()),
    name: z.string().optional(),
    columns: z.array(z.object({ heading: z.string(), samples: z.array(z.string()) })),
    mapping: z.record(z.string(), z.string()),
  }),
});
export type ImportReport = z.output<typeof importReport>;

const importProgress = z.object({
  /** Of the latest import, in whichever process. `interrupted` is finished by importing the file again. */
  state: z.enum(['none', 'running', 'finished', 'interrupted']),
  fileName: z.string(),
  /** Products written, out of those to write. `total` is 0 while the file is being checked. */
  done: z.number(),
  total: z.number(),
  startedAt: z.iso.datetime().nullable(),
});
export type ImportProgress = z.output<typeof importProgress>;

export const importCalls = {
  'POST /api/products/import': {
    access: 'staff',
    permission: 'content.manage',
    takesCatalogue: true,
    input: importInput,
    answer: importReport,
  },
  'GET /api/products/import': {
    access: 'staff',
    permission: 'content.manage',
    input: z.object({}),
    answer: importProgress,
  },
} satisfies Calls;
