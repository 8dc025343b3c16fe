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
  state: z.enum(BOOKING_STATES).describe('`uncancelled`: the shop gave it up, but the courier did not.'),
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

const BOOKING_VIEWS = ['toCheck', 'open', 'all'] as const;
export type BookingView = (typeof BOOKING_VIEWS)[number];

const bookingResult = bulkResult.extend({
  waiting: z.array(z.string()).describe('The ids of those in `done` that are still being booked.'),
  warnings: z.array(orderFailure).describe('What goes wrong with any in `done`.'),
  withoutLabel: z.array(z.string()).describe('Ids to leave out of the labels.'),
  withoutPickup: z.array(z.string()).describe('Ids to leave out of the manifest.'),
});
export type BookingResult = z.output<typeof bookingResult>;

const forPackers = { access: 'staff', permission: 'orders.ship' } as const;
const success = z.object({ success: z.literal(true) });

export const bookingCalls = {
  'POST /api/fulfilment/book': {
    summary: 'Book orders with the courier',
    description:
      'An order is `done` once it is accepted. For up to 25 orders, the call first waits up to 12 ' +
      'seconds for the courier. Repeating it tries only what failed.',
    refusals: ['409 NO_COURIER'],
    ...forPackers,
    input: selection,
    answer: bookingResult,
  },
  'POST /api/fulfilment/book/progress': {
    summary: 'See how far a booking has come',
    description: 'It changes nothing.',
    ...forPackers,
    onlyReads: true,
    input: selection,
    answer: bookingResult,
  },
  'POST /api/fulfilment/book/labels': {
    summary: 'Download the courier’s labels',
    description: 'A PDF, for orders that are all booked.',
    refusals: ['409 LEFT_OUT', '503 COURIER_FAILED'],
    ...forPackers,
    input: selection,
    ...givesFile,
  },
  'POST /api/fulfilment/book/manifest': {
    summary: 'Download the courier’s manifest',
    description: 'A PDF, for orders that are all booked.',
    refusals: ['409 LEFT_OUT', '503 COURIER_FAILED'],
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
    answer: z.object({
      bookings: z.array(booking),
      total: z.number(),
      waiting: z.number().describe('How many are still being booked.'),
    }),
  },
  'POST /api/couriers/track': {
    summary: 'Track all parcels now',
    description: 'Unasked, each parcel on its way is tracked every 30 minutes, for 60 days.',
    ...forPackers,
    input: z.object({}),
    answer: success,
  },
  'POST /api/couriers/bookings/:id/attempt': {
    summary: 'Answer a failed delivery attempt',
    refusals: ['409 NO_FAILED_ATTEMPT', '503 COURIER_FAILED'],
    access: 'staff',
    permission: 'orders.manage',
    input: byId.extend({ answer: attemptAnswer }),
    answer: success,
  },
  'POST /api/couriers/bookings/:id/dismiss': {
    summary: 'Mark a booking as checked',
    description:
      'If the courier refused to cancel a parcel’s old booking, its new one fails until the old one is ' +
      'dismissed.',
    access: 'staff',
    permission: 'orders.manage',
    input: byId,
    answer: success,
  },
  'POST /api/couriers/bookings/:id/demo': {
    summary: 'Play a report of the demo courier',
    ...forPackers,
    demoOnly: true,
    input: byId.extend({ progress: z.enum(PARCEL_PROGRESS) }),
    answer: success,
  },
  'POST /api/couriers/webhook': {
    summary: 'Receive the courier’s webhook',
    refusals: ['400 WRONG_TOKEN'],
    access: 'anyone',
    takesSignedBody: true,
    headers: { 'x-api-key': 'The value of `SHIPROCKET_WEBHOOK_TOKEN`.' },
    input: z.object({ body: z.string() }),
    answer: success,
  },
} satisfies Calls;
