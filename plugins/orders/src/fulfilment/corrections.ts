import type { Address } from '@porunai/domain/delivery/address';
import { formatPaise, type Paise } from '@porunai/domain/money/paise';
import { netPaidOf } from '@porunai/domain/orders/lifecycle';
import { mayChangeAddress } from '@porunai/domain/orders/packing';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import { adminsDispatch } from '../placing/dispatch-days';
import { recordHistory, type Actor } from '../lifecycle/history';
import { changeOrder, applyEvent } from '../lifecycle/apply-event';
import { recipientColumns } from '../placing/new-order';
import { notify } from '../notifications/notify';
import { orders, type OrderRow } from '../tables';
import { serveOrder } from '../queries/views';
import { addressOf } from './label-content';

/** The fee and the invoice stay as they are. The state decides an invoice's tax, so a tax invoice fixes the state. */
export function correctAddress(id: string, to: Address, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async ({ order }) => {
    if (!mayChangeAddress(order))
      throw new ApiError(409, 'ORDER_CLOSED', formatMessage('order.addressFixed', { status: order.status }));
    if (order.is_collected) throw new ApiError(409, 'ORDER_CLOSED', formatMessage('order.collected'));
    if (to.state !== order.state && (await serveOrder(order)).tax) {
      const message = formatMessage('order.stateFixed', { state: order.state });
      throw new ApiError(409, 'STATE_INVOICED', message, { fields: { state: message } });
    }
    const corrected = { ...recipientColumns(to), recipient_email: to.email ?? order.recipient_email };
    await orders().where({ id }).update(corrected);
    if (addressOf({ ...order, ...corrected }) !== addressOf(order))
      await recordHistory(order, actor, 'address', addressOf(order));
  });
}

export function changeDispatchDate(id: string, day: string, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async ({ order }) => {
    if (!mayChangeAddress(order))
      throw new ApiError(409, 'ORDER_CLOSED', formatMessage('order.dateFixed', { status: order.status }));
    if (day === order.dispatch_date) return;
    const dispatch = await adminsDispatch(day);
    await orders().where({ id }).update(dispatch);
    await recordHistory(order, actor, 'dispatch', day);
    await notify({ ...order, ...dispatch }, 'redated', { actor });
  });
}

/** It stays out of the history, which the buyer can read. */
export function saveNote(id: string, note: string): Promise<OrderRow> {
  return changeOrder(id, async () =>
    orders()
      .where({ id })
      .update({ note: note || null }),
  );
}

export function keepRest(id: string, seen: Paise | undefined, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    const amount = netPaidOf(locked.state);
    if (seen !== undefined && seen !== amount)
      throw new ApiError(
        409,
        'ORDER_MOVED',
        formatMessage('refund.restMoved', { amount: formatPaise(amount) }),
      );
    if (!locked.state.keepsRest) await applyEvent(locked, { type: 'adminKeepsRest', amount }, { actor });
  });
}
