import type { PastedLine } from '@porunai/domain/api/orders/fulfilment';
import type { Courier } from '@porunai/domain/delivery/couriers';
import { hasLeftTheShop } from '@porunai/domain/orders/lifecycle';
import { MAX_SELECTED, packingBlockerOf } from '@porunai/domain/orders/packing';
import { pastedRows } from '@porunai/domain/delivery/pasted-table';
import { formatMessage } from '@porunai/domain/i18n/messages';
import {
  possibleOrderNumbers,
  readTrackingPaste,
  type PastedParcel,
} from '@porunai/domain/delivery/tracking-paste';
import { invalid, ApiError } from '@porunai/kit/http/errors';
import { applyStatus } from './status';
import type { Actor } from '../lifecycle/history';
import { changeOrder } from '../lifecycle/apply-event';
import { statusSummaryOf } from '../lifecycle/state';
import { orders, shipments, type OrderRow, type ShipmentRow } from '../tables';

const RECENT_SHIPMENTS = 1000;

/** A parcel that has left may still get its number. One that must not leave may not. */
function reasonNotToTrack(order: OrderRow): string | null {
  const obstacle = packingBlockerOf(statusSummaryOf(order));
  return obstacle && !hasLeftTheShop(order.status) ? formatMessage(`packing.${obstacle}`) : null;
}

type Tracked = Pick<ShipmentRow, 'tracking_number'> & Pick<OrderRow, 'number'>;

function verdictOn(
  parcel: PastedParcel,
  order: OrderRow | undefined,
  tracked: Tracked[],
): Pick<PastedLine, 'verdict' | 'remark'> {
  if (parcel.idle) return { verdict: 'idle', remark: formatMessage(`paste.${parcel.idle}`) };
  if (parcel.fault || !order)
    return { verdict: 'fault', remark: formatMessage(`paste.${parcel.fault ?? 'unknown'}`) };

  const hasThisNumber = (one: Tracked): boolean =>
    one.tracking_number?.toUpperCase() === parcel.trackingNumber;
  const other = tracked.find((one) => one.number !== order.number && hasThisNumber(one));
  const reason = reasonNotToTrack(order) ?? (other && formatMessage('paste.taken', { number: other.number }));
  if (reason) return { verdict: 'fault', remark: reason };

  const replaced = tracked.find((one) => one.number === order.number && !hasThisNumber(one))?.tracking_number;
  const remark = [
    parcel.doubt && formatMessage(`paste.${parcel.doubt}`),
    replaced && formatMessage('paste.replaces', { number: replaced }),
    order.label_is_stale && formatMessage('paste.stale'),
  ].filter(Boolean);
  return remark.length > 0 ? { verdict: 'check', remark: remark.join(' ') } : { verdict: 'ready' };
}

/** Says what each pasted row would do. It changes nothing. */
export async function previewTracking(text: string): Promise<PastedLine[]> {
  const rows = pastedRows(text);
  if (rows.length === 0) throw invalid({ text: 'paste.empty' });
  // One more, for a heading.
  if (rows.length > MAX_SELECTED + 1) throw invalid({ text: 'paste.tooLong' });

  const found = await orders().whereIn('number', possibleOrderNumbers(rows));
  const byNumber = new Map(found.map((order) => [order.number, order]));
  const parcels = readTrackingPaste(rows, new Set(byNumber.keys()));
  const withNumbers = (column: string, values: string[]): Promise<Tracked[]> =>
    shipments()
      .join('orders', 'orders.id', 'order_id')
      .select('number', 'tracking_number')
      .whereIn(column, values);
  const tracked = [
    ...(await withNumbers(
      'order_id',
      found.map(({ id }) => id),
    )),
    ...(await withNumbers(
      'tracking_number',
      parcels.map(({ trackingNumber }) => trackingNumber),
    )),
  ];

  return parcels.map((parcel) => {
    const { line, orderNumber, trackingNumber } = parcel;
    const order = byNumber.get(orderNumber);
    return {
      line,
      orderNumber,
      trackingNumber,
      ...verdictOn(parcel, order, tracked),
      order: order && { id: order.id, name: order.recipient_name },
    };
  });
}

interface Tracking {
  id: string;
  trackingNumber: string;
  courier?: Courier;
  ship?: boolean;
}

/** With `ship`, an order that is still in the shop becomes Shipped. None is ever moved backwards. */
export function saveTracking({ ship, ...parcel }: Tracking, actor: Actor): Promise<OrderRow> {
  return changeOrder(parcel.id, (locked) => {
    const { status } = locked.order;
    const reason = reasonNotToTrack(locked.order);
    if (reason) throw new ApiError(409, 'NOT_TO_PACK', reason);
    return applyStatus(
      locked,
      { ...parcel, status: ship && !hasLeftTheShop(status) ? 'shipped' : status },
      actor,
    );
  });
}

/** The latest first, so that the owner's own courier is typed once, on whichever device. */
export async function recentCouriers(): Promise<{ name: string; link: string | null }[]> {
  const latest = await shipments()
    .select('courier', 'courier_link')
    .orderBy('id', 'desc')
    .limit(RECENT_SHIPMENTS);
  const links = new Map<string, string | null>();
  for (const { courier, courier_link } of latest)
    if (courier && !links.has(courier)) links.set(courier, courier_link);
  return [...links].map(([name, link]) => ({ name, link }));
}
