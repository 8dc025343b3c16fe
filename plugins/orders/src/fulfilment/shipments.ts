import type { Courier } from '@porunai/domain/delivery/couriers';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import { parcelIdOf } from '@porunai/domain/orders/state';
import { bookedParcel, openParcels, unitsToSend } from '@porunai/domain/orders/units';
import { assertNotCancelled } from '@porunai/shipping/service';
import { lockOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import { shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { differences } from '../lifecycle/save';
import { notify } from '../notifications/notify';
import { shipments } from '../tables';

/** What is left out stays, and null removes it. */
export interface TrackingChange {
  trackingNumber?: string | null;
  courier?: Courier | null;
}

/** The parcel that leaves next, whether or not it has a row yet. Once all has left, the last one. */
export function currentParcelId({ state }: LoadedOrder): string {
  const parcel =
    unitsToSend(state).length > 0 ? bookedParcel(state) : (openParcels(state).at(-1) ?? state.parcels.at(-1));
  return parcel?.id ?? parcelIdOf(state.number, state.parcels.length + 1);
}

/** The parcel that has left with this number, if one has. */
export function parcelIdWith(loaded: LoadedOrder, number: string | null | undefined): string | undefined {
  return openParcels(loaded.state).find(
    ({ id, status }) =>
      number &&
      status !== 'packed' &&
      shipmentRowOf(loaded, id)?.tracking_number?.toUpperCase() === number.toUpperCase(),
  )?.id;
}

/** Saves a parcel's tracking, and then does some work on the order, so that a message about the parcel has its number. */
export async function withTracking(
  before: LoadedOrder,
  { parcelId, trackingNumber, courier }: TrackingChange & { parcelId: string },
  actor: Actor,
  work: (locked: LoadedOrder) => Promise<LoadedOrder>,
): Promise<LoadedOrder> {
  const row = shipmentRowOf(before, parcelId);
  const was = {
    tracking_number: row?.tracking_number ?? null,
    courier: row?.courier ?? null,
    courier_link: row?.courier_link ?? null,
  };
  const tracking = {
    ...was,
    ...(trackingNumber !== undefined && { tracking_number: trackingNumber }),
    ...(courier !== undefined && { courier: courier?.name ?? null, courier_link: courier?.link ?? null }),
  };
  if (!differences(was, tracking)) return work(before);
  if (trackingNumber) await assertNotCancelled(before.order.id, trackingNumber);

  const own = { order_id: before.order.id, position: row?.position ?? before.shipments.length + 1 };
  await (row ? shipments().where(own).update(tracking) : shipments().insert({ ...own, ...tracking }));
  const after = await work(await lockOrder(own.order_id));
  if (!tracking.tracking_number) return after;

  await recordHistory(
    after.order,
    actor,
    'tracking',
    [tracking.tracking_number, tracking.courier].filter(Boolean).join(', '),
  );
  // A number given or corrected after shipping is news too.
  const isOnItsWay = ({ state }: LoadedOrder): boolean =>
    state.status !== 'cancelled' &&
    openParcels(state).some(({ id, status, outcome }) => id === parcelId && status === 'shipped' && !outcome);
  if (!hasRecipients(after.state) && isOnItsWay(before) && isOnItsWay(after))
    await notify(after, 'shipped', { actor, parcelId });
  return after;
}
