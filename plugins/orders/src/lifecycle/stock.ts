import { sumOf } from '@porunai/domain/money/tax';
import { stockTakenBy } from '@porunai/domain/orders/units';
import type { OrderState, Parcel, ParcelLine } from '@porunai/domain/orders/state';
import { moveStock, recordLosses, THE_SHOP, type StockMove } from '@porunai/inventory/service';
import { staffNameOf } from '@porunai/kit/http/permissions';
import { packsIn } from '../boxes/contents';
import { freshnessFor } from '../freshness/arrival';
import { lineName } from '../queries/line-names';
import { orderAsSentTo } from '../recipients/parts';
import type { Actor } from './history';
import { lineRowOf, type LoadedOrder } from './load';

/** How many of a line each parcel has just given back, the latest parcel first, and how many the parcels before it hold. */
function returnsFromParcels(
  before: OrderState,
  after: OrderState,
  id: string,
): { change: number; offset: number }[] {
  const partOf = (parcel: Parcel | undefined): ParcelLine | undefined =>
    parcel?.lines.find(({ lineId }) => lineId === id);
  const returns = [];
  let offset = 0;
  for (const [at, parcel] of before.parcels.entries()) {
    const was = partOf(parcel);
    // The packs of one that is reshipped are in a later parcel, or still to send.
    if (!was || parcel.decision === 'reship') continue;
    const change = (partOf(after.parcels[at])?.restocked ?? 0) - was.restocked;
    if (change > 0) returns.unshift({ change, offset });
    offset += was.quantity - was.restocked;
  }
  return returns;
}

/** What the shelf gains and loses as an order goes from one state to the next. A pack that is made to order is never on it. */
export function stockMoves(
  before: OrderState | undefined,
  after: Pick<LoadedOrder, 'order' | 'lines' | 'recipients' | 'state'>,
): StockMove[] {
  return after.state.lines.flatMap((line, at): StockMove[] => {
    const [was, row] = [before?.lines[at], lineRowOf(after, line.id)];
    const change = (before && was ? stockTakenBy(before, was) : 0) - stockTakenBy(after.state, line);
    if (change === 0) return [];
    const isTaking = change < 0 || !before;
    const order = orderAsSentTo(after.order, after.recipients[(line.recipient ?? 0) - 1]);
    // What never left is the last that the line holds, so it goes back first and the offsets stay true.
    const returns = isTaking ? [] : returnsFromParcels(before, after.state, line.id);
    const unsent = { change: change - sumOf(returns, (part) => part.change), offset: undefined };
    const parts = [unsent, ...returns].filter((part) => part.change !== 0);
    const counted = packsIn(row).filter((pack) => !pack.is_made_to_order);
    return counted.flatMap((pack) =>
      parts.map((part) => ({
        ...{ sku: pack.sku, name: lineName(pack), lineId: line.id },
        change: part.change * pack.quantity,
        offset: part.offset && part.offset * pack.quantity,
        freshness: isTaking ? freshnessFor(order, pack.shelf_life_days) : undefined,
      })),
    );
  });
}

/** A parcel that is written off or replaced is waste, from the day of that decision. */
export function recordWastedParcels(before: OrderState, after: LoadedOrder): Promise<void> {
  const wasted = after.state.parcels.filter(
    ({ decision }, at) =>
      (decision === 'writeOff' || decision === 'replace') && !before.parcels[at]?.decision,
  );
  const lost = wasted
    .flatMap(({ lines }) => lines)
    .flatMap(({ lineId, quantity, restocked }) =>
      packsIn(lineRowOf(after, lineId)).map((pack) => ({
        sku: pack.sku,
        packs: (quantity - restocked) * pack.quantity,
        price: pack.list_price,
      })),
    );
  return recordLosses(lost.filter(({ packs }) => packs > 0));
}

export async function applyStockMoves(
  orderId: string,
  moves: StockMove[],
  { role, id, caller }: Actor,
  reason: string,
): Promise<void> {
  const name = staffNameOf(caller) ?? (role === 'admin' ? 'Admin' : 'A shopper');
  const actor = id ? { id, name } : THE_SHOP;
  if (moves.length > 0) await moveStock(moves, { actor, reason, orderId });
}
