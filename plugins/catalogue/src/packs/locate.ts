import type { PackChoice } from '@porunai/domain/api/customers/packs';
import { checkTime } from '@porunai/kit/changes/cache-invalidation';
import { asSold, type SoldPack } from '../boxes/on-sale';
import type { ListedPack, Listing } from '../read-model/listing';
import { findListing, listingWithSku } from '../read-model/products';

export function locate({ sku, productId, variantIndex, weightIndex }: PackChoice): [Listing?, ListedPack?] {
  if (sku) {
    const listing = listingWithSku(sku);
    return [listing, listing?.packs.find((pack) => pack.sku === sku)];
  }
  const listing = findListing(productId ?? '');
  const isAtPlace = (pack: ListedPack): boolean =>
    pack.variantIndex === (variantIndex ?? 0) && pack.weightIndex === (weightIndex ?? 0);
  return [listing, listing?.packs.find(isAtPlace)];
}

export function locateAsSold(item: PackChoice): SoldPack | undefined {
  checkTime();
  const [listing, pack] = locate(item);
  return listing && pack && asSold(listing, pack, item.filling);
}
