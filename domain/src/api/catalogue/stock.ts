import * as z from 'zod';
import { ZONES } from '../../delivery/zones';
import { MAX_BATCH_CODE } from '../../freshness/batches';
import { day } from '../../validation/date-fields';
import { errorKey, line, optional, requiredLine, wholeNumber } from '../../validation/fields';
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
  /** Its code. */
  batch: z.string().optional(),
});
export type LedgerEntry = z.output<typeof ledgerEntry>;

const batch = z.object({
  code: z.string(),
  madeOn: z.iso.date(),
  bestBefore: z.iso.date().nullable(),
  quantity: z.number(),
});

const listedBatch = batch.extend({
  sku: z.string(),
  name: z.string(),
  weight: z.string(),
  /** It would arrive fresh nowhere, so shoppers aren't offered it. */
  isTooOld: z.boolean(),
  hasExpired: z.boolean(),
});
export type ListedBatch = z.output<typeof listedBatch>;

const batchCode = requiredLine(MAX_BATCH_CODE, 'batch.code');
const MOST_ORDERS = 500;

export const stockCalls = {
  'GET /api/stock/:sku': {
    access: 'editor',
    permission: 'stock.manage',
    input: z.object({ sku: line(200) }),
    /** `quantity` is all that is on the shelf, too old or not. Batches stand oldest first, with the latest empty ones. */
    answer: z.object({ quantity: z.number(), batches: z.array(batch), ledger: z.array(ledgerEntry) }),
  },
  'POST /api/stock/:sku': {
    ...takesKey,
    access: 'staff',
    permission: 'stock.manage',
    input: z.object({
      sku: line(200),
      change: wholeNumber(-MAX_STOCK, MAX_STOCK, 'stock.change').refine(
        (change) => change !== 0,
        errorKey('stock.change'),
      ),
      reason: requiredLine(200, 'stock.reason'),
      /** A batch that the pack has already needs only its code. Left out, `bestBefore` follows from the shelf life. */
      batch: optional(z.object({ code: batchCode, madeOn: optional(day), bestBefore: optional(day) })),
    }),
    answer: z.object({ quantity: z.number() }),
  },
  /** Those that have packs left, the soonest to expire first. */
  'GET /api/admin/batches': {
    access: 'staff',
    permission: 'stock.manage',
    input: paged.extend({ search: optional(line(100)) }),
    answer: z.object({ batches: z.array(listedBatch), total: z.number() }),
  },
  /** Products from before the upgrade that their shelf life now keeps from a zone: the first 100, until dismissed. */
  'GET /api/admin/shrunk-reach': {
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
          /** The same in words, unless it is nowhere. */
          where: z.string().optional(),
        }),
      ),
      total: z.number(),
    }),
  },
  'POST /api/admin/shrunk-reach/dismiss': {
    access: 'staff',
    permission: 'content.manage',
    input: z.object({}),
    answer: z.object({ success: z.literal(true) }),
  },
  /** Newest first. One that gave all of it back before anything left is not among them. */
  'GET /api/admin/batches/:code/orders': {
    access: 'staff',
    permission: 'stock.manage',
    input: z.object({
      code: batchCode,
      /** Without it, every pack that has a batch with this code counts. */
      sku: optional(line(200)),
      page: wholeNumber(1, 100_000).default(1),
      limit: wholeNumber(1, MOST_ORDERS).default(MOST_ORDERS),
    }),
    answer: z.object({ orders: z.array(order), total: z.number() }),
  },
} satisfies Calls;
