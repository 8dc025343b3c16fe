import { couponCovers, findCoupon, type Coupon, type PackOnSale } from '@porunai/catalogue/service';
import { priceWithCoupon } from '@porunai/domain/coupons/discount';
import { formatPaise, type Paise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import type { ShipTo, Totals } from '@porunai/domain/orders/pricing';
import { localTime } from '@porunai/domain/time/india-time';
import { now } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import { lineOf } from '@porunai/kit/http/networks';
import { assertRateLimit, consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import type { Caller } from '@porunai/kit/http/routes';
import { couponRefused } from './refusal';

const GUESSES: RateLimit = { name: 'unknown coupons', limit: 20, perSeconds: 60 * 60 };

/** Whose guesses count together. Thousands can share an address, so someone who is signed in has a count of their own. */
export function guesserOf(accountId: string | undefined, address: string): string {
  return accountId ?? lineOf(address);
}

/** A guessed code would take the counter round its discount limit. The admin has no need to guess. */
export function staffGuesserOf(caller: Caller | undefined): string | undefined {
  return caller?.role ? caller.id : undefined;
}

/** The coupon that a code names, if it runs now. After too many wrong codes a right one waits too, or guessing would go on. */
export async function runningCoupon(code: string, guesser: string | undefined): Promise<Coupon> {
  const found = findCoupon(code);
  const coupon = found?.active ? found : undefined;
  if (guesser) await (coupon ? assertRateLimit : consumeRateLimit)(GUESSES, guesser);
  if (!coupon) throw couponRefused('UNKNOWN');
  const time = now().getTime();
  if (time < coupon.startsAt)
    throw couponRefused('NOT_STARTED', { code, time: localTime(coupon.startDate ?? '') });
  if (time >= coupon.endsAt) throw couponRefused('ENDED', { code });
  return coupon;
}

export function priceUnder(
  coupon: Coupon,
  lines: (PackOnSale & { quantity: number })[],
  to: ShipTo,
): Totals & { discounts: Paise[] } {
  const marked = lines.map((line) => ({
    ...line,
    isCovered: couponCovers(coupon, line.productId),
    isInDeal: line.price < line.listPrice,
  }));
  const priced = priceWithCoupon(marked, to, settings(), coupon.terms);
  if (!('unmet' in priced)) return priced;
  const least = coupon.terms.minSubtotal;
  const short = Math.max(0, least - sumOf(lines, ({ price, quantity }) => price * quantity));
  throw couponRefused(priced.unmet, {
    code: coupon.code,
    least: formatPaise(least),
    short: formatPaise(short),
  });
}
