import type { Order } from '@porunai/domain/api/orders/order';
import type { OrderParcel } from '@porunai/domain/api/orders/order-parts/delivery';
import type { OrderItem } from '@porunai/domain/api/orders/order-parts/items';
import { toPaise, toRupees } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { worthOfPacks } from '@porunai/domain/orders/balance';
import { standingParcels } from '../../../features/orders/parcels';

/** The packs of a line that are in one place, and how many of them are chosen. */
export interface RefundablePacks {
  key: string;
  item: OrderItem;
  most: number;
  /** Only where the line's packs are in several places. Parcel 0 is the shop. */
  parcel?: { number: number; id?: string };
}

export type Chosen = Record<string, { quantity: number; restocked: number }>;

export function refundablePacks(order: Order): RefundablePacks[] {
  return order.items.flatMap((item) => {
    const sent = standingParcels(order).map(({ _id: id, lines }, at) => ({
      parcel: { number: at + 1, id },
      most: sumOf(lines, (part) =>
        part.lineId === item.lineId ? part.quantity - (part.refundedQuantity ?? 0) : 0,
      ),
    }));
    const unsent = item.quantity - (item.refundedQuantity ?? 0) - sumOf(sent, ({ most }) => most);
    const places = [{ parcel: { number: 0 }, most: unsent }, ...sent].filter(({ most }) => most > 0);
    return places.map(({ parcel, most }) => ({
      ...{ key: `${item.lineId} ${parcel.number}`, item, most },
      parcel: places.length > 1 ? parcel : undefined,
    }));
  });
}

export function linesOf(
  packs: RefundablePacks[],
  chosen: Chosen,
): { lineId: string; parcelId?: string; quantity: number; restock: boolean }[] {
  return packs.flatMap(({ key, item: { lineId }, parcel }) => {
    const { quantity = 0, restocked = 0 } = chosen[key] ?? {};
    return [
      { lineId, parcelId: parcel?.id, quantity: restocked, restock: true },
      { lineId, parcelId: parcel?.id, quantity: quantity - restocked, restock: false },
    ].filter((line) => line.quantity > 0);
  });
}

/** What was paid for the chosen packs. With none, it is what the order owes back, or else all that can be refunded. */
export function suggestedAmount(order: Order, lines: ReturnType<typeof linesOf>): number {
  const underWay = sumOf(order.refunds, ({ status, amount }) => (status === 'paid' ? 0 : toPaise(amount)));
  if (lines.length === 0) return toRupees(toPaise(order.owedAmount) - underWay) || order.refundableAmount;
  const worth = sumOf(order.items, ({ lineId, netTotal, quantity, refundedQuantity = 0, refundableAmount }) =>
    worthOfPacks(
      { net: toPaise(netTotal), quantity, refunded: refundedQuantity, uncredited: toPaise(refundableAmount) },
      sumOf(lines, (line) => (line.lineId === lineId ? line.quantity : 0)),
    ),
  );
  return toRupees(Math.min(worth, toPaise(order.refundableAmount) + toPaise(order.balanceDue)));
}

/** A recipient's fee, if these are all the packs of their only parcel, and that has not left. */
export function unusedFee(
  order: Order,
  parcel: OrderParcel,
  lines: ReturnType<typeof linesOf>,
): number | undefined {
  const isOnly = order.parcels.every((other) => other === parcel || other.recipient !== parcel.recipient);
  const isAll = sumOf(lines, ({ quantity }) => quantity) === sumOf(parcel.lines, ({ quantity }) => quantity);
  return parcel.status === 'pending' && isOnly && isAll ? parcel.deliveryFee : undefined;
}
