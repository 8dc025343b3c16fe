import type { BestSeller, SalesDay } from '@porunai/domain/api/shop/panel';
import { lastDays, type IndiaDay } from '@porunai/domain/time/india-time';
import { toRupees } from '@porunai/domain/money/paise';
import { now } from '@porunai/kit/clock';
import { db, inReport } from '@porunai/kit/db/database';
import type { OrderQuery } from '../queries/filters';
import type { Figure } from '../queries/summary';
import { lines, orders, type LineRow } from '../tables';

const DAYS = 30;
const BEST_SELLERS = 5;

function salesBetween(start: Date, end: Date): OrderQuery {
  return orders().where('created_at', '>=', start).where('created_at', '<', end).where('sales', '>', 0);
}

/** A range for each day, because the two databases share no way to tell a time's day. */
async function salesOn(days: IndiaDay[]): Promise<SalesDay[]> {
  const rows: { place: number; orders: Figure; sales: Figure }[] = await db().unionAll(
    days.map(({ start, end }, place) =>
      salesBetween(start, end).select(db().raw(`${place} as place, count(*) as orders, sum(sales) as sales`)),
    ),
  );
  return days.map(({ day }, place) => {
    const row = rows.find((one) => one.place === place);
    return { day, orders: Number(row?.orders), sales: toRupees(Number(row?.sales)) };
  });
}

async function bestSellersOf(sold: OrderQuery): Promise<BestSeller[]> {
  const rows = (await lines()
    .select(db().raw('max(id) as latest, sum(quantity - removed - refunded) as packs, sum(sales) as sales'))
    .whereIn('order_id', sold.select('id'))
    .where('sales', '>', 0)
    .groupBy('product_id')
    .orderBy([{ column: 'sales', order: 'desc' }, 'product_id'])
    .limit(BEST_SELLERS)) as unknown as { latest: number; packs: Figure; sales: Figure }[];
  // A product that was renamed goes by the name that it was last sold under.
  const latest = await lines()
    .select<(LineRow & { id: number })[]>('*')
    .whereIn(
      'id',
      rows.map((row) => row.latest),
    );
  return rows.flatMap((row) =>
    latest
      .filter(({ id }) => id === row.latest)
      .map(({ product_id: productId, name }) => ({
        productId,
        name,
        packs: Number(row.packs),
        sales: toRupees(Number(row.sales)),
      })),
  );
}

export function recentSales(): Promise<{ days: SalesDay[]; bestSellers: BestSeller[] }> {
  const days = lastDays(DAYS, now());
  const [start, end] = [days[0]?.start ?? now(), days.at(-1)?.end ?? now()];
  return inReport(async () => ({
    days: await salesOn(days),
    bestSellers: await bestSellersOf(salesBetween(start, end)),
  }));
}
