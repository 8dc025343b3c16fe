import * as z from 'zod';
import { partAddress } from '../../delivery/address';
import { ZONES } from '../../delivery/zones';
import { day } from '../../validation/date-fields';
import { errorKey, line, optional } from '../../validation/fields';
import { ALL_METHODS } from '../../money/payment';
import type { Calls } from '../call';
import { arrival } from './order-parts/delivery';
import { item } from './order-parts/items';
import { boxFields } from '../customers/packs';
import { couponCode, itemsOrRecipients, goods } from './goods';

/** Why an order would be refused. With ZONE, SHELF_LIFE and CAPACITY comes the pack that is the cause. */
const restriction = z.object({
  code: z.enum([
    'PAUSED',
    'ZONE',
    'PIN',
    'PIN_MISMATCH',
    'COD_PIN',
    'COD_AMOUNT',
    'SHELF_LIFE',
    'CAPACITY',
    'ARRIVE_BY',
  ]),
  message: z.string(),
  sku: z.string().optional(),
  filling: boxFields.shape.filling,
  recipient: z.number().optional().describe('Which of the recipients it is about, from 1.'),
  recipientName: z.string().optional(),
});
export type Restriction = z.output<typeof restriction>;

export const quote = z.object({
  items: z
    .array(
      item.extend({
        slug: z.string(),
        mrp: z.number().optional(),
        available: z.number(),
        limit: z.number(),
        madeToOrder: z.literal(true).optional(),
        zonesNote: z
          .string()
          .optional()
          .describe('Where it can go, if not everywhere. It is said before any address is known.'),
      }),
    )
    .describe(
      '`limit` is the most that a shopper’s order may have. A pack that is made to order is always ' +
        '`available` up to that.',
    ),
  subtotal: z.number(),
  discountTotal: z.number(),
  couponCode: z.string().optional(),
  deliveryFee: z.number().nullable(),
  codFee: z
    .number()
    .optional()
    .describe(
      'For cash on delivery, if the shop charges for that. It is in `total`, and not in `deliveryFee`.',
    ),
  total: z.number(),
  grams: z.number().describe('What the packs weigh for shipping.'),
  dispatchDate: z
    .string()
    .describe(
      'The day on which it would leave, which unasked is the first that it can, and the later ones that ' +
        'may be chosen.',
    ),
  laterDates: z.array(z.string()),
  area: z
    .enum([...ZONES, 'collected'])
    .nullable()
    .describe('Both are null until the place is known.'),
  arrival: arrival.nullable(),
  hindrances: z.array(restriction),
  recipients: z
    .array(z.object({ deliveryFee: z.number(), total: z.number(), duplicateOf: z.number().optional() }))
    .optional()
    .describe(
      'One for each that was sent. `duplicateOf` is the number, from 1, of an earlier one who seems to ' +
        'be the same.',
    ),
});
export type Quote = z.output<typeof quote>;

/** The `details` of an UNKNOWN_PACK failure: which of the items sent are not on sale. */
export type UnknownPacks = { index: number; sku?: string }[];

export const quoteRequest = z.object({
  ...goods,
  shippingAddress: optional(partAddress),
  isCollected: optional(z.boolean()),
  couponCode: optional(couponCode),
  dispatchDate: optional(day),
  arriveBy: optional(day),
  paymentMethod: optional(z.enum(ALL_METHODS, errorKey('payment.method'))).describe(
    'Only `cod` changes a quote: it has a fee and limits of its own.',
  ),
});

const place = z.object({ state: z.string(), district: z.string() });

export const quoteCalls = {
  'GET /api/pins/:pin': {
    summary: 'Find the place of a PIN code',
    description: 'The district with most of the PIN’s post offices. `others` are those that it serves too.',
    access: 'anyone',
    input: z.object({ pin: line(40) }),
    answer: place.extend({ others: z.array(place) }),
  },
  'POST /api/quote': {
    summary: 'Price a cart',
    access: 'anyone',
    onlyReads: true,
    input: quoteRequest.check(...itemsOrRecipients),
    answer: quote,
  },
} satisfies Calls;
