import * as z from 'zod';
import { MAX_SELECTED } from '../../orders/packing';
import { errorKey, line, optional, requiredLine } from '../../validation/fields';
import type { Calls } from '../call';
import { courier } from './courier';
import { givesFile } from '../file';
import { order } from './order';
import { status } from './order-parts/history';
import { orderFilters } from './orders';
import { perOrder, selection } from './selection';
import { byId } from '../shapes';

/** As much of an order as a selection needs. */
const brief = order
  .pick({
    _id: true,
    orderNumber: true,
    createdAt: true,
    status: true,
    paymentStatus: true,
    paymentMethod: true,
    dueDate: true,
    dispatchDate: true,
    isBookedAhead: true,
  })
  .extend({ isLabelStale: z.boolean() });
export type OrderBrief = z.output<typeof brief>;

export const orderFailure = z.object({
  id: z.string(),
  orderNumber: z.string(),
  code: z.string(),
  message: z.string(),
});
export type OrderFailure = z.output<typeof orderFailure>;

export const bulkResult = z.object({
  done: z.array(brief),
  failures: z
    .array(orderFailure)
    .describe('Each order is changed by itself, so one that fails holds up no other.'),
  warnings: z
    .array(orderFailure)
    .optional()
    .describe('What to know of those that were shipped, if anything.'),
});
export type BulkResult = z.output<typeof bulkResult>;

/** `reprint` and `book` also take orders that are printed or shipped. `invoice` takes any that has one. */
const PURPOSES = ['prepare', 'print', 'reprint', 'book', 'invoice'] as const;
export type Purpose = (typeof PURPOSES)[number];

const pastedLine = z.object({
  line: z.number(),
  orderNumber: z.string(),
  trackingNumber: z.string(),
  verdict: z
    .enum(['ready', 'check', 'idle', 'fault'])
    .describe('`check` can be saved, but has a remark. `idle` is a heading or a repeat.'),
  remark: z.string().optional(),
  needsConfirmation: z.literal(true).optional().describe('Shipping it needs `isConfirmed`.'),
  order: z.object({ id: z.string(), name: z.string(), parcelId: z.string().optional() }).optional(),
});
export type PastedLine = z.output<typeof pastedLine>;

const MAX_PASTED_CHARACTERS = 80_000;

const toPrepare = z.array(
  z.object({
    name: z.string(),
    nameTa: z.string(),
    total: z.string(),
    inStock: z.string().describe('Of `total`: what fresh batches cover, and the rest. Either may be empty.'),
    toMake: z.string(),
    kilosToMake: z.number().describe('`toMake` as a number, without what is sold by the piece or the litre.'),
    packs: z.array(z.object({ pack: z.string(), quantity: z.number() })),
  }),
);

export const fulfilmentCalls = {
  'GET /api/fulfilment/days': {
    summary: 'List the days ahead',
    description:
      'Today and each later day that has orders to pack or counts against the capacity. Today includes ' +
      'what is late.',
    access: 'staff',
    permission: 'orders.read',
    input: z.object({}),
    answer: z.object({
      capacity: z.number().nullable(),
      closedWeekdays: z.array(z.number()),
      closedDays: z.array(z.string()),
      days: z.array(
        z.object({ day: z.string(), toPack: z.number(), booked: z.number(), isOpen: z.boolean() }),
      ),
    }),
  },
  'GET /api/fulfilment/matching': {
    summary: 'Select all orders that match a filter',
    access: 'staff',
    permission: 'orders.read',
    input: orderFilters,
    answer: z.object({
      orders: z.array(brief).nullable().describe(`Null if more than ${MAX_SELECTED} match.`),
    }),
  },
  'POST /api/fulfilment/review': {
    summary: 'Check which orders are ready for an action',
    access: 'staff',
    permission: 'orders.read',
    input: selection.extend({
      purpose: z
        .enum(PURPOSES)
        .describe(
          '`reprint` and `book` also take orders that are printed or shipped. `invoice` takes any that has ' +
            'one.',
        ),
    }),
    answer: z.object({
      ready: z
        .array(z.object({ id: z.string(), label: z.string() }))
        .describe('`label` stands for what the label says now.'),
      leftOut: z.array(orderFailure),
    }),
  },
  'POST /api/fulfilment/preparation': {
    summary: 'Get the list of what to prepare',
    access: 'staff',
    permission: 'orders.ship',
    input: selection,
    answer: z.object({
      ids: z.array(z.string()),
      products: toPrepare.describe('For all the days together.'),
      days: z
        .array(z.object({ day: z.string(), orders: z.number(), products: toPrepare }))
        .describe('For each dispatch date. Today includes what is late.'),
      leftOut: z.array(orderFailure),
    }),
  },
  'POST /api/fulfilment/preparation/pdf': {
    summary: 'Download the list of what to prepare',
    description: 'A PDF, with each day on its own page.',
    refusals: ['409 LEFT_OUT'],
    access: 'staff',
    permission: 'orders.ship',
    input: selection,
    ...givesFile,
  },
  'POST /api/fulfilment/booking-sheet': {
    summary: 'Download a booking sheet for a courier',
    description: 'An xlsx file.',
    refusals: ['409 LEFT_OUT'],
    access: 'staff',
    permission: 'orders.ship',
    input: selection,
    ...givesFile,
  },
  'POST /api/fulfilment/labels': {
    summary: 'Download labels and packing slips',
    description: 'A PDF. It marks nothing, so a download that fails has lost nothing.',
    refusals: ['409 LEFT_OUT'],
    access: 'staff',
    permission: 'orders.ship',
    input: selection.extend({
      again: optional(z.boolean()).describe(
        'Allows orders that are printed or shipped. Without it, a printed one is left out as ' +
          '`ALREADY_PRINTED`.',
      ),
    }),
    ...givesFile,
  },
  'POST /api/fulfilment/printed': {
    summary: 'Mark orders as printed',
    access: 'staff',
    permission: 'orders.ship',
    input: z.object({
      orders: perOrder(
        byId.extend({
          label: optional(line(100)).describe(
            'From `POST /api/fulfilment/review`. An order that has changed since is not marked.',
          ),
        }),
      ),
    }),
    answer: bulkResult,
  },
  'POST /api/fulfilment/status': {
    summary: 'Set the status of many orders',
    description:
      'Repeating it changes nothing, and tells the buyer once. A permission that you lack for one order ' +
      'is among the `failures`.',
    access: 'staff',
    permission: 'orders.ship',
    input: z.object({
      status,
      orders: perOrder(
        byId.extend({
          expectedStatus: optional(status),
          isConfirmed: optional(z.boolean()).describe(
            'Without it, cancelling, stepping back, and shipping unpaid or before a chosen day fail as ' +
              '`UNCONFIRMED`.',
          ),
        }),
      ),
    }),
    answer: bulkResult,
  },
  'GET /api/fulfilment/couriers': {
    summary: 'List the couriers used lately',
    description: 'The last used is first.',
    access: 'staff',
    permission: 'orders.read',
    input: z.object({}),
    answer: z.object({ recent: z.array(z.object({ name: z.string(), link: z.string().nullable() })) }),
  },
  'POST /api/fulfilment/tracking/preview': {
    summary: 'Read pasted tracking numbers',
    description: 'It changes nothing.',
    access: 'staff',
    permission: 'orders.ship',
    input: z.object({
      text: z.string(errorKey('paste.empty')).max(MAX_PASTED_CHARACTERS, errorKey('paste.tooLong')),
    }),
    answer: z.object({ lines: z.array(pastedLine) }),
  },
  'POST /api/fulfilment/tracking': {
    summary: 'Save tracking numbers for many orders',
    description:
      'Cancelled and unpaid orders fail as `NOT_TO_PACK`. Shipping early without `isConfirmed` fails as ' +
      '`UNCONFIRMED`. Repeating it changes nothing.',
    access: 'staff',
    permission: 'orders.ship',
    input: z.object({
      orders: perOrder(
        byId.extend({
          trackingNumber: requiredLine(60, 'paste.missing'),
          parcelId: optional(line(64)).describe('Needed in an order for many recipients.'),
          isConfirmed: optional(z.boolean()),
        }),
      ),
      courier: optional(courier),
      ship: optional(z.boolean()).describe('Also marks them as shipped.'),
    }),
    answer: bulkResult,
  },
} satisfies Calls;
