import { kitchenKey, NO_BOOKINGS, type Bookings, type Need } from '@porunai/domain/freshness/dispatch-plan';
import { periodStart } from '@porunai/domain/time/india-time';
import { now } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import { db } from '@porunai/kit/db/database';
import { frozenContents } from '../boxes/contents';
import { bookedOrders, countByDay } from '../placing/dispatch-days';
import { kitchenGramsOf } from './needs';

/** Only then is a day a question for the database, and orders must take turns for it. */
export function hasCapacity(needs: Need[]): boolean {
  return settings().dailyCapacity !== null || needs.some(({ kitchen }) => kitchen);
}

interface BookedPacks {
  dispatch_date: string;
  product_id: string;
  pack: string;
  shipping_grams: number | null;
  contents: string | null;
  packs: number | string;
}

/** A line's packs that left before today, and don't go again. The day that the rest of their order has is not theirs. */
const GONE = `(select coalesce(sum(case when decision in ('reship', 'replace') then part.refunded else part.quantity end), 0)
  from order_shipment_lines part
  join order_shipments parcel on parcel.order_id = part.order_id and parcel.position = part.shipment
  where part.order_id = order_lines.order_id and part.line = order_lines.position
    and parcel.status <> 'packed' and shipped_at < ?)`;

async function bookedGrams(productIds: string[]): Promise<Map<string, number>> {
  const groups = [
    'booked.dispatch_date',
    'own.dispatch_date',
    'product_id',
    'pack',
    'shipping_grams',
    'contents',
  ];
  const rows: BookedPacks[] = await db()('order_lines')
    .join(bookedOrders().select('id', 'dispatch_date').as('booked'), 'booked.id', 'order_lines.order_id')
    .leftJoin('order_recipients as own', {
      'own.order_id': 'booked.id',
      'own.position': 'order_lines.recipient',
    })
    .where((some) => some.whereIn('product_id', productIds).orWhereNotNull('contents'))
    .groupBy(groups)
    .select(db().raw('coalesce(own.dispatch_date, booked.dispatch_date) as dispatch_date'))
    .select(
      ...groups.slice(2),
      db().raw(`sum(quantity - removed - withdrawn - ${GONE}) as packs`, [periodStart('today', now())]),
    );
  const grams = new Map<string, number>();
  for (const row of rows) {
    for (const pack of [{ ...row, quantity: 1 }, ...(frozenContents(row) ?? [])]) {
      const key = kitchenKey(row.dispatch_date, pack.product_id);
      const each = pack.quantity * kitchenGramsOf(pack.pack, pack.shipping_grams);
      grams.set(key, (grams.get(key) ?? 0) + Number(row.packs) * each);
    }
  }
  return grams;
}

/** What other orders have taken of the capacities that bind these needs. */
export async function bookingsFor(needs: Need[]): Promise<Bookings> {
  const productIds = [...new Set(needs.flatMap(({ kitchen }) => kitchen?.productId ?? []))];
  return {
    orders:
      settings().dailyCapacity === null
        ? NO_BOOKINGS.orders
        : ((await countByDay(bookedOrders())) as Map<string, number>),
    grams: productIds.length === 0 ? NO_BOOKINGS.grams : await bookedGrams(productIds),
  };
}
