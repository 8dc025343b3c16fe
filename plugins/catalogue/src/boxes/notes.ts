import type { VisibilityNote } from '@porunai/domain/api/catalogue/visibility';
import { skusIn } from '@porunai/domain/catalogue/box';
import { packLabel } from '@porunai/domain/catalogue/pack';
import type { Listing } from '../read-model/listing';
import { looseWithSku } from '../read-model/products';

/** Tells the editor of a box that can't be sold, or that offers less than it lists. */
export function boxNotes({ packs }: Listing): VisibilityNote[] {
  return packs.flatMap((pack) => {
    const missing = (pack.box ? skusIn(pack.box) : []).filter((sku) => !looseWithSku(sku)).join(', ');
    const box = `The box ${packLabel(pack)}`;
    if (!pack.isIncomplete)
      return missing ? { reason: `${box} does not offer ${missing}, which is not on sale.` } : [];
    const why = missing ? `${missing} is not on sale` : 'no zone is open to all of its packs';
    return {
      label: 'Box incomplete',
      reason: `${box} shows as sold out, because ${why}. Change what it holds.`,
    };
  });
}
