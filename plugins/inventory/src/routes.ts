import { MAX_STOCK } from '@porunai/domain/api/catalogue';
import { say } from '@porunai/domain/sentences';
import { inTransaction, locking } from '@porunai/kit/database';
import { Refusal } from '@porunai/kit/refusal';
import { route, type Route } from '@porunai/kit/routes';
import { addStock, takeStock } from './service';
import { stock } from './tables';

export const routes: Route[] = [
  route('POST /api/stock/:sku', ({ input: { sku, change, reason }, caller }) =>
    inTransaction(async () => {
      const row = await locking(stock().where({ sku })).first();
      if (!row) throw new Refusal(404, 'NOT_FOUND', say('stock.unknown'));
      const quantity = row.quantity + change;
      if (change > 0 && quantity > MAX_STOCK) {
        throw new Refusal(
          409,
          'STOCK_LIMIT',
          say('stock.overLimit', { limit: MAX_STOCK.toLocaleString('en-IN') }),
        );
      }
      const lines = [{ sku, name: sku, quantity: Math.abs(change) }];
      await (change > 0 ? addStock : takeStock)(lines, { actor: caller.id, reason });
      return { quantity };
    }),
  ),
];
