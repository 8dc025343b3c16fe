import type { BoxDetail, BoxedPack } from '@porunai/domain/api/catalogue/products';
import { localLabel, packLabel, type Box } from '@porunai/domain/catalogue/pack';
import { localListing, type Listing } from '../read-model/listing';
import { availableOf } from '../read-model/products';
import { asWritten, contentsOf, labelOf, type Content } from './listings';

function boxedPack({ sku, quantity, ...content }: Content, { fillable }: Box): BoxedPack {
  const { facts, notes, pictures, packs } = localListing(content.listing);
  const pack = packs.find((each) => each.sku === sku) ?? content.pack;
  const { diet, allergens, shelfLifeDays } = notes;
  return {
    ...{ sku, slug: facts.slug, name: facts.name, diet, allergens, shelfLifeDays },
    weight: localLabel(packLabel(pack)),
    image: pictures[0]?.thumbnail ?? facts.image,
    quantity: fillable ? Math.min(fillable.size, pack.madeToOrder ? Infinity : availableOf(pack)) : quantity,
  };
}

/** What a product's page shows of its boxes, if it has any. */
export function boxDetailsOf(listing: Listing): Record<string, BoxDetail> | undefined {
  if (!listing.written) return undefined;
  const own = localListing(asWritten(listing)).notes;
  const entries = listing.packs.flatMap(({ sku, box }) => {
    if (!box) return [];
    const contents = contentsOf(box);
    const notes = contents.map((content) => localListing(content.listing).notes);
    const packs = contents.map((content) => boxedPack(content, box));
    return [[sku, { packs, label: labelOf(own, notes, Boolean(box.fillable)) }] as const];
  });
  return Object.fromEntries(entries);
}
