import type { Paise } from '../money/paise';

export const DEAL_DEFAULTS = { title: 'Deal of the Day', badgeText: 'Limited time offer', percent: 50 };

/** Times in milliseconds. A deal holds from its start up to, but not at, its end. */
export interface DealTimes {
  startsAt: number;
  endsAt: number;
}

/** The list price less the percentage, to the nearest rupee and never under one. */
export function discounted(listPrice: Paise, percent: number): Paise {
  const rupees = Math.round((listPrice * (100 - percent)) / 10_000);
  return Math.min(listPrice, Math.max(1, rupees) * 100);
}

/** A typed price stands, unless the list price has since dropped below it. */
export function dealPrice(listPrice: Paise, percent: number, typed: Paise | null): Paise {
  return typed === null ? discounted(listPrice, percent) : Math.min(typed, listPrice);
}

export function isLive({ startsAt, endsAt }: DealTimes, now: number): boolean {
  return startsAt <= now && now < endsAt;
}

/** The stretch of time around now in which no deal starts or ends. */
export function stablePeriod(deals: DealTimes[], now: number): DealTimes {
  const edges = deals.flatMap(({ startsAt, endsAt }) => [startsAt, endsAt]);
  return {
    startsAt: Math.max(...edges.filter((edge) => edge <= now)),
    endsAt: Math.min(...edges.filter((edge) => edge > now)),
  };
}

/** Rounded down, so that the shop never claims more than it gives. */
export function percentOff(listPrice: number, price: number): number {
  return Math.floor(((listPrice - price) / listPrice) * 100 + 1e-9);
}
