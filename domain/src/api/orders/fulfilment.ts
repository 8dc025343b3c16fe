import * as z from 'zod';
import { address } from '../../delivery/address';
import { day } from '../../validation/date-fields';
import { amount, errorKey, line, optional, paragraphs, requiredLine } from '../../validation/fields';
import { MAX_NOTE } from '../../orders/packing';
import type { Calls } from '../call';
import { courier } from './courier';
import { givesFile } from '../file';
import { givesOrderOrOutline, order, status, withOrder } from './order';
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

/** Each order is changed by itself, so one that fails doesn't hold up the others. */
export const bulkResult = z.object({ done: z.array(brief), failures: z.array(orderFailure) });
export type BulkResult = z.output<typeof bulkResult>;

/** `reprint` and `book` also take orders that are printed or shipped. `invoice` takes any that has one. */
const PURPOSES = ['prepare', 'print', 'reprint', 'book', 'invoice'] as const;
export type Purpose = (typeof PURPOSES)[number];

const pastedLine = z.object({
  line: z.number(),
  orderNumber: z.string(),
  trackingNumber: z.string(),
  /** `check` can be saved, but has a remark. `idle` is a heading or a repeat. */
  verdict: z.enum(['ready', 'check', 'idle', 'fault']),
  remark: z.string().optional(),
  /** Shipping it needs `isConfirmed`. */
  needsConfirmation: z.literal(true).optional(),
  order: z.object({ id: z.string(), name: z.string(), parcelId: z.string().optional() }).optional(),
});
export type PastedLine = z.output<typeof pastedLine>;

const MAX_PASTED_CHARACTERS = 80_000;

const toPrepare = z.array(
  z.object({
    name: z.string(),
    nameTa: z.string(),
    total: z.string(),
    packs: z.array(z.object({ pack: z.string(), quantity: z.number() })),
  }),
);

export const fulfilmentCalls = {
  /** Today and each later day that has orders to pack or counts against the capacity. Today includes what is late. */
  'GET /api/fulfilment/days': {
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
    access: 'staff',
    permission: 'orders.read',
    input: orderFilters,
    /** Null when there are more than one action can take. */
    answer: z.object({ orders: z.array(brief).nullable() }),
  },
  'POST /api/fulfilment/review': {
    access: 'staff',
    permission: 'orders.read',
    input: selection.extend({ purpose: z.enum(PURPOSES) }),
    answer: z.object({
      /** `label` stands for what the label says now. */
      ready: z.array(z.object({ id: z.string(), label: z.string() })),
      leftOut: z.array(orderFailure),
    }),
  },
  'POST /api/fulfilment/preparation': {
    access: 'staff',
    permission: 'orders.ship',
    input: selection,
    answer: z.object({
      ids: z.array(z.string()),
      /** For all the days together, and then for each dispatch date. Today includes what is late. */
      products: toPrepare,
      days: z.array(z.object({ day: z.string(), orders: z.number(), products: toPrepare })),
      leftOut: z.array(orderFailure),
    }),
  },
  'POST /api/fulfilment/preparation/pdf': {
    access: 'staff',
    permission: 'orders.ship',
    input: selection,
    ...givesFile,
  },
  'POST /api/fulfilment/booking-sheet': {
    access: 'staff',
    permission: 'orders.ship',
    input: selection,
    ...givesFile,
  },
  /** It marks nothing, so a download that fails has lost nothing. */
  'POST /api/fulfilment/labels': {
    access: 'staff',
    permission: 'orders.ship',
    input: selection.extend({ again: optional(z.boolean()) }),
    ...givesFile,
  },
  'POST /api/fulfilment/printed': {
    access: 'staff',
    permission: 'orders.ship',
    input: z.object({ orders: perOrder(byId.extend({ label: optional(line(100)) })) }),
    answer: bulkResult,
  },
  'POST /api/fulfilment/status': {
    access: 'staff',
    permission: 'orders.ship',
    input: z.object({
      status,
      orders: perOrder(byId.extend({ expectedStatus: optional(status), isConfirmed: optional(z.boolean()) })),
    }),
    answer: bulkResult,
  },
  'GET /api/fulfilment/couriers': {
    access: 'staff',
    permission: 'orders.read',
    input: z.object({}),
    answer: z.object({ recent: z.array(z.object({ name: z.string(), link: z.string().nullable() })) }),
  },
  'POST /api/fulfilment/tracking/preview': {
    access: 'staff',
    permission: 'orders.ship',
    input: z.object({
      text: z.string(errorKey('paste.empty')).max(MAX_PASTED_CHARACTERS, errorKey('paste.tooLong')),
    }),
    answer: z.object({ lines: z.array(pastedLine) }),
  },
  'POST /api/fulfilment/tracking': {
    access: 'staff',
    permission: 'orders.ship',
    input: z.object({
      orders: perOrder(
        byId.extend({
          trackingNumber: requiredLine(60, 'paste.missing'),
          /** Needed in an order for many recipients. */
          parcelId: optional(line(64)),
          isConfirmed: optional(z.boolean()),
        }),
      ),
      courier: optional(courier),
      ship: optional(z.boolean()),
    }),
    answer: bulkResult,
  },

  'PUT /api/orders/:id/address': {
    access: 'staff',
    permission: 'orders.create',
    input: byId.extend({ address, despiteLimits: optional(z.boolean()) }),
    answer: withOrder,
  },
  'PUT /api/orders/:id/note': {
    access: 'staff',
    permission: 'orders.update',
    input: byId.extend({ note: paragraphs(MAX_NOTE) }),
    ...givesOrderOrOutline,
  },
  /** Any day from today, closed or full too. The buyer is told. */
  'PUT /api/orders/:id/dispatch-date': {
    access: 'staff',
    permission: 'orders.create',
    /** `despiteLimits` takes a day on which its food may not arrive fresh. */
    input: byId.extend({ dispatchDate: day, despiteLimits: optional(z.boolean()) }),
    answer: withOrder,
  },
  /** `amount` is what the admin saw to be left. */
  'POST /api/orders/:id/keep-rest': {
    access: 'staff',
    permission: 'payments.refund',
    input: byId.extend({ amount: optional(amount) }),
    answer: withOrder,
  },
} satisfies Calls;
