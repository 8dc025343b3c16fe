import * as z from 'zod';
import { REMITTANCE_FIELDS, REMITTANCE_RESULTS } from '../../money/remittances';
import { day } from '../../validation/date-fields';
import { json, line, optional, yesOrNo } from '../../validation/fields';
import type { Calls } from '../call';

/** Each list of rows or parcels holds at most this many. Counts and sums are whole. */
export const MOST_LISTED = 100;

const field = z.enum(REMITTANCE_FIELDS);
const result = z.enum(REMITTANCE_RESULTS);

const remittanceReport = z.object({
  counts: z
    .record(z.enum([...REMITTANCE_RESULTS, 'repeated', 'empty']), z.number())
    .describe(
      'How many rows had each result. Those from `short` to `unexpected` each raise an issue, such as ' +
        '`remittance_short`. `repeated` were imported before, and `empty` have no amount.',
    ),
  total: z.number().describe('What all the rows that could be read come to.'),
  booked: z.number().describe('How much of that paid orders now.'),
  toCheck: z
    .array(
      z.object({
        row: z.number(),
        trackingNumber: z.string(),
        orderNumber: z.string().optional(),
        result,
        amount: z.number(),
        difference: z.number().describe('By how much it is short or over, or else the whole amount.'),
      }),
    )
    .describe(`The first ${MOST_LISTED}.`),
  problems: z
    .array(z.object({ row: z.number(), column: z.string(), message: z.string() }))
    .describe(`The first ${MOST_LISTED} rows that could not be read. They hold up no other.`),
  problemCount: z.number(),
  sheet: z
    .object({
      needsMapping: z.boolean(),
      names: z.array(z.string()),
      name: z.string().optional(),
      columns: z.array(z.object({ heading: z.string(), samples: z.array(z.string()) })),
      mapping: z.partialRecord(field, z.string()),
    })
    .describe('How the file was read, for the mapping step.'),
});
export type RemittanceReport = z.output<typeof remittanceReport>;

const dues = z.object({
  parcels: z.number(),
  amount: z.number(),
  oldestDays: z.number().describe('From the delivery, or for a parcel on its way from when it left.'),
});
export type Dues = z.output<typeof dues>;

const courierDues = z.object({
  couriers: z
    .array(z.object({ courier: z.string(), delivered: dues, onTheWay: dues }))
    .describe('`courier` is empty for parcels that name none.'),
  parcels: z
    .array(
      z.object({
        _id: z.string(),
        orderNumber: z.string(),
        courier: z.string(),
        trackingNumber: z.string(),
        amount: z.number(),
        isDelivered: z.boolean(),
        days: z.number(),
      }),
    )
    .describe(`At most ${MOST_LISTED}: first the delivered, and then the oldest.`),
  total: z.number(),
});
export type CourierDues = z.output<typeof courierDues>;

export const remittanceCalls = {
  'POST /api/admin/remittances/import': {
    summary: 'Import a courier’s remittance sheet',
    description:
      'Pays orders from the sheet. A row that was imported before changes nothing. Without columns for ' +
      '`trackingNumber` and `amount`, a dry run answers `sheet.needsMapping`, and an import gives 400.',
    refusals: ['400 UNREADABLE_FILE'],
    access: 'staff',
    permission: 'payments.refund',
    takesCatalogue: true,
    input: z.object({
      file: z.file(),
      dryRun: optional(yesOrNo),
      mapping: optional(json(z.partialRecord(field, line(200).nullable()))).describe(
        `JSON, from ${REMITTANCE_FIELDS.join(', ')} to a column’s heading or letter. An empty one is not ` +
          'read, and one left out is found by its heading. With no mapping, that of the last sheet with ' +
          'these headings is used.',
      ),
      sheet: optional(line(100)).describe('Of a workbook, by name.'),
      receivedOn: optional(day).describe('When the money reached the bank. Left out, it is today.'),
    }),
    answer: remittanceReport,
  },
  'GET /api/admin/remittances/due': {
    summary: 'List the cash that couriers owe',
    description: 'The cash that couriers have collected, or will, and have not passed on.',
    access: 'staff',
    permission: 'reports.read',
    input: z.object({}),
    answer: courierDues,
  },
} satisfies Calls;
