import { countPacks } from '../catalogue/pack';
import { dispatchDays, type CalendarRules } from '../delivery/calendar';
import type { Area } from '../delivery/zones';
import { groupBy } from '../group-by';
import { sumOf } from '../money/tax';
import { isBatchFresh, type Stock } from './batches';
import { isFreshIfMadeAtDispatch, journeyFrom, wouldLieInDepot, type TravelRules } from './shelf-life';

// On which days some goods can leave for one place.

/** So many of a pack, whichever lines they are on. Several needs may name one pack. */
export interface Need {
  sku: string;
  quantity: number;
  shelfLifeDays: number | null;
  /** In an order for many recipients: where these packs go. */
  area?: Area;
  /** Where that recipient's parcel has a day of its own, and so leaves no sooner. */
  notBefore?: string;
  /** Only where it has batches. To want more than is `offered` is to be short of stock, which no day mends. */
  stock?: Stock & { offered: number };
  /** Only where the kitchen can make so much of its product in a day. `grams` is for one pack. */
  kitchen?: { productId: string; grams: number; dailyGrams: number };
}

/** What other orders have taken of each day: places, and grams by `kitchenKey`. */
export interface Bookings {
  orders: ReadonlyMap<string, number>;
  grams: ReadonlyMap<string, number>;
}

export const NO_BOOKINGS: Bookings = { orders: new Map(), grams: new Map() };

export function kitchenKey(day: string, productId: string): string {
  return `${day} ${productId}`;
}

/** Why a need can't be met. `most` is how many of its packs would arrive fresh. */
export type Obstacle<Own extends Need> =
  | { code: 'SHELF_LIFE'; need: Own; most: number }
  | { code: 'CAPACITY'; need: Own };

function perPack<Own extends Need>(needs: Own[]): Own[] {
  return [...groupBy(needs, ({ sku, area, notBefore }) => `${sku} ${area} ${notBefore}`).values()].map(
    (same) => ({
      ...(same[0] as Own),
      quantity: countPacks(same),
    }),
  );
}

/** Those that would not arrive fresh if they left on this day. */
export function staleOn<Own extends Need>(
  day: string,
  needs: Own[],
  area: Area,
  rules: TravelRules,
): Obstacle<Own>[] {
  const limited = needs.filter(({ shelfLifeDays, stock }) => shelfLifeDays !== null || stock);
  if (limited.length === 0) return [];
  const journeys = perPack(limited).map((need) => ({
    need,
    journey: journeyFrom(
      need.notBefore && need.notBefore > day ? need.notBefore : day,
      need.area ?? area,
      rules,
    ),
  }));
  return journeys.flatMap(({ need, journey }) => {
    const { shelfLifeDays, stock } = need;
    const obstacle = { code: 'SHELF_LIFE', need, most: 0 } as const;
    if (wouldLieInDepot(shelfLifeDays, journey, rules)) return obstacle;
    const isLooseFresh = isFreshIfMadeAtDispatch(shelfLifeDays, journey, rules);
    if (!stock?.offered) return isLooseFresh ? [] : obstacle;
    const fresh = stock.batches.filter((batch) => isBatchFresh(batch, { ...journey, shelfLifeDays }, rules));
    const most = countPacks(fresh) + (isLooseFresh ? stock.loose : 0);
    // What must travel as long or longer needs those same packs.
    const quantity = sumOf(journeys, (other) =>
      other.need.sku === need.sku && other.journey.arrivesOn >= journey.arrivesOn ? other.need.quantity : 0,
    );
    return most < Math.min(quantity, stock.offered) ? { ...obstacle, most } : [];
  });
}

function beyondKitchenOn<Own extends Need>(day: string, needs: Own[], { grams }: Bookings): Obstacle<Own>[] {
  const limited = needs.filter(({ kitchen }) => kitchen);
  return [...groupBy(limited, ({ kitchen }) => kitchen?.productId ?? '')].flatMap(([productId, same]) => {
    const need = same[0] as Own;
    const wanted = sumOf(same, ({ kitchen, quantity }) => (kitchen?.grams ?? 0) * quantity);
    const total = Math.round(wanted + (grams.get(kitchenKey(day, productId)) ?? 0));
    return total > (need.kitchen?.dailyGrams ?? Infinity) ? { code: 'CAPACITY', need } : [];
  });
}

/**
 * The days on which all of these can leave and arrive fresh, soonest first. Where there is none, it gives the plain
 * open days, and what stood in the way on the day that came nearest.
 */
export function suitableDays<Own extends Need>(
  needs: Own[],
  area: Area,
  now: Date,
  rules: CalendarRules & TravelRules,
  bookings: Bookings,
): { days: [first: string, ...later: string[]]; obstacles: Obstacle<Own>[] } {
  let fewest: Obstacle<Own>[] | undefined;
  const found = dispatchDays(now, rules, bookings.orders, (day) => {
    const obstacles = [...staleOn(day, needs, area, rules), ...beyondKitchenOn(day, needs, bookings)];
    if (obstacles.length < (fewest?.length ?? Infinity) || isBetter(obstacles, fewest)) fewest = obstacles;
    return obstacles.length === 0;
  });
  const days = found.length > 0 ? found : dispatchDays(now, rules, bookings.orders);
  return { days: days as [string, ...string[]], obstacles: fewest ?? [] };
}

/** As many obstacles, but more packs that would get past them. */
function isBetter(obstacles: Obstacle<Need>[], others: Obstacle<Need>[] = []): boolean {
  const packsOf = (all: Obstacle<Need>[]): number => sumOf(all, (one) => ('most' in one ? one.most : 0));
  return obstacles.length === others.length && packsOf(obstacles) > packsOf(others);
}
