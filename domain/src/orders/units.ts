import { groupBy } from '../group-by';
import { sumOf } from '../money/tax';
import type { Line, OrderState, Parcel, ParcelLine } from './state';
import { isClosing, type OrderStatus } from './statuses';

// Where an order's units are. Each is in one place: to send, in a parcel, removed, or returned.

export interface LineQuantity {
  lineId: string;
  quantity: number;
}

/** Its packs went back among those to send. */
export function isSentAgain({ decision }: Parcel): boolean {
  return decision !== null && !isClosing(decision);
}

/** Those with packs, on which no decision has been taken. */
export function openParcels({ parcels }: OrderState): Parcel[] {
  return parcels.filter(({ lines, decision }) => lines.length > 0 && !decision);
}

export function sentParcels(order: OrderState): Parcel[] {
  return openParcels(order).filter(({ status }) => status !== 'packed');
}

/** The one whose tracking number the next parcel gets. */
export function bookedParcel({ parcels }: OrderState): Parcel | undefined {
  return parcels.find(({ status, decision }) => status === 'packed' && !decision);
}

export function unrefunded({ quantity, refunded }: ParcelLine): number {
  return quantity - refunded;
}

/** An order may have hundreds of parcels, so a line's are looked up, not searched for. A state never changes. */
const partsByLine = new WeakMap<Parcel[], Map<string, { parcel: Parcel; part: ParcelLine }[]>>();

function countIn(
  { parcels }: OrderState,
  { id }: Line,
  count: (part: ParcelLine) => number,
  isCounted: (parcel: Parcel) => boolean = () => true,
): number {
  const index =
    partsByLine.get(parcels) ??
    groupBy(
      parcels.flatMap((parcel) => parcel.lines.map((part) => ({ parcel, part }))),
      ({ part }) => part.lineId,
    );
  partsByLine.set(parcels, index);
  return sumOf(index.get(id) ?? [], ({ parcel, part }) => (isCounted(parcel) ? count(part) : 0));
}

/** How many the order lists and charges for. */
export function orderedQuantity({ quantity, removed }: Line): number {
  return quantity - removed;
}

export function refundedQuantity(order: OrderState, line: Line): number {
  return line.withdrawn + countIn(order, line, ({ refunded }) => refunded);
}

/** In no parcel yet. */
export function unpackedQuantity(order: OrderState, line: Line): number {
  const held = countIn(order, line, unrefunded, (parcel) => !isSentAgain(parcel));
  return orderedQuantity(line) - refundedQuantity(order, line) - held;
}

export function sentQuantity(order: OrderState, line: Line): number {
  return countIn(order, line, unrefunded, ({ status, decision }) => status !== 'packed' && !decision);
}

/** Some of it reached the buyer, even if that was refunded or returned afterwards. */
export function wasDelivered(order: OrderState, line: Line): boolean {
  return (
    countIn(
      order,
      line,
      ({ quantity }) => quantity,
      ({ status }) => status === 'delivered',
    ) > 0
  );
}

/** With those of a parcel that was moved back. */
export function quantityToSend(order: OrderState, line: Line): number {
  const packed = countIn(order, line, unrefunded, ({ status, decision }) => status === 'packed' && !decision);
  return unpackedQuantity(order, line) + packed;
}

export function unitsToSend(order: OrderState): LineQuantity[] {
  return order.lines
    .map((line) => ({ lineId: line.id, quantity: quantityToSend(order, line) }))
    .filter(({ quantity }) => quantity > 0);
}

/** Some packs have left, and have been neither refunded nor decided on. */
export function hasGoodsOut(order: OrderState): boolean {
  return openParcels(order).some(({ lines }) => lines.some(unrefunded));
}

export function hasEverShipped({ parcels }: OrderState): boolean {
  return parcels.some(({ hasLeft }) => hasLeft);
}

/** How many of its pack a line keeps off the shelf. Stock moves by the difference in this, and in no other way. */
export function stockTakenBy(order: OrderState, line: Line): number {
  const released = order.status === 'cancelled' ? unpackedQuantity(order, line) : 0;
  return line.quantity + line.replaced - line.restocked - released;
}

/** It is Processing until all has left, and Cancelled once nothing is left to send or on its way. */
export function statusOf(order: OrderState): OrderStatus {
  if (order.status === 'cancelled') return 'cancelled';
  const sent = sentParcels(order);
  if (unitsToSend(order).length > 0)
    return order.status === 'pending' && sent.length === 0 ? 'pending' : 'processing';
  if (sent.length === 0) return 'cancelled';
  return sent.every(({ status }) => status === 'delivered') ? 'delivered' : 'shipped';
}

/** Whoever works on the packs of a parcel that was moved back has them in hand, so they count as unsent again. */
export function unpackMovedBack(order: OrderState): OrderState {
  const packed = openParcels(order).filter(({ status, outcome }) => status === 'packed' && !outcome);
  return {
    ...order,
    lines: order.lines.map((line) => ({
      ...line,
      withdrawn:
        line.withdrawn +
        countIn(
          order,
          line,
          ({ refunded }) => refunded,
          (parcel) => packed.includes(parcel),
        ),
    })),
    parcels: order.parcels.map((parcel) => (packed.includes(parcel) ? { ...parcel, lines: [] } : parcel)),
  };
}

/** Spreads what is asked for by SKU over the lines that have it, as far as `limitOf` allows. The last takes any rest. */
export function spreadOverLines(
  lines: Line[],
  wanted: { sku?: string; lineId?: string; quantity: number },
  limitOf: (line: Line) => number,
): LineQuantity[] {
  const own = lines.filter(({ id, sku }) => (wanted.lineId ? id === wanted.lineId : sku === wanted.sku));
  let left = wanted.quantity;
  return own.flatMap((line, at) => {
    const quantity = at === own.length - 1 ? left : Math.min(left, limitOf(line));
    left -= quantity;
    return quantity > 0 ? { lineId: line.id, quantity } : [];
  });
}
