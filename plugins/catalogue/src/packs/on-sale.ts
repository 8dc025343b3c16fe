import type { PackChoice } from '@porunai/domain/api/customers/packs';
import { contentsKey, quantityLimit } from '@porunai/domain/orders/cart';
import { ZONES, type Zone } from '@porunai/domain/delivery/zones';
import type { Stock } from '@porunai/domain/freshness/batches';
import { shelfLifeOf } from '@porunai/domain/freshness/shelf-life';
import type { Paise } from '@porunai/domain/money/paise';
import { ownGrams, packLabel, type PackCount } from '@porunai/domain/catalogue/pack';
import { settings } from '@porunai/kit/config/settings';
import { priceOf } from '../deals/pricing';
import { stockOf } from '../read-model/batches';
import type { ListedPack, Listing } from '../read-model/listing';
import { availableOf } from '../read-model/products';
import { locateAsSold } from './locate';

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
