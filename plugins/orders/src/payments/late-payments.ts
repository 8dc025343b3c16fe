import type { PackOnSale } from '@porunai/catalogue/service';
import { unitsToSend } from '@porunai/domain/orders/units';
import { canMove, lockedLevels } from '@porunai/inventory/service';
import { isBuyerBlocked } from '../blocking/buyer-keys';
import { stillOnSale } from '../boxes/contents';
import { mayUseAgain } from '../coupons/uses';
import { areaOfOrder } from '../freshness/arrival';
import { needsOf } from '../freshness/needs';
import { lockedDispatchNear } from '../freshness/reserve-day';
import { lineRowOf, type LoadedOrder } from '../lifecycle/load';
import { stockMoves } from '../lifecycle/stock';
import type { Dispatch } from '../placing/dispatch-days';
import { shipToOf } from '../placing/parties';
import { restrictionsOn } from '../placing/restrictions';
import { byAddress } from '../recipients/parts';

/** The packs as they are on sale now, unless a shopper could not order them all. */
function orderablePacks(locked: LoadedOrder): (PackOnSale & { quantity: number })[] | undefined {
  const wanted = unitsToSend(locked.state).map(({ lineId, quantity }) => ({
    quantity,
    pack: stillOnSale(lineRowOf(locked, lineId)),
  }));
  const packs = wanted.flatMap(({ pack, quantity }) =>
    pack && quantity <= pack.limit ? { ...pack, quantity } : [],
  );
  const isOrderable =
    packs.length === wanted.length &&
    restrictionsOn(packs, { ...shipToOf(locked.order), isByAdmin: false }).length === 0;
  return isOrderable ? packs : undefined;
}

async function isInStock(locked: LoadedOrder, dispatch: Dispatch): Promise<boolean> {
  const { order, state } = locked;
  const moves = stockMoves(state, {
    ...locked,
    order: { ...order, ...dispatch },
    state: { ...state, status: 'pending' },
  });
  await lockedLevels(moves.map(({ sku }) => sku));
  return canMove(moves);
}

/** An order whose hold ran out comes back only if it could be placed now. It keeps its day if that still has room. */
export async function revivalDayOf(locked: LoadedOrder): Promise<Dispatch | undefined> {
  const parts = byAddress(locked).map((part, at) => ({
    packs: orderablePacks(part),
    area: areaOfOrder(part.order),
    notBefore: locked.recipients[at]?.dispatch_date ?? undefined,
  }));
  if (parts.some(({ packs }) => !packs) || (await isBuyerBlocked(locked.order))) return undefined;
  // Memory may not know yet of the batches that this order gave back, so only the locked rows judge those.
  const needs = parts.flatMap(({ packs = [], ...sending }) =>
    needsOf(packs).map((need) => ({ ...need, ...sending, stock: undefined })),
  );
  const dispatch = await lockedDispatchNear(locked.order, needs);
  if (!dispatch) return undefined;
  return (await mayUseAgain(locked.order)) && (await isInStock(locked, dispatch)) ? dispatch : undefined;
}
