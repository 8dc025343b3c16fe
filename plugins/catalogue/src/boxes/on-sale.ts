import { fits } from '@porunai/domain/catalogue/box';
import { ownGrams, type PackCount } from '@porunai/domain/catalogue/pack';
import { sumOf } from '@porunai/domain/money/tax';
import type { ListedPack, Listing } from '../read-model/listing';
import { asWritten, contentsOf, withContents, type Content } from './listings';

export interface SoldPack {
  listing: Listing;
  pack: ListedPack;
  /** Only of a box that can be packed. */
  contents?: Content[];
}

/**
 * A pack as it would be sold. A box comes as if it were its product's only pack and a fixed one, so that its terms
 * are those of exactly what it holds. Undefined for a filling that the pack doesn't take.
 */
export function asSold(listing: Listing, pack: ListedPack, filling?: PackCount[]): SoldPack | undefined {
  const { box } = pack;
  if (filling && !(box?.fillable && fits(filling, box.fillable))) return undefined;
  if (!box) return { listing, pack };

  const held = filling ? { contents: filling } : box;
  const alone = withContents({ ...asWritten(listing), packs: [{ ...pack, box: held }] });
  const [sold = pack] = alone.packs;
  if (sold.isIncomplete && filling) return undefined;
  if (sold.isIncomplete || !held.contents) return { listing: alone, pack: sold };
  const contents = contentsOf(held);
  const grams = sumOf(contents, (one) => (one.pack.shippingGrams ?? ownGrams(one.pack)) * one.quantity);
  const shippingGrams = pack.shippingGrams ?? Math.max(grams, ownGrams(pack));
  return { listing: alone, pack: { ...sold, shippingGrams }, contents };
}
