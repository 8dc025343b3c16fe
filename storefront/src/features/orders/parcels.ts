import type { OrderParcel } from '@porunai/domain/api/orders/order-parts/delivery';
import type { OrderItem } from '@porunai/domain/api/orders/order-parts/items';
import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import { groupBy } from '@porunai/domain/group-by';
import { toPaise, toRupees } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { isClosing } from '@porunai/domain/orders/statuses';
import { contentsKey } from '@porunai/domain/orders/cart';

/** Those that have left, but for any whose packs are to go again. Pages number them from 1. */
export function standingParcels({ parcels }: OrderOutline): OrderParcel[] {
  return parcels.filter(
    ({ status, decision }) =>
      !['packed', 'pending', 'cancelled'].includes(status) && (!decision || isClosing(decision)),
  );
}

export function hasPacksToSend({ items }: OrderOutline): boolean {
  return items.some(({ quantityToSend }) => quantityToSend > 0);
}

/** It goes in more than one parcel, so its status doesn't say where each pack is. */
export function isSentInParts(order: OrderOutline): boolean {
  return Boolean(order.recipientCount) || standingParcels(order).length + Number(hasPacksToSend(order)) > 1;
}

/** The number that the next parcel is to get, if it has one yet. */
export function bookedTrackingNumber(order: OrderOutline): string {
  const { trackingNumber = '' } = order;
  return standingParcels(order).some((parcel) => parcel.trackingNumber === trackingNumber)
    ? ''
    : trackingNumber;
}

const SUMMED = [
  'quantity',
  'quantityToSend',
  'refundedQuantity',
  'lineTotal',
  'discount',
  'netTotal',
] as const;

/** Each recipient has lines of their own. A bill shows one for each pack and price. */
export function itemsTogether<Item extends OrderOutline['items'][number] & Partial<OrderItem>>(order: {
  items: Item[];
  recipientCount?: number;
}): Item[] {
  if (!order.recipientCount) return order.items;
  return [
    ...groupBy(order.items, ({ sku, contents, price }) => `${sku}${contentsKey(contents)} ${price}`).values(),
  ].map((alike) => {
    const sums = SUMMED.filter((part) => alike.some((item) => item[part])).map((part) => [
      part,
      toRupees(sumOf(alike, (item) => toPaise(item[part] ?? 0))),
    ]);
    return { ...alike[0], ...Object.fromEntries(sums) };
  });
}
