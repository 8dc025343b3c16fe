import type { Order } from '@porunai/domain/api/orders/order';
import type { OrderParcel } from '@porunai/domain/api/orders/order-parts/delivery';
import { trackingLink } from '@porunai/domain/delivery/couriers';
import { progressToShow } from '@porunai/domain/delivery/parcel-progress';
import { toRupees } from '@porunai/domain/money/paise';
import { balanceDueOf } from '@porunai/domain/orders/balance';
import { getsNothing, hasRecipients } from '@porunai/domain/orders/recipients/parts';
import type { Parcel } from '@porunai/domain/orders/state';
import { hasLeftTheShop, isClosing } from '@porunai/domain/orders/statuses';
import { bookedParcel, isSentAgain, openParcels, unitsToSend } from '@porunai/domain/orders/units';
import { isoTime } from '@porunai/kit/db/database';
import { arrivalOf } from '../freshness/arrival';
import { lineRowOf, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { loadedPartsOf, type LoadedPart } from '../recipients/parts';
import type { ShipmentRow } from '../tables';
import { shippingAddressOf } from './addresses';

type Tracking = Pick<OrderParcel, 'trackingNumber' | 'courier' | 'trackingUrl' | 'courierStatus'>;
type ParcelFields = Tracking &
  Pick<Order, 'parcels' | 'parcel' | 'mayReportParcel' | 'reshipments' | 'shippedAt' | 'deliveredAt'>;

export function trackingOf(row: ShipmentRow | undefined): Tracking {
  return {
    trackingNumber: row?.tracking_number ?? undefined,
    courier: row?.courier ?? undefined,
    trackingUrl: trackingLink(row?.courier_link, row?.tracking_number),
    courierStatus: row && progressToShow(row.courier_status, row),
  };
}

function parcelOf(loaded: LoadedOrder, parcel: Parcel): OrderParcel {
  const row = shipmentRowOf(loaded, parcel.id);
  const cash =
    parcel.status === 'shipped' && !parcel.outcome
      ? Math.min(parcel.cashToCollect, balanceDueOf(loaded.state))
      : 0;
  return {
    _id: parcel.id,
    status: parcel.outcome ?? parcel.status,
    decision: parcel.decision ?? undefined,
    lines: parcel.lines.map(({ lineId, quantity, refunded }) => ({
      ...{ lineId, sku: lineRowOf(loaded, lineId).sku, quantity },
      refundedQuantity: refunded || undefined,
    })),
    ...trackingOf(row),
    cashToCollect: toRupees(cash) || undefined,
    shippedAt: row?.shipped_at && parcel.status !== 'packed' ? isoTime(row.shipped_at) : undefined,
    deliveredAt: row?.delivered_at ? isoTime(row.delivered_at) : undefined,
  };
}

/** A recipient's parcels that have left, and the one that waits to, or would have. */
function parcelsOfRecipient(part: LoadedPart): OrderParcel[] {
  const { state, recipient } = part;
  const booked = bookedParcel(state);
  const toSend = unitsToSend(state).map((units) => ({ ...units, refunded: 0, restocked: 0 }));
  const own = state.parcels.flatMap((parcel): OrderParcel[] => {
    if (parcel === booked && !parcel.outcome && (toSend.length > 0 || getsNothing(state))) {
      const status = toSend.length > 0 && state.status !== 'cancelled' ? 'pending' : 'cancelled';
      return [{ ...parcelOf(part, { ...parcel, lines: toSend }), status }];
    }
    return parcel.status !== 'packed' || parcel.outcome ? [parcelOf(part, parcel)] : [];
  });
  return own.map((parcel) => ({
    ...parcel,
    recipient: recipient.position,
    shippingAddress: shippingAddressOf(part.order),
    giftNote: recipient.gift_note,
    dispatchDate: (parcel.status === 'pending' && part.order.dispatch_date) || undefined,
    arrival:
      parcel.status === 'pending' || parcel.status === 'shipped'
        ? arrivalOf(part, parcel.status === 'shipped' ? shipmentRowOf(part, parcel._id) : undefined)
        : undefined,
    deliveryFee: toRupees(recipient.fee),
  }));
}

/** An order's parcels, and the fields that speak of the latest as if it were the only one. */
export function parcelFieldsOf(loaded: LoadedOrder): ParcelFields {
  const { state } = loaded;
  const packed = state.parcels.filter(({ lines }) => lines.length > 0);
  const last = packed.findLast((parcel) => !isSentAgain(parcel));
  const latest = last && parcelOf(loaded, last);
  const booked = unitsToSend(state).length > 0 ? shipmentRowOf(loaded, bookedParcel(state)?.id) : undefined;
  const isCancelled = state.status === 'cancelled';
  const failed =
    openParcels(state).find(({ outcome }) => outcome) ??
    packed.findLast(({ decision }) => isCancelled && isClosing(decision));
  return {
    ...(hasRecipients(state)
      ? { parcels: loadedPartsOf(loaded).flatMap(parcelsOfRecipient) }
      : {
          parcels: packed.map((parcel) => parcelOf(loaded, parcel)),
          ...trackingOf(
            booked && (booked.tracking_number || !last) ? booked : shipmentRowOf(loaded, last?.id),
          ),
        }),
    shippedAt: isCancelled || hasLeftTheShop(state.status) ? latest?.shippedAt : undefined,
    deliveredAt:
      state.status === 'delivered' || (isCancelled && last?.decision) ? latest?.deliveredAt : undefined,
    parcel: failed?.outcome
      ? { outcome: failed.outcome, closedAs: isClosing(failed.decision) ? failed.decision : undefined }
      : undefined,
    mayReportParcel: openParcels(state).some(({ status }) => isCancelled || status !== 'packed') || undefined,
    reshipments: state.parcels.filter(isSentAgain).length || undefined,
  };
}
