import { isoTime } from '@porunai/kit/db/database';
import { notFound } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { derivedLevelOf } from './derived-levels';
import { stockLevels } from './service';
import { ledger } from './tables';

const LEDGER_LENGTH = 50;

export const routes: Route[] = [
  route('GET /api/stock/:sku', async ({ input: { sku } }) => {
    const quantity = (await stockLevels([sku])).get(sku);
    if (quantity === undefined) throw notFound('stock.unknown');
    const rows = await ledger().where({ sku }).orderBy('id', 'desc').limit(LEDGER_LENGTH);
    return {
      quantity: (await derivedLevelOf(sku)) ?? quantity,
      ledger: rows.map((row) => ({
        at: isoTime(row.created_at),
        change: row.change,
        quantityAfter: row.quantity_after,
        by: row.actor_name,
        reason: row.reason,
      })),
    };
  }),
];
