import { groupBy } from '@porunai/domain/group-by';
import { sumOf } from '@porunai/domain/money/tax';
import { unboxed } from '../boxes/contents';
import { packingsOf, type Packing } from '../fulfilment/label-content';
import type { LoadedOrder } from '../lifecycle/load';
import type { LineRow } from '../tables';

/** An order's parcels that are still in the shop. The packing table learns what they hold only from here. */
export function parcelsToPack(loaded: LoadedOrder): Packing[] {
  return packingsOf(loaded).filter(({ hasLeft }) => !hasLeft);
}

/** One line for each pack: a scan can't tell apart two that were sold at different prices. A box is checked by its contents. */
export function packsIn({ lines }: Packing): LineRow[] {
  return [...groupBy(unboxed(lines), ({ sku }) => sku).values()].map((same) => ({
    ...same[0],
    quantity: sumOf(same, ({ quantity }) => quantity),
  }));
}
