import { createHash } from 'node:crypto';
import type { Paise } from '@porunai/domain/money/paise';
import { balanceDueOf } from '@porunai/domain/orders/balance';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { cashToCollectFor, worthOfUnits } from '@porunai/domain/orders/parcels';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import { parcelIdOf, type Parcel } from '@porunai/domain/orders/state';
import {
  bookedParcel,
  sentParcels,
  unitsToSend,
  unrefunded,
  type LineQuantity,
} from '@porunai/domain/orders/units';
import { lineRowOf, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { loadedPartsOf, addressesToServe } from '../recipients/parts';
import type { LineRow, OrderRow } from '../tables';

/** One parcel, as its label, its slip and the courier see it. */
export interface Packing {
  order: OrderRow;
  /** What its barcode says. One that has no row yet gets this id when it does. */
  parcelId: string;
  hasLeft: boolean;
  /** Each with the quantity that is in this parcel. */
  lines: LineRow[];
  cashToCollect: Paise;
  value: Paise;
  trackingNumber: string | null;
  /** Its number among the order's parcels, unless it is the only one. */
  position?: number;
}

function packingOf(
  loaded: LoadedOrder,
  units: LineQuantity[],
  cashToCollect: Paise,
  parcel?: Parcel,
): Packing {
  const { order, state } = loaded;
  const sent = sentParcels(state);
  const hasLeft = parcel && parcel.status !== 'packed';
  const earlier = hasLeft ? sent.indexOf(parcel) : sent.length;
  const isOnly = hasLeft ? sent.length === 1 && unitsToSend(state).length === 0 : earlier === 0;
  return {
    order,
    parcelId: parcel?.id ?? parcelIdOf(state.number, state.parcels.length + 1),
    hasLeft: Boolean(hasLeft),
    lines: units.map(({ lineId, quantity }) => {
      const row = lineRowOf(loaded, lineId);
      return row.quantity === quantity ? row : { ...row, quantity };
    }),
    cashToCollect,
    value: worthOfUnits(state, units) + (earlier === 0 ? state.deliveryFee : 0),
    trackingNumber: shipmentRowOf(loaded, parcel?.id)?.tracking_number ?? null,
    position: isOnly ? undefined : earlier + 1,
  };
}

/** What a label, a slip and a courier's sheet call it. */
export function referenceOf({ order, parcelId }: Packing): string {
  return order.recipient_count > 0 ? parcelId : order.number;
}

export function sentPacking(loaded: LoadedOrder, parcel: Parcel): Packing {
  const units = parcel.lines
    .filter(unrefunded)
    .map((part) => ({ lineId: part.lineId, quantity: unrefunded(part) }));
  return packingOf(loaded, units, Math.min(parcel.cashToCollect, balanceDueOf(loaded.state)), parcel);
}

/** All that is still to send, as one parcel, or one for each recipient. Once nothing is, the parcels that have left. */
export function packingsOf(loaded: LoadedOrder): Packing[] {
  const { state } = loaded;
  const units = unitsToSend(state);
  if (hasRecipients(state)) return addressesToServe(loaded).flatMap(packingsOf);
  if (units.length > 0)
    return [packingOf(loaded, units, cashToCollectFor(state, units), bookedParcel(state))];
  return sentParcels(state).map((parcel) => sentPacking(loaded, parcel));
}

export function addressOf(order: OrderRow): string {
  const { recipient_name, recipient_phone, street, district, state, postal_code } = order;
  return [recipient_name, street, district, `${state} ${postal_code}`, recipient_phone].join(', ');
}

function digestOf(facts: unknown): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16);
}

/** Equal for as long as the label and the slip would say the same. */
export function labelOf(loaded: LoadedOrder): string {
  const { order } = loaded;
  if (hasRecipients(loaded.state))
    return digestOf(loadedPartsOf(loaded).map((part) => [labelOf(part), part.order.gift_note]));
  const { cashToCollect, lines = [] } = packingsOf(loaded).at(-1) ?? {};
  const giver = order.gift_note !== null && order.buyer_name;
  return digestOf([
    addressOf(order),
    giver,
    cashToCollect,
    lines.map(({ position, quantity }) => [position, quantity]),
  ]);
}

/** Another address, other packs or other cash to collect make a printed label wrong. */
export function isLabelStale(before: LoadedOrder, after: LoadedOrder): boolean {
  const { order } = after;
  if (!order.printed_at) return false;
  if (!isInTheShop(order) && order.status !== 'cancelled') return false;
  if (hasRecipients(after.state))
    return isInTheShop(order) && packingsOf(after).some((parcel) => !parcel.order.printed_at);
  const was =
    before.order.status === 'cancelled'
      ? { ...before, state: { ...before.state, status: order.status } }
      : before;
  return Boolean(order.label_is_stale) || (order.status !== 'cancelled' && labelOf(was) !== labelOf(after));
}
