import { MAX_STOCK } from '@porunai/domain/catalogue/pack';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { changeStock, lockedLevels } from '@porunai/inventory/service';
import { inTransaction } from '@porunai/kit/db/database';
import { notFound, ApiError } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { listingsWithSkus } from './skus';

// Here and not in `inventory`, which doesn't know that a pack is made to order.
export const stockRoutes: Route[] = [
  route('POST /api/stock/:sku', ({ input: { sku, change, reason }, caller }) =>
    inTransaction(async () => {
      const packs = (await listingsWithSkus([sku])).get(sku)?.packs;
      const pack = packs?.find((each) => each.sku === sku);
      if (pack?.box) throw new ApiError(409, 'GIFT_BOX', formatMessage('box.noStock'));
      if (pack?.madeToOrder) throw new ApiError(409, 'MADE_TO_ORDER', formatMessage('stock.madeToOrder'));
      const level = (await lockedLevels([sku])).get(sku);
      if (level === undefined) throw notFound('stock.unknown');
      if (change > 0 && level + change > MAX_STOCK)
        throw new ApiError(409, 'STOCK_LIMIT', formatMessage('stock.overLimit'));
      await changeStock(sku, change, { actor: caller, reason });
      return { quantity: level + change };
    }),
  ),
];
