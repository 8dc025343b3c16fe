import { sumOf } from '@porunai/domain/money/tax';
import { unitsToSend } from '@porunai/domain/orders/units';
import { lockedLevels } from '@porunai/inventory/service';
import { isBuyerBlocked } from '../blocking/buyer-keys';
import { stillOnSale } from '../boxes/contents';
import { mayUseAgain } from '../coupons/uses';
import { lineRowOf, type LoadedOrder } from '../lifecycle/load';
import { stockMoves } from '../lifecycle/stock';
import { lockedDispatchNear, type Dispatch } from '../placing/dispatch-days';
import { shipToOf } from '../placing/parties';
import { restrictionsOn } from '../placing/restrictions';

function couldBeOrdered(locked: LoadedOrder): boolean {
  const wanted = unitsToSend(locked.state).map(({ lineId, quantity }) => ({
    quantity,
    pack: stillOnSale(lineRowOf(locked, lineId)),
  }));
  const packs = wanted.flatMap(({ pack, quantity }) => (pack && quantity <= pack.limit ? pack : []));
  return (
    packs.length === wanted.length &&
    restrictionsOn(packs, { ...shipToOf(locked.order), isByAdmin: false }).length === 0
  );
}

async function isInStock(locked: LoadedOrder): Promise<boolean> {
  const moves = stockMoves(locked.state, { ...locked, state: { ...locked.state, status: 'pending' } });
  const levels = await lockedLevels(moves.map(({ sku }) => sku));
  return moves.every(
    ({ sku }) => (levels.get(sku) ?? 0) + sumOf(moves, (move) => (move.sku === sku ? move.change : 0)) >= 0,
  );
}

/** An order whose hold ran out comes back only if it could be placed now. It keeps its day if that still has room. */
export async function revivalDayOf(locked: LoadedOrder): Promise<Dispatch | undefined> {
  if (!couldBeOrdered(locked) || (await isBuyerBlocked(locked.order))) return undefined;
  const dispatch = await lockedDispatchNear(locked.order);
  return (await mayUseAgain(locked.order)) && (await isInStock(locked)) ? dispatch : undefined;
}
