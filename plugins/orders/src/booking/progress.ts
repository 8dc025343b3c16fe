import type { BookingResult } from '@porunai/domain/api/orders/bookings';
import type { OrderFailure } from '@porunai/domain/api/orders/fulfilment';
import { groupBy } from '@porunai/domain/group-by';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { orderNumberOf } from '@porunai/domain/orders/order-number';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { parcelIdOf } from '@porunai/domain/orders/state';
import { isUnfinished, standingBookings, type StoredBooking } from '@porunai/shipping/service';
import { BRIEF_COLUMNS, briefOf } from '../fulfilment/bulk';
import { orders, shipments, type OrderRow, type ShipmentRow } from '../tables';

type SentParcel = Pick<ShipmentRow, 'position' | 'status' | 'outcome'> & {
  number: string;
  orderStatus: OrderRow['status'];
};

export function remark(id: string, code: string, message: string): OrderFailure {
  return { id, orderNumber: orderNumberOf(id), code, message };
}

/** The bookings that an order's labels are for. A parcel that is gone counts only if the order has nothing else, to send or booked. */
export async function latestBookings(ids: string[]): Promise<(id: string) => StoredBooking[]> {
  const byOrder = groupBy(await standingBookings(ids), ({ reference }) => reference);
  const rows: SentParcel[] = await shipments()
    .join('orders', 'orders.id', 'order_id')
    .whereIn('order_id', ids)
    .whereNot('order_shipments.status', 'packed')
    .select('number', 'position', 'outcome', 'order_shipments.status', { orderStatus: 'orders.status' });
  const sent = new Map(rows.map((row) => [parcelIdOf(row.number, row.position), row]));
  const isGone = ({ parcel_id, progress }: StoredBooking): boolean => {
    const parcel = sent.get(parcel_id);
    return Boolean(parcel && (progress || parcel.outcome || parcel.status === 'delivered'));
  };
  const isLast = ({ parcel_id }: StoredBooking): boolean => {
    const parcel = sent.get(parcel_id) as SentParcel;
    return !parcel.outcome && !isInTheShop({ status: parcel.orderStatus });
  };
  return (id) => {
    const all = byOrder.get(id) ?? [];
    return all.every(isGone) ? all.filter(isLast) : all.filter((booking) => !isGone(booking));
  };
}

export async function progressOf(ids: string[]): Promise<BookingResult> {
  const bookingsOf = await latestBookings(ids);
  const rows = await orders()
    .whereIn('id', ids)
    .select(...BRIEF_COLUMNS);
  const briefs = new Map(rows.map((row) => [row.id, briefOf(row)]));
  const result: BookingResult = {
    done: [],
    failures: [],
    waiting: [],
    warnings: [],
    withoutLabel: [],
    withoutPickup: [],
  };
  for (const id of ids) {
    const [own, brief] = [bookingsOf(id), briefs.get(id)];
    const failed = own.find(({ state }) => state === 'failed');
    if (failed || own.length === 0 || !brief) {
      const message = failed?.to_check ?? formatMessage('booking.none');
      result.failures.push(remark(id, failed ? 'COURIER_REFUSED' : 'NOT_BOOKED', message));
      continue;
    }
    result.done.push(brief);
    const open = own.filter((one) => one.state === 'queued' || isUnfinished(one));
    if (open.some(({ has_label }) => !has_label)) result.withoutLabel.push(id);
    if (open.some(({ has_pickup }) => !has_pickup)) result.withoutPickup.push(id);
    // One that has its number doesn't keep the others waiting while its label or pickup is tried again.
    if (open.some(({ state, due_at, failure }) => state === 'queued' || (due_at && !failure)))
      result.waiting.push(id);
    const trouble = open.map((one) => one.failure ?? one.to_check).find(Boolean);
    if (trouble) result.warnings.push(remark(id, 'COURIER_FAILED', trouble));
  }
  return result;
}
