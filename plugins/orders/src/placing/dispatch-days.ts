import {
  addDays,
  dayNearest,
  dispatchDays,
  firstDispatchDay,
  FURTHEST_DAYS,
  indiaDay,
} from '@porunai/domain/delivery/calendar';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { db, advisoryLock } from '@porunai/kit/db/database';
import { invalid, ApiError } from '@porunai/kit/http/errors';
import { settings } from '@porunai/kit/config/settings';
import { orders, type OrderRow } from '../tables';

type Days = [first: string, ...later: string[]];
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

function daysGiven(booked: Map<string | null, number>): Days {
  return dispatchDays(now(), settings(), booked as Map<string, number>) as Days;
}

/** The days that a shopper may have, as of now. Only a capacity makes that a question for the database. */
export async function openDays(): Promise<Days> {
  return daysGiven(settings().dailyCapacity === null ? new Map() : await countByDay(bookedOrders()));
}

function dispatchAmong(days: Days, wanted = days[0]): Dispatch {
  const day = dayNearest(days, wanted);
  if (day === wanted) return { dispatch_date: day, is_date_chosen: day !== days[0] };
  const message = formatMessage('order.dateChanged', { wanted: formatDay(wanted), day: formatDay(day) });
  throw new ApiError(409, 'DATE_CHANGED', message, { dispatchDate: day, fields: { dispatchDate: message } });
}

/** A shopper's day, were there no capacity. `reserveDispatchDay` has the last word. */
export function plannedDispatch(wanted: string | undefined): Dispatch {
  if (settings().dailyCapacity !== null) return { dispatch_date: null, is_date_chosen: false };
  return dispatchAmong(wanted ? daysGiven(new Map()) : [firstDispatchDay(now(), settings())], wanted);
}

/** For an order just written with no day. Such orders take turns, so the last place of a day goes to one of them. */
export async function reserveDispatchDay(order: OrderRow, wanted: string | undefined): Promise<OrderRow> {
  if (order.dispatch_date) return order;
  await advisoryLock('calendar');
  const dispatch = dispatchAmong(await openDays(), wanted);
  await orders().where({ id: order.id }).update(dispatch);
  return { ...order, ...dispatch };
}

/** For an order that comes back: its own day if that can still be had, and otherwise the next. */
export async function lockedDispatchNear({
  dispatch_date: own,
  is_date_chosen,
}: Dispatch): Promise<Dispatch> {
  if (settings().dailyCapacity !== null) await advisoryLock('calendar');
  const days = await openDays();
  const day = dayNearest(days, own ?? days[0]);
  return { dispatch_date: day, is_date_chosen: Boolean(is_date_chosen) && day !== days[0] };
}

export function assertWithinReach(day: string, field: string): void {
  const today = indiaDay(now());
  if (day < today || day > addDays(today, FURTHEST_DAYS)) throw invalid({ [field]: 'calendar.outOfReach' });
}

/** The admin may have any day from today, closed or full. Unasked, it is the one a shopper would get. */
export async function adminsDispatch(wanted: string | undefined): Promise<Dispatch> {
  if (wanted) assertWithinReach(wanted, 'dispatchDate');
  const [first] = await openDays();
  return { dispatch_date: wanted ?? first, is_date_chosen: (wanted ?? first) > first };
}

export function isBookedAhead({ dispatch_date, is_date_chosen }: Dispatch): boolean {
  return Boolean(is_date_chosen) && (dispatch_date ?? '') > indiaDay(now());
}

/** The day's list that an order belongs on. What is late, or has no date, is today's. */
export function workingDayOf(day: string | null): string {
  const today = indiaDay(now());
  return day && day > today ? day : today;
}
