import * as z from 'zod';
import { errorKey, line, optional } from '../../validation/fields';
import { isMonth, RETURN_PERIODS } from '../../time/month';
import { gstin } from '../../validation/gstin-field';
import type { Calls } from '../call';
import { givesFile } from '../file';
import { order, tax } from './order';
import { selection } from './selection';
import { byId } from '../shapes';

/** Left out, it is this month. */
const aMonth = z.object({ month: optional(line(20).refine(isMonth, errorKey('invoice.month'))) });

/** With `quarter`, it is the three months that the month is among. */
const aPeriod = aMonth.extend({ period: z.enum(RETURN_PERIODS).default('month') });

const totals = tax.extend({ count: z.number(), total: z.number() });

const monthSummary = z.object({
  month: z.string(),
  period: z.enum(RETURN_PERIODS),
  /** The month of the shop's first order, and the present one. */
  months: z.object({ first: z.string(), last: z.string() }),
  invoices: totals,
  creditNotes: totals,
  net: tax.extend({ total: z.number() }),
  /** What the owner or the accountant should look at before filing. */
  warnings: z.array(z.string()),
  /** The shop's own, under which a GSTR-1 can be made. It has more than one if it changed in the period. */
  gstins: z.array(z.string()),
});
export type MonthSummary = z.output<typeof monthSummary>;

export const invoiceCalls = {
  /** With any further invoices of the order. */
  'GET /api/orders/:id/invoice': {
    access: 'buyer',
    permission: 'orders.readAmounts',
    input: byId,
    ...givesFile,
  },
  'GET /api/orders/:id/invoices/:invoiceId': {
    access: 'buyer',
    permission: 'orders.readAmounts',
    input: byId.extend({ invoiceId: line(200) }),
    ...givesFile,
  },
  'GET /api/orders/:id/credit-notes/:noteId': {
    access: 'buyer',
    permission: 'orders.readAmounts',
    input: byId.extend({ noteId: line(200) }),
    ...givesFile,
  },
  /** For an order that left before the shop made invoices. Any other gets its invoice unasked. */
  'POST /api/orders/:id/invoice': {
    access: 'staff',
    permission: 'orders.manage',
    input: byId,
    answer: z.object({ order }),
  },
  'POST /api/orders/invoices': {
    access: 'staff',
    permission: 'orders.readAmounts',
    input: selection,
    ...givesFile,
  },
  'GET /api/invoices/next': {
    access: 'staff',
    permission: 'settings.manage',
    input: z.object({}),
    /** Once a prefix is in use, the first number that is set no longer matters to it. */
    answer: z.object({ number: z.string(), isPrefixInUse: z.boolean() }),
  },
  'GET /api/accountant/summary': {
    access: 'staff',
    permission: 'reports.read',
    input: aPeriod,
    answer: monthSummary,
  },
  'GET /api/accountant/workbook': {
    access: 'staff',
    permission: 'reports.read',
    input: aMonth,
    ...givesFile,
  },
  'GET /api/accountant/gstr1': {
    access: 'staff',
    permission: 'reports.read',
    input: aPeriod.extend({ gstin: optional(gstin('settings.gstin')) }),
    ...givesFile,
  },
  'GET /api/accountant/tally': { access: 'staff', permission: 'reports.read', input: aPeriod, ...givesFile },
} satisfies Calls;
