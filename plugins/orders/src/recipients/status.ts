import { indiaDay } from '@porunai/domain/delivery/calendar';
import type { OrderEvent } from '@porunai/domain/orders/lifecycle';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import type { OrderStatus } from '@porunai/domain/orders/statuses';
import { sentParcels, unitsToSend } from '@porunai/domain/orders/units';
import { isoTime } from '@porunai/kit/db/database';
import { shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import type { ShipmentRow } from '../tables';
import { loadedPartsOf, waitsForOwnDay } from './parts';

/**
 * The parcels whose mark a step back to this status undoes: those that got it on the latest day. Those of earlier days
 * are surely gone, and so are any that their courier has reported on.
 */
function markedLast(loaded: LoadedOrder, status: OrderStatus): string[] {
  const sent = sentParcels(loaded.state);
  const onTheirWay = sent.filter((parcel) => parcel.status === 'shipped');
  const marks = (onTheirWay.length > 0 ? onTheirWay : sent).map(({ id }) => {
    const { shipped_at, delivered_at, courier_status } = shipmentRowOf(loaded, id) as ShipmentRow;
    const [time, isReported] =
      status === 'shipped' ? [delivered_at, courier_status === 'delivered'] : [shipped_at, courier_status];
    return { id, day: time ? indiaDay(isoTime(time)) : '', isReported };
  });
  const latest = marks
    .map(({ day }) => day)
    .sort()
    .at(-1);
  return marks.filter(({ day, isReported }) => day === latest && !isReported).map(({ id }) => id);
}

/** What a status does to an order. Shipped leaves behind the parcels whose food must wait for a later day. */
export function eventForStatus(loaded: LoadedOrder, status: OrderStatus): OrderEvent {
  if (!hasRecipients(loaded.state)) return { type: 'adminSets', status };
  const waiting = loadedPartsOf(loaded).filter(({ state }) => unitsToSend(state).length > 0);
  const due = waiting.filter((part) => !waitsForOwnDay(loaded, part));
  if (status === 'shipped' && isInTheShop(loaded.order) && due.length < waiting.length)
    return { type: 'parcelLeaves', units: due.flatMap(({ state }) => unitsToSend(state)) };
  return { type: 'adminSets', status, markedLast: markedLast(loaded, status) };
}
