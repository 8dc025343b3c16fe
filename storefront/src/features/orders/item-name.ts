import type { OrderOutline } from '@porunai/domain/api/orders/order';
import { contentsText } from '@porunai/domain/catalogue/box';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';

/** An order's line in a list of few words. Two boxes of one name differ only in their contents. */
export function itemName({ name, weight, contents }: OrderOutline['items'][number]): string {
  return packName(name, legiblePack(weight)) + (contents ? ` [${contentsText(contents)}]` : '');
}
