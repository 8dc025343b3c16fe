import * as z from 'zod';
import { errorKey, line, optional } from '../../validation/fields';
import { isMonth, RETURN_PERIODS } from '../../time/month';
import { gstin } from '../../validation/gstin-field';
import type { Calls } from '../call';
import { givesFile } from '../file';
import { order } from '../orders/order';
import { tax } from '../orders/order-parts/money';
import { selection } from '../orders/selection';
import { byId } from '../shapes';

const aMonth = z.object({
  month: optional(line(20).refine(isMonth, errorKey('invoice.month'))).describe(
    'Such as `2026-12`. Left out, it is this month.',
  ),
});

const aPeriod = aMonth.extend({
  period: z
    .enum(RETURN_PERIODS)
    .default('month')
    .describe('`quarter` is the three months that the month is among.'),
});

const totals = tax.extend({ count: z.number(), total: z.number() });

const monthSummary = z.object({
  month: z.string(),
  period: z.enum(RETURN_PERIODS),
  months: z
    .object({ first: z.string(), last: z.string() })
    .describe('The month of the shop’s first order, and the present one.'),
  invoices: totals,
  creditNotes: totals,
  net: tax.extend({ total: z.number() }),
  warnings: z.array(z.string()).describe('What the owner or the accountant should look at before filing.'),
  gstins: z
    .array(z.string())
    .describe(
      'The shop’s own, under which a GSTR-1 can be made. It has more than one if it changed in the ' +
        'period.',
    ),
});
export type MonthSummary = z.output<typeof monthSummary>;

export const invoiceCalls = {
  'GET /api/orders/:id/invoice': {
    summary: 'Download an order’s invoices',
    description: 'One PDF with all of them. A shopper can download 120 PDFs an hour.',
    refusals: ['404 NO_INVOICE'],
    access: 'buyer',
    permission: 'orders.readAmounts',
    input: byId,
    ...givesFile,
  },
  'GET /api/orders/:id/invoices/:invoiceId': {
    summary: 'Download one invoice',
    refusals: ['404 NO_INVOICE'],
    access: 'buyer',
    permission: 'orders.readAmounts',
    input: byId.extend({ invoiceId: line(200) }),
    ...givesFile,
  },
  'GET /api/orders/:id/credit-notes/:noteId': {
    summary: 'Download a credit note',
    refusals: ['404 NO_CREDIT_NOTE'],
    access: 'buyer',
    permission: 'orders.readAmounts',
    input: byId.extend({ noteId: line(200) }),
    ...givesFile,
  },
  'POST /api/orders/:id/invoice': {
    summary: 'Invoice an old order',
    description:
      'For an order that left before the shop made invoices. Any other gets its invoice unasked. It is ' +
      'safe to repeat.',
    refusals: ['409 INVOICE_NOT_DUE'],
    access: 'staff',
    permission: 'orders.manage',
    input: byId,
    answer: z.object({ order }),
  },
  'POST /api/orders/invoices': {
    summary: 'Download the invoices of many orders',
    description: 'One PDF, in the order of `ids`. Orders with no invoice are left out.',
    refusals: ['404 NO_INVOICE'],
    access: 'staff',
    permission: 'orders.readAmounts',
    input: selection,
    ...givesFile,
  },
  'GET /api/invoices/next': {
    summary: 'Get the next invoice number',
    access: 'staff',
    permission: 'settings.manage',
    input: z.object({}),
    answer: z
      .object({ number: z.string(), isPrefixInUse: z.boolean() })
      .describe('Once a prefix is in use, the first number that is set no longer matters to it.'),
  },
  'GET /api/accountant/summary': {
    summary: 'Sum up a month’s invoices',
    access: 'staff',
    permission: 'reports.read',
    input: aPeriod,
    answer: monthSummary,
  },
  'GET /api/accountant/workbook': {
    summary: 'Download a month’s workbook',
    access: 'staff',
    permission: 'reports.read',
    input: aMonth,
    ...givesFile,
  },
  'GET /api/accountant/gstr1': {
    summary: 'Download GSTR-1 for the GST portal',
    refusals: ['409 NO_GSTIN'],
    access: 'staff',
    permission: 'reports.read',
    input: aPeriod.extend({
      gstin: optional(gstin('settings.gstin')).describe('One of the summary’s `gstins`.'),
    }),
    ...givesFile,
  },
  'GET /api/accountant/tally': {
    summary: 'Download the XML for Tally',
    access: 'staff',
    permission: 'reports.read',
    input: aPeriod,
    ...givesFile,
  },
} satisfies Calls;
