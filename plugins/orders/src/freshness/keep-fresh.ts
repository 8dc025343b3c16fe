import { formatDay } from '@porunai/domain/delivery/estimates';
import { isBatchFresh } from '@porunai/domain/freshness/batches';
import { staleOn } from '@porunai/domain/freshness/dispatch-plan';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { isConfirmed } from '@porunai/domain/orders/balance';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { canMove, lockedLevels } from '@porunai/inventory/service';
import { settings } from '@porunai/kit/config/settings';
import { markSlipStale } from '../batches/picking';
import { ApiError } from '@porunai/kit/http/errors';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { LoadedOrder } from '../lifecycle/load';
import { applyStockMoves, stockMoves } from '../lifecycle/stock';
import { workingDayOf, type Dispatch } from '../placing/dispatch-days';
import { notDeliverable } from '../placing/restrictions';
import { orders, type OrderRow } from '../tables';
import { areaOfOrder } from './arrival';
import { unsentPacksOf } from './held-batches';
import { needsOfOrder } from './needs';
import { planDispatch } from './plan';

// A placed order must still arrive fresh after its packs, its address or its day have changed.

export type FreshTerms = Partial<Dispatch & Pick<OrderRow, 'is_freshness_waived'>>;

/** The first day that suits an order whose own doesn't, and nothing if its own does. Null if none would. */
async function betterDayFor(loaded: LoadedOrder): Promise<Partial<Dispatch> | null> {
  const request = { needs: needsOfOrder(loaded), area: areaOfOrder(loaded.order), isByAdmin: true };
  const day = workingDayOf(loaded.order.dispatch_date);
  if (staleOn(day, request.needs, request.area, settings()).length === 0) return {};
  const { dispatch, restrictions } = await planDispatch(request);
  return restrictions.length === 0 ? dispatch : null;
}

/**
 * What an order needs, as a change would leave it: nothing, another day, or the owner's word. A day that somebody
 * chose is never moved.
 */
export async function freshTermsFor(
  loaded: LoadedOrder,
  { despiteLimits, isDayNamed }: { despiteLimits?: boolean; isDayNamed?: boolean },
): Promise<FreshTerms> {
  const { order } = loaded;
  const dispatchDate = workingDayOf(order.dispatch_date);
  const better = await betterDayFor(loaded);
  const mayMove = !isDayNamed && !(order.is_date_chosen && dispatchDate === order.dispatch_date);
  if (better && (mayMove || !better.dispatch_date)) return better;
  if (despiteLimits) return { is_freshness_waived: true };
  const request = { needs: needsOfOrder(loaded), area: areaOfOrder(order), dispatchDate, isByAdmin: true };
  throw notDeliverable((await planDispatch(request)).restrictions);
}

/** Its day went by while it waited for its money. The buyer has been promised no day yet. */
export function hasMissedDayUnpaid({ order, state }: LoadedOrder): boolean {
  const day = order.dispatch_date;
  return isInTheShop(order) && !isConfirmed(state) && day !== null && day < workingDayOf(day);
}

/** For an order that is about to be reopened, or paid after its day. Where no day suits, it keeps its own. */
export async function withFreshDay(locked: LoadedOrder, actor: Actor): Promise<LoadedOrder> {
  const better = await betterDayFor(locked);
  if (!better?.dispatch_date) return locked;
  await orders().where({ id: locked.order.id }).update(better);
  await recordHistory(locked.order, actor, 'dispatch', better.dispatch_date);
  return { ...locked, order: { ...locked.order, ...better } };
}

/** Swaps unsent packs whose batch would now arrive too old for fresher ones. Without any, only `despiteLimits` lets it stand. */
export async function replaceOldBatches(
  loaded: LoadedOrder,
  actor: Actor,
  despiteLimits = false,
): Promise<void> {
  const { order, state } = loaded;
  const unsent = await unsentPacksOf(loaded);
  // Recalled packs may be in the box, so only the packer can say that they are out again.
  if (unsent.length === 0 || unsent.some(({ batch }) => batch?.isRecalled)) return;
  // As if the order were reopened, which takes just what is in no parcel.
  const strict = { ...loaded, order: { ...order, is_freshness_waived: false } };
  const taking = stockMoves({ ...state, status: 'cancelled' }, strict).filter(({ lineId, sku, freshness }) =>
    unsent.some(
      (held) =>
        held.lineId === lineId &&
        held.sku === sku &&
        held.batch &&
        freshness &&
        !isBatchFresh(held.batch, freshness, settings()),
    ),
  );
  if (taking.length === 0) return;
  const moves = [...taking.map((move) => ({ ...move, change: -move.change })), ...taking];
  await lockedLevels(taking.map(({ sku }) => sku));
  if (await canMove(moves, order.id)) {
    for (const line of state.lines.filter(({ id }) => taking.some(({ lineId }) => lineId === id)))
      await markSlipStale(loaded, line);
    return applyStockMoves(order.id, moves, actor, 'Changed for a fresher batch');
  }
  if (despiteLimits)
    return void (await orders().where({ id: order.id }).update({ is_freshness_waived: true }));
  const day = formatDay(workingDayOf(order.dispatch_date));
  throw notDeliverable(
    taking.map(({ sku, name }) => ({
      code: 'SHELF_LIFE',
      sku,
      message: formatMessage('fresh.onDay', { name, day }),
    })),
  );
}

/** For an order that has just been paid. Money is never refused, so without fresher packs it keeps its own. */
export async function tryFresherBatches(paid: LoadedOrder, actor: Actor): Promise<void> {
  try {
    await replaceOldBatches(paid, actor);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'NOT_DELIVERABLE')) throw error;
  }
}
