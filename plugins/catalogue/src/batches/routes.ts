import { formatMessage } from '@porunai/domain/i18n/messages';
import { assertDates, findBatch, findBatches } from '@porunai/inventory/service';
import { ApiError, invalid } from '@porunai/kit/http/errors';
import { keyedRequest } from '@porunai/kit/http/idempotency';
import { route, type Route } from '@porunai/kit/http/routes';
import { asSold } from '../boxes/on-sale';
import { startClearance } from './clearance';
import { knownPack, listBatches, listedBatchOf, packsWithSkus } from './list';
import { stickersFile } from './stickers';

export const batchRoutes: Route[] = [
  route('GET /api/admin/batches', ({ input }) => listBatches(input)),

  route('GET /api/admin/batches/:code', async ({ input: { code, sku: only } }) => {
    const found = await findBatches(code, only);
    const known = await packsWithSkus(found.map(({ sku }) => sku));
    return { batches: found.map((batch) => listedBatchOf(batch.sku, batch, known.get(batch.sku))) };
  }),

  route('GET /api/admin/batches/:code/stickers', async ({ input: { code, sku, ...layout } }) => {
    const batch = await findBatch(sku, code);
    if (batch.isRecalled)
      throw new ApiError(409, 'BATCH_RECALLED', formatMessage('batch.recalled', { code }));
    return stickersFile(await knownPack(sku), batch, layout);
  }),

  route('GET /api/admin/stickers', async ({ input: { sku, madeOn, bestBefore, filling, ...layout } }) => {
    assertDates({ madeOn, bestBefore });
    const { listing, pack } = await knownPack(sku);
    const sold = asSold(listing, pack, filling);
    if (!sold || (pack.box && !sold.contents)) throw invalid({ sku: 'stickers.boxUnknown' });
    if (pack.box && !bestBefore && sold.listing.notes.shelfLifeDays !== null)
      throw invalid({ bestBefore: 'stickers.boxDate' });
    return stickersFile(sold, { madeOn, bestBefore: bestBefore ?? null }, layout);
  }),

  route('POST /api/admin/batches/:code/deal', ({ input, caller, header }) =>
    startClearance(input, caller, keyedRequest(header, 'deal', input.code, input.percent)),
  ),
];
