import { isDeepStrictEqual } from 'node:util';
import { stockWithBatches } from '@porunai/inventory/service';
import { EVERYTHING, follow } from '@porunai/kit/changes/change-log';
import { markStale, watchTime } from '@porunai/kit/changes/cache-invalidation';
import { batchedSkus, isShortDated, judgeBatches, mayHaveAged, setBatches } from './batches';
import { boxListings, idsOfBoxesWith, refreshBoxes } from '../boxes/listings';
import { fileKey, groupKey, GROUPS, importedIdsIn, isProductKey } from './change-keys';
import { findAll, findInPages } from '../entries/repository';
import { oldGroupNames, oldSlugs } from '../tables';
import { listedGroups, listingOf, type Listing } from './listing';
import { holdNewProducts, takeNewProducts } from './new-products';
import {
  addOldSlugs,
  allGroups,
  allListings,
  availableOf,
  findListing,
  listingWithSku,
  LISTS,
  quantityOf,
  replaceListings,
  setGroups,
  setOldGroupNames,
  setStock,
  type Groups,
} from './products';
import { indexProduct, indexStock, unindexProduct } from '../search/product-index';

// Fills the read model, and keeps it in step with the change table.

/** The most keys that one query names. */
const MANY = 500;

async function readListings(where: object): Promise<Listing[]> {
  const listings: Listing[] = [];
  for await (const page of findInPages('product', { onSale: true, ...where }))
    listings.push(...page.map(listingOf));
  return listings;
}

/** Those with these ids, or all. However many an import has changed, only those are read, or it would be quadratic. */
async function readProducts(
  ids: string[] | undefined,
): Promise<{ listings: Listing[]; moved: Parameters<typeof addOldSlugs>[0] }> {
  const listings = ids ? [] : await readListings({});
  const moved = ids ? [] : await oldSlugs();
  for (let at = 0; ids && at < ids.length; at += MANY) {
    const some = ids.slice(at, at + MANY);
    listings.push(...(await readListings({ documentId: { $in: some } })));
    moved.push(...(await oldSlugs().whereIn('product_id', some)));
  }
  return { listings, moved };
}

async function readGroupsIfChanged(): Promise<Groups | undefined> {
  const category = listedGroups(await findAll('category'));
  const district = listedGroups(await findAll('district'));
  const isSame = isDeepStrictEqual([category, district], [allGroups('category'), allGroups('district')]);
  return isSame ? undefined : { category, district };
}

function idsChangedBy(keys: Set<string>): string[] {
  const named = [...keys].filter(isProductKey);
  if (named.length === keys.size) return named;
  const isTouched = ({ facts: { category, district }, fileIds }: Listing): boolean =>
    [groupKey(category), groupKey(district), ...fileIds.map(fileKey)].some((key) => keys.has(key));
  const touched = allListings().filter(isTouched);
  return [...new Set([...named, ...touched.map(({ facts }) => facts._id)])];
}

/** Puts these listings in place of the products with these ids, or of all. It awaits nothing, so no request sees it half done. */
function replaceProducts(ids: string[] | undefined, listings: Listing[], groups?: Groups): void {
  const changed = new Set(ids ?? allListings().map(({ facts }) => facts._id));
  replaceListings(changed, listings);
  const boxes = refreshBoxes(changed, listings);
  if (boxes.length > 0)
    replaceListings(
      boxes.map(({ facts }) => facts._id),
      boxes,
    );
  // Another shelf life, or other zones, may make a batch too old.
  setStock(new Map(), judgeBatches(listings.flatMap(({ packs }) => packs.map(({ sku }) => sku))));
  if (groups) setGroups(groups);
  for (const listing of groups ? allListings() : [...listings, ...boxes]) indexProduct(listing);
  // A content that leaves the shop can sell a box out without changing its listing.
  boxListings().forEach(indexStock);
  const edited = [LISTS, ...changed, ...boxes.map(({ facts }) => facts._id)];
  for (const { facts } of listings) changed.delete(facts._id);
  changed.forEach(unindexProduct);
  markStale(ids && !groups ? edited : 'all');
}

function showNewProducts(): void {
  const listings = takeNewProducts();
  if (listings.length > 0)
    replaceProducts(
      listings.map(({ facts }) => facts._id),
      listings,
    );
}

async function reloadContent(keys: Set<string>): Promise<void> {
  const imported = importedIdsIn(keys);
  if (imported.length > 0) {
    const { listings, moved } = await readProducts(imported);
    addOldSlugs(moved, false);
    holdNewProducts(listings, showNewProducts);
    if (imported.length === keys.size) return;
  }
  // Any other change may be about one of them.
  showNewProducts();

  const ids = keys.has(EVERYTHING) ? undefined : idsChangedBy(keys);
  const { listings, moved } = await readProducts(ids);
  const touchesGroups = !ids || keys.has(GROUPS);
  const groups = touchesGroups ? await readGroupsIfChanged() : undefined;
  const oldNames = touchesGroups ? await oldGroupNames().orderBy('id') : undefined;

  addOldSlugs(moved, !ids);
  if (oldNames) setOldGroupNames(oldNames);
  replaceProducts(ids, listings, groups);
}

/** Works out what is offered of these packs, with any new `levels`. */
function offerAfresh(skus: string[], levels: Map<string, { quantity: number }> = new Map()): void {
  const onSale = skus.filter(listingWithSku);
  const before = onSale.map(quantityOf);
  const boxes = idsOfBoxesWith(skus).flatMap((id) => findListing(id) ?? []);
  const soldOut = (): string =>
    boxes.flatMap(({ packs }) => packs.map((pack) => availableOf(pack) === 0)).join();
  const soldOutBefore = soldOut();
  setStock(levels, judgeBatches(skus));
  const touched = [...onSale.flatMap((sku) => listingWithSku(sku) ?? []), ...boxes];
  // A pack that sells out, or comes back, can change its product's price, and so move it in lists that did not show it.
  const reorders = onSale.some((sku, at) => Boolean(before[at]) !== Boolean(quantityOf(sku)));
  touched.forEach(indexStock);
  markStale(reorders || soldOut() !== soldOutBefore ? [LISTS, ...skus] : skus);
}

async function reloadStock(keys: Set<string>): Promise<void> {
  const levels = await stockWithBatches(keys.has(EVERYTHING) || keys.size > MANY ? undefined : [...keys]);
  const skus = [...levels.keys()];
  const shortDated = skus.filter(isShortDated).join();
  for (const [sku, { batches }] of levels) setBatches(sku, batches);
  offerAfresh(skus, levels);
  // A short-dated product is not suggested in place of another.
  if (skus.filter(isShortDated).join() !== shortDated) markStale([LISTS]);
}

export async function followProducts(): Promise<void> {
  await follow('stock', reloadStock);
  await follow('catalogue', reloadContent);
  watchTime(() => mayHaveAged() && offerAfresh(batchedSkus()));
}
