import { MAX_STOCK } from '@porunai/domain/pack';
import { say } from '@porunai/domain/sentences';
import { inTransaction, isoTime } from '@porunai/kit/database';
import { notFound, Refusal } from '@porunai/kit/refusal';
import { route, type Route } from '@porunai/kit/routes';
import { changeStock, lockedLevels, stockLevels } from './service';
import { ledger } from './tables';

const LEDGER_LENGTH = 50;

export const routes: Route[] = [
  route('GET /api/stock/:sku', async ({ input: { sku } }) => {
    const quantity = (await stockLevels([sku])).get(sku);
    if (quantity === undefined) throw notFound('stock.unknown');
    const rows = await ledger().where({ sku }).orderBy('id', 'desc').limit(LEDGER_LENGTH);
    return {
      quantity,
      ledger: rows.map((row) => ({
        at: isoTime(row.created_at),
        change: row.change,
        quantityAfter: row.quantity_after,
        by: row.actor_name,
        reason: row.reason,
      })),
    };
  }),

  route('POST /api/stock/:sku', ({ input: { sku, change, reason }, caller }) =>
    inTransaction(async () => {
      const level = (await lockedLevels([sku])).get(sku);
      if (level === undefined) throw notFound('stock.unknown');
      if (change > 0 && level + change > MAX_STOCK)
        throw new Refusal(409, 'STOCK_LIMIT', say('stock.overLimit'));
      await changeStock(sku, change, { actor: caller, reason });
      return { quantity: level + change };
    }),
  ),
];
