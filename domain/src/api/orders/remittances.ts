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
  /** How many rows had each result. `repeated` were imported before, and `empty` have no amount. */
  counts: z.record(z.enum([...REMITTANCE_RESULTS, 'repeated', 'empty']), z.number()),
  /** What all the rows that could be read come to, and how much paid orders now. */
  total: z.number(),
  booked: z.number(),
  toCheck: z.array(
    z.object({
      row: z.number(),
      trackingNumber: z.string(),
      orderNumber: z.string().optional(),
      result,
      amount: z.number(),
      /** By how much it is short or over, or else the whole amount. */
      difference: z.number(),
    }),
  ),
  /** Rows that could not be read. They hold up no other. */
  problems: z.array(z.object({ row: z.number(), column: z.string(), message: z.string() })),
  problemCount: z.number(),
  /** How the file was read, for the mapping step. */
  sheet: z.object({
    needsMapping: z.boolean(),
    names: z.array(z.string()),
    name: z.string().optional(),
    columns: z.array(z.object({ heading: z.string(), samples: z.array(z.string()) })),
    mapping: z.partialRecord(field, z.string()),
  }),
});
export type RemittanceReport = z.output<typeof remittanceReport>;

const dues = z.object({ parcels: z.number(), amount: z.number(), oldestDays: z.number() });
export type Dues = z.output<typeof dues>;

/** Days count from the delivery, or for a parcel on its way from when it left. */
const courierDues = z.object({
  /** `courier` is empty for parcels that name none. */
  couriers: z.array(z.object({ courier: z.string(), delivered: dues, onTheWay: dues })),
  /** Those that are delivered first, and then the oldest. */
  parcels: z.array(
    z.object({
      _id: z.string(),
      orderNumber: z.string(),
      courier: z.string(),
      trackingNumber: z.string(),
      amount: z.number(),
      isDelivered: z.boolean(),
      days: z.number(),
    }),
  ),
  total: z.number(),
});
export type CourierDues = z.output<typeof courierDues>;

export const remittanceCalls = {
  /** Pays orders from a courier's sheet. A row that was imported before changes nothing. */
  'POST /api/admin/remittances/import': {
    access: 'staff',
    permission: 'payments.refund',
    takesCatalogue: true,
    input: z.object({
      file: z.file(),
      dryRun: optional(yesOrNo),
      /** Our field → their column's heading or letter. With "" it is not read, and left out it is found by its heading. With no mapping, that of the last sheet with these headings is used. */
      mapping: optional(json(z.partialRecord(field, line(200).nullable()))),
      /** Of a workbook, by name. */
      sheet: optional(line(100)),
      /** When the money reached the bank. Left out, it is today. */
      receivedOn: optional(day),
    }),
    answer: remittanceReport,
  },
  /** The cash that couriers have collected, or will, and have not passed on. */
  'GET /api/admin/remittances/due': {
    access: 'staff',
    permission: 'reports.read',
    input: z.object({}),
    answer: courierDues,
  },
} satisfies Calls;
