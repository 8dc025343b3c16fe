import { DAY_MS } from '../time/durations';
import { toIndiaClock } from '../time/india-time';
import type { Settings } from '../settings/settings';

// Days are India's, written 2026-12-31, so they compare as text.

export type CalendarRules = Pick<
  Settings,
  'processingDays' | 'closedWeekdays' | 'closedDays' | 'cutOffTime' | 'dailyCapacity' | 'bookAheadDays'
>;

/** No day is looked for, or can be set, further off than this. */
export const FURTHEST_DAYS = 366;

export function indiaDay(time: Date | string): string {
  return toIndiaClock(new Date(time)).slice(0, 10);
}

export function addDays(day: string, count: number): string {
  const date = new Date(`${day}T00:00Z`);
  date.setUTCDate(date.getUTCDate() + count);
  return date.toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Sunday is 0. */
export function weekdayOf(day: string): number {
  return new Date(`${day}T00:00Z`).getUTCDay();
}

export function isOpenOn(day: string, rules: Pick<CalendarRules, 'closedWeekdays' | 'closedDays'>): boolean {
  return !rules.closedWeekdays.includes(weekdayOf(day)) && !rules.closedDays.includes(day);
}

/** The first day on which an order placed now could leave, full or not. After the cut-off it counts as tomorrow's. */
export function firstDispatchDay(now: Date, rules: CalendarRules): string {
  const isLate = rules.cutOffTime !== '' && toIndiaClock(now).slice(11) >= rules.cutOffTime;
  let day = addDays(indiaDay(now), Number(isLate));
  for (let left = rules.processingDays.min; left > 0 || !isOpenOn(day, rules); ) {
    day = addDays(day, 1);
    if (isOpenOn(day, rules)) left--;
  }
  return day;
}

/** After so many days that don't suit, none will. */
const MOST_UNSUITABLE_DAYS = 60;

/**
 * The days on which a shopper's order can leave, soonest first. `booked` has the orders of each day.
 * The soonest is offered even beyond `bookAheadDays`, so a full week delays orders and doesn't stop them.
 * There is none only if `suits` refuses them all.
 */
export function dispatchDays(
  now: Date,
  rules: CalendarRules,
  booked: ReadonlyMap<string, number>,
  suits: (day: string) => boolean = () => true,
): string[] {
  const lastChoice = addDays(indiaDay(now), rules.bookAheadDays);
  const hasRoom = (day: string): boolean => (booked.get(day) ?? 0) < (rules.dailyCapacity ?? Infinity);
  const days: string[] = [];
  let [day, unsuitable] = [firstDispatchDay(now, rules), 0];
  for (; days.length === 0 ? unsuitable < MOST_UNSUITABLE_DAYS : day <= lastChoice; day = addDays(day, 1)) {
    if (!isOpenOn(day, rules) || !hasRoom(day)) continue;
    if (suits(day)) days.push(day);
    else unsuitable++;
  }
  return days;
}

/** Among the days that can be had, the wanted one, or else the next after it, or else the soonest. */
export function dayNearest([first, ...later]: readonly [string, ...string[]], wanted: string): string {
  return [first, ...later].find((day) => day >= wanted) ?? first;
}
