import { chunksOf } from '@porunai/domain/chunks';
import { groupBy } from '@porunai/domain/group-by';
import { db } from '@porunai/kit/db/database';
import { shipments, type OrderRow, type ShipmentRow } from '../tables';

export type FoundParcel = Pick<ShipmentRow, 'order_id' | 'position' | 'decision'> & Pick<OrderRow, 'number'>;

/** `codeKeyOf`, as both databases write it. */
const KEY = `ltrim(upper(replace(replace(tracking_number, ' ', ''), '-', '')), '0')`;
const KEYS_AT_ONCE = 5000;

/** The parcel of each tracking number's key. One that was sent again under its old number is the later. Any other that is shared has none. */
export async function findParcels(keys: string[]): Promise<Map<string, FoundParcel>> {
  const found = new Map<string, FoundParcel>();
  for (const some of chunksOf(keys, KEYS_AT_ONCE)) {
    const rows: (FoundParcel & { key: string })[] = await shipments()
      .join('orders', 'orders.id', 'order_id')
      .whereIn(db().raw(KEY) as unknown as string, some)
      .select('order_id', 'position', 'decision', 'number', db().raw(`${KEY} as "key"`));
    for (const [key, same] of groupBy(rows, (row) => row.key)) {
      const [parcel = same[0], other] = same.filter(({ decision }) => !decision);
      if (!other) found.set(key, parcel);
    }
  }
  return found;
}
