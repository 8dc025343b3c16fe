import type { OrderOutline, OrderParcel } from '@porunai/domain/api/orders/order';
import { isClosing } from '@porunai/domain/orders/statuses';

/** Those that have left, but for any whose packs are to go again. Pages number them from 1. */
export function standingParcels({ parcels }: OrderOutline): OrderParcel[] {
  return parcels.filter(({ status, decision }) => status !== 'packed' && (!decision || isClosing(decision)));
}

export function hasPacksToSend({ items }: OrderOutline): boolean {
  return items.some(({ quantityToSend }) => quantityToSend > 0);
}

/** It goes in more than one parcel, so its status doesn't say where each pack is. */
export function isSentInParts(order: OrderOutline): boolean {
  return standingParcels(order).length + Number(hasPacksToSend(order)) > 1;
}

/** The number that the next parcel is to get, if it has one yet. */
export function bookedTrackingNumber(order: OrderOutline): string {
  const { trackingNumber = '' } = order;
  return standingParcels(order).some((parcel) => parcel.trackingNumber === trackingNumber)
    ? ''
    : trackingNumber;
}
