import { searchTextOf } from '@porunai/kit/db/text-search';
import type { Knex } from 'knex';

/** The order number is the end of the id, so searching the id finds it too. */
const SEARCHED = [
  'id',
  'buyer_phone',
  'recipient_phone',
  'buyer_name',
  'recipient_name',
  'buyer_email',
  'recipient_email',
] as const;

/** A migration reads `SEARCHED` from a table that has no billing columns yet. */
type Searched = Record<(typeof SEARCHED)[number], string | null> &
  Partial<Record<'billing_name' | 'buyer_gstin' | 'coupon_code', string | null>>;

/** All that the admin may find an order by, with its parcels' tracking numbers. It is written with the order, and again at each change. */
export function searchTextFor(order: Searched, ...[latest, ...earlier]: (string | null)[]): string {
  const business = order.buyer_gstin ? [order.buyer_gstin, order.billing_name] : [];
  // In brackets, so that a search for [SAVE5] leaves out SAVE50.
  const coupon = order.coupon_code ? [`[${order.coupon_code}]`] : [];
  return searchTextOf([
    latest,
    ...SEARCHED.map((column) => order[column]),
    ...business,
    ...coupon,
    ...earlier,
  ]);
}

const BATCH = 400;

/** For orders that were stored without one. */
export async function fillSearchTexts(knex: Knex): Promise<void> {
  const tracking = knex('order_shipments')
    .select('tracking_number')
    .whereRaw('order_id = orders.id')
    .orderBy('id', 'desc')
    .limit(1);
  for (let after = 0; ; ) {
    const rows: (Searched & { serial: number; tracking: string | null })[] = await knex('orders')
      .select('serial', ...SEARCHED, tracking.clone().as('tracking'))
      .where('serial', '>', after)
      .orderBy('serial')
      .limit(BATCH);
    const last = rows.at(-1);
    if (!last) return;
    const texts = rows.flatMap((row) => [row.serial, searchTextFor(row, row.tracking)]);
    await knex('orders')
      .whereBetween('serial', [after + 1, last.serial])
      .update({ search_text: knex.raw(`case serial ${'when ? then ? '.repeat(rows.length)} end`, texts) });
    after = last.serial;
  }
}
