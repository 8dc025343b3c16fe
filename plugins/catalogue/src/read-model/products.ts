import { barcodeKey, tidyBarcode } from '@porunai/domain/catalogue/barcode';
import { quantityLimit } from '@porunai/domain/orders/cart';
import { noteRead } from '@porunai/kit/changes/cache-invalidation';
import { settings } from '@porunai/kit/config/settings';
import { boxesFrom } from '@porunai/domain/catalogue/box';
import type { GroupKind } from '../entries/stored';
import type { ListedGroup, ListedPack, Listing } from './listing';

// What is on sale, in memory, with stock laid over it. Only sync.ts changes it.
// For the cache, each read notes its source: a product by its id, a pack's stock by its SKU, or `LISTS`.

/** Which products there are, and all that they are found, sorted and counted by. Any edit or sell-out changes it. */
export const LISTS = 'lists of products';

export type Groups = Record<GroupKind, ListedGroup[]>;

const byId = new Map<string, Listing>();
const bySlug = new Map<string, Listing>();
const bySku = new Map<string, Listing>();
/** By the SKU in small letters. Two SKUs may differ only in their capitals. */
const skusAsTyped = new Map<string, string[]>();
const byBarcode = new Map<string, Listing>();
const stock = new Map<string, number>();
/** How much of that is in batches that are too old to offer. */
let tooOld = new Map<string, number>();
const idByOldSlug = new Map<string, string>();
let groupIdByOldName = new Map<string, string>();
let inOrder: Listing[] = [];
let groups: Groups = { category: [], district: [] };

/** What isn't there now may come with any edit. */
function noted(listing: Listing | undefined): Listing | undefined {
  noteRead(listing?.facts._id ?? LISTS);
  return listing;
}

export function allListings(): Listing[] {
  noteRead(LISTS);
  return inOrder;
}

export function allGroups(kind: GroupKind): ListedGroup[] {
  return groups[kind];
}

/** By its name in any letter case or, if no group has that name now, by one that it had before. */
export function groupNamed(kind: GroupKind, typed: string): ListedGroup | undefined {
  noteRead(LISTS);
  const name = typed.trim().toLowerCase();
  const formerHolder = groupIdByOldName.get(`${kind} ${name}`);
  return (
    groups[kind].find((group) => group.name.toLowerCase() === name) ??
    groups[kind].find(({ _id }) => _id === formerHolder)
  );
}

export function findListing(idOrSlug: string): Listing | undefined {
  return noted(byId.get(idOrSlug) ?? bySlug.get(idOrSlug)) ?? byId.get(idByOldSlug.get(idOrSlug) ?? '');
}

export function listingWithSku(sku: string): Listing | undefined {
  return noted(bySku.get(sku));
}

/** The SKU on sale that someone means, in whatever letter case they typed it. */
export function skuAsTyped(typed: string): string | undefined {
  return bySku.has(typed) ? typed : skusAsTyped.get(typed.toLowerCase())?.[0];
}

/** For a SKU or a barcode as someone typed it, in any letter case. */
export function listingsWithCode(typed: string): Listing[] {
  noteRead(LISTS);
  const owners = (skusAsTyped.get(typed.toLowerCase()) ?? []).map((sku) => bySku.get(sku));
  return [byBarcode.get(barcodeKey(tidyBarcode(typed))), ...owners].flatMap((listing) => listing ?? []);
}

/** All that is on the shelf. */
export function levelOf(sku: string): number {
  noteRead(sku);
  return stock.get(sku) ?? 0;
}

/** What is fresh enough to sell. */
export function quantityOf(sku: string): number {
  return levelOf(sku) - (tooOld.get(sku) ?? 0);
}

/** A pack on sale that is no box, and so can go in one. */
export function looseWithSku(sku: string): { listing: Listing; pack: ListedPack } | undefined {
  const listing = listingWithSku(sku);
  const pack = listing?.packs.find((each) => each.sku === sku);
  return listing && pack && !pack.box ? { listing, pack } : undefined;
}

/** How many of a pack there are to put in boxes. */
export function shelfCountOf(sku: string): number {
  const pack = looseWithSku(sku)?.pack;
  if (!pack) return 0;
  return pack.madeToOrder ? Infinity : availableOf(pack);
}

/** What shoppers are told can be bought. For a pack that has no count, it is all that one order may have. */
export function availableOf(pack: ListedPack): number {
  if (pack.box) {
    const count = pack.isIncomplete ? 0 : boxesFrom(pack.box, shelfCountOf);
    return count === Infinity ? quantityLimit(pack, settings().maxQuantity) : count;
  }
  return pack.madeToOrder ? quantityLimit(pack, settings().maxQuantity) : quantityOf(pack.sku);
}

export function isInStock(listing: Listing): boolean {
  return listing.packs.some((pack) => availableOf(pack) > 0);
}

function remove(id: string): void {
  const listing = byId.get(id);
  if (!listing) return;
  byId.delete(id);
  if (bySlug.get(listing.facts.slug) === listing) bySlug.delete(listing.facts.slug);
  for (const { sku, barcode } of listing.packs) {
    bySku.delete(sku);
    if (barcode && byBarcode.get(barcodeKey(barcode)) === listing) byBarcode.delete(barcodeKey(barcode));
  }
}

function add(listing: Listing): void {
  byId.set(listing.facts._id, listing);
  bySlug.set(listing.facts.slug, listing);
  for (const { sku, barcode } of listing.packs) {
    bySku.set(sku, listing);
    if (barcode) byBarcode.set(barcodeKey(barcode), listing);
    const known = skusAsTyped.get(sku.toLowerCase()) ?? [];
    if (!known.includes(sku)) skusAsTyped.set(sku.toLowerCase(), known.concat(sku));
  }
}

/** Takes out the products with these ids, and puts in those of them that are still on sale. */
export function replaceListings(ids: Iterable<string>, listings: Listing[]): void {
  for (const id of ids) remove(id);
  listings.forEach(add);
  inOrder = [...byId.values()].sort((a, b) => a.position - b.position);
}

export function addOldSlugs(rows: { slug: string; product_id: string }[], areAll: boolean): void {
  if (areAll) idByOldSlug.clear();
  for (const row of rows) idByOldSlug.set(row.slug, row.product_id);
}

export function setGroups(fresh: Groups): void {
  groups = fresh;
}

export function setOldGroupNames(rows: { kind: GroupKind; name: string; group_id: string }[]): void {
  groupIdByOldName = new Map(rows.map((row) => [`${row.kind} ${row.name}`, row.group_id]));
}

export function setStock(levels: Map<string, { quantity: number }>, tooOldNow: Map<string, number>): void {
  for (const [sku, { quantity }] of levels) stock.set(sku, quantity);
  tooOld = tooOldNow;
}
