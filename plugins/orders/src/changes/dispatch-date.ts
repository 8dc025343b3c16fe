import { formatMessage } from '@porunai/domain/i18n/messages';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { ApiError } from '@porunai/kit/http/errors';
import { changeOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { LoadedOrder } from '../lifecycle/load';
import { notify } from '../notifications/notify';
import { adminsDispatch, type Dispatch } from '../placing/dispatch-days';
import { orders, type OrderRow } from '../tables';

/** The buyer is told, if the day is another. */
export async function moveToDay(locked: LoadedOrder, dispatch: Dispatch, actor: Actor): Promise<void> {
  const { order } = locked;
  if (dispatch.dispatch_date === order.dispatch_date) return;
  await orders().where({ id: order.id }).update(dispatch);
  await recordHistory(order, actor, 'dispatch', dispatch.dispatch_date ?? undefined);
  await notify({ ...locked, order: { ...order, ...dispatch } }, 'redated', { actor });
}

export function changeDispatchDate(id: string, day: string, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    const { order } = locked;
    if (!isInTheShop(order))
      throw new ApiError(409, 'ORDER_CLOSED', formatMessage('order.dateFixed', { status: order.status }));
    if (day !== order.dispatch_date) await moveToDay(locked, await adminsDispatch(day), actor);
  });
}
