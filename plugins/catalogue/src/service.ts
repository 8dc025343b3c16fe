import type { WantedItem } from '@porunai/domain/api/orders';
import type { Paise } from '@porunai/domain/money';
import { packLabel } from '@porunai/domain/pack';
import type { ListedPack, Listing } from './listing';
import { findListing, listingWithSku, quantityOf } from './read-model';

export { CATEGORY, DISTRICT, PRODUCT, type GroupType } from './content';

/** A pack with everything that an order freezes. */
export interface PackOnSale {
  sku: string;
  productId: string;
  slug: string;
  name: string;
  nameTa: string;
  label: string;
  image: string;
  listPrice: Paise;
  price: Paise;
  hsn: string | null;
  gstBasisPoints: number | null;
  available: number;
}

function locate({ sku, productId, variantIndex, weightIndex }: WantedItem): [Listing?, ListedPack?] {
  if (sku) {
    const listing = listingWithSku(sku);
    return [listing, listing?.packs.find((pack) => pack.sku === sku)];
  }
  const listing = findListing(productId ?? '');
  // All of a product's packs are served as variant 0.
  return [listing, variantIndex ? undefined : listing?.packs[weightIndex ?? 0]];
}

/** Reads from memory: a caller that decides money catches up with the change table first. */
export function findPackOnSale(item: WantedItem): PackOnSale | undefined {
  const [listing, pack] = locate(item);
  if (!listing || !pack) return undefined;
  const { facts, pictures, hsn, gstBasisPoints } = listing;
  return {
    sku: pack.sku,
    productId: facts._id,
    slug: facts.slug,
    name: facts.name,
    nameTa: facts.nameTa,
    label: packLabel(pack),
    image: pictures[0]?.thumbnail ?? facts.image,
    listPrice: pack.price,
    price: pack.price,
    hsn,
    gstBasisPoints,
    available: quantityOf(pack.sku),
  };
}
