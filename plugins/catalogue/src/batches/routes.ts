import { formatMessage } from '@porunai/domain/i18n/messages';
import { findBatch, findBatches } from '@porunai/inventory/service';
import { ApiError, notFound } from '@porunai/kit/http/errors';
import { keyedRequest } from '@porunai/kit/http/idempotency';
import { route, type Route } from '@porunai/kit/http/routes';
import { startClearance } from './clearance';
import { batchesInStock, listedBatchOf, packsWithSkus } from './list';
import { stickersPdf } from './stickers';

export const batchRoutes: Route[] = [
  route('GET /api/admin/batches', async ({ input: { search = '', notOffered, page, limit } }) => {
    const words = search.toLowerCase().split(' ');
    const found = (await batchesInStock())
      .filter(({ isTooOld, isRecalled }) => !notOffered || isTooOld || isRecalled)
      .filter(({ code, sku, name }) =>
        words.every((word) => `${code} ${sku} ${name}`.toLowerCase().includes(word)),
      );
    return { batches: found.slice((page - 1) * limit, page * limit), total: found.length };
  }),

  route('GET /api/admin/batches/:code', async ({ input: { code } }) => {
    const found = await findBatches(code);
    const known = await packsWithSkus(found.map(({ sku }) => sku));
    return { batches: found.map((batch) => listedBatchOf(batch.sku, batch, known.get(batch.sku))) };
  }),

  route('GET /api/admin/batches/:code/stickers', async ({ input: { code, sku, ...layout } }) => {
    const batch = await findBatch(sku, code);
    if (batch.isRecalled)
      throw new ApiError(409, 'BATCH_RECALLED', formatMessage('batch.recalled', { code }));
    const known = (await packsWithSkus([sku])).get(sku);
    if (!known) throw notFound('stock.unknown');
    const name = `stickers-${sku}-${batch.madeOn}`;
    return { name, type: 'pdf', bytes: await stickersPdf(known, batch, layout) } as const;
  }),

  route('POST /api/admin/batches/:code/deal', ({ input, caller, header }) =>
    startClearance(input, caller, keyedRequest(header, 'deal', input.code, input.percent)),
  ),
];
