import { catchUp } from '@porunai/kit/changes/change-log';
import { listingsWithSkus } from '../products/skus';
import { availableOf, listingWithSku } from '../read-model/products';

/** How many of a box, on sale or not, the stock makes. Undefined for any other pack. */
export async function boxLevelOf(sku: string): Promise<number | undefined> {
  await catchUp();
  const listing = listingWithSku(sku) ?? (await listingsWithSkus([sku])).get(sku);
  const pack = listing?.packs.find((each) => each.sku === sku);
  return pack?.box && availableOf(pack);
}
