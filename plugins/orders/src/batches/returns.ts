import { countPacks } from '@porunai/domain/catalogue/pack';
import { firstOf, lastOf } from '@porunai/domain/freshness/batches';
import type { Parcel } from '@porunai/domain/orders/state';
import type { StockMove } from '@porunai/inventory/service';
import type { LoadedOrder } from '../lifecycle/load';
import { stockMoves } from '../lifecycle/stock';
import { loadBatches, portionsOf } from './packs-to-send';

/** A change's moves, with the batch that each returned pack goes to: its parcel's own or, if it never left, the last taken. */
export async function movesWithBatches(before: LoadedOrder, after: LoadedOrder): Promise<StockMove[]> {
  const moves = stockMoves(before.state, after);
  const all = moves.some(({ change }) => change > 0) ? await loadBatches(before) : [];
  if (all.length === 0) return moves;
  const byPack = new Map(all.map((own) => [`${own.line.id} ${own.pack.sku}`, own]));
  const byId = ({ state }: LoadedOrder): Map<string, Parcel> =>
    new Map(state.parcels.map((one) => [one.id, one]));
  const [was, is] = [byId(before), byId(after)];

  return moves.flatMap((move) => {
    const own = byPack.get(`${move.lineId} ${move.sku}`);
    if (!own || move.change < 0) return move;
    const restockedOf = (parcel: Parcel | undefined): number =>
      (parcel?.lines.find(({ lineId }) => lineId === move.lineId)?.restocked ?? 0) * own.pack.quantity;
    const fromParcels = [...own.sent].flatMap(([id, packs]) =>
      firstOf(portionsOf(packs), restockedOf(is.get(id)) - restockedOf(was.get(id))),
    );
    const unsent = lastOf(portionsOf(own.rest), move.change - countPacks(fromParcels));
    return [...unsent, ...fromParcels].map(({ code, quantity }) => ({
      ...move,
      change: quantity,
      batch: code,
    }));
  });
}
