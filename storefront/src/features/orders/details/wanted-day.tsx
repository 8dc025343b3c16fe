import type { Order } from '@porunai/domain/api/orders/order';
import { formatDay } from '@porunai/domain/delivery/estimates';
import type { ReactNode } from 'react';
import { orderOptionsText } from '../../../text/order-options-text';
import { Notice } from '../../../ui/feedback/notice';

export function WantedDay({ order: { arriveBy, missesArriveBy, status } }: { order: Order }): ReactNode {
  if (!arriveBy || status === 'delivered' || status === 'cancelled') return null;
  const day = formatDay(arriveBy);
  return missesArriveBy ? (
    <Notice kind="info">{orderOptionsText('day.missed', { day })}</Notice>
  ) : (
    <p className="quiet">{orderOptionsText('day.wantedBy', { day })}</p>
  );
}
