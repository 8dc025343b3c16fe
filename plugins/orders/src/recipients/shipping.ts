import type { Courier } from '@porunai/domain/delivery/couriers';
import { formatMessage } from '@porunai/domain/i18n/messages';
import type { Parcel } from '@porunai/domain/orders/state';
import { bookedParcel, sentParcels, type LineQuantity } from '@porunai/domain/orders/units';
import { invalid } from '@porunai/kit/http/errors';
import type { TrackingChange } from '../fulfilment/shipments';
import { assertConfirmed, assertMaySet } from '../fulfilment/status';
import { applyEvent } from '../lifecycle/apply-event';
import { lockOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import { lineRowOf, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { shipments } from '../tables';
import { assertHasRecipients, partsByParcel, unitsWaitingIn, type LoadedPart } from './parts';

/** The parcel that these packs leave in. Those of several recipients leave in several, which can't share a number. */
export function parcelTaking(
  loaded: LoadedOrder,
  units: LineQuantity[],
  { trackingNumber, courier }: TrackingChange,
): string {
  const [recipient, other] = new Set(units.map(({ lineId }) => lineRowOf(loaded, lineId).recipient));
  if (other && (trackingNumber ?? courier)) throw invalid({ trackingNumber: 'recipient.oneNumber' });
  // With none booked there is nothing to send, which the lifecycle will say.
  const { parcels } = loaded.state;
  const own = parcels.filter((parcel) => parcel.recipient === recipient);
  return (bookedParcel({ ...loaded.state, parcels: own }) ?? (own[0] as Parcel)).id;
}

/** Ships those of these parcels that wait for a recipient, in one step. Call it inside `changeOrder`. */
export async function shipWaitingParcels(
  locked: LoadedOrder,
  parcelIds: string[],
  actor: Actor,
): Promise<LoadedOrder> {
  const parts = partsByParcel(locked);
  const waiting = [...new Set(parcelIds)].flatMap((id) => {
    const part = parts.get(id);
    const units = part ? unitsWaitingIn(part, id) : [];
    return units.length > 0 ? { id, units } : [];
  });
  if (waiting.length === 0) return locked;
  assertMaySet(locked.order, 'shipped', actor);
  const after = await applyEvent(
    locked,
    { type: 'parcelLeaves', units: waiting.flatMap(({ units }) => units) },
    { actor },
  );
  const what = waiting.length === 1 ? `Parcel ${waiting[0]?.id}` : `${waiting.length} parcels`;
  await recordHistory(after.order, actor, 'recipient', `${what} left`);
  return after;
}

/** For a parcel that was marked as shipped by mistake. Repeating it is harmless. */
export async function takeParcelBack(
  locked: LoadedOrder,
  parcelId: string,
  actor: Actor,
): Promise<LoadedOrder> {
  assertHasRecipients(locked.order);
  if (shipmentRowOf(locked, parcelId)?.status === 'packed') return locked;
  const after = await applyEvent(locked, { type: 'parcelTakenBack', parcelId }, { actor });
  await recordHistory(after.order, actor, 'recipient', `Parcel ${parcelId} has not left after all`);
  return after;
}

export interface ParcelTracking {
  parcelId: string;
  trackingNumber: string;
  isConfirmed?: boolean;
}

/** Why this parcel can't be given a number, if it can't. */
export function reasonNotToTrackParcel(part: LoadedPart | undefined, parcelId: string): string | undefined {
  if (!part) return formatMessage('parcel.unknown');
  const hasLeft = sentParcels(part.state).some(({ id }) => id === parcelId);
  return hasLeft || unitsWaitingIn(part, parcelId).length > 0
    ? undefined
    : formatMessage('recipient.nothingToSend');
}

/** Gives many parcels of one order their numbers, and may ship them. Gives those that were left out, and why. */
export async function trackParcels(
  locked: LoadedOrder,
  entries: ParcelTracking[],
  { courier, ship }: { courier?: Courier; ship?: boolean },
  actor: Actor,
): Promise<string[]> {
  const { order } = locked;
  const parts = partsByParcel(locked);
  const leftOut: string[] = [];
  const tracked: string[] = [];
  for (const { parcelId, trackingNumber, isConfirmed } of entries) {
    const part = parts.get(parcelId);
    const reason = reasonNotToTrackParcel(part, parcelId);
    if (reason || !part) {
      leftOut.push(`${parcelId}: ${reason}`);
      continue;
    }
    if (ship && unitsWaitingIn(part, parcelId).length > 0) assertConfirmed(order, 'shipped', isConfirmed);
    await shipments()
      .where({ order_id: order.id, position: shipmentRowOf(locked, parcelId)?.position })
      .update({
        tracking_number: trackingNumber,
        ...(courier && { courier: courier.name, courier_link: courier.link ?? null }),
      });
    tracked.push(parcelId);
  }
  if (tracked.length > 0)
    await recordHistory(order, actor, 'recipient', `Tracking numbers saved: ${tracked.length}`);
  if (ship) await shipWaitingParcels(await lockOrder(order.id), tracked, actor);
  return leftOut;
}
