import { stockTakenBy } from '@porunai/domain/orders/units';
import type { OrderState } from '@porunai/domain/orders/state';
import { moveStock, THE_SHOP, type StockMove } from '@porunai/inventory/service';
import { staffNameOf } from '@porunai/kit/http/permissions';
import { packsIn } from '../boxes/contents';
import { lineName } from '../queries/line-names';
import type { Actor } from './history';
import { lineRowOf, type LoadedOrder } from './load';

/** What the shelf gains and loses as an order goes from one state to the next. A pack that is made to order is never on it. */
export function stockMoves(
  before: OrderState | undefined,
  after: Pick<LoadedOrder, 'lines' | 'state'>,
): StockMove[] {
  return after.state.lines.flatMap((line, at) => {
    const [was, row] = [before?.lines[at], lineRowOf(after, line.id)];
    const change = (before && was ? stockTakenBy(before, was) : 0) - stockTakenBy(after.state, line);
    return (change === 0 ? [] : packsIn(row))
      .filter((pack) => !pack.is_made_to_order)
      .map((pack) => ({
        sku: pack.sku,
        name: lineName(pack),
        change: change * pack.quantity,
        lineId: line.id,
      }));
  });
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
