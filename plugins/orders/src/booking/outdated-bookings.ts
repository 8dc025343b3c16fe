import { hasArrived } from '@porunai/domain/delivery/parcel-progress';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { sumOf } from '@porunai/domain/money/tax';
import { packingBlockerOf } from '@porunai/domain/orders/packing';
import { bookedParcel, unitsToSend, type LineQuantity } from '@porunai/domain/orders/units';
import {
  cancelBooking,
  fingerprintOf,
  forgetChanges,
  standingBookings,
  type StoredBooking,
} from '@porunai/shipping/service';
import { withRecalledPacks } from '../batches/old-packs';
import { recordHistory, SYSTEM } from '../lifecycle/history';
import { loadOrder, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { statusSummaryOf } from '../lifecycle/summary';
import { parcelsToPack } from '../packing-table/contents';
import { workingDayOf } from '../placing/dispatch-days';
import { atAddressOf } from '../recipients/parts';
import { shipments } from '../tables';
import { consignmentOf } from './consignment';

function hasLeft({ state }: LoadedOrder, parcelId: string): boolean {
  return state.parcels.some(({ id, status }) => id === parcelId && status !== 'packed');
}

/** `changed` is the only one after which the parcel still needs a courier. */
function faultOf(
  booking: StoredBooking,
  before: LoadedOrder,
  after: LoadedOrder,
): 'ended' | 'changed' | null {
  const { parcel_id: parcelId, progress } = booking;
  if (hasArrived(progress)) return null;
  const row = shipmentRowOf(after, parcelId);
  if ((row?.tracking_number ?? null) !== booking.tracking_number) return 'ended';
  // It made its journey without this courier, who had yet to give it a number.
  if (!booking.tracking_number && (row?.status === 'delivered' || row?.outcome)) return 'ended';
  // From the pickup on, it is too late. What becomes of the parcel is still the order's business.
  if (progress && hasLeft(after, parcelId)) return null;
  if (after.state.status === 'cancelled') return 'ended';
  // A parcel that was marked as shipped may be on its way unheard, whatever is paid or refunded since.
  if (hasLeft(before, parcelId) && hasLeft(after, parcelId)) return null;
  const consignment = consignmentOf(after, parcelId);
  if (!consignment || packingBlockerOf(statusSummaryOf(after.order)) === 'refunded') return 'ended';
  // Its pickup was asked for at once, so it would leave too early.
  const dayIn = (loaded: LoadedOrder): string =>
    workingDayOf(atAddressOf(loaded, parcelId).order.dispatch_date);
  const isPutOff = !hasLeft(after, parcelId) && dayIn(after) > dayIn(before);
  return isPutOff || fingerprintOf(consignment) !== booking.fingerprint ? 'changed' : null;
}

/** Takes a cancelled booking's number off its parcel, unless the parcel has another by now. */
export async function removeTracking(loaded: LoadedOrder, parcelId: string, number: string): Promise<void> {
  const parcel = shipments().where({
    order_id: loaded.order.id,
    position: shipmentRowOf(loaded, parcelId)?.position,
  });
  await parcel.clone().update({ courier_status: null });
  await parcel
    .where({ tracking_number: number })
    .update({ tracking_number: null, courier: null, courier_link: null });
  await recordHistory(loaded.order, SYSTEM, 'unbooked', number);
}

async function unbook(loaded: LoadedOrder, booking: StoredBooking, toCheck: string | null): Promise<void> {
  await cancelBooking(booking.id, toCheck);
  if (booking.tracking_number) await removeTracking(loaded, booking.parcel_id, booking.tracking_number);
}

/** For a parcel that leaves with only some of its packs. It comes first, or the buyer would be sent the cancelled number. */
export async function unbookIfSplit(locked: LoadedOrder, leaving: LineQuantity[]): Promise<LoadedOrder> {
  const parcelId = bookedParcel(locked.state)?.id;
  const number = shipmentRowOf(locked, parcelId)?.tracking_number;
  const count = (units: LineQuantity[]): number => sumOf(units, ({ quantity }) => quantity);
  if (!number || count(leaving) >= count(unitsToSend(locked.state))) return locked;
  const booking = (await standingBookings([locked.order.id])).find(
    (one) => one.parcel_id === parcelId && one.tracking_number === number && !one.progress,
  );
  if (!booking) return locked;
  await unbook(locked, booking, formatMessage('check.changed'));
  return loadOrder(locked.order);
}

/** Or the courier would come for a parcel that may not leave. */
export async function unbookRecalled(locked: LoadedOrder): Promise<void> {
  const held = await withRecalledPacks(locked, parcelsToPack(locked));
  for (const booking of await standingBookings([locked.order.id]))
    if (!booking.progress && held.some(({ parcelId }) => parcelId === booking.parcel_id))
      await unbook(locked, booking, formatMessage('check.recalled'));
}

/** Every change to an order ends here, so no way of changing one can leave a courier with the old facts. */
export async function cancelOutdatedBookings(before: LoadedOrder, after: LoadedOrder): Promise<LoadedOrder> {
  // A booking always has its parcel's row.
  if (after.shipments.length === 0) return after;
  const { id } = after.order;
  if (before.order.to_pack && packingBlockerOf(statusSummaryOf(after.order))) await forgetChanges(id);

  let hasChanged = false;
  for (const booking of await standingBookings([id])) {
    const fault = faultOf(booking, before, after);
    if (!fault) continue;
    await unbook(after, booking, fault === 'changed' ? formatMessage('check.changed') : null);
    hasChanged = true;
  }
  return hasChanged ? loadOrder(after.order) : after;
}
