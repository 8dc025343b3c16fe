import { formatDay } from '@porunai/domain/delivery/estimates';
import { isBatchFresh, type Freshness } from '@porunai/domain/freshness/batches';
import { staleOn } from '@porunai/domain/freshness/dispatch-plan';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { isConfirmed } from '@porunai/domain/orders/balance';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { settings } from '@porunai/kit/config/settings';
import { advisoryLock } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { batchesToSend, freshnessOf, type BatchOfLine } from '../batches/old-packs';
import { loadBatches } from '../batches/packs-to-send';
import { replacePacks } from '../batches/replace-packs';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { LoadedOrder } from '../lifecycle/load';
import { workingDayOf, type Dispatch } from '../placing/dispatch-days';
import { notDeliverable } from '../placing/restrictions';
import { lineName } from '../queries/line-names';
import { orders, type OrderRow } from '../tables';
import { areaOfOrder } from './arrival';
import { hasCapacity } from './bookings';
import { needsOfOrder } from './needs';
import { planDispatch, type Plan } from './plan';

// A placed order must still arrive fresh after its packs, its address or its day have changed.

export type FreshTerms = Partial<Dispatch & Pick<OrderRow, 'is_freshness_waived'>>;

/** A new day for a placed order, as for a new one. Where there is a capacity, it takes its turn for that day. */
export async function planAfresh(loaded: LoadedOrder): Promise<Plan> {
  const needs = needsOfOrder(loaded);
  if (hasCapacity(needs)) await advisoryLock('calendar');
  return planDispatch({ needs, area: areaOfOrder(loaded.order), isByAdmin: true });
}

async function firstFreshDay(loaded: LoadedOrder): Promise<Dispatch | null> {
  const { dispatch, restrictions } = await planAfresh(loaded);
  return restrictions.length === 0 ? dispatch : null;
}

/** The first day that suits an order whose own doesn't, and nothing if its own does. Null if none would. */
async function betterDayFor(loaded: LoadedOrder): Promise<Partial<Dispatch> | null> {
  const day = workingDayOf(loaded.order.dispatch_date);
  const stale = staleOn(day, needsOfOrder(loaded), areaOfOrder(loaded.order), settings());
  return stale.length === 0 ? {} : firstFreshDay(loaded);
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
  const day = locked.order.dispatch_date;
  // On a day that has gone by, its kilos would count against none.
  const needsKilos = day !== workingDayOf(day) && needsOfOrder(locked).some(({ kitchen }) => kitchen);
  const better = await (needsKilos ? firstFreshDay(locked) : betterDayFor(locked));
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
  const { order } = loaded;
  const unsent = batchesToSend(await loadBatches(loaded));
  // Recalled packs may be in the box, so only the packer can say that they are out again.
  if (unsent.some(({ batch }) => batch.isRecalled)) return;
  const strictly = (held: BatchOfLine): Freshness => ({ ...freshnessOf(loaded, held), isWaived: false });
  const old = unsent.filter((held) => !isBatchFresh(held.batch, strictly(held), settings()));
  const cause = { actor, reason: 'Changed for a fresher batch' };
  if (old.length === 0 || (await replacePacks(loaded, old, strictly, cause))) return;
  if (despiteLimits)
    return void (await orders().where({ id: order.id }).update({ is_freshness_waived: true }));
  const day = formatDay(workingDayOf(order.dispatch_date));
  throw notDeliverable(
    [...new Map(old.map(({ pack }) => [pack.sku, pack])).values()].map((pack) => ({
      code: 'SHELF_LIFE',
      sku: pack.sku,
      message: formatMessage('fresh.onDay', { name: lineName(pack), day }),
    })),
  );
}

/** For an order that has just been paid. Money is never refused, so without fresher packs it keeps its own, and has a warning. */
export async function tryFresherBatches(paid: LoadedOrder, actor: Actor): Promise<void> {
  try {
    await replaceOldBatches(paid, actor);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'NOT_DELIVERABLE')) throw error;
  }
}
