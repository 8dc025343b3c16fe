import { currentLocale } from '../i18n/locale';
import { DAY_MS } from './durations';

const INDIA_OFFSET_MS = 5.5 * 60 * 60 * 1000;

export const PERIODS = ['all', 'today', 'week', 'month'] as const;
export type Period = (typeof PERIODS)[number];

/** When a period that ends now began. Days are India's, whatever zone the server runs in. */
export function periodStart(period: Exclude<Period, 'all'>, now: Date): Date {
  const local = new Date(now.getTime() + INDIA_OFFSET_MS);
  const [year, month, day] = [local.getUTCFullYear(), local.getUTCMonth(), local.getUTCDate()];
  const today = Date.UTC(year, month, day);
  const starts = {
    today,
    week: today - 6 * DAY_MS,
    // A month before 31 March is the last day of February.
    month: Math.min(Date.UTC(year, month - 1, day), Date.UTC(year, month, 0)),
  };
  return new Date(starts[period] - INDIA_OFFSET_MS);
}

export interface IndiaDay {
  /** 2026-12-31 */
  day: string;
  start: Date;
  end: Date;
}

/** So many of India's days, ending with today. */
export function lastDays(count: number, now: Date): IndiaDay[] {
  const today = periodStart('today', now).getTime();
  return Array.from({ length: count }, (_, place) => {
    const start = new Date(today - (count - 1 - place) * DAY_MS);
    return { day: toIndiaClock(start).slice(0, 10), start, end: new Date(start.getTime() + DAY_MS) };
  });
}

/** A time as a clock in India shows it: 2026-12-31T23:59. */
export function toIndiaClock(time: Date): string {
  return new Date(time.getTime() + INDIA_OFFSET_MS).toISOString().slice(0, 16);
}

/** From 9 in the morning until 8 at night in India, when a message that can wait wakes nobody. */
export function isDaytime(time: Date): boolean {
  const hour = Number(toIndiaClock(time).slice(11, 13));
  return hour >= 9 && hour < 20;
}

/**
 * Reads an ISO 8601 time. One with no zone is India's, and a bare date is that day's start or end.
 * Gives null for anything else, such as 30 February.
 */
export function parseTime(text: string, bareDate: 'start' | 'end'): Date | null {
  const [, date, clock, zone] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/.exec(text) ?? [];
  const time = Date.parse(`${date}T${clock ?? '00:00'}${zone ?? '+05:30'}`);
  if (Number.isNaN(time) || !new Date(`${date}T00:00Z`).toISOString().startsWith(`${date}`)) return null;
  return new Date(time + (!clock && bareDate === 'end' ? DAY_MS : 0));
}

/** For reading, in India's time wherever the reader is. */
export function formatIndiaTime(iso: string): string {
  return new Date(iso).toLocaleString('en-IN', {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: 'Asia/Kolkata',
  });
}

/** The same for a shopper, in their language. */
export function localTime(iso: string): string {
  return currentLocale().dates?.time(iso) ?? formatIndiaTime(iso);
}
