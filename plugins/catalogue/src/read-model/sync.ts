import { isDeepStrictEqual } from 'node:util';
import { stockLevels } from '@porunai/inventory/service';
import { EVERYTHING, follow } from '@porunai/kit/changes/change-log';
import { markStale } from '@porunai/kit/changes/cache-invalidation';
import { boxListings, idsOfBoxesWith, refreshBoxes } from '../boxes/listings';
import { fileKey, groupKey, GROUPS, isProductKey } from './change-keys';
import { findAll, findInPages } from '../entries/repository';
import { oldGroupNames, oldSlugs } from '../tables';
import { listedGroups, listingOf, type Listing } from './listing';
import {
  addOldSlugs,
  allGroups,
  allListings,
  availableOf,
  findListing,
  listingWithSku,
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

async function reloadContent(keys: Set<string>): Promise<void> {
  const ids = keys.has(EVERYTHING) ? undefined : idsChangedBy(keys);
  const { listings, moved } = await readProducts(ids);
  const touchesGroups = !ids || keys.has(GROUPS);
  const groups = touchesGroups ? await readGroupsIfChanged() : undefined;
  const oldNames = touchesGroups ? await oldGroupNames().orderBy('id') : undefined;

  // Nothing is awaited from here on, so no request sees the model half changed.
  const changed = new Set(ids ?? allListings().map(({ facts }) => facts._id));
  replaceListings(changed, listings);
  const boxes = refreshBoxes(changed, listings);
  if (boxes.length > 0)
    replaceListings(
      boxes.map(({ facts }) => facts._id),
      boxes,
    );
  addOldSlugs(moved, !ids);
  if (groups) setGroups(groups);
  if (oldNames) setOldGroupNames(oldNames);
  for (const listing of groups ? allListings() : [...listings, ...boxes]) indexProduct(listing);
  // A content that leaves the shop can sell a box out without changing its listing.
  boxListings().forEach(indexStock);
  for (const { facts } of listings) changed.delete(facts._id);
  changed.forEach(unindexProduct);
  markStale('all');
}

async function reloadStock(keys: Set<string>): Promise<void> {
  const levels = await stockLevels(keys.has(EVERYTHING) || keys.size > MANY ? undefined : [...keys]);
  const boxes = idsOfBoxesWith(levels.keys()).flatMap((id) => findListing(id) ?? []);
  const touched = [...[...levels.keys()].flatMap((sku) => listingWithSku(sku) ?? []), ...boxes];
  const soldOut = (): string =>
    boxes.flatMap(({ packs }) => packs.map((pack) => availableOf(pack) === 0)).join();
  const soldOutBefore = soldOut();
  // A pack that sells out, or comes back, can change its product's price, and so move it in lists that did not show it.
  const reorders = [...levels].some(
    ([sku, quantity]) => listingWithSku(sku) && Boolean(quantity) !== Boolean(quantityOf(sku)),
  );
  setStock(levels);
  touched.forEach(indexStock);
  markStale(reorders || soldOut() !== soldOutBefore ? 'all' : touched.map((listing) => listing.facts._id));
}

export async function followProducts(): Promise<void> {
  await follow('stock', reloadStock);
  await follow('catalogue', reloadContent);
}
