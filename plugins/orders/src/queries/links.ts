import { pathIn } from '@porunai/domain/i18n/locale';
import { can, type Person } from '@porunai/domain/staff/roles';
import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { linkTokenOf } from '@porunai/kit/http/order-links';
import type { OrderRow } from '../tables';

/** How long a private link works once its order is delivered or cancelled, or once it is sent anew. */
export const LINK_SECONDS = 90 * DAY_SECONDS;

/** An order that the admin entered, or a guest placed, has no account behind it, so its link is the key. */
export function hasPrivateLink({ account_id }: OrderRow): boolean {
  return account_id === null;
}

/** Its holder acts as the buyer, and a guest's link can also cancel the order, which refunds it. */
export function maySeeLink({ channel }: OrderRow, reader: Person | undefined): boolean {
  return !reader?.role || can(reader, channel === 'web' ? 'orders.manage' : 'orders.create');
}

export function accountPathOf({ id }: OrderRow): string {
  return `/order-confirmation/${id}`;
}

/** Where its buyer sees an order. */
export function pathOf(order: OrderRow): string {
  return hasPrivateLink(order) ? `/order/${linkTokenOf(order.id, order.link_version)}` : accountPathOf(order);
}

export function linkTo(order: OrderRow): string {
  return environment().publicUrl + pathIn(order.buyer_language === 'ta' ? 'ta' : 'en', pathOf(order));
}

function isMoneyOpen({ balance_due, to_refund, to_confirm, to_settle }: OrderRow): boolean {
  return balance_due > 0 || Boolean(to_refund || to_confirm || to_settle);
}

/** Undefined while the order is open, or money is owed either way. */
export function linkEndOf(order: OrderRow): Date | undefined {
  if (!order.finished_at || isMoneyOpen(order)) return undefined;
  return new Date(Math.max(Number(order.finished_at) + LINK_SECONDS * 1000, Number(order.link_kept_until)));
}

export function hasLinkEnded(order: OrderRow): boolean {
  const end = linkEndOf(order);
  return end !== undefined && end <= now();
}

/** What `/o?k=` takes to find an order's page. */
export function linkKeyOf(order: OrderRow): string {
  return pathOf(order).split('/').at(-1) ?? '';
}

/** The same page, in the form that can be registered for an SMS: all that varies follows the ?. */
export function smsLinkTo(order: OrderRow): string {
  return `${environment().publicUrl}/o?k=${linkKeyOf(order)}${order.buyer_language === 'ta' ? '&lang=ta' : ''}`;
}

/** Where such a link leads. The page itself checks who may see the order. */
export function pathOfSmsKey(key: string): string {
  if (!key) return '/orders';
  return key.includes('-') ? `/order/${key}` : `/order-confirmation/${key}`;
}
