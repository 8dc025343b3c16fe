import type { Order } from '@porunai/domain/api/orders/order';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/feedback/badge';
import { Notice } from '../../ui/feedback/notice';
import { StatusBadge } from './order-display';
import { progressText, stageOf } from './progress';
import { orderOptionsText } from '../../text/order-options-text';
import { orderProgressText } from '../../text/order-progress-text';

// What the buyer is shown of where their order is.

export function isBeingSentAgain({ reshipments, parcel, status }: Order): boolean {
  return Boolean(reshipments) && !parcel && status !== 'delivered' && status !== 'cancelled';
}

export function ProgressBadge({ order }: { order: Order }): ReactNode {
  const stage = stageOf(order);
  if (stage === 'failed') return <Badge tone="danger">{orderOptionsText('parcel.failed')}</Badge>;
  if (stage === 'unpaid' || stage === 'checking')
    return <Badge tone="turmeric">{orderProgressText(`badge.${stage}`)}</Badge>;
  if (stage === 'preparing' || stage === 'partlySent')
    return <Badge tone="river">{orderProgressText(`badge.${stage}`)}</Badge>;
  return <StatusBadge order={order} />;
}

/** What is happening to the order, or what became of a parcel that didn't arrive. */
export function DeliveryNotice({ order }: { order: Order }): ReactNode {
  if (isBeingSentAgain(order)) return <Notice kind="info">{orderOptionsText('parcel.again')}</Notice>;
  if (!order.parcel) return <strong>{progressText(order)}</strong>;
  return (
    <Notice kind="info">
      {orderOptionsText(`parcel.${order.parcel.outcome}`)}{' '}
      {orderOptionsText(order.status === 'cancelled' ? 'parcel.closed' : 'parcel.undecided')}
    </Notice>
  );
}
