import type { CheckedInput } from '@porunai/domain/api/contract';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { findParcel } from '@porunai/domain/orders/parcels';
import { isClosing } from '@porunai/domain/orders/statuses';
import { quantityToSend } from '@porunai/domain/orders/units';
import { notFound } from '@porunai/kit/http/errors';
import { unbookIfSplit } from '../booking/outdated-bookings';
import { applyEvent } from '../lifecycle/apply-event';
import { changeOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { KeyedRequest } from '../lifecycle/idempotency';
import { lineRowOf, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { unitsNamed } from '../lifecycle/refusals';
import { adminsDispatch } from '../placing/dispatch-days';
import { lineName } from '../queries/line-names';
import { orders, type OrderRow } from '../tables';
import { currentParcelId, withTracking } from './shipments';
import { assertMayOverrule, assertMaySet } from './status';

/** What is still to go is another parcel, and needs a label of its own. */
const UNPRINTED = { printed_at: null, label_is_stale: false };

export function sendParcel(
  { id, lines, ...tracking }: CheckedInput<'POST /api/orders/:id/parcels'>,
  actor: Actor,
  request: KeyedRequest | undefined,
): Promise<OrderRow> {
  async function send(locked: LoadedOrder): Promise<LoadedOrder> {
    assertMaySet(locked.order, 'shipped', actor);
    const units = unitsNamed(locked, lines, (line) => quantityToSend(locked.state, line));
    const ready = await unbookIfSplit(locked, units);
    const after = await applyEvent(ready, { type: 'parcelLeaves', units }, { actor });
    const packs = units.map(({ lineId, quantity }) => `${quantity} × ${lineName(lineRowOf(after, lineId))}`);
    await recordHistory(after.order, actor, 'sent', packs.join(', '));
    if (isInTheShop(after.order)) await orders().where({ id }).update(UNPRINTED);
    return after;
  }
  return changeOrder(
    id,
    (locked) => withTracking(locked, { ...tracking, parcelId: currentParcelId(locked) }, actor, send),
    request,
  );
}

export function updateParcel(
  { id, status, ...change }: CheckedInput<'PATCH /api/orders/:id/parcels/:parcelId'>,
  actor: Actor,
): Promise<OrderRow> {
  const { parcelId } = change;
  async function mark(locked: LoadedOrder): Promise<LoadedOrder> {
    if (!status) return locked;
    const after = await applyEvent(locked, { type: 'parcelMarked', parcelId, status }, { actor });
    assertMayOverrule(locked, after, actor);
    // For an order that is collected, this is the handing over.
    if (status === 'delivered' && locked.order.is_collected) assertMaySet(locked.order, status, actor);
    if (status === 'delivered' && shipmentRowOf(locked, parcelId)?.status !== status)
      await recordHistory(after.order, actor, 'delivered', parcelId);
    return after;
  }
  return changeOrder(id, async (locked) => {
    if (!shipmentRowOf(locked, parcelId)) throw notFound('parcel.unknown');
    await withTracking(locked, change, actor, mark);
  });
}

/** The history is the buyer's to read too, so it has the outcome, and the admin's own words go to their note. */
export function reportParcel(
  { id, parcelId, outcome, note }: CheckedInput<'PUT /api/orders/:id/parcel'>,
  actor: Actor,
): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    const parcel = findParcel(locked.state, parcelId);
    if (
      'outcome' in parcel
        ? parcel.outcome === outcome
        : outcome === null && !locked.state.isClosed && !parcelId
    )
      return;
    const { order } = await applyEvent(locked, { type: 'deliveryFailed', parcelId, outcome }, { actor });
    await recordHistory(order, actor, 'parcel', outcome ?? 'found');
    if (note)
      await orders()
        .where({ id })
        .update({ note: [order.note, note].filter(Boolean).join('\n') });
  });
}

/** Packs that go again need a day too, unless the order has others that wait for theirs. */
export function decideOnParcel(
  { id, parcelId, decision }: CheckedInput<'POST /api/orders/:id/parcel/decision'>,
  actor: Actor,
  request: KeyedRequest | undefined,
): Promise<OrderRow> {
  return changeOrder(
    id,
    async (locked) => {
      const { order } = await applyEvent(locked, { type: 'adminDecides', parcelId, decision }, { actor });
      await recordHistory(order, actor, 'parcel', decision);
      if (isClosing(decision)) return;
      const dispatch = isInTheShop(locked.order) ? {} : await adminsDispatch(undefined);
      await orders()
        .where({ id })
        .update({ ...UNPRINTED, ...dispatch });
    },
    request,
  );
}
