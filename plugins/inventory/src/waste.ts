import { indiaDay } from '@porunai/domain/delivery/calendar';
import { isFitToSell } from '@porunai/domain/freshness/batches';
import { groupBy } from '@porunai/domain/group-by';
import type { Paise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import type { Span } from '@porunai/domain/time/month';
import { now } from '@porunai/kit/clock';
import { db } from '@porunai/kit/db/database';
import { insertAll } from '@porunai/kit/db/inserts';
import type { Allocated } from './allocation';
import { losses } from './tables';

/** What is known of a pack whose count is changed by hand, and not by an order. */
export interface Recount {
  price: Paise;
  shelfLifeDays: number | null;
  /** What is taken out was thrown away. Left out, that is so for a batch that has expired or is recalled. */
  isWaste?: boolean;
}

/** One pack's price if this entry is waste, and else null. */
export function wastePriceOf({ change, dates }: Allocated, recount: Recount | undefined): Paise | null {
  if (!recount || change >= 0) return null;
  const isUnfit = dates && !isFitToSell(dates, recount.shelfLifeDays, indiaDay(now()));
  return (recount.isWaste ?? isUnfit) ? recount.price : null;
}

export async function recordLosses(lost: { sku: string; packs: number; price: Paise }[]): Promise<void> {
  const rows = lost.map((one) => ({ ...one, created_at: now() }));
  await insertAll(losses, rows);
}

interface Sums {
  sku: string;
  packs: number | string;
  value: number | string;
}

/** What was wasted of each pack, on the shelf and in parcels. */
export async function wasteIn({
  from,
  until,
}: Span): Promise<{ sku: string; packs: number; inParcels: number; value: Paise }[]> {
  const sumsIn = (table: string, packs: string, price: string): Promise<Sums[]> =>
    db()(table)
      .whereNotNull(price)
      .where('created_at', '>=', from)
      .where('created_at', '<', until)
      .groupBy('sku')
      .select('sku', db().raw(`sum(${packs}) as packs, sum(cast(${packs} as bigint) * ${price}) as value`));
  const onShelf = await sumsIn('inventory_ledger', '-change', 'waste_price');
  const lost = await sumsIn('inventory_losses', 'packs', 'price');
  const all = [
    ...onShelf.map((row) => ({ ...row, inParcels: 0 })),
    ...lost.map((row) => ({ ...row, inParcels: row.packs })),
  ];
  return [...groupBy(all, ({ sku }) => sku)].map(([sku, rows]) => {
    const total = (figure: 'packs' | 'inParcels' | 'value'): number =>
      sumOf(rows, (row) => Number(row[figure]));
    return { sku, packs: total('packs'), inParcels: total('inParcels'), value: total('value') };
  });
}
