import { stockLevels } from '@porunai/inventory/service';
import { EVERYTHING, follow } from '@porunai/kit/changes';
import { markStale } from '@porunai/kit/staleness';
import { findAll, type GroupKind } from '../stored';
import { oldSlugs } from '../tables';
import { listedGroups, listingOf, type ListedGroup, type Listing } from './listing';
import { indexProduct, indexStock, unindexProduct } from './search-index';

// What is on sale, in memory, with stock laid over it. Only the two followers at the end of this file change it.

const byId = new Map<string, Listing>();
const bySlug = new Map<string, Listing>();
const bySku = new Map<string, Listing>();
const stock = new Map<string, number>();
let idByOldSlug = new Map<string, string>();
let inOrder: Listing[] = [];
let groups: Record<GroupKind, ListedGroup[]> = { category: [], district: [] };

/** The most keys that one query names. */
const MANY = 500;

export function allListings(): Listing[] {
  return inOrder;
}

export function allGroups(kind: GroupKind): ListedGroup[] {
  return groups[kind];
}

export function findListing(idOrSlug: string): Listing | undefined {
  return byId.get(idOrSlug) ?? bySlug.get(idOrSlug) ?? byId.get(idByOldSlug.get(idOrSlug) ?? '');
}

export function listingWithSku(sku: string): Listing | undefined {
  return bySku.get(sku);
}

export function quantityOf(sku: string): number {
  return stock.get(sku) ?? 0;
}

export function isInStock(listing: Listing): boolean {
  return listing.packs.some((pack) => quantityOf(pack.sku) > 0);
}

export function inStockFirst(a: Listing, b: Listing): number {
  return Number(isInStock(b)) - Number(isInStock(a));
}

function remove(id: string): void {
  const listing = byId.get(id);
  if (!listing) return;
  byId.delete(id);
  if (bySlug.get(listing.facts.slug) === listing) bySlug.delete(listing.facts.slug);
  for (const pack of listing.packs) bySku.delete(pack.sku);
}

function add(listing: Listing): void {
  byId.set(listing.facts._id, listing);
  bySlug.set(listing.facts.slug, listing);
  for (const pack of listing.packs) bySku.set(pack.sku, listing);
}

function namedKeys(keys: Set<string>): string[] | undefined {
  return keys.has(EVERYTHING) || keys.size > MANY ? undefined : [...keys];
}

async function reloadContent(keys: Set<string>): Promise<void> {
  const ids = keys.has(EVERYTHING) ? undefined : [...keys];
  const stored = ids ? [] : await findAll('product', { onSale: true });
  const moved = ids ? [] : await oldSlugs();
  // However many an import has changed, only those are read: reading all of them each time would make it quadratic.
  for (let at = 0; ids && at < ids.length; at += MANY) {
    const some = ids.slice(at, at + MANY);
    stored.push(...(await findAll('product', { onSale: true, documentId: { $in: some } })));
    moved.push(...(await oldSlugs().whereIn('product_id', some)));
  }
  const freshGroups = ids
    ? groups
    : {
        category: listedGroups(await findAll('category')),
        district: listedGroups(await findAll('district')),
      };

  // Nothing is awaited from here on, so no request sees the model half changed.
  const changed = ids ?? [...byId.keys()];
  changed.forEach(remove);
  for (const product of stored) {
    const listing = listingOf(product);
    add(listing);
    indexProduct(product, listing, freshGroups, isInStock(listing));
  }
  for (const id of changed) if (!byId.has(id)) unindexProduct(id);
  inOrder = [...byId.values()].sort((a, b) => a.position - b.position);
  if (!ids) idByOldSlug = new Map();
  for (const row of moved) idByOldSlug.set(row.slug, row.product_id);
  groups = freshGroups;
  markStale('all');
}

async function reloadStock(keys: Set<string>): Promise<void> {
  const levels = await stockLevels(namedKeys(keys));
  const touched = [...levels.keys()].flatMap((sku) => bySku.get(sku) ?? []);
  const wasInStock = touched.map(isInStock);
  for (const [sku, quantity] of levels) stock.set(sku, quantity);
  for (const listing of touched) indexStock(listing.facts._id, isInStock(listing));
  // A product that sells out, or comes back, also moves in lists that did not show it.
  const reorders = touched.some((listing, index) => isInStock(listing) !== wasInStock[index]);
  markStale(reorders ? 'all' : touched.map((listing) => listing.facts._id));
}

export async function followProducts(): Promise<void> {
  await follow('stock', reloadStock);
  await follow('catalogue', reloadContent);
}
