import * as z from 'zod';
import { PRESETS } from '../../time/report-periods';
import { day } from '../../validation/date-fields';
import { errorKey, optional } from '../../validation/fields';
import type { Calls } from '../call';
import { givesFile } from '../file';

// Sales are invoices less credit notes, each on the day when it was issued.

/** The rest are summed in one more row. The workbook has them all. */
export const MAX_REPORT_ROWS = 100;

const reportDay = day.refine((text) => /^20/.test(text), errorKey('report.year'));

/** With `from` or `to`, `period` is not read. */
const reportInput = z.object({
  period: optional(z.enum(PRESETS, errorKey('report.period'))),
  from: optional(reportDay),
  to: optional(reportDay),
});

const totals = z.object({
  sales: z.number(),
  orders: z.number().describe('Those whose first invoice is of this period.'),
  invoiced: z.number(),
  credited: z.number(),
  gst: z.number().describe('These two are part of `sales`.'),
  deliveryFees: z.number(),
  discounts: z.number().describe('What the invoices took off the packs’ prices.'),
});
export type ReportTotals = z.output<typeof totals>;

const period = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  totals,
  days: z.array(z.object({ day: z.iso.date(), orders: z.number(), sales: z.number() })),
});
export type ReportPeriod = z.output<typeof period>;

/** `count` is packs for a product or a category, orders for a place or a channel, and people for buyers. */
const figures = z.object({ sales: z.number(), count: z.number() });
export type ReportFigures = z.output<typeof figures>;

const row = figures.extend({ id: z.string(), name: z.string(), previous: figures });
export type ReportRow = z.output<typeof row>;

const report = period.extend({
  previous: period,
  products: z.array(row).describe('These two leave out `deliveryFees`. The other lists add up to `sales`.'),
  categories: z.array(row),
  places: z.array(row),
  channels: z.array(row),
  buyers: z.array(row),
  missedSearches: z.array(z.object({ words: z.string(), count: z.number(), previous: z.number() })),
  waste: z
    .array(
      z.object({
        sku: z.string(),
        name: z.string(),
        packs: z.number(),
        inParcels: z.number(),
        amount: z.string(),
        value: z.number(),
      }),
    )
    .describe(
      'Stock that was thrown away, and parcels that were written off or replaced, the dearest first. ' +
        '`value` is at the list price of the day.',
    ),
  placed: z
    .object({ sales: z.number(), notInvoiced: z.number() })
    .describe(
      'Home’s figure for the same days, which counts orders as they are placed, and its part that has no ' +
        'invoice.',
    ),
});
export type Report = z.output<typeof report>;

export const reportCalls = {
  'GET /api/admin/reports': {
    summary: 'Get a sales report',
    access: 'staff',
    permission: 'reports.read',
    input: reportInput,
    answer: report,
  },
  'GET /api/admin/reports/workbook': {
    summary: 'Download a sales report',
    ...givesFile,
    access: 'staff',
    permission: 'reports.read',
    input: reportInput,
  },
} satisfies Calls;
