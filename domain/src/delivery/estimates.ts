import { addDays, indiaDay, weekdayOf } from './calendar';
import { currentLocale } from '../i18n/locale';
import type { Settings } from '../settings/settings';

/** Days of India's calendar, as 2026-12-31. */
export interface DaySpan {
  from: string;
  to: string;
}

/** Null where the last day has gone by: a date in the past is no estimate. */
export interface Estimates {
  shipped: DaySpan | null;
  delivered: DaySpan | null;
}

/** A courier's business days are Monday to Friday. */
export function addBusinessDays(from: string, count: number): string {
  let day = from;
  const isWeekend = (): boolean => weekdayOf(day) % 6 === 0;
  for (let left = count; left > 0 || isWeekend(); ) {
    day = addDays(day, 1);
    if (!isWeekend()) left--;
  }
  return day;
}

function later({ from, to }: DaySpan, { min, max }: Settings['deliveryDays']): DaySpan {
  return { from: addBusinessDays(from, min), to: addBusinessDays(to, max) };
}

/** When a parcel that leaves on this day should arrive. */
export function deliveryAfter(day: string, deliveryDays: Settings['deliveryDays']): DaySpan {
  return later({ from: day, to: day }, deliveryDays);
}

/** When an order should leave and arrive: by its dispatch date if it has one, and by the days that the shop promises. */
export function estimatesFor(
  order: { createdAt: string; shippedAt?: string; dispatchDate?: string },
  promise: Pick<Settings, 'processingDays' | 'deliveryDays'>,
  now: Date,
): Estimates {
  const today = indiaDay(now);
  const on = (day: string): DaySpan => ({ from: day, to: day });
  const ahead = ({ from, to }: DaySpan): DaySpan | null =>
    to < today ? null : { from: from < today ? today : from, to };

  const shipped = ahead(
    order.dispatchDate
      ? on(order.dispatchDate)
      : later(on(indiaDay(order.createdAt)), promise.processingDays),
  );
  const leaves = order.shippedAt ? on(indiaDay(order.shippedAt)) : shipped;
  return { shipped, delivered: leaves && ahead(later(leaves, promise.deliveryDays)) };
}

// Kept, because making one takes far longer than using it.
let shortDay: Intl.DateTimeFormat | undefined;

export function formatDay(day: string): string {
  shortDay ??= new Intl.DateTimeFormat('en-IN', { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return currentLocale().dates?.shortDay(day) ?? shortDay.format(new Date(`${day}T00:00Z`));
}

export function formatDaySpan({ from, to }: DaySpan): string {
  return from === to ? formatDay(from) : `${formatDay(from)} – ${formatDay(to)}`;
}
