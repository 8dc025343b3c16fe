import { stockTakenBy } from '@porunai/domain/orders/units';
import type { OrderState } from '@porunai/domain/orders/state';
import { moveStock, recordLosses, THE_SHOP, type StockMove } from '@porunai/inventory/service';
import { staffNameOf } from '@porunai/kit/http/permissions';
import { packsIn } from '../boxes/contents';
import { freshnessFor } from '../freshness/arrival';
import { lineName } from '../queries/line-names';
import { orderAsSentTo } from '../recipients/parts';
import type { Actor } from './history';
import { lineRowOf, type LoadedOrder } from './load';

/**
 * What the shelf gains and loses as an order goes from one state to the next. A pack that is made to order is never on it.
 * Where packs may come back, `movesWithBatches` adds their batches.
 */
export function stockMoves(
  before: OrderState | undefined,
  after: Pick<LoadedOrder, 'order' | 'lines' | 'recipients' | 'state'>,
): StockMove[] {
  const sentTo = after.recipients.map((recipient) => orderAsSentTo(after.order, recipient));
  return after.state.lines.flatMap((line, at): StockMove[] => {
    const [was, row] = [before?.lines[at], lineRowOf(after, line.id)];
    const change = (before && was ? stockTakenBy(before, was) : 0) - stockTakenBy(after.state, line);
    if (change === 0) return [];
    const order = sentTo[(line.recipient ?? 0) - 1] ?? after.order;
    const counted = packsIn(row).filter((pack) => !pack.is_made_to_order);
    return counted.map((pack) => ({
      sku: pack.sku,
      name: lineName(pack),
      lineId: line.id,
      change: change * pack.quantity,
      freshness: change < 0 ? freshnessFor(order, pack.shelf_life_days) : undefined,
    }));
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
