import type { CheckedInput } from '@porunai/domain/api/contract';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { ApiError } from '@porunai/kit/http/errors';
import { areaOfOrder } from '../freshness/arrival';
import { freshTermsFor, replaceOldBatches, type FreshTerms } from '../freshness/keep-fresh';
import { planDispatch } from '../freshness/plan';
import { changeOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { LoadedOrder } from '../lifecycle/load';
import { notify } from '../notifications/notify';
import type { Dispatch } from '../placing/dispatch-days';
import { assertMayAgreeTo } from '../placing/staff-limits';
import { atAddressOf } from '../recipients/parts';
import { orders, type OrderRow } from '../tables';

/** The buyer is told, if the day is another. */
export async function moveToDay(locked: LoadedOrder, dispatch: Dispatch, actor: Actor): Promise<void> {
  const { order } = locked;
  if (dispatch.dispatch_date === order.dispatch_date) return;
  await orders().where({ id: order.id }).update(dispatch);
  await recordHistory(order, actor, 'dispatch', dispatch.dispatch_date ?? undefined);
  await notify({ ...locked, order: { ...order, ...dispatch } }, 'redated', { actor });
}

/** After a change to one recipient's parcel. The buyer is told, if that gave it another day. */
export async function notifyOfParcelDay(
  before: LoadedOrder,
  after: LoadedOrder,
  parcelId: string,
  actor: Actor,
): Promise<void> {
  const [was, part] = [atAddressOf(before, parcelId), atAddressOf(after, parcelId)];
  if (part.order.dispatch_date !== was.order.dispatch_date) await notify(part, 'parcelRedated', { actor });
}

/** Stores what `freshTermsFor` gave, and gives the order with it. */
export async function applyFreshTerms(
  locked: LoadedOrder,
  terms: FreshTerms,
  actor: Actor,
): Promise<LoadedOrder> {
  const { dispatch_date, is_date_chosen = false, is_freshness_waived } = terms;
  if (dispatch_date) await moveToDay(locked, { dispatch_date, is_date_chosen }, actor);
  if (is_freshness_waived) await orders().where({ id: locked.order.id }).update({ is_freshness_waived });
  return { ...locked, order: { ...locked.order, ...terms } };
}

export function changeDispatchDate(
  { id, dispatchDate, despiteLimits }: CheckedInput<'PUT /api/orders/:id/dispatch-date'>,
  actor: Actor,
): Promise<OrderRow> {
  assertMayAgreeTo({ despiteLimits }, actor.caller);
  return changeOrder(id, async (locked) => {
    const { order } = locked;
    if (!isInTheShop(order))
      throw new ApiError(409, 'ORDER_CLOSED', formatMessage('order.dateFixed', { status: order.status }));
    if (dispatchDate === order.dispatch_date) return;
    const { dispatch } = await planDispatch({
      needs: [],
      area: areaOfOrder(order),
      dispatchDate,
      isByAdmin: true,
    });
    const isAgreed = despiteLimits || Boolean(order.is_freshness_waived);
    const moved = { ...locked, order: { ...order, ...dispatch } };
    const terms = await freshTermsFor(moved, { despiteLimits: isAgreed, isDayNamed: true });
    await replaceOldBatches(await applyFreshTerms(locked, { ...dispatch, ...terms }, actor), actor, isAgreed);
  });
}
