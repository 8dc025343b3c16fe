export const CODE_LENGTH = 6;
export const CODE_LIFE_SECONDS = 5 * 60;
export const CODE_TRIES = 5;
export const RESEND_SECONDS = 30;

const SENDS_PER_HOUR = 5;
const HOUR_MS = 60 * 60 * 1000;

/** The times, oldest first, of the sends that still count against a number. */
export function sendsThatCount(sentAt: number[], now: number): number[] {
  return sentAt.filter((time) => time > now - HOUR_MS);
}

/** How many seconds a number must wait for another code; 0 when it may have one now. */
export function secondsUntilNextCode(sentAt: number[], now: number): number {
  const afterLast = (sentAt.at(-1) ?? -Infinity) + RESEND_SECONDS * 1000;
  const afterFullHour = (sentAt.at(-SENDS_PER_HOUR) ?? -Infinity) + HOUR_MS;
  return Math.max(0, Math.ceil((Math.max(afterLast, afterFullHour) - now) / 1000));
}
