import { isDeepStrictEqual } from 'node:util';
import type { BoxDetail } from '@porunai/domain/api/catalogue/products';
import {
  dietOfAll,
  highestTaxed,
  joinLists,
  sharedZones,
  shortestShelfLife,
  skusIn,
} from '@porunai/domain/catalogue/box';
import type { Box, PackCount } from '@porunai/domain/catalogue/pack';
import { limitedZones, type Zone } from '@porunai/domain/delivery/zones';
import { settings } from '@porunai/kit/config/settings';
import { shelfLifeOf } from '@porunai/domain/freshness/shelf-life';
import type { ListedPack, Listing } from '../read-model/listing';
import { findListing, looseWithSku } from '../read-model/products';

// What a box's product takes from the packs in it. It is worked out in memory, so it can't fall behind them.

export interface Content extends PackCount {
  listing: Listing;
  pack: ListedPack;
}

/** The products on sale that have a box, as their editors wrote them. */
const written = new Map<string, Listing>();
/** Their ids, by the SKUs that their boxes hold or offer. */
let idsByContent = new Map<string, Set<string>>();

/** Those that are on sale. A choice counts as one. */
export function contentsOf({ contents, fillable }: Box): Content[] {
  const counts = contents ?? fillable?.choices.map((sku) => ({ sku, quantity: 1 })) ?? [];
  return counts.flatMap(({ sku, quantity }) => {
    const loose = looseWithSku(sku);
    return loose ? { listing: asWritten(loose.listing), pack: loose.pack, sku, quantity } : [];
  });
}

/** A product without what its boxes take from their contents. */
export function asWritten(listing: Listing): Listing {
  return listing.written ?? listing;
}

/**
 * What the editor wrote of the box's own product counts too. With `isChoice` the contents are only what it may hold:
 * the warnings of all apply, but its shelf life and ingredients depend on the filling.
 */
export function labelOf(
  own: BoxDetail['label'],
  contents: BoxDetail['label'][],
  isChoice: boolean,
): BoxDetail['label'] {
  const certain = isChoice ? [] : contents;
  const diets = contents.map(({ diet }) => diet ?? own.diet);
  return {
    diet: dietOfAll(own.diet ? [own.diet, ...diets] : diets),
    ingredients: own.ingredients || joinLists(certain.map(({ ingredients }) => ingredients)),
    allergens: joinLists([own, ...contents].map(({ allergens }) => allergens)),
    shelfLifeDays: shortestShelfLife([own.shelfLifeDays, ...certain.map(shelfLifeOf)]),
  };
}

export function zonesOf(own: Listing | undefined, contents: Content[]): Zone[] {
  return sharedZones([own?.facts.zones, ...contents.map(({ listing }) => listing.facts.zones)]);
}

export function taxOf(contents: Content[]): Pick<Listing['notes'], 'hsn' | 'gstPercent'> {
  const rated = contents.map(({ listing, pack, quantity }) => ({
    ...listing.notes,
    worth: pack.listPrice * quantity,
  }));
  const { hsn = null, gstPercent = null } = highestTaxed(rated, settings().defaultGstPercent) ?? {};
  return { hsn, gstPercent };
}

function withTerms(own: Listing, pack: ListedPack): ListedPack {
  if (!pack.box) return pack;
  const { madeToOrder: _ticked, isIncomplete: _earlier, ...rest } = pack;
  const contents = contentsOf(pack.box);
  const { contents: fixed } = pack.box;
  if (fixed && (contents.length < fixed.length || zonesOf(own, contents).length === 0))
    return { ...rest, isIncomplete: true };
  const hasNoCount = contents.length > 0 && contents.every((content) => content.pack.madeToOrder);
  return hasNoCount ? { ...rest, madeToOrder: true } : rest;
}

/** A product whose packs are all boxes gets their strictest facts. One that has loose packs too keeps its own. */
export function withContents(own: Listing): Listing {
  const boxes = own.packs.flatMap(({ box }) => box ?? []);
  if (boxes.length === 0) return own;
  const listing = { ...own, written: own, packs: own.packs.map((pack) => withTerms(own, pack)) };
  if (boxes.length < own.packs.length) return listing;

  const contents = boxes.flatMap(contentsOf);
  const isChoice = boxes.some(({ fillable }) => fillable);
  const notesIn = (part: (of: Listing) => Listing['notes']): Listing['notes'] => ({
    ...part(own),
    ...labelOf(
      part(own),
      contents.map((content) => part(content.listing)),
      isChoice,
    ),
    ...taxOf(contents),
  });
  return {
    ...listing,
    facts: { ...own.facts, zones: isChoice ? own.facts.zones : limitedZones(zonesOf(own, contents)) },
    notes: notesIn(({ notes }) => notes),
    tamil: { ...own.tamil, notes: notesIn(({ tamil }) => tamil.notes) },
  };
}

/** Call once these products have been read again. Gives the products with boxes whose listing must now be replaced. */
export function refreshBoxes(ids: Iterable<string>, fresh: Listing[]): Listing[] {
  for (const id of ids) written.delete(id);
  for (const listing of fresh)
    if (listing.packs.some(({ box }) => box)) written.set(listing.facts._id, listing);
  idsByContent = new Map();
  for (const [id, { packs }] of written)
    for (const sku of packs.flatMap(({ box }) => (box ? skusIn(box) : [])))
      idsByContent.set(sku, (idsByContent.get(sku) ?? new Set<string>()).add(id));
  return [...written.values()]
    .map(withContents)
    .filter((listing) => !isDeepStrictEqual(listing, findListing(listing.facts._id)));
}

export function boxListings(): Listing[] {
  return [...written.keys()].flatMap((id) => findListing(id) ?? []);
}

/** The ids of the products whose boxes hold or offer any of these packs. */
export function idsOfBoxesWith(skus: Iterable<string>): string[] {
  return [...new Set([...skus].flatMap((sku) => [...(idsByContent.get(sku) ?? [])]))];
}
