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
  code: z
    .enum([
      'PAUSED',
      'ZONE',
      'PIN',
      'PIN_MISMATCH',
      'COD_PIN',
      'COD_AMOUNT',
      'SHELF_LIFE',
      'CAPACITY',
      'ARRIVE_BY',
    ])
    .describe(
      '`PIN` and `PIN_MISMATCH` come once `postalCode` is whole. `COD_PIN` and `COD_AMOUNT` come with ' +
        '`cod`. `ARRIVE_BY`: that day is too soon.',
    ),
  message: z.string(),
  sku: z.string().optional().describe('The pack that causes `ZONE`, `SHELF_LIFE` or `CAPACITY`.'),
  filling: boxFields.shape.filling,
  recipient: z.number().optional().describe('Which of the recipients it is about, from 1.'),
  recipientName: z.string().optional(),
});
export type Restriction = z.output<typeof restriction>;

export const quote = z.object({
  items: z.array(
    item.extend({
      slug: z.string(),
      mrp: z.number().optional(),
      available: z.number(),
      limit: z.number().describe('The most that a shopper may order.'),
      madeToOrder: z
        .literal(true)
        .optional()
        .describe('It has no stock, and is always `available` up to `limit`.'),
      zonesNote: z
        .string()
        .optional()
        .describe('Where it can go, if not everywhere. It is said before any address is known.'),
    }),
  ),
  subtotal: z.number(),
  discountTotal: z.number(),
  couponCode: z.string().optional(),
  deliveryFee: z.number().nullable().describe('Null until the state and the district are known.'),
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
    .describe('The day on which it would leave. Unless you ask for one, it is the first that it can.'),
  laterDates: z.array(z.string()).describe('The other days that may be chosen.'),
  area: z
    .enum([...ZONES, 'collected'])
    .nullable()
    .describe('Null until the place is known.'),
  arrival: arrival.nullable().describe('Null until the place is known.'),
  hindrances: z.array(restriction).describe('Why an order would be refused.'),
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
  shippingAddress: optional(partAddress).describe('As much of it as is known.'),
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
    description:
      'Gives the district with most of the PIN’s post offices, and in `others` any that it serves too. ' +
      'An unknown PIN gives 404.',
    access: 'anyone',
    input: z.object({ pin: line(40) }),
    answer: place.extend({ others: z.array(place) }),
  },
  'POST /api/quote': {
    summary: 'Price a cart',
    description:
      'Says what an order would cost, when it would leave and arrive, and what would stop it. It holds ' +
      'no stock.',
    refusals: ['400 UNKNOWN_PACK', '409 COUPON_REFUSED'],
    access: 'anyone',
    onlyReads: true,
    input: quoteRequest.check(...itemsOrRecipients),
    answer: quote,
  },
} satisfies Calls;
