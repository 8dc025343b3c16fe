import { indiaDay } from '@porunai/domain/delivery/calendar';
import { formatMessage, type MessageKey } from '@porunai/domain/i18n/messages';
import { confirmationFor } from '@porunai/domain/orders/statuses';
import { bookedParcel, sentParcels, unitsToSend } from '@porunai/domain/orders/units';
import { now } from '@porunai/kit/clock';
import { ApiError } from '@porunai/kit/http/errors';
import {
  parcelsEverBooked,
  requestBooking,
  standingBookings,
  type StoredBooking,
} from '@porunai/shipping/service';
import { assertFitToLeave, refreshBatches } from '../batches/leaving';
import { perishableInDepot } from '../freshness/arrival';
import type { Packing } from '../fulfilment/label-content';
import { blockerOf } from '../fulfilment/selection';
import { currentParcelId } from '../fulfilment/shipments';
import { changeOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import { giveWayIfLarge } from '../lifecycle/large-orders';
import { shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { statusSummaryOf } from '../lifecycle/summary';
import { parcelsToPack } from '../packing-table/contents';
import { lineName } from '../queries/line-names';
import { addressesToServe, waitsForOwnDay } from '../recipients/parts';
import { shipments, type OrderRow } from '../tables';
import { consignmentOf } from './consignment';

const PARCELS_AT_ONCE = 20;

function refusal(key: MessageKey, number = ''): ApiError {
  return new ApiError(409, 'NOT_TO_BOOK', formatMessage(key, { number }));
}

/**
 * As on its labels: all that is still to send, as one parcel, or once nothing is, those that are marked as shipped.
 * A booked parcel that was then sent with only some of its packs comes before the rest, until it is picked up.
 */
async function parcelsToBook(loaded: LoadedOrder, standing: StoredBooking[]): Promise<string[]> {
  const sent = sentParcels(loaded.state)
    .filter(({ status, outcome }) => status === 'shipped' && !outcome)
    .map(({ id }) => id);
  if (unitsToSend(loaded.state).length === 0) return sent;
  const everBooked = sent.length > 0 ? await parcelsEverBooked(loaded.order.id) : [];
  const split = sent.filter((id) => {
    const booking = standing.find(({ parcel_id }) => parcel_id === id);
    return booking
      ? !booking.progress
      : everBooked.includes(id) && !shipmentRowOf(loaded, id)?.tracking_number;
  });
  return split.length > 0 ? split : [currentParcelId(loaded)];
}

/** The pickup ships it with nobody there to confirm, so what would need confirming is refused now. */
function assertMayLeave({ order, state }: LoadedOrder): void {
  const blocker = blockerOf(order, 'book');
  if (blocker) throw blocker;
  const doubt = confirmationFor(statusSummaryOf(order), 'shipped');
  if (doubt) throw refusal(doubt === 'early' ? 'booking.early' : 'booking.notPaid');
  if (bookedParcel(state)?.outcome) throw refusal('booking.undecided');
}

/** The courier comes at once, whatever the dispatch day says. A holiday may have been added since that day was given. */
function assertNoDepotWait({ order, lines }: Packing): void {
  const today = indiaDay(now());
  const perishable = perishableInDepot(order, lines, today);
  if (!perishable) return;
  const key = order.dispatch_date === today ? 'booking.depotOnItsDay' : 'booking.depot';
  throw new ApiError(409, 'SHELF_LIFE', formatMessage(key, { name: lineName(perishable) }));
}

/** Under the order's lock, so that a double click or a second server finds the first one's booking. */
export function bookOrder(id: string, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    assertMayLeave(locked);
    const standing = await standingBookings([id]);
    const numberOf = (parcelId: string): string => shipmentRowOf(locked, parcelId)?.tracking_number ?? '';
    const parcels: string[] = [];
    for (const part of addressesToServe(locked))
      if (!waitsForOwnDay(locked, part)) parcels.push(...(await parcelsToBook(part, standing)));
    const bookable = parcels.filter(
      (parcelId) => !numberOf(parcelId) || standing.some(({ parcel_id }) => parcel_id === parcelId),
    );
    if (bookable.length === 0)
      throw parcels[0] ? refusal('booking.tracked', numberOf(parcels[0])) : refusal('booking.undecided');

    const waiting = parcelsToPack(locked).filter(({ parcelId }) => bookable.includes(parcelId));
    waiting.forEach(assertNoDepotWait);
    const today = { leavesOn: indiaDay(now()) };
    await refreshBatches(locked, waiting, actor, today);
    await assertFitToLeave(locked, waiting, today);
    let isAsked = false;
    for (const [at, parcelId] of bookable.entries()) {
      if (at % PARCELS_AT_ONCE === 0) await giveWayIfLarge(locked);
      const consignment = consignmentOf(locked, parcelId);
      if (!consignment) throw refusal('packing.refunded');
      if (!shipmentRowOf(locked, parcelId))
        await shipments().insert({ order_id: id, position: locked.shipments.length + 1 });
      if (await requestBooking(id, parcelId, consignment)) isAsked = true;
    }
    if (isAsked) await recordHistory(locked.order, actor, 'booking', 'asked');
  });
}
