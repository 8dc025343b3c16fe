import { ordersOfBatch } from '@porunai/inventory/service';
import { readInParts } from '@porunai/kit/db/database';
import { shipments } from '../tables';

/** The orders that had a batch, newest first: those that hold some, and those that gave it back after a parcel had left. */
export async function orderIdsOfBatch(code: string, sku?: string): Promise<string[]> {
  const all = await ordersOfBatch(code, sku);
  const emptied = new Map(all.filter(({ held }) => held === 0).map((one) => [one.orderId, one.movedAt]));
  const hadLeft = new Set<string>();
  const parcels = await readInParts([...emptied.keys()], (some) => shipments().whereIn('order_id', some));
  for (const { order_id, shipped_at } of parcels)
    if (shipped_at && Number(shipped_at) <= Number(emptied.get(order_id))) hadLeft.add(order_id);
  return all.filter(({ orderId, held }) => held > 0 || hadLeft.has(orderId)).map(({ orderId }) => orderId);
}
