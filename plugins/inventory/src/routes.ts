import { isoTime } from '@porunai/kit/db/database';
import { notFound } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { batchOf, oldestFirst } from './batches';
import { derivedLevelOf } from './derived-levels';
import { stockLevels } from './service';
import { batches, ledger } from './tables';

const LEDGER_LENGTH = 50;
const EMPTY_BATCHES = 20;

export const routes: Route[] = [
  route('GET /api/stock/:sku', async ({ input: { sku } }) => {
    const quantity = (await stockLevels([sku])).get(sku);
    if (quantity === undefined) throw notFound('stock.unknown');
    const rows = await ledger().where({ sku }).orderBy('id', 'desc').limit(LEDGER_LENGTH);
    const latestEmpty = batches().where({ sku, quantity: 0 }).orderBy('id', 'desc').limit(EMPTY_BATCHES);
    const listed = await oldestFirst()
      .where({ sku })
      .where((some) => some.where('quantity', '>', 0).orWhereIn('id', latestEmpty.select('id')));
    const named = await batches().whereIn(
      'id',
      rows.flatMap((row) => row.batch_id ?? []),
    );
    return {
      quantity: (await derivedLevelOf(sku)) ?? quantity,
      batches: listed.map(batchOf),
      ledger: rows.map((row) => ({
        at: isoTime(row.created_at),
        change: row.change,
        quantityAfter: row.quantity_after,
        by: row.actor_name,
        reason: row.reason,
        batch: named.find(({ id }) => id === row.batch_id)?.code,
      })),
    };
  }),
];
