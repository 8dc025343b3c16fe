import * as z from 'zod';
import { DISPUTE_STATUSES, ISSUE_ACTIONS, ISSUE_KINDS, ISSUE_RESOLUTIONS } from '../../money/payment-issues';
import { amount, line, optional, requiredLine, wholeNumber } from '../../validation/fields';
import type { Calls } from '../call';
import { byId, takesKey } from '../shapes';

const MAX_PAGE = 100;

export const paymentIssue = z.object({
  _id: z.string(),
  kind: z.enum(ISSUE_KINDS),
  amount: z.number(),
  currency: z.string(),
  message: z.string().describe('What happened, and what to do about it.'),
  orderId: z.string().optional(),
  orderNumber: z.string().optional(),
  paymentId: z.string().optional().describe('Razorpay’s id of the payment.'),
  disputeStatus: z.enum(DISPUTE_STATUSES).optional(),
  respondBy: z.iso.datetime().optional(),
  createdAt: z.iso.datetime(),
  actions: z.array(z.enum(ISSUE_ACTIONS)).describe('What can be done with it.'),
  closedAt: z.iso.datetime().optional(),
  resolution: z.enum(ISSUE_RESOLUTIONS).optional(),
  note: z.string().optional(),
  byName: z.string().optional().describe('The member of staff who last acted on it.'),
});
export type PaymentIssue = z.output<typeof paymentIssue>;

const comparison = z.object({ comparedAt: z.iso.datetime().optional(), failure: z.string().optional() });
export type Comparison = z.output<typeof comparison>;

const seenIssue = byId.extend({
  amount: optional(amount).describe('The amount that you saw. If it has changed, nothing is done.'),
});
const onIssue = {
  ...takesKey,
  access: 'staff',
  permission: 'payments.refund',
  input: seenIssue,
  answer: z.object({ issue: paymentIssue }),
} as const;

export const paymentIssueCalls = {
  'GET /api/admin/payment-issues': {
    summary: 'List money to check',
    access: 'staff',
    permission: 'reports.read',
    input: z.object({
      status: z.enum(['open', 'closed']).default('open'),
      page: wholeNumber(1, 100_000).default(1),
      limit: wholeNumber(1, MAX_PAGE).default(20),
    }),
    answer: z.object({
      issues: z.array(paymentIssue),
      total: z.number(),
      comparison: comparison.optional().describe('Only in a shop with Razorpay.'),
    }),
  },
  'POST /api/admin/payment-issues/:id/attach': {
    summary: 'Put a payment on an order',
    description: '`order` is an order’s number or id. It takes as much as its balance.',
    refusals: ['409 ISSUE_CLOSED', '409 ISSUE_MOVED', '409 NOT_AWAITED'],
    ...onIssue,
    input: seenIssue.extend({ order: requiredLine(60, 'issue.order') }),
  },
  'POST /api/admin/payment-issues/:id/refund': {
    summary: 'Refund an issue’s money',
    description: 'It also sends a failed refund again.',
    refusals: ['409 ISSUE_CLOSED', '409 ISSUE_MOVED'],
    ...onIssue,
  },
  'POST /api/admin/payment-issues/:id/record': {
    summary: 'Record money that has gone back',
    description: 'Books it as a refund on its order.',
    refusals: ['409 ISSUE_CLOSED', '409 ISSUE_MOVED', '409 REFUND_TOO_LARGE'],
    ...onIssue,
  },
  'POST /api/admin/payment-issues/close': {
    summary: 'Close issues with a note',
    access: 'staff',
    permission: 'payments.refund',
    input: z.object({ ids: z.array(line(200)).min(1).max(MAX_PAGE), note: requiredLine(300, 'issue.note') }),
    answer: z.object({ count: z.number() }),
  },
  'POST /api/admin/payment-issues/compare': {
    summary: 'Compare the books with Razorpay now',
    description: '`total` is the number of open issues afterwards.',
    refusals: ['409 NOT_SET_UP', '503 GATEWAY_UNREACHABLE'],
    access: 'staff',
    permission: 'payments.refund',
    input: z.object({}),
    answer: z.object({ total: z.number() }),
  },
} satisfies Calls;
