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

const reportInput = z.object({
  period: optional(z.enum(PRESETS, errorKey('report.period'))).describe(
    'Left out, it is `last-30-days`. Years are financial. It is not read if you send `from` or `to`.',
  ),
  from: optional(reportDay).describe(
    'India’s day. Left out, the report has 30 days. It can have up to 3,653.',
  ),
  to: optional(reportDay).describe('This day counts too. Left out, it is today.'),
});

const totals = z.object({
  sales: z.number().describe('`invoiced - credited`, each on the day when it was issued.'),
  orders: z.number().describe('Those whose first invoice is of this period.'),
  invoiced: z.number(),
  credited: z.number(),
  gst: z.number().describe('Part of `sales`.'),
  deliveryFees: z.number().describe('Part of `sales`.'),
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

const figures = z.object({
  sales: z.number(),
  count: z
    .number()
    .describe('Packs for a product or a category, orders for a place or a channel, and people for buyers.'),
});
export type ReportFigures = z.output<typeof figures>;

const row = figures.extend({ id: z.string(), name: z.string(), previous: figures });
export type ReportRow = z.output<typeof row>;

const report = period.extend({
  previous: period.describe('The period before.'),
  products: z
    .array(row)
    .describe(
      `The best first. After ${MAX_REPORT_ROWS} rows comes one with the id \`others\`. With \`deliveryFees\` ` +
        'they add up to `sales`.',
    ),
  categories: z.array(row).describe('As `products`.'),
  places: z.array(row).describe('They add up to `sales`.'),
  channels: z.array(row).describe('They add up to `sales`.'),
  buyers: z.array(row).describe('`new`, `returning` and `unnamed`. Each unnamed order counts as one person.'),
  missedSearches: z
    .array(z.object({ words: z.string(), count: z.number(), previous: z.number() }))
    .describe('Up to 100. The workbook has up to 1,000.'),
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
    description: 'An xlsx file, with every row.',
    ...givesFile,
    access: 'staff',
    permission: 'reports.read',
    input: reportInput,
  },
} satisfies Calls;
