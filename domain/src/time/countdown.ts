import { DAY_SECONDS } from './durations';

/** A countdown's figures between two times in milliseconds. They are all zero from the end on, and not before. */
export function timeLeft(now: number, end: number): Record<'days' | 'hours' | 'minutes' | 'seconds', number> {
  const seconds = Math.max(0, Math.ceil((end - now) / 1000));
  return {
    days: Math.floor(seconds / DAY_SECONDS),
    hours: Math.floor(seconds / 3600) % 24,
    minutes: Math.floor(seconds / 60) % 60,
    seconds: seconds % 60,
  };
}
