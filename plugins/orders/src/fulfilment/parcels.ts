import type { CheckedInput } from '@porunai/domain/api/contract';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { findParcel } from '@porunai/domain/orders/parcels';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import { isClosing } from '@porunai/domain/orders/statuses';
import { quantityToSend, type LineQuantity } from '@porunai/domain/orders/units';
import { notFound } from '@porunai/kit/http/errors';
import { sendAnyway } from '../batches/leaving';
import { unbookIfSplit } from '../booking/outdated-bookings';
import { planAfresh } from '../freshness/keep-fresh';
import { withDayToGoAgain } from '../freshness/parcel-days';
import { applyEvent } from '../lifecycle/apply-event';
import { changeOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { KeyedRequest } from '../lifecycle/idempotency';
import { lineRowOf, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { stepFor, unitsNamed } from '../lifecycle/refusals';
import { lineNameWithFilling } from '../queries/line-names';
import { parcelTaking, shipWaitingParcels, takeParcelBack } from '../recipients/shipping';
import { orders, type OrderRow } from '../tables';
import { currentParcelId, withTracking } from './shipments';
import { assertMayOverrule, assertMaySet } from './status';

/** What is still to go is another parcel, and needs a label of its own. */
const UNPRINTED = { printed_at: null, label_is_stale: false };

export function sendParcel(
  { id, lines, despiteLimits, ...tracking }: CheckedInput<'POST /api/orders/:id/parcels'>,
  actor: Actor,
  request: KeyedRequest | undefined,
): Promise<OrderRow> {
  const unitsIn = (locked: LoadedOrder): LineQuantity[] =>
    unitsNamed(locked, lines, (line) => quantityToSend(locked.state, line));
  async function send(locked: LoadedOrder): Promise<LoadedOrder> {
    assertMaySet(locked.order, 'shipped', actor);
    const units = unitsIn(locked);
    // Each recipient's parcel has a booking of its own, which the others' leaving doesn't split.
    const ready = hasRecipients(locked.state) ? locked : await unbookIfSplit(locked, units);
    const after = await applyEvent(ready, { type: 'parcelLeaves', units }, { actor });
    const packs = units.map(
      ({ lineId, quantity }) => `${quantity} × ${lineNameWithFilling(lineRowOf(after, lineId))}`,
    );
    await recordHistory(after.order, actor, 'sent', packs.join(', '));
    if (isInTheShop(after.order) && !hasRecipients(after.state))
      await orders().where({ id }).update(UNPRINTED);
    return after;
  }
  return changeOrder(
    id,
    async (before) => {
      const locked = despiteLimits ? await sendAnyway(before, actor) : before;
      const parcelId = hasRecipients(locked.state)
        ? parcelTaking(locked, unitsIn(locked), tracking)
        : currentParcelId(locked);
      return withTracking(locked, { ...tracking, parcelId }, actor, send);
    },
    request,
  );
}

export function updateParcel(
  { id, status, ...change }: CheckedInput<'PATCH /api/orders/:id/parcels/:parcelId'>,
  actor: Actor,
): Promise<OrderRow> {
  const { parcelId } = change;
  async function mark(before: LoadedOrder): Promise<LoadedOrder> {
    if (!status) return before;
    if (status === 'pending') return takeParcelBack(before, parcelId, actor);
    const locked = await shipWaitingParcels(before, [parcelId], actor);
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
      const event = { type: 'adminDecides', parcelId, decision } as const;
      const decided = { ...locked, state: stepFor(locked, event).state };
      // The day comes first, since it decides which batches may replace the parcel.
      const { dispatch } =
        isClosing(decision) || isInTheShop(locked.order) ? { dispatch: {} } : await planAfresh(decided);
      const { order } = await applyEvent({ ...locked, order: { ...locked.order, ...dispatch } }, event, {
        actor,
        planned: withDayToGoAgain(locked, event),
      });
      await recordHistory(order, actor, 'parcel', decision);
      if (isClosing(decision)) return;
      // The other recipients' labels stay printed.
      if (hasRecipients(locked.state) && isInTheShop(locked.order)) return;
      await orders()
        .where({ id })
        .update({ ...UNPRINTED, ...dispatch });
    },
    request,
  );
}
