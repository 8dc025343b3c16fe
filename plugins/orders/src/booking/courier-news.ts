import { formatMessage } from '@porunai/domain/i18n/messages';
import { parcelPositionOf } from '@porunai/domain/orders/state';
import type { ParcelOutcome } from '@porunai/domain/orders/statuses';
import { unitsToSend } from '@porunai/domain/orders/units';
import { forUpdate, inTransaction, tryInSavepoint } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { flagBooking, type CourierNews, type Sender } from '@porunai/shipping/service';
import { withTracking } from '../fulfilment/shipments';
import { applyEvent } from '../lifecycle/apply-event';
import { changeOrder } from '../lifecycle/change-order';
import { asStaff, recordHistory, SYSTEM } from '../lifecycle/history';
import { shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { atAddressOf } from '../recipients/parts';
import { updateSearchText } from '../recipients/search';
import { orders, shipments, type OrderRow } from '../tables';
import { removeTracking } from './outdated-bookings';

type Move = Extract<CourierNews, { kind: 'moved' }>;

const BY_COURIER = { actor: SYSTEM };

/** One that is only coming back has none yet: its packs must not be put on the shelf before they are here. */
function outcomeOf({ progress, wasRefused }: Move): ParcelOutcome | null {
  if (progress === 'returned') return wasRefused ? 'refused' : 'returned';
  return progress === 'lost' ? 'lost' : null;
}

/** Any news means that it was picked up, even if that was never reported. */
async function follow(locked: LoadedOrder, move: Move): Promise<void> {
  const { parcelId, progress } = move;
  const row = shipmentRowOf(locked, parcelId);
  const outcome = outcomeOf(move);
  // The shop has settled it, or marked it as delivered, and the courier is only catching up.
  if (
    row?.decision &&
    progress !== 'delivered' &&
    (!outcome || (outcome === 'lost') === (row.outcome === 'lost'))
  )
    return;
  if (row?.status === 'delivered' && !outcome) return;

  let loaded = locked;
  if (row?.status === 'packed')
    loaded = await applyEvent(
      loaded,
      { type: 'parcelLeaves', units: unitsToSend(atAddressOf(loaded, parcelId).state) },
      BY_COURIER,
    );
  if (progress === 'delivered') {
    loaded = await applyEvent(loaded, { type: 'parcelMarked', parcelId, status: 'delivered' }, BY_COURIER);
    await recordHistory(loaded.order, SYSTEM, 'delivered', parcelId);
    if (loaded.state.status === 'cancelled')
      await flagBooking(move.bookingId, formatMessage('check.deliveredCancelled'));
  } else if (!outcome && !row?.recipient) await recordHistory(loaded.order, SYSTEM, 'courier', progress);
  // Staff who recorded a refusal by hand know more than the courier's plain "returned".
  else if (outcome && row?.outcome !== outcome && !(row?.outcome === 'refused' && outcome === 'returned')) {
    loaded = await applyEvent(loaded, { type: 'deliveryFailed', parcelId, outcome }, BY_COURIER);
    await recordHistory(loaded.order, SYSTEM, 'parcel', outcome);
  }
}

/** The courier's word is kept even if the order's rules refuse it. Someone must then look. */
async function hearMove(locked: LoadedOrder, move: Move): Promise<void> {
  const failure = await tryInSavepoint(() => follow(locked, move));
  if (failure && !(failure.error instanceof ApiError)) throw failure.error;
  if (failure?.error instanceof ApiError)
    await flagBooking(move.bookingId, formatMessage('check.notFollowed', { reason: failure.error.message }));
  await shipments()
    .where({ order_id: locked.order.id, position: shipmentRowOf(locked, move.parcelId)?.position })
    .update({ courier_status: move.progress });
}

async function hear(locked: LoadedOrder, news: CourierNews | null): Promise<void> {
  if (news?.kind === 'booked') await withTracking(locked, news, SYSTEM, async (same) => same);
  if (news?.kind === 'cancelled') await removeTracking(locked, news.parcelId, news.trackingNumber);
  if (news?.kind === 'answered')
    await recordHistory(locked.order, asStaff(news.caller), 'booking', news.answer);
  if (news?.kind === 'moved') await hearMove(locked, news);
}

/**
 * A number, or a step on the way, changes only its own parcel. Each of 500 parcels has several of those, so they are
 * stored without loading the order. False for news that the order's rules must hear.
 */
async function storeForRecipient(order: OrderRow, news: CourierNews): Promise<boolean> {
  const own = { order_id: order.id, position: parcelPositionOf(news.parcelId) };
  const row = await shipments().where(own).first();
  if (!row?.recipient) return false;
  if (news.kind === 'booked') {
    const { trackingNumber: tracking_number, courier } = news;
    await shipments()
      .where(own)
      .update({ tracking_number, courier: courier.name, courier_link: courier.link ?? null });
    await updateSearchText(order, row.recipient);
    return true;
  }
  if (news.kind !== 'moved' || row.status === 'packed' || news.progress === 'delivered' || outcomeOf(news))
    return false;
  await shipments().where(own).update({ courier_status: news.progress });
  return true;
}

export const hearFromCourier: Sender = (id, record) =>
  inTransaction(async () => {
    const order = await forUpdate(orders().where({ id })).first();
    const news = await record();
    const isStored = order?.recipient_count && (!news || (await storeForRecipient(order, news)));
    if (!isStored) await changeOrder(id, (locked) => hear(locked, news));
  });
