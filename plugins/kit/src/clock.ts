import { DAY_SECONDS } from '@porunai/domain/time/durations';

let fixedTime: number | null = null;

/** The time that every rule goes by. */
export function now(): Date {
  return new Date(fixedTime ?? Date.now());
}

export function secondsFromNow(seconds: number): Date {
  return new Date(now().getTime() + seconds * 1000);
}

export function daysAgo(days: number): Date {
  return secondsFromNow(-days * DAY_SECONDS);
}

/** For tests: holds the clock at a time, or with null lets it run again. */
export function setClock(time: number | null): void {
  fixedTime = time;
}
