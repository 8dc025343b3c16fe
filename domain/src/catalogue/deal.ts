import type { Paise } from '../money/paise';
import { packKey, parsePackLabel, spacedPackLabel, type PackKind } from './pack';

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

/** What a typed price is for, such as 250 g. A single piece has no size but its kind: a lamp is Small or Large. */
export function pricedSize({ value, unit, variant }: PackKind): string {
  return spacedPackLabel({ value, unit, variant: value === 1 && unit === 'pcs' ? variant : null });
}

/** 1000 g is the same as 1 kg. */
export function isSameSize(one: string | null | undefined, other: string): boolean {
  const [a, b] = [parsePackLabel(one ?? ''), parsePackLabel(other)];
  return one === other || (a !== null && b !== null && packKey(a) === packKey(b));
}

/** A typed price holds only while the pack has the size that it was typed for. A percentage suits any size. */
export function appliesTo(
  { discountedPrice, pricedFor }: { discountedPrice: number | null; pricedFor: string | null },
  pack: PackKind,
): boolean {
  return discountedPrice === null || isSameSize(pricedFor, pricedSize(pack));
}

export function timesOf({ startDate, endDate }: Record<'startDate' | 'endDate', string | null>): DealTimes {
  return {
    startsAt: startDate ? Date.parse(startDate) : -Infinity,
    endsAt: endDate ? Date.parse(endDate) : Infinity,
  };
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
