import type { FlatProduct, Group, Product } from '@porunai/domain/api/catalogue';
import { toRupees } from '@porunai/domain/money';
import type { ListedPack, Listing } from './listing';
import { allGroups, allListings, isInStock, quantityOf, type GroupKind } from './read-model';

// The read model in the API's shapes. Whatever serves a product's stock notes that in `shows`, for the cache.

function weightOf({ sku, value, unit, price }: ListedPack): FlatProduct['weight'] {
  return { value, unit, price: toRupees(price), quantity: quantityOf(sku) };
}

export function productOf(listing: Listing, shows: Set<string>): Product {
  shows.add(listing.facts._id);
  const weights = listing.packs.map((pack, index) => ({ index, sku: pack.sku, ...weightOf(pack) }));
  return {
    ...listing.facts,
    pictures: listing.pictures,
    inStock: isInStock(listing),
    variants: [{ index: 0, weights }],
  };
}

export function flatRecordsOf(listing: Listing, shows: Set<string>): FlatProduct[] {
  shows.add(listing.facts._id);
  return listing.packs.map((pack, weightIndex) => ({
    ...listing.facts,
    sku: pack.sku,
    variantIndex: 0,
    weightIndex,
    weight: weightOf(pack),
  }));
}

export function countBy(listings: Listing[], kind: GroupKind): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { facts } of listings) counts.set(facts[kind], (counts.get(facts[kind]) ?? 0) + 1);
  return counts;
}

export function groupsOf(kind: GroupKind): Group[] {
  const counts = countBy(allListings(), kind);
  return allGroups(kind).map((group) => ({ ...group, productCount: counts.get(group.name) ?? 0 }));
}
