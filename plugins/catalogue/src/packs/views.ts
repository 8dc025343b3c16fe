import type { BoxFields, PackChoice, ShownPack } from '@porunai/domain/api/customers/packs';
import { defaultPack } from '@porunai/domain/orders/cart';
import { language } from '@porunai/domain/i18n/locale';
import { servePrice } from '@porunai/domain/money/paise';
import { localLabel, packLabel, packName, type PackCount } from '@porunai/domain/catalogue/pack';
import { checkTime } from '@porunai/kit/changes/cache-invalidation';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { priceOf } from '../deals/pricing';
import { localListing, type ListedPack, type Listing } from '../read-model/listing';
import { availableOf, findListing } from '../read-model/products';
import { locate, locateAsSold } from './locate';
import { findPackOnSale, type PackOnSale } from './on-sale';

// A pack as carts, wishlists and orders show it, in the request's language.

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
