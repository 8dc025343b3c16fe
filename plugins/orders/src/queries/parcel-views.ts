import type { Order, OrderParcel } from '@porunai/domain/api/orders/order';
import { trackingLink } from '@porunai/domain/delivery/couriers';
import { progressToShow } from '@porunai/domain/delivery/parcel-progress';
import { toRupees } from '@porunai/domain/money/paise';
import { balanceDueOf } from '@porunai/domain/orders/balance';
import type { Parcel } from '@porunai/domain/orders/state';
import { hasLeftTheShop, isClosing } from '@porunai/domain/orders/statuses';
import { bookedParcel, isSentAgain, openParcels, unitsToSend } from '@porunai/domain/orders/units';
import { isoTime } from '@porunai/kit/db/database';
import { lineRowOf, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import type { ShipmentRow } from '../tables';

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
    parcels: packed.map((parcel) => parcelOf(loaded, parcel)),
    ...trackingOf(booked && (booked.tracking_number || !last) ? booked : shipmentRowOf(loaded, last?.id)),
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
