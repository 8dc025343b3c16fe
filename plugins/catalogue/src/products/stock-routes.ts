import { MAX_STOCK } from '@porunai/domain/catalogue/pack';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { isFitToSell } from '@porunai/domain/freshness/batches';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { batchForChange, changeStock, isRepeatedChange, lockedLevels } from '@porunai/inventory/service';
import { now } from '@porunai/kit/clock';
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
      if (pack?.box) throw new ApiError(409, 'GIFT_BOX', formatMessage('box.noStock'));
      if (pack?.madeToOrder) throw new ApiError(409, 'MADE_TO_ORDER', formatMessage('stock.madeToOrder'));
      const level = (await lockedLevels([sku])).get(sku);
      if (level === undefined) throw notFound('stock.unknown');
      if (await isRepeatedChange(sku, keyedRequest(header, change, reason, batch, isWaste)))
        return { quantity: level };
      if (change > 0 && level + change > MAX_STOCK)
        throw new ApiError(409, 'STOCK_LIMIT', formatMessage('stock.overLimit'));
      const named = batch && (await batchForChange(sku, batch, change, listing?.notes.shelfLifeDays ?? null));
      const isUnfit = named && !isFitToSell(named, listing?.notes.shelfLifeDays ?? null, indiaDay(now()));
      const price = listing?.packs.find((one) => one.sku === sku)?.listPrice ?? 0;
      const wastePrice = change < 0 && (isWaste ?? isUnfit) ? price : undefined;
      await changeStock(sku, change, { actor: caller, reason, wastePrice }, named?.code);
      return { quantity: level + change };
    }),
  ),
];
