import * as z from 'zod';
import { PARCEL_PROGRESS } from '../../../delivery/parcel-progress';
import { PARCEL_DECISIONS, PARCEL_OUTCOMES, PARCEL_STATUSES } from '../../../orders/statuses';

export const recipient = z.object({
  name: z.string(),
  phone: z.string(),
  email: z.string(),
  city: z.string().describe('The same as `district`.'),
  district: z.string(),
  state: z.string(),
  zip: z.string().describe('The same as `postalCode`.'),
  postalCode: z.string(),
});

export const parcel = z.object({
  _id: z.string(),
  status: z
    .enum([...PARCEL_STATUSES, ...PARCEL_OUTCOMES, 'pending', 'cancelled'])
    .describe(
      'An outcome stands in place of `shipped`. `packed`: its order was moved back after it had left. A ' +
        'recipient’s parcel is `pending` until it leaves, or `cancelled`.',
    ),
  recipient: z.number().optional().describe('In an order for many recipients: whose it is, from 1.'),
  shippingAddress: recipient.extend({ street: z.string() }).optional(),
  giftNote: z.string().optional(),
  dispatchDate: z.iso
    .date()
    .optional()
    .describe('While it is pending. It is the order’s, unless this parcel’s food must wait for a later day.'),
  arrival: z.object({ from: z.string(), to: z.string() }).optional(),
  deliveryFee: z.number().optional(),
  decision: z.enum(PARCEL_DECISIONS).optional().describe('What staff decided after it did not arrive.'),
  lines: z.array(
    z.object({
      lineId: z.string(),
      sku: z.string(),
      quantity: z.number(),
      refundedQuantity: z.number().optional(),
    }),
  ),
  trackingNumber: z.string().optional(),
  courier: z.string().optional(),
  trackingUrl: z.string().optional(),
  courierStatus: z
    .enum(PARCEL_PROGRESS)
    .optional()
    .describe('What its courier last said, if it was booked through the shop.'),
  cashToCollect: z.number().optional(),
  shippedAt: z.iso.datetime().optional(),
  deliveredAt: z.iso.datetime().optional(),
});
export type OrderParcel = z.output<typeof parcel>;

export const arrival = z
  .object({ from: z.iso.date(), to: z.iso.date() })
  .describe(
    'The first and the last day on which it should arrive. For what is collected, both are the day ' +
      'that it is ready.',
  );

export const orderWarning = z.object({
  code: z
    .enum(['BATCH_RECALLED', 'PAST_BEST_BEFORE', 'NOT_FRESH', 'BATCH_CHANGED', 'DEPOT', 'ARRIVE_BY'])
    .describe(
      'The first two keep it from leaving. The others are news: a batch with too little shelf life left, a ' +
        'batch that the shop swapped today, a perishable in a depot over closed days, and a missed `arriveBy`.',
    ),
  message: z.string(),
});
export type OrderWarning = z.output<typeof orderWarning>;
