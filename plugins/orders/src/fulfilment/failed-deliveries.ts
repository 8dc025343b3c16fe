import type { ParcelDecision, ParcelOutcome } from '@porunai/domain/orders/lifecycle';
import { adminsDispatch } from '../placing/dispatch-days';
import { recordHistory, type Actor } from '../lifecycle/history';
import { changeOrder, applyEvent } from '../lifecycle/apply-event';
import { orders, shipments, type OrderRow } from '../tables';

// Parcels that come back or get lost.

/** The history is the buyer's to read too, so it has the outcome, and the admin's own words go to their note. */
export function reportParcel(
  { id, outcome, note }: { id: string; outcome: ParcelOutcome | null; note?: string },
  actor: Actor,
): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    if (outcome === locked.state.outcome) return;
    const order = await applyEvent(locked, { type: 'deliveryFailed', outcome }, { actor });
    await recordHistory(order, actor, 'parcel', outcome ?? 'found');
    if (note)
      await orders()
        .where({ id })
        .update({ note: [order.note, note].filter(Boolean).join('\n') });
  });
}

/** An order that goes again is a new parcel: it needs a day, a label and a tracking number of its own. */
export function decideOnParcel(id: string, decision: ParcelDecision, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    const order = await applyEvent(locked, { type: 'adminDecides', decision }, { actor });
    await recordHistory(order, actor, 'parcel', decision);
    if (order.closed_as) return;
    const afresh = { reshipments: order.reshipments + 1, printed_at: null, label_is_stale: false };
    await orders()
      .where({ id })
      .update({ ...afresh, ...(await adminsDispatch(undefined)) });
    await shipments().insert({ order_id: id });
  });
}
