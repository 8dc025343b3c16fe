import { addDays, daysBetween, weekdayOf } from '../delivery/calendar';
import { arrivalAfter, isWeekend, type TransitRules } from '../delivery/estimates';
import { ZONES, type Area, type Zone } from '../delivery/zones';
import type { Settings } from '../settings/settings';

// When food is fresh enough. Wherever a shelf life is null, there is no limit.

export type FreshRules = Pick<Settings, 'freshPercent' | 'freshDays'>;
export type TravelRules = FreshRules &
  TransitRules &
  Pick<Settings, 'perishableDays' | 'closedDays' | 'closedWeekdays'>;

/** `arrivesOn` is the last day on which it may arrive. */
export interface Journey {
  leavesOn: string;
  arrivesOn: string;
}

export function journeyFrom(leavesOn: string, area: Area, rules: TransitRules): Journey {
  return { leavesOn, arrivesOn: arrivalAfter(leavesOn, area, rules).to };
}

/** The rule is for food alone. */
export function shelfLifeOf(product: { diet: string | null; shelfLifeDays: number | null }): number | null {
  return product.diet === 'Not food' ? null : product.shelfLifeDays;
}

/** How many whole days must be left on arrival. */
export function daysToSpare(shelfLifeDays: number, { freshPercent, freshDays }: FreshRules): number {
  return Math.min(Math.ceil((shelfLifeDays * freshPercent) / 100), freshDays);
}

/** For stock without a batch, and a pack that is made to order. */
export function isFreshIfMadeAtDispatch(
  shelfLifeDays: number | null,
  { leavesOn, arrivesOn }: Journey,
  rules: FreshRules,
): boolean {
  if (shelfLifeDays === null) return true;
  return shelfLifeDays - daysBetween(leavesOn, arrivesOn) >= daysToSpare(shelfLifeDays, rules);
}

/** A courier rests at the weekend, and may on the shop's holidays. The shop's own weekly day off is nothing to it. */
export function wouldLieInDepot(
  shelfLifeDays: number | null,
  { leavesOn, arrivesOn }: Journey,
  { perishableDays, closedDays }: Pick<Settings, 'perishableDays' | 'closedDays'>,
): boolean {
  if (shelfLifeDays === null || shelfLifeDays > perishableDays) return false;
  if (leavesOn === arrivesOn) return false;
  // The last day counts too: if that is a holiday, the parcel waits for the next.
  for (let day = leavesOn; day <= arrivesOn; day = addDays(day, 1))
    if (isWeekend(weekdayOf(day)) || closedDays.includes(day)) return true;
  return false;
}

const A_SUNDAY = '2023-01-01';

/** The zones that a newly made pack reaches fresh, on some day of a week without holidays. */
export function freshZones(shelfLifeDays: number | null, rules: TravelRules): Zone[] {
  if (shelfLifeDays === null) return [...ZONES];
  const weekdays = [0, 1, 2, 3, 4, 5, 6].filter((weekday) => !rules.closedWeekdays.includes(weekday));
  const plainWeek = { perishableDays: rules.perishableDays, closedDays: [] };
  return ZONES.filter((zone) =>
    weekdays.some((weekday) => {
      const journey = journeyFrom(addDays(A_SUNDAY, weekday), zone, rules);
      return (
        isFreshIfMadeAtDispatch(shelfLifeDays, journey, rules) &&
        !wouldLieInDepot(shelfLifeDays, journey, plainWeek)
      );
    }),
  );
}
