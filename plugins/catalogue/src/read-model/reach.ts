import type { ProductDetail } from '@porunai/domain/api/catalogue/products';
import { skusIn } from '@porunai/domain/catalogue/box';
import { deliveredOnly, freshOnly } from '@porunai/domain/delivery/zone-text';
import { ZONES, type Zone } from '@porunai/domain/delivery/zones';
import { freshZones, shelfLifeOf } from '@porunai/domain/freshness/shelf-life';
import type { Settings } from '@porunai/domain/settings/settings';
import { settings } from '@porunai/kit/config/settings';
import { isShortDated, stockOf } from './batches';
import { localListing, type Listing } from './listing';
import { createMemo } from './memo';
import { allListings, isInStock } from './products';

// Where a product goes: the zones that the editor ticked, as far as its shelf life carries it.

const ALTERNATIVES = 3;
const zonesByShelfLife = new WeakMap<Settings, Map<number | null, Zone[]>>();
const travellers = createMemo<Listing[]>();

function reachWith(shelfLifeDays: number | null, ticked: readonly Zone[]): Zone[] {
  const known = zonesByShelfLife.get(settings()) ?? new Map<number | null, Zone[]>();
  zonesByShelfLife.set(settings(), known);
  const fresh = known.get(shelfLifeDays) ?? freshZones(shelfLifeDays, settings());
  known.set(shelfLifeDays, fresh);
  return fresh.filter((zone) => ticked.includes(zone));
}

export function reachOf({ facts, notes }: Listing): Zone[] {
  return reachWith(shelfLifeOf(notes), facts.zones ?? ZONES);
}

export function isCutByShelfLife(listing: Listing): boolean {
  return reachOf(listing).length < (listing.facts.zones ?? ZONES).length;
}

/** A sentence for the shopper, unless it goes everywhere. */
export function reachNote(
  name: string,
  ticked: readonly Zone[],
  shelfLifeDays: number | null,
): string | undefined {
  const reach = reachWith(shelfLifeDays, ticked);
  if (reach.length === ZONES.length) return undefined;
  return (reach.length < ticked.length ? freshOnly : deliveredOnly)(name, reach, settings().homeDistrict);
}

function travels(listing: Listing): boolean {
  return (
    listing.notes.diet !== 'Not food' &&
    !listing.packs.some(({ sku }) => isShortDated(sku)) &&
    isInStock(listing) &&
    reachOf(listing).length === ZONES.length
  );
}

/** Foods in stock that go everywhere, those of this category first. There is one to spare, for the product itself. */
function travellersLike(category: string): Listing[] {
  return travellers(category, () => {
    const room = ALTERNATIVES + 1;
    const alike: Listing[] = [];
    const others: Listing[] = [];
    for (const one of allListings()) {
      const list = one.facts.category === category ? alike : others;
      if (list.length < room && travels(one)) list.push(one);
      if (alike.length === room) break;
    }
    return [...alike, ...others].slice(0, room);
  });
}

export function reachFieldsOf(listing: Listing): Pick<ProductDetail, 'reach' | 'zonesNote' | 'alternatives'> {
  const { facts, notes, packs } = localListing(listing);
  const reach = reachOf(listing);
  const isLimited = reach.length < ZONES.length;
  // A batch can be too old for a far place, though a new one would get there.
  const skus = packs.flatMap(({ sku, box }) => (box ? skusIn(box) : sku));
  const mayNotReach = shelfLifeOf(notes) !== null && (isLimited || skus.some(stockOf));
  const others = mayNotReach
    ? travellersLike(facts.category).filter((one) => one.facts._id !== facts._id)
    : [];
  const alternatives = others
    .slice(0, ALTERNATIVES)
    .map((one) => ({ slug: one.facts.slug, name: localListing(one).facts.name }));
  return {
    reach: isLimited ? reach : undefined,
    zonesNote: reachNote(facts.name, facts.zones ?? ZONES, shelfLifeOf(notes)),
    alternatives: alternatives.length > 0 ? alternatives : undefined,
  };
}
