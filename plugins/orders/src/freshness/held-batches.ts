import { groupBy } from '@porunai/domain/group-by';
import { ordersOfBatch, packsHeldBy, type HeldPacks } from '@porunai/inventory/service';
import type { LoadedOrder } from '../lifecycle/load';
import { stockMoves } from '../lifecycle/stock';
import { shipments } from '../tables';

/** Which batches each line of these orders holds, by the line's id, in the order in which its parcels are filled. */
export async function batchesByLine(orderIds: string[]): Promise<Map<string, HeldPacks[]>> {
  return groupBy(await packsHeldBy(orderIds), ({ lineId }) => lineId);
}

/** Of those, the packs that are in no parcel yet: what the packer is to take from the shelf. */
export async function unsentPacksOf(loaded: LoadedOrder): Promise<HeldPacks[]> {
  const held = await batchesByLine([loaded.order.id]);
  if (held.size === 0) return [];
  return stockMoves({ ...loaded.state, status: 'cancelled' }, loaded).flatMap(
    ({ lineId = '', sku, change }) => {
      let left = -change;
      const own = (held.get(lineId) ?? []).filter((packs) => packs.sku === sku);
      const last = own.toReversed().map((packs) => {
        const quantity = Math.min(left, packs.quantity);
        left -= quantity;
        return { ...packs, quantity };
      });
      return last.filter(({ quantity }) => quantity > 0).toReversed();
    },
  );
}

const IDS_AT_ONCE = 500;

/** The orders that had a batch, newest first: those that hold some, and those that gave it back after a parcel had left. */
export async function orderIdsOfBatch(code: string, sku?: string): Promise<string[]> {
  const all = await ordersOfBatch(code, sku);
  const emptied = new Map(all.filter(({ held }) => held === 0).map((one) => [one.orderId, one.movedAt]));
  const hadLeft = new Set<string>();
  for (let at = 0, ids = [...emptied.keys()]; at < ids.length; at += IDS_AT_ONCE) {
    const parcels = await shipments().whereIn('order_id', ids.slice(at, at + IDS_AT_ONCE));
    for (const { order_id, shipped_at } of parcels)
      if (shipped_at && Number(shipped_at) <= Number(emptied.get(order_id))) hadLeft.add(order_id);
  }
  return all.filter(({ orderId, held }) => held > 0 || hadLeft.has(orderId)).map(({ orderId }) => orderId);
}
