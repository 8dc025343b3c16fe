import type { PricedItem } from '@porunai/domain/api/orders/order-parts/items';
import { contentsText } from '@porunai/domain/catalogue/box';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';

/** A line in a list of few words. Two boxes of one name differ only in their contents. */
export function itemName({
  name,
  weight,
  contents,
}: Pick<PricedItem, 'name' | 'weight' | 'contents'>): string {
  return packName(name, legiblePack(weight)) + (contents ? ` [${contentsText(contents)}]` : '');
}
