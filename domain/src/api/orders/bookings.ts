import * as z from 'zod';
import { PARCEL_PROGRESS } from '../../delivery/parcel-progress';
import { wholeNumber } from '../../validation/fields';
import type { Calls } from '../call';
import { givesFile } from '../file';
import { byId } from '../shapes';
import { bulkResult, orderFailure } from './fulfilment';
import { selection } from './selection';

/** `uncancelled`: the shop gave it up, but the courier did not. */
const BOOKING_STATES = ['queued', 'booked', 'failed', 'cancelling', 'cancelled', 'uncancelled'] as const;
export type BookingState = (typeof BOOKING_STATES)[number];

const attemptAnswer = z.enum(['retry', 'return']);
export type AttemptAnswer = z.output<typeof attemptAnswer>;

const booking = z.object({
  _id: z.string(),
  orderId: z.string(),
  parcelId: z.string(),
  state: z.enum(BOOKING_STATES),
  trackingNumber: z.string().optional(),
  courier: z.string().optional(),
  pickupDate: z.string().optional().describe('The day on which the courier comes for it.'),
  progress: z.enum(PARCEL_PROGRESS).optional(),
  attemptAnswer: attemptAnswer
    .optional()
    .describe('What the courier was told to do after the last failed attempt.'),
  toCheck: z.string().optional().describe('Why someone must look at it.'),
  failure: z.string().optional().describe('Why the last try failed, while it waits for the next.'),
  mayBookAgain: z.boolean().describe('`POST /api/fulfilment/book` would do something for it.'),
  isDemo: z.boolean(),
  createdAt: z.iso.datetime(),
});
export type Booking = z.output<typeof booking>;

export const BOOKING_VIEWS = ['toCheck', 'open', 'all'] as const;
export type BookingView = (typeof BOOKING_VIEWS)[number];

/** An order is `done` once it is accepted. Some of those may still be `waiting`, or lack a label or a pickup. */
const bookingResult = bulkResult.extend({
  waiting: z.array(z.string()),
  warnings: z.array(orderFailure),
  withoutLabel: z
    .array(z.string())
    .describe('To leave out of the labels and of the manifest, which one such order would spoil for all.'),
  withoutPickup: z.array(z.string()),
});
export type BookingResult = z.output<typeof bookingResult>;

const forPackers = { access: 'staff', permission: 'orders.ship' } as const;
const success = z.object({ success: z.literal(true) });

export const bookingCalls = {
  'POST /api/fulfilment/book': {
    summary: 'Book orders with the courier',
    description: 'Repeating it books nothing twice. For a few orders, it waits a while for the courier.',
    ...forPackers,
    input: selection,
    answer: bookingResult,
  },
  'POST /api/fulfilment/book/progress': {
    summary: 'See how far a booking has come',
    ...forPackers,
    onlyReads: true,
    input: selection,
    answer: bookingResult,
  },
  'POST /api/fulfilment/book/labels': {
    summary: 'Download the courier’s labels',
    description: 'Both are the courier’s own papers, for orders that are booked.',
    ...forPackers,
    input: selection,
    ...givesFile,
  },
  'POST /api/fulfilment/book/manifest': {
    summary: 'Download the courier’s manifest',
    ...forPackers,
    input: selection,
    ...givesFile,
  },

  'GET /api/couriers/bookings': {
    summary: 'List bookings',
    ...forPackers,
    input: z.object({
      view: z.enum(BOOKING_VIEWS).default('all'),
      page: wholeNumber(1, 100_000).default(1),
      limit: wholeNumber(1, 100).default(20),
    }),
    answer: z
      .object({ bookings: z.array(booking), total: z.number(), waiting: z.number() })
      .describe('`waiting` counts all that are still being booked.'),
  },
  'POST /api/couriers/track': {
    summary: 'Track all parcels now',
    description:
      'Asks the courier about every parcel that is on its way, without waiting for the usual time.',
    ...forPackers,
    input: z.object({}),
    answer: success,
  },
  'POST /api/couriers/bookings/:id/attempt': {
    summary: 'Answer a failed delivery attempt',
    access: 'staff',
    permission: 'orders.manage',
    input: byId.extend({ answer: attemptAnswer }),
    answer: success,
  },
  'POST /api/couriers/bookings/:id/dismiss': {
    summary: 'Mark a booking as checked',
    access: 'staff',
    permission: 'orders.manage',
    input: byId,
    answer: success,
  },
  'POST /api/couriers/bookings/:id/demo': {
    summary: 'Play a report of the demo courier',
    description: 'Plays the demo courier’s report of one of its parcels.',
    ...forPackers,
    demoOnly: true,
    input: byId.extend({ progress: z.enum(PARCEL_PROGRESS) }),
    answer: success,
  },
  'POST /api/couriers/webhook': {
    summary: 'Receive the courier’s webhook',
    access: 'anyone',
    takesSignedBody: true,
    headers: { 'x-api-key': 'The token that the courier was given for this webhook.' },
    input: z.object({ body: z.string() }),
    answer: success,
  },
} satisfies Calls;
