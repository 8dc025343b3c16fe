import { MAX_STOCK } from '@porunai/domain/catalogue/pack';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { batchForChange, changeStock, isRepeatedChange, lockedLevels } from '@porunai/inventory/service';
import { inTransaction } from '@porunai/kit/db/database';
import { notFound, ApiError } from '@porunai/kit/http/errors';
import { keyedRequest } from '@porunai/kit/http/idempotency';
import { route, type Route } from '@porunai/kit/http/routes';
import { listingsWithSkus } from './skus';

// Here and not in `inventory`, which doesn't know that a pack is made to order, nor its shelf life.
export const stockRoutes: Route[] = [
  route('POST /api/stock/:sku', ({ input: { sku, change, reason, batch, isWaste }, caller, header }) =>
    inTransaction(async () => {
      const listing = (await listingsWithSkus([sku])).get(sku);
      const pack = listing?.packs.find((each) => each.sku === sku);
      // A batch from the days when it was counted must still be written off.
      const isFromBatch = batch && change < 0;
      if (pack?.box && !isFromBatch) throw new ApiError(409, 'GIFT_BOX', formatMessage('box.noStock'));
      if (pack?.madeToOrder && !isFromBatch)
        throw new ApiError(409, 'MADE_TO_ORDER', formatMessage('stock.madeToOrder'));
      const level = (await lockedLevels([sku])).get(sku);
      if (level === undefined) throw notFound('stock.unknown');
      if (await isRepeatedChange(sku, keyedRequest(header, change, reason, batch, isWaste)))
        return { quantity: level };
      if (change > 0 && level + change > MAX_STOCK)
        throw new ApiError(409, 'STOCK_LIMIT', formatMessage('stock.overLimit'));
      const shelfLifeDays = listing?.notes.shelfLifeDays ?? null;
      const named = batch && (await batchForChange(sku, batch, change, shelfLifeDays));
      const recount = { price: pack?.listPrice ?? 0, shelfLifeDays, isWaste };
      await changeStock(sku, change, { actor: caller, reason, recount }, named?.code);
      return { quantity: level + change };
    }),
  ),
];
