import { createHash } from 'node:crypto';
import type { Paise } from '@porunai/domain/money/paise';
import { hasLeftTheShop, isPaidAtTheDoor } from '@porunai/domain/orders/lifecycle';
import { statusSummaryOf } from '../lifecycle/state';
import type { OrderRow } from '../tables';

export function cashToCollect(order: OrderRow): Paise {
  return isPaidAtTheDoor(statusSummaryOf(order)) ? order.total : 0;
}

export function addressOf(order: OrderRow): string {
  const { recipient_name, recipient_phone, street, district, state, postal_code } = order;
  return [recipient_name, street, district, `${state} ${postal_code}`, recipient_phone].join(', ');
}

/** Equal for as long as the label would say the same. */
export function labelOf(order: OrderRow): string {
  return createHash('sha256')
    .update(`${addressOf(order)} ${cashToCollect(order)}`)
    .digest('hex')
    .slice(0, 16);
}

/** A corrected address makes a printed label wrong, and so does cash that is paid before the parcel leaves. */
export function isLabelStale(before: OrderRow, after: OrderRow): boolean {
  if (!after.printed_at || hasLeftTheShop(after.status)) return false;
  return Boolean(after.label_is_stale) || labelOf(before) !== labelOf(after);
}
