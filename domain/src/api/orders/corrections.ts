import * as z from 'zod';
import { address } from '../../delivery/address';
import { day } from '../../validation/date-fields';
import { amount, optional, paragraphs } from '../../validation/fields';
import { MAX_NOTE } from '../../orders/packing';
import type { Calls } from '../call';
import { withOrder } from './order';
import { givesOrderOrOutline } from './order-parts/outline';
import { byId } from '../shapes';

export const correctionCalls = {
  'PUT /api/orders/:id/address': {
    summary: 'Correct an order’s address',
    description: 'While it is `pending` or `processing`.',
    refusals: ['400 PIN_MISMATCH', '409 NOT_DELIVERABLE', '409 STATE_INVOICED', '409 ORDER_CLOSED'],
    access: 'staff',
    permission: 'orders.create',
    input: byId.extend({ address, despiteLimits: optional(z.boolean()) }),
    answer: withOrder,
  },
  'PUT /api/orders/:id/note': {
    summary: 'Write an order’s private note',
    description: 'An empty note removes it.',
    access: 'staff',
    permission: 'orders.update',
    input: byId.extend({ note: paragraphs(MAX_NOTE) }),
    ...givesOrderOrOutline,
  },
  'PUT /api/orders/:id/dispatch-date': {
    summary: 'Change an order’s dispatch date',
    description:
      'While it is `pending` or `processing`, to any day from today, closed or full too. The buyer is ' +
      'told.',
    refusals: ['409 NOT_DELIVERABLE', '409 ORDER_CLOSED'],
    access: 'staff',
    permission: 'orders.create',
    input: byId.extend({
      dispatchDate: day,
      despiteLimits: optional(z.boolean()).describe('Takes a day on which its food may not arrive fresh.'),
    }),
    answer: withOrder,
  },
  'POST /api/orders/:id/keep-rest': {
    summary: 'Keep the rest of a cancelled order’s money',
    description: 'The order then no longer owes what is not yet refunded.',
    refusals: ['409 ORDER_MOVED', '409 ORDER_CLOSED'],
    access: 'staff',
    permission: 'payments.refund',
    input: byId.extend({
      amount: optional(amount).describe('What you saw to be left. Any other amount is refused.'),
    }),
    answer: withOrder,
  },
} satisfies Calls;
