import type {
  FlatProduct,
  Group,
  Product,
  ProductDetail,
  ProductFacts,
} from '@porunai/domain/api/catalogue/products';
import type { Deal } from '@porunai/domain/api/catalogue/deals';
import { appliesTo, DEAL_DEFAULTS } from '@porunai/domain/catalogue/deal';
import { language, findTranslation } from '@porunai/domain/i18n/locale';
import { servePrice, toRupees, type Paise } from '@porunai/domain/money/paise';
import { legiblePack, localLabel, packLabel, spacedPackLabel, termsOf } from '@porunai/domain/catalogue/pack';
import { contentIn } from '@porunai/domain/i18n/tamil/content-fields';
import { picturedBy } from '@porunai/media/service';
import type { GroupKind, StoredDeal, StoredDealItem } from '../entries/stored';
import { boxDetailsOf } from '../boxes/views';
import { priceOf } from '../deals/pricing';
import { localListing, type ListedPack, type Listing } from './listing';
import { allGroups, allListings, availableOf, isInStock, listingWithSku } from './products';
import { createMemo } from './memo';
import { reachFieldsOf } from './reach';
import { homeDeal, isGroupShown, offeredItems, reviewsOf } from './selection';

// The read model in the API's shapes and the language asked for.

function weightOf(pack: ListedPack): FlatProduct['weight'] {
  const { value, unit, barcode } = pack;
  const { box, ...terms } = termsOf(pack);
  return {
    value,
    unit,
    ...servePrice(priceOf(pack), pack),
    barcode,
    quantity: availableOf(pack),
    ...terms,
    ...box,
  };
}

export function productOf(listed: Listing): Product {
  const listing = localListing(listed);
  const variants: Product['variants'] = [];
  for (const pack of listing.packs) {
    const variant = (variants[pack.variantIndex] ??= {
      index: pack.variantIndex,
      name: pack.variant || undefined,
      weights: [],
    });
    variant.weights.push({ index: pack.weightIndex, sku: pack.sku, ...weightOf(pack) });
  }
  return { ...listing.facts, pictures: listing.pictures, inStock: isInStock(listing), variants };
}

export function detailOf(listing: Listing): ProductDetail {
  return {
    ...productOf(listing),
    ...localListing(listing).notes,
    reviews: reviewsOf(listing.facts._id),
    ...reachFieldsOf(listing),
    boxes: boxDetailsOf(listing),
  };
}

export function* flatRecordsOf(listings: Listing[]): Generator<FlatProduct> {
  for (const listed of listings) {
    const { facts, packs } = localListing(listed);
    for (const pack of packs) {
      const { sku, variantIndex, weightIndex } = pack;
      yield { ...facts, sku, variantIndex, weightIndex, weight: weightOf(pack) };
    }
  }
}

/** Every pack as its page shows it, one at a time. */
export function* packsOnSale(): Generator<FlatProduct & { label: string; origin: string }> {
  for (const listed of allListings()) {
    const labels = localListing(listed).packs.map((pack) => legiblePack(localLabel(packLabel(pack))));
    for (const [at, record] of [...flatRecordsOf([listed])].entries())
      yield { ...record, label: labels[at] ?? '', origin: listed.notes.origin };
  }
}

export function productsOnSale(): ProductFacts[] {
  return allListings().map(({ facts }) => facts);
}

const groupCounts = createMemo<Map<string, number>>();

/** How many products are on sale, by the name of their category or district. */
export function countBy(kind: GroupKind): Map<string, number> {
  return groupCounts(kind, () => {
    const counts = new Map<string, number>();
    for (const { facts } of allListings()) counts.set(facts[kind], (counts.get(facts[kind]) ?? 0) + 1);
    return counts;
  });
}

export function groupsOf(kind: GroupKind): Group[] {
  const counts = countBy(kind);
  return allGroups(kind)
    .map((group) => ({ ...group, productCount: counts.get(group.name) ?? 0 }))
    .filter((group) => isGroupShown(group, group.productCount));
}

/** The words that a new deal starts with are ours, so we translate them. */
function unlessDefault(text: string): string {
  return findTranslation('deal', text) ?? text;
}

/** An item whose pack `listingOf` doesn't know is left out. */
export function dealOf(
  stored: StoredDeal,
  listingOf: (sku: string) => Listing | undefined,
  price: (pack: ListedPack, item: StoredDealItem) => Paise,
): Deal {
  const items = stored.items.flatMap((item) => {
    const listed = listingOf(item.sku ?? '');
    const listing = listed && localListing(listed);
    const pack = listing?.packs.find(({ sku }) => sku === item.sku);
    if (!listing || !pack) return [];
    const { _id, slug, name, description, image, imageUrl } = listing.facts;
    return {
      sku: pack.sku,
      productId: _id,
      slug,
      productName: name,
      weight: localLabel(spacedPackLabel(pack)),
      description: item.description || description,
      originalPrice: toRupees(pack.listPrice),
      mrp: pack.mrp && toRupees(pack.mrp),
      discountedPrice: toRupees(price(pack, item)),
      pricedFor: appliesTo(item, pack) ? undefined : (item.pricedFor ?? ''),
      quantity: availableOf(pack),
      madeToOrder: pack.madeToOrder,
      maxQuantity: pack.maxQuantity,
      isUnfilled: pack.box?.fillable && (true as const),
      ...(item.image ? picturedBy(item.image) : { image, imageUrl, picture: listing.pictures[0] ?? null }),
    };
  });
  return {
    _id: stored.documentId,
    title: unlessDefault(stored.title || DEAL_DEFAULTS.title),
    badgeText: unlessDefault(stored.badgeText || DEAL_DEFAULTS.badgeText),
    discountPercentage: stored.discountPercentage ?? DEAL_DEFAULTS.percent,
    videoId: stored.videoId ?? '',
    startDate: stored.startDate,
    endDate: stored.endDate ?? stored.createdAt,
    active: Boolean(stored.active),
    items,
  };
}

export function shownDeal(): Deal | null {
  const stored = homeDeal();
  if (!stored) return null;
  return dealOf(contentIn(language(), { ...stored, items: offeredItems(stored) }), listingWithSku, priceOf);
}
