import { countPacks } from '@porunai/domain/catalogue/pack';
import { firstDispatchDay, dispatchDays, indiaDay } from '@porunai/domain/delivery/calendar';
import { ZONES, type Area } from '@porunai/domain/delivery/zones';
import { isBatchFresh, type Batch, type Stock } from '@porunai/domain/freshness/batches';
import {
  journeyFrom,
  shelfLifeOf,
  wouldLieInDepot,
  type Journey,
} from '@porunai/domain/freshness/shelf-life';
import { noteRead } from '@porunai/kit/changes/cache-invalidation';
import { now } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import type { Listing } from './listing';
import { levelOf, listingWithSku } from './products';

// The batches that have packs left, and which of them are too old to offer. Only sync.ts changes them.

const bySku = new Map<string, Batch[]>();
const tooOld = new Map<string, Batch[]>();

/** Undefined for a pack that has no batches. */
export function stockOf(sku: string): Stock | undefined {
  noteRead(sku);
  const batches = bySku.get(sku);
  return batches && { batches, loose: levelOf(sku) - countPacks(batches) };
}

/** Whether the next packs to go are from a clearance. */
export function isShortDated(sku: string): boolean {
  return Boolean(stockOf(sku)?.batches[0]?.isClearance);
}

export function batchedSkus(): string[] {
  return [...bySku.keys()];
}

/** By SKU, for the packs on sale. */
export function tooOldBatches(): ReadonlyMap<string, Batch[]> {
  return tooOld;
}

export function setBatches(sku: string, batches: Batch[]): void {
  if (batches.length > 0) bySku.set(sku, batches);
  else bySku.delete(sku);
}

/** How soon an order placed now could get a product to each place that it goes to. */
function soonestJourneys({ facts, notes }: Listing): Journey[] {
  const rules = { ...settings(), bookAheadDays: 0 };
  const shelfLifeDays = shelfLifeOf(notes);
  const areas: Area[] = [...(facts.zones ?? ZONES), ...(rules.collectAtShop ? (['collected'] as const) : [])];
  return areas.flatMap((area) => {
    const suits = (day: string): boolean =>
      !wouldLieInDepot(shelfLifeDays, journeyFrom(day, area, rules), rules);
    const [day] = dispatchDays(now(), rules, new Map(), suits);
    return day ? journeyFrom(day, area, rules) : [];
  });
}

/** A batch is too old once none of those journeys would bring it fresh. */
export function tooOldAmong(batches: Batch[], listing: Listing, soonest = soonestJourneys(listing)): Batch[] {
  const shelfLifeDays = shelfLifeOf(listing.notes);
  return batches.filter(
    (batch) =>
      !soonest.some(({ leavesOn, arrivesOn }) =>
        isBatchFresh(batch, { leavesOn, arrivesOn, shelfLifeDays }, settings()),
      ),
  );
}

/** Whether it could be sold if it only had to arrive by its best-before day. */
export function canArriveInDate(batch: Batch, listing: Listing): boolean {
  return tooOldAmong([{ ...batch, isClearance: true }], listing).length === 0;
}

/** Judges these packs' batches afresh. Gives how many are too old of every pack that has any. */
export function judgeBatches(skus: string[]): Map<string, number> {
  // Thousands of products share a few shelf lives and zones.
  const journeys = new Map<string, Journey[]>();
  function soonestFor(listing: Listing): Journey[] {
    const key = JSON.stringify([shelfLifeOf(listing.notes), listing.facts.zones]);
    const soonest = journeys.get(key) ?? soonestJourneys(listing);
    journeys.set(key, soonest);
    return soonest;
  }
  for (const sku of skus) {
    const [batches, listing] = [bySku.get(sku), listingWithSku(sku)];
    const old = batches && listing ? tooOldAmong(batches, listing, soonestFor(listing)) : [];
    if (old.length > 0) tooOld.set(sku, old);
    else tooOld.delete(sku);
  }
  return new Map([...tooOld].map(([sku, old]) => [sku, countPacks(old)]));
}

const MINUTE_MS = 60_000;
let judged = { minute: 0, days: '', settings: settings() };

/** Whether the day or the settings have changed since the last call. It is asked before every request. */
export function mayHaveAged(): boolean {
  const minute = Math.floor(now().getTime() / MINUTE_MS);
  if (minute === judged.minute && settings() === judged.settings) return false;
  const before = judged;
  judged = {
    minute,
    days: `${indiaDay(now())} ${firstDispatchDay(now(), settings())}`,
    settings: settings(),
  };
  return bySku.size > 0 && (judged.days !== before.days || judged.settings !== before.settings);
}
