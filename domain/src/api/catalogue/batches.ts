import * as z from 'zod';
import { MAX_STOCK } from '../../catalogue/pack';
import { BATCH_PROBLEMS } from '../../freshness/batches';
import { MAX_STICKERS, SHEET_NAMES } from '../../freshness/sticker-sheets';
import { day } from '../../validation/date-fields';
import { errorKey, json, line, optional, wholeNumber, yesOrNo } from '../../validation/fields';
import type { Calls } from '../call';
import { filling } from '../customers/packs';
import { givesFile } from '../file';
import { byId, takesKey } from '../shapes';
import { batchCode, listedBatch } from './stock';

// What is done with a batch once it is in stock.

/** So many packs of a batch or, with no code, of none. */
const packs = z.object({
  code: z.string().nullable(),
  quantity: z.number(),
  bestBefore: z.iso.date().nullable(),
  problem: z.enum(BATCH_PROBLEMS).optional(),
});
export type BatchPacks = z.output<typeof packs>;

/** One pack of a line. A gift box has one for each pack in it. */
const lineToPack = z.object({
  lineId: z.string(),
  sku: z.string(),
  name: z.string(),
  recipient: z.string().optional().describe('Only in an order for many.'),
  take: z.array(packs),
  onShelf: z.array(packs).describe('What no order has taken, oldest first.'),
});
export type LineToPack = z.output<typeof lineToPack>;

const forStock = { access: 'staff', permission: 'stock.manage' } as const;
const forPackers = { access: 'staff', permission: 'orders.ship' } as const;
const byCode = z.object({ code: batchCode });
const ofOnePack = byCode.extend({ sku: line(200) });
const ofAnyPack = byCode.extend({
  sku: optional(line(200)).describe('Left out, every pack that has a batch with this code counts.'),
});
const onSheets = {
  sheet: z.enum(SHEET_NAMES, errorKey('stickers.sheet')),
  count: wholeNumber(1, MAX_STICKERS, 'stickers.count'),
  skip: optional(wholeNumber(0, MAX_STICKERS, 'stickers.skip')).describe(
    'How many are already gone from the first sheet.',
  ),
};

export const batchCalls = {
  'GET /api/admin/batches/:code': {
    summary: 'Get a batch',
    description: 'Each pack’s batch with this code, empty or not.',
    ...forStock,
    input: ofAnyPack,
    answer: z.object({ batches: z.array(listedBatch) }),
  },
  'GET /api/admin/batches/:code/stickers': {
    summary: 'Download a batch’s stickers',
    ...forStock,
    ...givesFile,
    input: ofOnePack.extend(onSheets),
  },
  'GET /api/admin/stickers': {
    summary: 'Download stickers for packs of no batch',
    description:
      'For packs of no batch: loose stock, what is made to order, and gift boxes. The day of making is ' +
      'their lot number.',
    ...forStock,
    ...givesFile,
    input: z.object({
      ...onSheets,
      sku: line(200),
      madeOn: day,
      bestBefore: optional(day).describe(
        'Left out, it follows from the shelf life. A box of food needs it, as its packs may be older than ' +
          'it is.',
      ),
      filling: optional(json(filling)),
    }),
  },
  'POST /api/admin/batches/:code/deal': {
    summary: 'Sell an old batch in a deal',
    description:
      'Moves all its packs to a product that names their best-before day, and starts a deal on that.',
    refusals: ['409 NO_DEAL', '409 BATCH_RECALLED'],
    access: 'staff',
    permission: 'content.manage',
    ...takesKey,
    input: ofOnePack.extend({ percent: wholeNumber(1, 99, 'deal.percent') }),
    answer: z.object({ sku: z.string(), slug: z.string(), name: z.string() }),
  },
  'PUT /api/admin/batches/:code/recall': {
    summary: 'Recall a batch',
    description:
      'Stops its sale, for one pack or for all, or takes that back. Doing either again is harmless.',
    ...forStock,
    input: ofAnyPack.extend({ isRecalled: yesOrNo }),
    answer: z
      .object({ changed: z.array(z.string()), blocked: z.array(z.string()) })
      .describe(
        'Order numbers: those that were given another batch, and those that can’t leave until they have ' +
          'one.',
      ),
  },
  'POST /api/admin/batches/:code/recall/tell': {
    summary: 'Tell the buyers of a recalled batch',
    description: 'Tells the buyers of the recalled batches with this code, each only once.',
    refusals: ['409 NOT_RECALLED'],
    ...forStock,
    input: ofAnyPack,
    answer: z
      .object({ told: z.number(), toldBefore: z.number(), unreachable: z.array(z.string()) })
      .describe('`unreachable`: the numbers of the orders whose buyer the shop has no way to write to.'),
  },
  'GET /api/orders/:id/batches': {
    summary: 'See which batches to pack for an order',
    description:
      'For what is still to send, of all its parcels or of one. A pack with no batch to take or to ' +
      'choose is left out.',
    ...forPackers,
    input: byId.extend({ parcelId: optional(line(200)) }),
    answer: z.object({ lines: z.array(lineToPack) }),
  },
  'POST /api/orders/:id/batches': {
    summary: 'Record that another batch was packed',
    description:
      'Records that other packs were taken. `from` or `to`, left out, means stock without a batch.',
    refusals: [
      '409 BATCH_RECALLED',
      '409 BATCH_EXPIRED',
      '409 SHELF_LIFE',
      '409 OUT_OF_STOCK',
      '409 ORDER_MOVED',
    ],
    ...forPackers,
    ...takesKey,
    input: byId.extend({
      lineId: line(200),
      sku: line(200),
      from: optional(batchCode),
      to: optional(batchCode),
      quantity: wholeNumber(1, MAX_STOCK),
      despiteLimits: optional(yesOrNo).describe(
        'Takes one that may not arrive fresh. It needs `orders.manage`, unless the order is already sent ' +
          'anyway.',
      ),
    }),
    answer: z.object({ success: z.literal(true) }),
  },
  'POST /api/orders/:id/send-anyway': {
    summary: 'Let an order leave with an old batch',
    description:
      'Shipping, booking and packing refuse a batch that is past its best-before day by arrival, with 409 ' +
      '`PAST_BEST_BEFORE`. This allows it up to the dispatch day or, if that has gone by, for today. A recalled ' +
      'batch is never allowed.',
    access: 'staff',
    permission: 'orders.manage',
    input: byId,
    answer: z.object({ success: z.literal(true) }),
  },
} satisfies Calls;
