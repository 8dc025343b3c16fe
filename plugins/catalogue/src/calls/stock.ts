import { MAX_STOCK } from '@porunai/domain/pack';
import { say } from '@porunai/domain/sentences';
import { changeStock, lockedLevels } from '@porunai/inventory/service';
import { inTransaction } from '@porunai/kit/database';
import { notFound, Refusal } from '@porunai/kit/refusal';
import { route, type Route } from '@porunai/kit/routes';
import { listingsWithSkus } from '../writing/skus';

// Here and not in `inventory`, which doesn't know that a pack is made to order.
export const stockRoutes: Route[] = [
  route('POST /api/stock/:sku', ({ input: { sku, change, reason }, caller }) =>
    inTransaction(async () => {
      const packs = (await listingsWithSkus([sku])).get(sku)?.packs;
      if (packs?.find((pack) => pack.sku === sku)?.madeToOrder)
        throw new Refusal(409, 'MADE_TO_ORDER', say('stock.madeToOrder'));
      const level = (await lockedLevels([sku])).get(sku);
      if (level === undefined) throw notFound('stock.unknown');
      if (change > 0 && level + change > MAX_STOCK)
        throw new Refusal(409, 'STOCK_LIMIT', say('stock.overLimit'));
      await changeStock(sku, change, { actor: caller, reason });
      return { quantity: level + change };
    }),
  ),
];
