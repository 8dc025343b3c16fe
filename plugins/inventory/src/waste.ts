import type { Paise } from '@porunai/domain/money/paise';
import type { Span } from '@porunai/domain/time/month';
import { db } from '@porunai/kit/db/database';

/** What was thrown away of each pack. */
export async function wasteIn({
  from,
  until,
}: Span): Promise<{ sku: string; packs: number; value: Paise }[]> {
  const rows: { sku: string; packs: number | string; value: number | string }[] = await db()(
    'inventory_ledger',
  )
    .whereNotNull('waste_price')
    .where('created_at', '>=', from)
    .where('created_at', '<', until)
    .groupBy('sku')
    .select('sku', db().raw('-sum(change) as packs, -sum(cast(change as bigint) * waste_price) as value'));
  return rows.map(({ sku, packs, value }) => ({ sku, packs: Number(packs), value: Number(value) }));
}
