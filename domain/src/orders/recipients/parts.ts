import { groupBy } from '../../group-by';
import type { Paise } from '../../money/paise';
import { sumOf } from '../../money/tax';
import { newBookedParcel, parcelIdOf, type OrderState } from '../state';
import { bookedParcel, unitsToSend, unpackMovedBack } from '../units';

// An order for many recipients is one sale with a part for each. A part has the shape of an order, so the rules for
// one address serve for it. While a recipient has packs to send, a parcel is booked for them.

export function hasRecipients({ recipients }: Pick<OrderState, 'recipients'>): boolean {
  return recipients.length > 0;
}

/** Each recipient's own lines, parcels, fee and credits. The status and the payments are still the whole order's. */
export function partsOf(order: OrderState): OrderState[] {
  const lines = groupBy(order.lines, ({ recipient }) => String(recipient));
  const parcels = groupBy(order.parcels, ({ recipient }) => String(recipient));
  return order.recipients.map(({ fee, credited }, at) => ({
    ...order,
    lines: lines.get(String(at + 1)) ?? [],
    parcels: parcels.get(String(at + 1)) ?? [],
    recipients: [],
    deliveryFee: fee,
    credited,
  }));
}

export function partOf(order: OrderState, recipient: number): OrderState {
  return partsOf(order)[recipient - 1] as OrderState;
}

/** The order, with the lines and parcels that these parts now have. */
export function withParts(order: OrderState, parts: OrderState[]): OrderState {
  const replaced = <Item extends { id: string }>(all: Item[], changed: Item[]): Item[] => {
    const byId = new Map(changed.map((item) => [item.id, item]));
    return all.map((item) => byId.get(item.id) ?? item);
  };
  return {
    ...order,
    lines: replaced(
      order.lines,
      parts.flatMap(({ lines }) => lines),
    ),
    parcels: replaced(
      order.parcels,
      parts.flatMap(({ parcels }) => parcels),
    ),
  };
}

/** `fees` has the new ones, by recipient. */
export function withFees(order: OrderState, fees: Map<number, Paise>): OrderState {
  const recipients = order.recipients.map((one, at) => ({ ...one, fee: fees.get(at + 1) ?? one.fee }));
  return { ...order, recipients, deliveryFee: sumOf(recipients, ({ fee }) => fee) };
}

/** Books a parcel for each recipient who has packs to send and none. */
export function withParcelsBooked(order: OrderState): OrderState {
  const waiting = partsOf(order).flatMap((part, at) =>
    unitsToSend(part).length > 0 && !bookedParcel(part) ? at + 1 : [],
  );
  if (waiting.length === 0) return order;
  const booked = waiting.map((recipient, at) =>
    newBookedParcel(parcelIdOf(order.number, order.parcels.length + at + 1), recipient),
  );
  return { ...order, parcels: [...order.parcels, ...booked] };
}

/** Nothing went to this recipient, and nothing will. */
export function getsNothing(part: OrderState): boolean {
  return (
    unitsToSend(part).length === 0 && unpackMovedBack(part).parcels.every(({ lines }) => lines.length === 0)
  );
}
