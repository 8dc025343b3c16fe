import type { Order } from '@porunai/domain/api/orders/order';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/feedback/badge';
import { Notice } from '../../ui/feedback/notice';
import { StatusBadge } from './order-display';
import { isSentInParts } from './parcels';
import { orderOptionsText } from '../../text/order-options-text';

// What the buyer is shown of a parcel that didn't arrive.

export function isBeingSentAgain({ reshipments, parcel, status }: Order): boolean {
  return Boolean(reshipments) && !parcel && status !== 'delivered' && status !== 'cancelled';
}

/** The status stays "shipped" until the admin decides, which would tell the buyer that it is on its way. */
export function ProgressBadge({ order }: { order: Order }): ReactNode {
  if (!order.parcel || order.status === 'cancelled' || isSentInParts(order))
    return <StatusBadge order={order} />;
  return <Badge tone="danger">{orderOptionsText('parcel.failed')}</Badge>;
}

export function DeliveryNotice({ order }: { order: Order }): ReactNode {
  if (isBeingSentAgain(order)) return <Notice kind="info">{orderOptionsText('parcel.again')}</Notice>;
  if (!order.parcel) return null;
  return (
    <Notice kind="info">
      {orderOptionsText(`parcel.${order.parcel.outcome}`)}{' '}
      {orderOptionsText(order.status === 'cancelled' ? 'parcel.closed' : 'parcel.undecided')}
    </Notice>
  );
}
