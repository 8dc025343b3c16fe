import { addDays, FURTHEST_DAYS, indiaDay } from '@porunai/domain/delivery/calendar';
import { now } from '@porunai/kit/clock';
import { db } from '@porunai/kit/db/database';
import { invalid } from '@porunai/kit/http/errors';
import { orders, type OrderRow } from '../tables';

export type Dispatch = Pick<OrderRow, 'dispatch_date' | 'is_date_chosen'>;

export async function countByDay(query: ReturnType<typeof orders>): Promise<Map<string | null, number>> {
  const rows = (await query
    .groupBy('dispatch_date')
    .select('dispatch_date', db().raw('count(*) as orders'))) as unknown as {
    dispatch_date: string | null;
    orders: number | string;
  }[];
  return new Map(rows.map((row) => [row.dispatch_date, Number(row.orders)]));
}

/** The orders that count against the capacity of today and later days. A sale at the counter comes off the shelf. */
export function bookedOrders(): ReturnType<typeof orders> {
  return orders()
    .where('dispatch_date', '>=', indiaDay(now()))
    .whereNot({ status: 'cancelled' })
    .whereNot({ channel: 'counter' });
}

export function assertWithinReach(day: string, field: string): void {
  const today = indiaDay(now());
  if (day < today || day > addDays(today, FURTHEST_DAYS)) throw invalid({ [field]: 'calendar.outOfReach' });
}

export function isBookedAhead({ dispatch_date, is_date_chosen }: Dispatch): boolean {
  return Boolean(is_date_chosen) && (dispatch_date ?? '') > indiaDay(now());
}

/** The day's list that an order belongs on. What is late, or has no date, is today's. */
export function workingDayOf(day: string | null): string {
  const today = indiaDay(now());
  return day && day > today ? day : today;
}
