import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { now, secondsFromNow } from '@porunai/kit/clock';
import type { StoredTime } from '@porunai/kit/db/database';
import type { NewPayment } from '../tables';

const CHECK_SECONDS = { least: 15, most: 6 * 3600 };
/** A payment can succeed days late. */
const CHECK_DAYS = 7;

function secondsSince(time: StoredTime): number {
  return (now().getTime() - Number(time)) / 1000;
}

/** When to ask the gateway again about something begun at this time: often at first, then more and more seldom. */
export function checkAfter(begunAt: StoredTime): Date {
  return secondsFromNow(
    Math.min(Math.max(secondsSince(begunAt) / 4, CHECK_SECONDS.least), CHECK_SECONDS.most),
  );
}

export function nextCheck({ status, created_at }: NewPayment): Date | null {
  return status === 'paid' || secondsSince(created_at) > CHECK_DAYS * DAY_SECONDS
    ? null
    : checkAfter(created_at);
}
