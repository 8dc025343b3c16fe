import { skusIn } from '@porunai/domain/catalogue/box';
import { packLabel, packName } from '@porunai/domain/catalogue/pack';
import { errorAt, type ContentError } from '@porunai/domain/validation/content-errors';
import { findAll } from '../entries/repository';
import type { StoredPack, StoredProduct } from '../entries/stored';
import { listingsWithSkus } from '../products/skus';

/** Only what this save adds is looked up, so a box that has lost a content can still be edited. */
async function contentErrors(index: number, added: string[]): Promise<ContentError[]> {
  const listings = await listingsWithSkus(added);
  return added.flatMap((sku) => {
    const listing = listings.get(sku);
    const pack = listing?.packs.find((each) => each.sku === sku);
    if (!listing || !pack) return errorAt(['packs', index, 'box'], 'box.unknown', { sku });
    const name = packName(listing.facts.name, packLabel(pack));
    return pack.box ? errorAt(['packs', index, 'box'], 'box.nested', { name }) : [];
  });
}

async function holderOf({ sku }: StoredPack): Promise<StoredProduct | undefined> {
  const products = await findAll('product', { packs: { box: { $notNull: true } } });
  return products.find(({ packs }) => packs.some(({ box }) => box && skusIn(box).includes(sku ?? '')));
}

/** What is wrong between a product's boxes, each valid in itself, and the rest of the catalogue. */
export async function boxErrors(
  saved: StoredProduct,
  before: StoredProduct | undefined,
): Promise<ContentError[]> {
  const errors: ContentError[] = [];
  for (const [index, pack] of saved.packs.entries()) {
    if (!pack.box) continue;
    const old = before?.packs.find(({ sku }) => sku === pack.sku);
    const had = old?.box ? skusIn(old.box) : [];
    errors.push(
      ...(await contentErrors(
        index,
        skusIn(pack.box).filter((sku) => !had.includes(sku)),
      )),
    );
    const holder = old && !old.box && (await holderOf(pack));
    if (holder) errors.push(errorAt(['packs', index, 'box'], 'box.isContent', { name: holder.name ?? '' }));
  }
  return errors;
}
