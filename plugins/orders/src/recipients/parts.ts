import { indiaDay } from '@porunai/domain/delivery/calendar';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { partsOf } from '@porunai/domain/orders/recipients/parts';
import { bookedParcel, unitsToSend, type LineQuantity } from '@porunai/domain/orders/units';
import { now } from '@porunai/kit/clock';
import { ApiError, notFound } from '@porunai/kit/http/errors';
import { lineRowOf, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { UNNAMED } from '../placing/parties';
import type { RecipientRow, ShipmentRow, OrderRow } from '../tables';

/** One recipient's part of an order, in the shape of a gift to them alone. It is for reading, never for saving. */
export type LoadedPart = LoadedOrder & { recipient: RecipientRow };

function hasOwnDay(order: OrderRow, { dispatch_date }: RecipientRow): boolean {
  return (dispatch_date ?? '') > (order.dispatch_date ?? '');
}

/** The order's row, as it is for one of its recipients if it has any. */
export function orderAsSentTo(order: OrderRow, recipient: RecipientRow | undefined): OrderRow {
  if (!recipient) return order;
  const { recipient_name, recipient_phone, recipient_email, street, district, state, postal_code } =
    recipient;
  return {
    ...order,
    ...{ recipient_name, recipient_phone, recipient_email, street, district, state, postal_code },
    gift_note: recipient.gift_note,
    farthest_zone: null,
    ...(hasOwnDay(order, recipient) && { dispatch_date: recipient.dispatch_date, is_date_chosen: true }),
    // A firm's gift is from the firm.
    buyer_name: order.billing_name ?? (order.buyer_name === UNNAMED ? '' : order.buyer_name),
    printed_at: recipient.is_printed ? order.printed_at : null,
    label_is_stale: !recipient.is_printed && Boolean(order.printed_at),
  };
}

/** Work on each of 500 parcels asks for these again, and a loaded order never changes. */
const known = new WeakMap<LoadedOrder, { parts: LoadedPart[]; byParcel: Map<string, LoadedPart> }>();

function split(loaded: LoadedOrder): { parts: LoadedPart[]; byParcel: Map<string, LoadedPart> } {
  const earlier = known.get(loaded);
  if (earlier) return earlier;
  const parts = partsOf(loaded.state).map((state, at): LoadedPart => {
    const recipient = loaded.recipients[at] as RecipientRow;
    return {
      ...{ recipient, state, recipients: [], payments: loaded.payments },
      order: orderAsSentTo(loaded.order, recipient),
      lines: state.lines.map(({ id }) => lineRowOf(loaded, id)),
      shipments: state.parcels.map(({ id }) => shipmentRowOf(loaded, id) as ShipmentRow),
    };
  });
  const byParcel = new Map(parts.flatMap((part) => part.state.parcels.map(({ id }) => [id, part])));
  known.set(loaded, { parts, byParcel });
  return { parts, byParcel };
}

/** None for an order with one address. */
export function loadedPartsOf(loaded: LoadedOrder): LoadedPart[] {
  return split(loaded).parts;
}

/** By the id of each of their parcels. */
export function partsByParcel(loaded: LoadedOrder): Map<string, LoadedPart> {
  return split(loaded).byParcel;
}

/** The order once for each address that it goes to. */
export function byAddress(loaded: LoadedOrder): LoadedOrder[] {
  return loaded.recipients.length > 0 ? loadedPartsOf(loaded) : [loaded];
}

/** The order as it is for the address that this parcel goes to. */
export function atAddressOf(loaded: LoadedOrder, parcelId: string): LoadedOrder {
  return partsByParcel(loaded).get(parcelId) ?? loaded;
}

/** What this parcel is to take, if it is the one that waits to leave. */
export function unitsWaitingIn({ state }: LoadedPart, parcelId: string): LineQuantity[] {
  return bookedParcel(state)?.id === parcelId ? unitsToSend(state) : [];
}

export function assertHasRecipients({ recipient_count }: OrderRow): void {
  if (recipient_count === 0) throw new ApiError(409, 'ONE_ADDRESS', formatMessage('recipient.none'));
}

/** The recipient whose parcel this is. A form that was opened before it left must not change the one that follows it. */
export function waitingPart(locked: LoadedOrder, parcelId: string): LoadedPart {
  assertHasRecipients(locked.order);
  const part = partsByParcel(locked).get(parcelId);
  if (!part) throw notFound('parcel.unknown');
  if (!isInTheShop(locked.order) || unitsWaitingIn(part, parcelId).length === 0)
    throw new ApiError(409, 'ORDER_CLOSED', formatMessage('recipient.nothingToSend'));
  return part;
}

/** Those that still wait for packs or, once none does, all. */
export function addressesToServe(loaded: LoadedOrder): LoadedOrder[] {
  const waiting = byAddress(loaded).filter(({ state }) => unitsToSend(state).length > 0);
  return waiting.length > 0 ? waiting : byAddress(loaded);
}

/** The order stands on the list of the first day on which a parcel of it still waits. Gives it so, with its recipients. */
export function onFirstWaitingDay(loaded: LoadedOrder): LoadedOrder {
  if (!loaded.recipients.some(({ dispatch_date }) => dispatch_date)) return loaded;
  const waiting = loadedPartsOf(loaded).filter(({ state }) => unitsToSend(state).length > 0);
  const [first] = waiting.map(({ order }) => order.dispatch_date ?? '').sort();
  const isLater = first && first !== loaded.order.dispatch_date;
  const order = isLater ? { ...loaded.order, dispatch_date: first, is_date_chosen: true } : loaded.order;
  const recipients = loaded.recipients.map((row) =>
    hasOwnDay(order, row) ? row : { ...row, dispatch_date: null },
  );
  return { ...loaded, order, recipients };
}

/** Its food must wait for a day that has not come, although the rest of its order may leave. */
export function waitsForOwnDay({ recipients }: LoadedOrder, part: LoadedOrder): boolean {
  const day = recipients[(part.state.lines[0]?.recipient ?? 0) - 1]?.dispatch_date;
  return Boolean(day && day > indiaDay(now()));
}
