import type { PastedLine, BulkResult, OrderFailure } from '@porunai/domain/api/orders/fulfilment';
import type { Courier } from '@porunai/domain/delivery/couriers';
import { confirmationFor, hasLeftTheShop } from '@porunai/domain/orders/statuses';
import { MAX_SELECTED, packingBlockerOf } from '@porunai/domain/orders/packing';
import { pastedRows } from '@porunai/domain/delivery/pasted-table';
import { formatMessage } from '@porunai/domain/i18n/messages';
import {
  possibleOrderNumbers,
  readTrackingPaste,
  type PastedParcel,
} from '@porunai/domain/delivery/tracking-paste';
import { groupBy } from '@porunai/domain/group-by';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import { parcelIdOf } from '@porunai/domain/orders/state';
import { sentParcels } from '@porunai/domain/orders/units';
import { invalid, ApiError } from '@porunai/kit/http/errors';
import { currentParcelId, parcelIdWith, withTracking } from './shipments';
import { applyStatus, assertConfirmed } from './status';
import type { Actor } from '../lifecycle/history';
import { changeOrder } from '../lifecycle/change-order';
import { loadOrders, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { statusSummaryOf } from '../lifecycle/summary';
import { partsByParcel, type LoadedPart } from '../recipients/parts';
import { reasonNotToTrackParcel, trackParcels } from '../recipients/shipping';
import { orders, shipments, type OrderRow, type ShipmentRow } from '../tables';
import { failureOf, forEachOrder } from './bulk';

const RECENT_SHIPMENTS = 1000;

/** A parcel that has left may still get its number. One that must not leave may not. */
function reasonNotToTrack(order: OrderRow): string | null {
  const obstacle = packingBlockerOf(statusSummaryOf(order));
  return obstacle && !hasLeftTheShop(order.status) ? formatMessage(`packing.${obstacle}`) : null;
}

type Tracked = Pick<ShipmentRow, 'tracking_number' | 'recipient' | 'position'> & Pick<OrderRow, 'number'>;

/** As a pasted row would name it. */
function nameOf({ number, recipient, position }: Tracked): string {
  return recipient ? parcelIdOf(number, position) : number;
}

/** The parcel that has left which a number belongs to: one that has it already, or else one that has none. */
function sentParcelFor(loaded: LoadedOrder, number: string): string | undefined {
  const isUntracked = (id: string): boolean => !shipmentRowOf(loaded, id)?.tracking_number;
  const untracked = sentParcels(loaded.state).find(
    ({ id, status }) => status === 'shipped' && isUntracked(id),
  );
  return parcelIdWith(loaded, number) ?? untracked?.id;
}

function verdictOn(
  parcel: PastedParcel,
  loaded: LoadedOrder | LoadedPart | undefined,
  tracked: Tracked[],
): Pick<PastedLine, 'verdict' | 'remark' | 'needsConfirmation'> {
  if (parcel.idle) return { verdict: 'idle', remark: formatMessage(`paste.${parcel.idle}`) };
  if (parcel.fault || !loaded)
    return { verdict: 'fault', remark: formatMessage(`paste.${parcel.fault ?? 'unknown'}`) };

  const { order } = loaded;
  if (hasRecipients(loaded.state))
    return {
      verdict: 'fault',
      remark: formatMessage('paste.whichParcel', { example: parcelIdOf(order.number, 1) }),
    };
  const part = 'recipient' in loaded && loaded;
  const isThisNumber = (number: string | null): boolean => number?.toUpperCase() === parcel.trackingNumber;
  const other = tracked.find(
    (one) => nameOf(one) !== parcel.orderNumber && isThisNumber(one.tracking_number),
  );
  const reason =
    reasonNotToTrack(order) ??
    (part ? reasonNotToTrackParcel(part, parcel.orderNumber) : undefined) ??
    (other && formatMessage('paste.taken', { number: nameOf(other) }));
  if (reason) return { verdict: 'fault', remark: reason };

  const sent = part
    ? sentParcels(part.state).find(({ id }) => id === parcel.orderNumber)?.id
    : sentParcelFor(loaded, parcel.trackingNumber);
  const isInTheShop = !hasLeftTheShop(order.status);
  const doubt = isInTheShop && !sent && confirmationFor(statusSummaryOf(order), 'shipped');
  const present = shipmentRowOf(loaded, sent ?? currentParcelId(loaded))?.tracking_number;
  const remark = [
    doubt && formatMessage(`doubt.${doubt}`),
    parcel.doubt && formatMessage(`paste.${parcel.doubt}`),
    isInTheShop && sent && !part && formatMessage('paste.sent'),
    present && !isThisNumber(present) && formatMessage('paste.replaces', { number: present }),
    order.label_is_stale && formatMessage('paste.stale'),
  ].filter(Boolean);
  if (remark.length === 0) return { verdict: 'ready' };
  return { verdict: 'check', remark: remark.join(' '), needsConfirmation: doubt ? true : undefined };
}

/** Says what each pasted row would do. It changes nothing. */
export async function previewTracking(text: string): Promise<PastedLine[]> {
  const rows = pastedRows(text);
  if (rows.length === 0) throw invalid({ text: 'paste.empty' });
  // One more, for a heading.
  if (rows.length > MAX_SELECTED + 1) throw invalid({ text: 'paste.tooLong' });

  const found = await orders().whereIn('number', possibleOrderNumbers(rows));
  const byNumber = new Map(
    (await loadOrders(found)).flatMap((loaded): [string, LoadedOrder][] => [
      [loaded.order.number, loaded],
      ...partsByParcel(loaded),
    ]),
  );
  const parcels = readTrackingPaste(rows, new Set(byNumber.keys()));
  const tracked: Tracked[] = await shipments()
    .join('orders', 'orders.id', 'order_id')
    .select('number', 'tracking_number', 'recipient', 'position')
    .whereIn(
      'tracking_number',
      parcels.map(({ trackingNumber }) => trackingNumber),
    );

  return parcels.map((parcel) => {
    const { line, orderNumber, trackingNumber } = parcel;
    const loaded = byNumber.get(orderNumber);
    return {
      line,
      orderNumber,
      trackingNumber,
      ...verdictOn(parcel, loaded, tracked),
      order: loaded && {
        id: loaded.order.id,
        name: loaded.order.recipient_name,
        parcelId: 'recipient' in loaded ? orderNumber : undefined,
      },
    };
  });
}

interface Tracking {
  id: string;
  trackingNumber: string;
  courier?: Courier;
  ship?: boolean;
  isConfirmed?: boolean;
}

/** With `ship`, what is still in the shop leaves, unless the number is that of an earlier parcel. No order is ever moved backwards. */
function saveTracking({ ship, isConfirmed, ...change }: Tracking, actor: Actor): Promise<OrderRow> {
  return changeOrder(change.id, async (locked) => {
    const { order } = locked;
    const reason = reasonNotToTrack(order);
    if (reason) throw new ApiError(409, 'NOT_TO_PACK', reason);
    const parcelId = sentParcelFor(locked, change.trackingNumber);
    if (parcelId) return withTracking(locked, { ...change, parcelId }, actor, async (same) => same);
    const status = ship && !hasLeftTheShop(order.status) ? 'shipped' : order.status;
    assertConfirmed(order, status, isConfirmed);
    return applyStatus(locked, { ...change, status }, actor);
  });
}

/** The parcels of an order for many recipients are saved together, so that 500 of them are one change. */
export async function saveEachTracking(
  entries: (Omit<Tracking, 'courier' | 'ship'> & { parcelId?: string })[],
  how: Pick<Tracking, 'courier' | 'ship'>,
  actor: Actor,
): Promise<BulkResult> {
  const whole = await forEachOrder(
    entries.filter(({ parcelId }) => !parcelId),
    (entry) => saveTracking({ ...entry, ...how }, actor),
  );
  const ofParcels = entries.flatMap(({ parcelId, ...entry }) => (parcelId ? { ...entry, parcelId } : []));
  const byOrder = [...groupBy(ofParcels, ({ id }) => id)].map(([id, parcels]) => ({ id, parcels }));
  const leftOut: OrderFailure[] = [];
  const parts = await forEachOrder(byOrder, ({ id, parcels }) =>
    changeOrder(id, async (locked) => {
      const reason = hasRecipients(locked.state)
        ? reasonNotToTrack(locked.order)
        : formatMessage('recipient.none');
      if (reason) throw new ApiError(409, 'NOT_TO_PACK', reason);
      for (const message of await trackParcels(locked, parcels, how, actor))
        leftOut.push(failureOf(id, new ApiError(409, 'NOT_TO_PACK', message)));
    }),
  );
  return {
    done: [...whole.done, ...parts.done],
    failures: [...whole.failures, ...parts.failures, ...leftOut],
  };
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
