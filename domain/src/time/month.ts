import { toIndiaClock } from './india-time';

/** From its first moment in India, until the first of the next. */
export interface Span {
  from: Date;
  until: Date;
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

export function spanOfMonth(month: string): Span {
  const start = (one: string): Date => new Date(`${one}-01T00:00+05:30`);
  return { from: start(month), until: start(addMonths(month, 1)) };
}

export function monthName(month: string): string {
  return new Date(`${month}-01`).toLocaleString('en-IN', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}
