import { toIndiaClock } from './india-time';

/** From its first moment in India, until the first of the next. */
export interface Span {
  from: Date;
  until: Date;
}

export function isInSpan(time: Date | number | null, { from, until }: Span): boolean {
  return time !== null && Number(time) >= Number(from) && Number(time) < Number(until);
}

/** A month is written 2026-12. */
export function isMonth(text: string): boolean {
  return /^20\d\d-(0[1-9]|1[0-2])$/.test(text);
}

export function monthOf(time: Date): string {
  return toIndiaClock(time).slice(0, 7);
}

export function addMonths(month: string, count: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + count);
  return first.toISOString().slice(0, 7);
}

export const RETURN_PERIODS = ['month', 'quarter'] as const;
export type ReturnPeriod = (typeof RETURN_PERIODS)[number];

/** The first and the last month of the period that a month is in. */
export function monthsOf(month: string, period: ReturnPeriod): [first: string, last: string] {
  if (period === 'month') return [month, month];
  const first = addMonths(month, -((Number(month.slice(5)) - 1) % 3));
  return [first, addMonths(first, 2)];
}

export function spanOfMonth(month: string, period: ReturnPeriod = 'month'): Span {
  const start = (one: string): Date => new Date(`${one}-01T00:00+05:30`);
  const [first, last] = monthsOf(month, period);
  return { from: start(first), until: start(addMonths(last, 1)) };
}

export function monthName(month: string): string {
  return new Date(`${month}-01`).toLocaleString('en-IN', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}
