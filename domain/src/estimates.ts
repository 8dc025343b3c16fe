import { toIndiaClock } from './india-time';
import { speech } from './language';
import type { Settings } from './settings';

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

const indiaDay = (time: Date | string): string => toIndiaClock(new Date(time)).slice(0, 10);

/** Business days are Monday to Friday. */
export function addBusinessDays(day: string, count: number): string {
  const date = new Date(`${day}T00:00Z`);
  const isWeekend = (): boolean => date.getUTCDay() % 6 === 0;
  for (let left = count; left > 0 || isWeekend(); ) {
    date.setUTCDate(date.getUTCDate() + 1);
    if (!isWeekend()) left--;
  }
  return date.toISOString().slice(0, 10);
}

function later({ from, to }: DaySpan, { min, max }: Settings['deliveryDays']): DaySpan {
  return { from: addBusinessDays(from, min), to: addBusinessDays(to, max) };
}

/** When an order should leave and arrive, by the days that the shop promises. */
export function estimatesFor(
  order: { createdAt: string; shippedAt?: string },
  promise: Pick<Settings, 'processingDays' | 'deliveryDays'>,
  now: Date,
): Estimates {
  const today = indiaDay(now);
  const on = (day: string): DaySpan => ({ from: day, to: day });
  const ahead = ({ from, to }: DaySpan): DaySpan | null =>
    to < today ? null : { from: from < today ? today : from, to };

  const shipped = ahead(later(on(indiaDay(order.createdAt)), promise.processingDays));
  const leaves = order.shippedAt ? on(indiaDay(order.shippedAt)) : shipped;
  return { shipped, delivered: leaves && ahead(later(leaves, promise.deliveryDays)) };
}

export function formatDaySpan({ from, to }: DaySpan): string {
  const format = (day: string): string =>
    speech().dates?.shortDay(day) ??
    new Date(`${day}T00:00Z`).toLocaleDateString('en-IN', {
      day: 'numeric',
      month: 'short',
      timeZone: 'UTC',
    });
  return from === to ? format(from) : `${format(from)} – ${format(to)}`;
}
