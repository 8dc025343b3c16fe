import * as z from 'zod';
import { amount, errorKey, line, optional } from '../../validation/fields';
import { MAX_LINES } from '../../catalogue/pack';
import type { Calls } from '../call';
import { withOrder } from '../orders/order';
import { refund } from '../orders/order-parts/money';
import { namesOneLine, packsOfLine } from '../orders/parcels';
import { byId } from '../shapes';

const aRefund = byId.extend({ refundId: line(200) });
const refundLine = packsOfLine.extend({
  restock: optional(z.boolean())
    .default(false)
    .describe('Puts the packs back in stock. Name a line twice to restock only some of it.'),
  parcelId: optional(line(64)).describe('Left out, packs that are still to send come first.'),
});
// A line can be named once for what goes back on the shelf, and once for what doesn't.
const refundLines = z
  .array(z.unknown())
  .max(4 * MAX_LINES, errorKey('items.tooMany'))
  .pipe(z.array(refundLine.check(namesOneLine)));

export const refundCalls = {
  'POST /api/orders/:id/refunds': {
    summary: 'Refund money or packs',
    description: 'It needs `amount`, `lines` or both.',
    refusals: ['400 UNKNOWN_PACK', '409 REFUND_TOO_LARGE', '409 NO_INVOICE', '409 ORDER_CLOSED'],
    headers: {
      'Idempotency-Key': 'A retry with the same key gives the first refund. Without a key, it refunds again.',
    },
    access: 'staff',
    permission: 'payments.refund',
    status: 201,
    input: byId
      .extend({
        amount: optional(amount).describe('Left out, it is what was paid for the lines.'),
        reason: optional(line(200)).default(''),
        lines: optional(refundLines).default([]),
      })
      .superRefine(({ amount: sent, lines }, context) => {
        const message = sent === undefined ? 'refund.what' : 'refund.amount';
        if (!sent && lines.length === 0) context.addIssue({ code: 'custom', path: ['amount'], message });
      }),
    answer: withOrder.extend({
      refund: refund.optional().describe('Left out if it all came off the balance.'),
    }),
  },
  'POST /api/orders/:id/refunds/:refundId/paid': {
    summary: 'Mark a refund as paid by hand',
    description: 'For a refund that is `owed`.',
    refusals: ['409 NOT_OWED'],
    access: 'staff',
    permission: 'payments.refund',
    input: aRefund.extend({
      reference: optional(line(60)).describe('The bank’s reference for the money sent back.'),
      cashFrom: optional(line(200)).describe(
        'It was paid in cash, from the drawer of this person of today’s takings.',
      ),
    }),
    answer: withOrder,
  },
  'POST /api/orders/:id/refunds/:refundId/retry': {
    summary: 'Try a refund again',
    description: 'Asks the provider again for a refund that is `owed`.',
    refusals: ['409 NOT_OWED'],
    access: 'staff',
    permission: 'payments.refund',
    input: aRefund,
    answer: withOrder,
  },
} satisfies Calls;
