import { addDays, daysBetween } from '../delivery/calendar';
import { addMonths, type Span } from './month';

/** India's days, written 2026-12-31. Both belong to it. */
export interface DayRange {
  from: string;
  to: string;
}

/** Ten years. */
export const MAX_REPORT_DAYS = 3653;

export const PRESETS = [
  ...(['today', 'yesterday', 'last-7-days', 'last-30-days'] as const),
  ...(['this-month', 'last-month', 'this-year', 'last-year'] as const),
] as const;
export type Preset = (typeof PRESETS)[number];
export const DEFAULT_PRESET: Preset = 'last-30-days';

function firstOfMonth(day: string, monthsLater = 0): string {
  return `${addMonths(day.slice(0, 7), monthsLater)}-01`;
}

/** A year is the financial one, from April. */
export function rangeOfPreset(preset: Preset, today: string): DayRange {
  const month = firstOfMonth(today);
  const year = firstOfMonth(today, -((Number(today.slice(5, 7)) + 8) % 12));
  const ranges: Record<Preset, [string, string]> = {
    today: [today, today],
    yesterday: [addDays(today, -1), addDays(today, -1)],
    'last-7-days': [addDays(today, -6), today],
    'last-30-days': [addDays(today, -29), today],
    'this-month': [month, today],
    'last-month': [firstOfMonth(month, -1), addDays(month, -1)],
    'this-year': [year, today],
    'last-year': [firstOfMonth(year, -12), addDays(year, -1)],
  };
  const [from, to] = ranges[preset];
  return { from, to };
}

export function lengthOf({ from, to }: DayRange): number {
  return daysBetween(from, to) + 1;
}

export function daysOf(range: DayRange): string[] {
  return Array.from({ length: lengthOf(range) }, (_, at) => addDays(range.from, at));
}

/** As many days, just before it. For whole months it is as many months, so February stands beside all of January. */
export function rangeBefore(range: DayRange): DayRange {
  const [to, next] = [addDays(range.from, -1), addDays(range.to, 1)];
  if (!range.from.endsWith('-01') || !next.endsWith('-01'))
    return { from: addDays(range.from, -lengthOf(range)), to };
  const months = daysOf(range).filter((day) => day.endsWith('-01')).length;
  return { from: firstOfMonth(range.from, -months), to };
}

export function spanOfDays({ from, to }: DayRange): Span {
  const start = (day: string): Date => new Date(`${day}T00:00+05:30`);
  return { from: start(from), until: start(addDays(to, 1)) };
}
