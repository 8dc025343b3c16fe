import type { BoxFields, PackChoice, ShownPack } from '@porunai/domain/api/customers/packs';
import { contentsKey, defaultPack, quantityLimit } from '@porunai/domain/orders/cart';
import { ZONES, type Zone } from '@porunai/domain/delivery/zones';
import type { Stock } from '@porunai/domain/freshness/batches';
import { shelfLifeOf } from '@porunai/domain/freshness/shelf-life';
import { language } from '@porunai/domain/i18n/locale';
import { servePrice, type Paise } from '@porunai/domain/money/paise';
import { localLabel, ownGrams, packLabel, packName, type PackCount } from '@porunai/domain/catalogue/pack';
import { settings } from '@porunai/kit/config/settings';
import { checkTime } from '@porunai/kit/changes/cache-invalidation';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { asSold, type SoldPack } from './boxes/on-sale';
import { priceOf } from './deals/pricing';
import { stockOf } from './read-model/batches';
import { localListing, type ListedPack, type Listing } from './read-model/listing';
import { availableOf, findListing, listingWithSku } from './read-model/products';

export {
  catalogueCounts,
  gstRatesOnSale,
  lowPacks,
  policiesEdited,
  productLabels,
  sellsFood,
} from './products/dashboard';
export { packsWithSkus } from './batches/list';
export { reachNote } from './read-model/reach';
export { skusWithCode } from './products/barcodes';
export { missedSearchesIn } from './search/missed-searches';
export { packsOnSale, productsOnSale } from './read-model/views';
export { recordMissingAddress } from './redirects/missing-addresses';
export { currentBrand, iconImage } from './brand/read-model';
export { saveBrand } from './brand/writer';
export { shownCollections } from './collections/read-model';
export { allCoupons, couponCovers, couponWithId, findCoupon, type Coupon } from './coupons/read-model';
export { isContentShownAt } from './menus/links';
export { renderDocument } from './pages/documents';
export { shownPages } from './pages/read-model';
export { hasOldSiteRedirects, redirectFor } from './redirects/read-model';
export { saveRedirects, setLivePageCheck } from './redirects/writer';

// Entries as they are stored, on sale or not.
export { CONTENT_TYPES, findAll, uidOf } from './entries/repository';
export type {
  ContentType,
  GroupKind,
  RichNode,
  StoredGroup,
  StoredPack,
  StoredProduct,
} from './entries/repository';
export { saveContent } from './entries/save';

// For writing many products at once.
export { withCatalogueLock } from './entries/lock';
export {
  BLANK_PRODUCT,
  bulkSaveProduct,
  findOrCreateGroup,
  firstChangedSinceRead,
  type BulkFields,
} from './products/bulk-save';
export { dealsLeftBy } from './deals/pricing';
export { formerGroupNames } from './groups/writer';
export { skuAsTyped } from './read-model/products';
export { skuOwners } from './products/skus';
export { addSlugRedirect, oldSlugOwners } from './products/slugs';
export { onPutOnSale } from './products/writer';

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
  mrp?: Paise;
  hsn: string | null;
  /** Hundredths of a per cent: 5% is 500. */
  gstBasisPoints: number | null;
  shippingGrams: number;
  /** It has no count, so an order takes no stock of it. */
  isMadeToOrder: boolean;
  /** The most that a shopper's order may have. */
  limit: number;
  /** Where it can be delivered. */
  zones: readonly Zone[];
  /** Null for what keeps, or isn't food. */
  shelfLifeDays: number | null;
  /** How much of its product the kitchen can make for one day, if there is a limit. */
  dailyKilos?: number;
  /** Without what is too old to offer. */
  available: number;
  /** Only where it has batches. */
  stock?: Stock;
  /** Of a box: what one holds, and the `contentsKey` of that. */
  contents?: (PackOnSale & PackCount)[];
  contentsKey?: string;
  /** The same, if the shopper chose it. */
  filling?: PackCount[];
  /** Why a box has no `contents`. It can be shown and priced, but not ordered. */
  boxFault?: 'unfilled' | 'incomplete';
}

function locate({ sku, productId, variantIndex, weightIndex }: PackChoice): [Listing?, ListedPack?] {
  if (sku) {
    const listing = listingWithSku(sku);
    return [listing, listing?.packs.find((pack) => pack.sku === sku)];
  }
  const listing = findListing(productId ?? '');
  const isAtPlace = (pack: ListedPack): boolean =>
    pack.variantIndex === (variantIndex ?? 0) && pack.weightIndex === (weightIndex ?? 0);
  return [listing, listing?.packs.find(isAtPlace)];
}

function locateAsSold(item: PackChoice): SoldPack | undefined {
  checkTime();
  const [listing, pack] = locate(item);
  return listing && pack && asSold(listing, pack, item.filling);
}

/** Reads from memory: a caller that decides money catches up with the change table first. */
export function findPackOnSale(item: PackChoice): PackOnSale | undefined {
  const sold = locateAsSold(item);
  if (!sold) return undefined;
  const { listing, pack, contents } = sold;
  const own = onSale(listing, pack);
  if (!pack.box) return own;
  if (!contents) return { ...own, boxFault: pack.isIncomplete ? 'incomplete' : 'unfilled' };
  return {
    ...own,
    contents: contents.map((one) => ({ ...onSale(one.listing, one.pack), quantity: one.quantity })),
    contentsKey: contentsKey(contents),
    filling: item.filling,
  };
}

/** The refusal for an item that `findPackOnSale` doesn't know, if its filling is the cause. */
export function misfilledMessage(item: PackChoice): string | undefined {
  const pack = item.filling && showPack({ ...item, filling: undefined });
  return pack && formatMessage('items.misfilled', { name: packName(pack.name, pack.weight) });
}

/** A box as the API serves it with a line. */
export function boxFieldsOf({
  contents,
  filling,
  boxFault,
}: {
  contents?: (Parameters<typeof localPack>[0] & PackCount)[];
} & Pick<PackOnSale, 'filling' | 'boxFault'>): BoxFields {
  return {
    ...(contents && {
      contents: contents.map((one) => ({ sku: one.sku, ...localPack(one), quantity: one.quantity })),
    }),
    ...(filling && { filling }),
    ...(boxFault === 'unfilled' && { isUnfilled: true }),
  };
}

function onSale(listing: Listing, pack: ListedPack): PackOnSale {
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
    mrp: pack.mrp,
    hsn: notes.hsn,
    gstBasisPoints: notes.gstPercent === null ? null : Math.round(notes.gstPercent * 100),
    shippingGrams: pack.shippingGrams ?? ownGrams(pack),
    isMadeToOrder: Boolean(pack.madeToOrder),
    limit: quantityLimit(pack, settings().maxQuantity),
    zones: facts.zones ?? ZONES,
    shelfLifeDays: shelfLifeOf(notes),
    dailyKilos: notes.dailyKilos,
    stock: pack.madeToOrder || pack.box ? undefined : stockOf(pack.sku),
    available: availableOf(pack),
  };
}

/** A sold pack's name and label in the request's language. Only its kind, such as Spicy, is looked up afresh. */
export function localPack({
  sku,
  name,
  nameTa,
  label,
}: Pick<PackOnSale, 'sku' | 'name' | 'nameTa' | 'label'>): {
  name: string;
  weight: string;
} {
  if (language() === 'en') return { name, weight: label };
  const [listing, pack] = locate({ sku });
  const isAsSold = listing && pack && packLabel(pack) === label;
  return { name: nameTa.trim() || name, weight: isAsSold ? labelOf(listing, pack) : localLabel(label) };
}

function labelOf(listing: Listing, { sku }: ListedPack): string {
  const pack = localListing(listing).packs.find((each) => each.sku === sku);
  return pack ? localLabel(packLabel(pack)) : '';
}

function shown(listing: Listing, pack: ListedPack, filling?: PackCount[]): ShownPack {
  const { facts, pictures } = localListing(listing);
  const { _id, slug, name, subtitle, description, category, district, ratingValue } = facts;
  return {
    ...{ productId: _id, slug, name, subtitle, description, category, district, ratingValue },
    sku: pack.sku,
    image: pictures[0]?.thumbnail ?? facts.image,
    picture: pictures[0] ?? null,
    weight: labelOf(listing, pack),
    variantIndex: pack.variantIndex,
    weightIndex: pack.weightIndex,
    ...servePrice(priceOf(pack), pack),
    onSale: true,
    available: availableOf(pack),
    madeToOrder: pack.madeToOrder,
    maxQuantity: pack.maxQuantity,
    ...(pack.box && boxFieldsOf(findPackOnSale({ sku: pack.sku, filling }) ?? {})),
  };
}

/** A pack as a cart shows it. */
export function showPack(choice: PackChoice): ShownPack | undefined {
  const sold = locateAsSold(choice);
  return sold && shown(sold.listing, sold.pack, choice.filling);
}

/** A product as a wishlist keeps it: by the pack that was chosen or, failing that, by its likeliest. */
export function showProduct(choice: PackChoice): ShownPack | undefined {
  const chosen =
    choice.sku || choice.weightIndex !== undefined ? showPack({ ...choice, filling: undefined }) : undefined;
  if (chosen) return chosen;
  checkTime();
  const listing = findListing(choice.productId ?? '');
  return defaultPack(listing?.packs.map((pack) => shown(listing, pack)) ?? [], (pack) => pack.available);
}

/** A product as a wishlist shows it. While the chosen pack is sold out, one that can be bought stands in for it. */
export function showWish(choice: PackChoice): ShownPack | undefined {
  const chosen = showProduct(choice);
  if (!chosen || chosen.available > 0) return chosen;
  const other = showProduct({ productId: chosen.productId });
  return other?.available ? other : chosen;
}

/** What a list stores of a pack, to show should it ever leave the shop. */
export function snapshotOf(pack: ShownPack): string {
  return JSON.stringify({
    ...pack,
    description: '',
    originalPrice: undefined,
    mrp: undefined,
    onSale: false,
    available: 0,
  });
}
