import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { ApiError } from '@porunai/kit/http/errors';
import { recordHistory, type Actor } from '../lifecycle/history';
import { applyEvent } from '../lifecycle/apply-event';
import { changeOrder } from '../lifecycle/change-order';
import { orders, recipients, type OrderRow } from '../tables';
import { labelOf } from './label-content';
import { blockerOf } from './selection';

/** Packing has begun, so a pending order becomes Processing, and its buyer can no longer cancel it unseen. */
export function markPrinted({ id, label }: { id: string; label?: string }, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    const { order } = locked;
    const objection = blockerOf(order, 'reprint');
    if (objection)
      throw new ApiError(
        409,
        objection.code,
        formatMessage('packing.discard', { reason: objection.message }),
      );
    if (label && label !== labelOf(locked))
      throw new ApiError(409, 'ORDER_MOVED', formatMessage('packing.changed'));

    await orders().where({ id }).update({ printed_at: now(), label_is_stale: false });
    await recordHistory(order, actor, 'printed');
    if (order.recipient_count > 0) await recipients().where({ order_id: id }).update({ is_printed: true });
    if (order.status === 'pending')
      await applyEvent(locked, { type: 'adminSets', status: 'processing' }, { actor });
  });
}
