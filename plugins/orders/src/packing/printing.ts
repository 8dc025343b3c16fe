import { say } from '@porunai/domain/sentences';
import { now } from '@porunai/kit/clock';
import { Refusal } from '@porunai/kit/refusal';
import { record, type Actor } from '../history';
import { changeOrder, happen } from '../life';
import { orders, type OrderRow } from '../tables';
import { labelOf } from './label-facts';
import { objectionTo } from './parcels';

/** Packing has begun, so a pending order becomes Processing, and its buyer can no longer cancel it unseen. */
export function markPrinted({ id, label }: { id: string; label?: string }, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    const { order } = locked;
    const objection = objectionTo(order, 'reprint');
    if (objection)
      throw new Refusal(409, objection.code, say('packing.discard', { reason: objection.message }));
    if (label && label !== labelOf(order)) throw new Refusal(409, 'ORDER_MOVED', say('packing.changed'));

    await orders().where({ id }).update({ printed_at: now(), label_is_stale: false });
    await record(order, actor, 'printed');
    if (order.status === 'pending')
      await happen(locked, { type: 'adminSets', status: 'processing' }, { actor });
  });
}
