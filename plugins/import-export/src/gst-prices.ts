import type { Paise } from '@porunai/domain/money/paise';

/** What a shopper pays for a price that leaves out its GST. */
export function withGst(price: Paise, percent: number): Paise {
  return Math.round((price * (10_000 + Math.round(percent * 100))) / 10_000);
}
