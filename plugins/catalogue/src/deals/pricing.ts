import {
  appliesTo,
  DEAL_DEFAULTS,
  dealPrice,
  isLive,
  stablePeriod,
  timesOf,
  type DealTimes,
} from '@porunai/domain/catalogue/deal';
import type { PackKind } from '@porunai/domain/catalogue/pack';
import { toPaise, type Paise } from '@porunai/domain/money/paise';
import { offeredPacks } from '@porunai/domain/orders/cart';
import { now } from '@porunai/kit/clock';
import { markStale, watchTime } from '@porunai/kit/changes/cache-invalidation';
import { followType } from '../entries/in-memory';
import type { StoredDeal, StoredDealItem } from '../entries/stored';
import type { ListedPack, Listing } from '../read-model/listing';
import { availableOf } from '../read-model/products';

// The deals that are switched on, and which of them hold now. No timer is involved: each request looks at the clock.

let switchedOn: (StoredDeal & DealTimes)[] = [];
let live: StoredDeal[] = [];
let offers = new Map<string, { deal: StoredDeal; item: StoredDealItem }[]>();
let version = 0;
let unchangedDuring: DealTimes = { startsAt: -Infinity, endsAt: Infinity };

export function priceInDeal(deal: StoredDeal, item: StoredDealItem, pack: ListedPack): Paise {
  if (!appliesTo(item, pack)) return pack.listPrice;
  const typed = item.discountedPrice === null ? null : toPaise(item.discountedPrice);
  return dealPrice(pack.listPrice, deal.discountPercentage ?? DEAL_DEFAULTS.percent, typed);
}

/** What a pack costs now. In several deals at once, it costs the least of their prices. */
export function priceOf(pack: ListedPack): Paise {
  const offered = offers.get(pack.sku);
  return offered
    ? Math.min(...offered.map(({ deal, item }) => priceInDeal(deal, item, pack)))
    : pack.listPrice;
}

export function lowestPrice({ packs }: Listing): Paise {
  return offeredPacks(packs, availableOf).reduce((lowest, pack) => Math.min(lowest, priceOf(pack)), Infinity);
}

export function isInDeal({ packs }: Listing): boolean {
  return offeredPacks(packs, availableOf).some((pack) => priceOf(pack) < pack.listPrice);
}

/** The one that ends soonest comes first. */
export function liveDeals(): StoredDeal[] {
  return live;
}

/** Those that hold now or will start later. */
export function unendedDeals(): StoredDeal[] {
  return switchedOn.filter(({ endsAt }) => endsAt > now().getTime());
}

/** The titles of the deals that a pack leaves if it gets another size, since their price for it was typed. */
export function dealsLeftBy(sku: string, before: PackKind, after: PackKind): string[] {
  return unendedDeals()
    .filter(({ items }) =>
      items.some((item) => item.sku === sku && appliesTo(item, before) && !appliesTo(item, after)),
    )
    .map(({ title }) => title || DEAL_DEFAULTS.title);
}

/** Changes whenever prices may have changed without their products. */
export function dealsVersion(): number {
  return version;
}

function refreshLiveDeals(): void {
  version++;
  const time = now().getTime();
  live = switchedOn.filter((deal) => isLive(deal, time));
  offers = new Map();
  for (const deal of live) {
    for (const item of deal.items)
      offers.set(item.sku ?? '', [...(offers.get(item.sku ?? '') ?? []), { deal, item }]);
  }
  unchangedDuring = stablePeriod(switchedOn, time);
  markStale('all');
}

export async function followDeals(): Promise<void> {
  watchTime(() => isLive(unchangedDuring, now().getTime()) || refreshLiveDeals());
  await followType('deal', (deals) => {
    switchedOn = deals
      .filter(({ active }) => active)
      .map((deal) => ({ ...deal, ...timesOf(deal) }))
      .sort((a, b) => a.endsAt - b.endsAt);
    refreshLiveDeals();
  });
}
