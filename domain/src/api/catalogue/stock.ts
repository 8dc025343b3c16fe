import * as z from 'zod';
import { ZONES } from '../../delivery/zones';
import { MAX_BATCH_CODE } from '../../freshness/batches';
import { day } from '../../validation/date-fields';
import { errorKey, line, optional, requiredLine, wholeNumber, yesOrNo } from '../../validation/fields';
import { MAX_STOCK } from '../../catalogue/pack';
import type { Calls } from '../call';
import { order } from '../orders/order';
import { takesKey } from '../shapes';
import { paged } from '../shop/panel';

const ledgerEntry = z.object({
  at: z.iso.datetime(),
  change: z.number(),
  quantityAfter: z.number(),
  by: z.string(),
  reason: z.string(),
  batch: z.string().optional().describe('Its code.'),
});
export type LedgerEntry = z.output<typeof ledgerEntry>;

const batch = z.object({
  code: z.string(),
  madeOn: z.iso.date(),
  bestBefore: z.iso.date().nullable(),
  quantity: z.number(),
  isRecalled: z.literal(true).optional(),
  isClearance: z
    .literal(true)
    .optional()
    .describe('It was moved here for a deal, and may arrive up to its best-before day.'),
});

export const listedBatch = batch.extend({
  sku: z.string(),
  name: z.string(),
  weight: z.string(),
  isTooOld: z.boolean().describe('It would arrive fresh nowhere, so shoppers aren’t offered it.'),
  hasExpired: z.boolean(),
  suitsDeal: z
    .boolean()
    .describe('It is too old to offer, but can still arrive somewhere by its best-before day.'),
});
export type ListedBatch = z.output<typeof listedBatch>;

export const batchCode = requiredLine(MAX_BATCH_CODE, 'batch.code');
const MOST_ORDERS = 500;

export const stockCalls = {
  'GET /api/stock/:sku': {
    summary: 'Get a pack’s stock and ledger',
    access: 'editor',
    permission: 'stock.manage',
    input: z.object({ sku: line(200) }),
    answer: z.object({
      quantity: z.number().describe('All that is on the shelf, too old or not.'),
      batches: z.array(batch).describe('Oldest first, with the latest 20 empty ones.'),
      ledger: z.array(ledgerEntry).describe('The latest 50 changes.'),
    }),
  },
  'POST /api/stock/:sku': {
    summary: 'Add stock or take it out',
    refusals: [
      '409 OUT_OF_STOCK',
      '409 STOCK_LIMIT',
      '409 MADE_TO_ORDER',
      '409 GIFT_BOX',
      '409 BATCH_DIFFERS',
    ],
    ...takesKey,
    access: 'staff',
    permission: 'stock.manage',
    input: z.object({
      sku: line(200),
      change: wholeNumber(-MAX_STOCK, MAX_STOCK, 'stock.change')
        .refine((change) => change !== 0, errorKey('stock.change'))
        .describe('How many to add. Below 0 takes packs out.'),
      reason: requiredLine(200, 'stock.reason'),
      batch: optional(
        z.object({ code: batchCode, madeOn: optional(day), bestBefore: optional(day) }),
      ).describe(
        'A batch that the pack has already needs only its code. Left out, `bestBefore` follows from the ' +
          'shelf life.',
      ),
      isWaste: optional(yesOrNo).describe(
        'What is taken out was thrown away. Left out, that is so for a batch that has expired or is ' +
          'recalled.',
      ),
    }),
    answer: z.object({ quantity: z.number() }),
  },
  'GET /api/admin/batches': {
    summary: 'List batches',
    description:
      'Those that have packs left, the soonest to expire first. `notOffered` keeps the too old and the ' +
      'recalled.',
    access: 'staff',
    permission: 'stock.manage',
    input: paged.extend({ search: optional(line(100)), notOffered: optional(yesOrNo) }),
    answer: z.object({ batches: z.array(listedBatch), total: z.number() }),
  },
  'GET /api/admin/shrunk-reach': {
    summary: 'List products that reach fewer places since the upgrade',
    description:
      'Products from before the upgrade that their shelf life now keeps from a zone: the first 100, ' +
      'until dismissed.',
    access: 'staff',
    permission: 'content.manage',
    input: z.object({}),
    answer: z.object({
      products: z.array(
        z.object({
          _id: z.string(),
          name: z.string(),
          shelfLifeDays: z.number(),
          reach: z.array(z.enum(ZONES)),
          where: z.string().optional().describe('The same in words, unless it is nowhere.'),
        }),
      ),
      total: z.number(),
    }),
  },
  'POST /api/admin/shrunk-reach/dismiss': {
    summary: 'Dismiss the list of products that reach fewer places',
    access: 'staff',
    permission: 'content.manage',
    input: z.object({}),
    answer: z.object({ success: z.literal(true) }),
  },
  'GET /api/admin/batches/:code/orders': {
    summary: 'List the orders that got a batch',
    description:
      'Newest first. An order that gave it all back before anything left is not listed. An unknown code ' +
      'gives 404.',
    access: 'staff',
    permission: 'stock.manage',
    input: z.object({
      code: batchCode,
      sku: optional(line(200)).describe('Without it, every pack that has a batch with this code counts.'),
      page: wholeNumber(1, 100_000).default(1),
      limit: wholeNumber(1, MOST_ORDERS).default(MOST_ORDERS),
    }),
    answer: z.object({ orders: z.array(order), total: z.number() }),
  },
} satisfies Calls;
