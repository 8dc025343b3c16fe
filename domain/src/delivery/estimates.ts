import { addDays, indiaDay, weekdayOf } from './calendar';
import { currentLocale } from '../i18n/locale';
import type { Settings } from '../settings/settings';
import type { Area } from './zones';

export type TransitRules = Pick<Settings, 'transitDays' | 'deliveryDays'>;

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
export function isWeekend(weekday: number): boolean {
  return weekday % 6 === 0;
}

export function addBusinessDays(from: string, count: number): string {
  const first = weekdayOf(from);
  let days = 0;
  for (let left = count; left > 0 || isWeekend((first + days) % 7); ) {
    days++;
    if (!isWeekend((first + days) % 7)) left--;
  }
  return addDays(from, days);
}

function later({ from, to }: DaySpan, { min, max }: Settings['deliveryDays']): DaySpan {
  return { from: addBusinessDays(from, min), to: addBusinessDays(to, max) };
}

/** When a parcel that leaves on this day should arrive. Every arrival date comes from here. */
export function arrivalAfter(day: string, area: Area, rules: TransitRules): DaySpan {
  const leaves = { from: day, to: day };
  if (area === 'collected') return leaves;
  return later(leaves, area === 'national' ? rules.deliveryDays : rules.transitDays[area]);
}

/** Of the days on which it can leave, the last that brings it there in time. */
export function lastDayToArriveBy(
  wanted: string,
  days: readonly string[],
  area: Area,
  rules: TransitRules,
): string | undefined {
  return days.findLast((day) => arrivalAfter(day, area, rules).to <= wanted);
}

/** When an order should leave and arrive: by its dispatch date if it has one, and by the days that the shop promises. */
export function estimatesFor(
  order: { createdAt: string; shippedAt?: string; dispatchDate?: string },
  area: Area,
  promise: TransitRules & Pick<Settings, 'processingDays'>,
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
  const arrives = leaves && {
    from: arrivalAfter(leaves.from, area, promise).from,
    to: arrivalAfter(leaves.to, area, promise).to,
  };
  return { shipped, delivered: arrives && ahead(arrives) };
}

// Written out, because a phone's first use of Intl's dates takes long enough to delay a tap.
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec'.split(' ');

export function formatDay(day: string): string {
  return (
    currentLocale().dates?.shortDay(day) ?? `${Number(day.slice(8))} ${MONTHS[Number(day.slice(5, 7)) - 1]}`
  );
}

export function formatDaySpan({ from, to }: DaySpan): string {
  return from === to ? formatDay(from) : `${formatDay(from)} – ${formatDay(to)}`;
}
