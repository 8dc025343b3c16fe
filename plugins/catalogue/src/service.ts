import type { WantedItem } from '@porunai/domain/api/orders';
import type { Paise } from '@porunai/domain/money';
import { packLabel } from '@porunai/domain/pack';
import { checkTime } from '@porunai/kit/staleness';
import { priceOf } from './model/deals';
import type { ListedPack, Listing } from './model/listing';
import { findListing, listingWithSku, quantityOf } from './model/products';

export { CONTENT_TYPES, findAll, uidOf, type ContentType, type RichNode } from './stored';
export { saveContent } from './writing/save';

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
  /** Hundredths of a per cent: 5% is 500. */
  gstBasisPoints: number | null;
  available: number;
}

function locate({ sku, productId, variantIndex, weightIndex }: WantedItem): [Listing?, ListedPack?] {
  if (sku) {
    const listing = listingWithSku(sku);
    return [listing, listing?.packs.find((pack) => pack.sku === sku)];
  }
  const listing = findListing(productId ?? '');
  const isAtPlace = (pack: ListedPack): boolean =>
    pack.variantIndex === (variantIndex ?? 0) && pack.weightIndex === (weightIndex ?? 0);
  return [listing, listing?.packs.find(isAtPlace)];
}

/** Reads from memory: a caller that decides money catches up with the change table first. */
export function findPackOnSale(item: WantedItem): PackOnSale | undefined {
  checkTime();
  const [listing, pack] = locate(item);
  if (!listing || !pack) return undefined;
  const { facts, pictures, notes } = listing;
  return {
    sku: pack.sku,
    productId: facts._id,
    slug: facts.slug,
    name: facts.name,
    nameTa: facts.nameTa,
    label: packLabel(pack),
    image: pictures[0]?.thumbnail ?? facts.image,
    listPrice: pack.listPrice,
    price: priceOf(pack),
    hsn: notes.hsn,
    gstBasisPoints: notes.gstPercent === null ? null : Math.round(notes.gstPercent * 100),
    available: quantityOf(pack.sku),
  };
}
