import { pathIn } from '@porunai/domain/i18n/locale';
import { environment } from '@porunai/kit/config/environment';
import { linkTokenOf } from '@porunai/kit/http/order-links';
import type { OrderRow } from '../tables';

/** Where its buyer sees an order. One that the admin entered has no account behind it, so its link is the key. */
export function pathOf({ id, channel, link_version }: OrderRow): string {
  return channel === 'web' ? `/order-confirmation/${id}` : `/order/${linkTokenOf(id, link_version)}`;
}

export function linkTo(order: OrderRow): string {
  return environment().publicUrl + pathIn(order.buyer_language === 'ta' ? 'ta' : 'en', pathOf(order));
}
