import type { ReportPeriod } from '@porunai/domain/api/money/reports';
import { groupBy } from '@porunai/domain/group-by';
import { toPaise, toRupees } from '@porunai/domain/money/paise';

/** A quarter. A longer period has a bar for each month. */
const MOST_DAYS = 92;

type Days = ReportPeriod['days'];

export interface Stretch {
  name: string;
  orders: number;
  sales: number;
}

function dateOf(day: string | undefined, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day ?? 0).toLocaleDateString('en-IN', { month: 'short', ...parts, timeZone: 'UTC' });
}

function stretchOf(days: Days): Stretch {
  const [first, last] = [days[0]?.day, days.at(-1)?.day];
  const isInOneMonth = first?.slice(0, 7) === last?.slice(0, 7);
  const ends = [...new Set([first, last])].map((day) => dateOf(day, { day: 'numeric' })).join(' – ');
  return {
    name:
      first !== last && isInOneMonth && first?.endsWith('-01') ? dateOf(first, { year: 'numeric' }) : ends,
    orders: days.reduce((sum, { orders }) => sum + orders, 0),
    sales: toRupees(days.reduce((sum, { sales }) => sum + toPaise(sales), 0)),
  };
}

function byMonth(days: Days): Days[] {
  return [...groupBy(days, ({ day }) => day.slice(0, 7)).values()];
}

/** The days or months of a period, and in the same order those that they are compared with. */
export function stretchesOf(
  days: Days,
  before: Days,
): { unit: 'day' | 'month'; current: Stretch[]; previous: Stretch[] } {
  if (days.length <= MOST_DAYS) {
    const each = (all: Days): Stretch[] => all.map((day) => stretchOf([day]));
    return { unit: 'day', current: each(days), previous: each(before) };
  }
  const months = byMonth(days);
  const areWhole = [days, before].every(([first]) => first?.day.endsWith('-01'));
  const left = [...before];
  const earlier = areWhole ? byMonth(before) : months.map(({ length }) => left.splice(0, length));
  return { unit: 'month', current: months.map(stretchOf), previous: earlier.map(stretchOf) };
}
