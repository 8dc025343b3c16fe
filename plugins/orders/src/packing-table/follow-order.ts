import type { Order } from '@porunai/domain/api/orders/order';
import { groupBy } from '@porunai/domain/group-by';
import { sentParcels } from '@porunai/domain/orders/units';
import type { LoadedOrder } from '../lifecycle/load';
import { packsIn, parcelsToPack } from './contents';
import { claims, NOTHING_CHECKED } from './tables';

function contentsOf(loaded: LoadedOrder): Map<string, string> {
  return new Map(
    (loaded.state.status === 'cancelled' ? [] : parcelsToPack(loaded)).map((parcel) => [
      parcel.parcelId,
      JSON.stringify(packsIn(parcel).map(({ sku, quantity }) => [sku, quantity])),
    ]),
  );
}

function sentIds({ state }: LoadedOrder): string[] {
  return sentParcels(state).map(({ id }) => id);
}

/** Runs with each change to an order. A parcel that has left needs no claim, and one that has changed must be checked again. */
export async function updateClaims(before: LoadedOrder, after: LoadedOrder): Promise<void> {
  // For many recipients, asking costs far less than comparing every parcel.
  if (after.recipients.length > 0 && !(await claims().where({ order_id: after.order.id }).first())) return;
  const contents = contentsOf(after);
  const moved = [...contentsOf(before)].filter(([id, was]) => contents.get(id) !== was).map(([id]) => id);
  const [sentBefore, sent] = [sentIds(before), sentIds(after)];
  const left = sent.filter((id) => !sentBefore.includes(id));
  const changed = moved.filter((id) => !sent.includes(id));
  if (left.length > 0) await claims().whereIn('parcel_id', left).delete();
  if (changed.length > 0) await claims().whereIn('parcel_id', changed).update({ is_stale: true });
}

/** Those in whose box something may have to be taken out. */
export function staleClaims(): ReturnType<typeof claims> {
  return claims().where({ is_stale: true }).whereNot({ checked: NOTHING_CHECKED });
}

/** What the list of orders says of the packing table. */
export async function packedStatesOf(all: LoadedOrder[]): Promise<Map<string, Order['packed']>> {
  if (all.length === 0) return new Map();
  const ids = all.map(({ order }) => order.id);
  const rows = await claims().whereIn('order_id', ids).whereNot({ checked: NOTHING_CHECKED });
  const byOrder = groupBy(rows, (row) => row.order_id);
  return new Map(
    all.map((loaded) => {
      const own = byOrder.get(loaded.order.id) ?? [];
      const packed = own.filter((row) => row.is_packed).length;
      const isPacked = packed > 0 && packed === parcelsToPack(loaded).length;
      return [loaded.order.id, own.some((row) => row.is_stale) ? 'changed' : isPacked ? 'yes' : undefined];
    }),
  );
}
