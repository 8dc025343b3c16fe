import { formatIndiaTime } from '@porunai/domain/india-time';
import type { Order } from '@porunai/domain/api/orders';
import { formatRupees } from '@porunai/domain/money';
import type { ReactNode } from 'react';
import { call } from '../../api/client';
import { t } from '../../text/t';
import { Button } from '../../ui/button';
import { Empty } from '../../ui/states';
import { itemsInBrief } from '../orders/order-facts';
import { unfinishedAttempt } from './attempt';

/** The order that an unanswered try placed, if it did. Not knowing is safe, since the next try uses the same key. */
export async function findEarlierOrder(): Promise<Order | undefined> {
  const idempotencyKey = unfinishedAttempt();
  if (!idempotencyKey) return undefined;
  return (await call('GET /api/orders', { idempotencyKey }).catch(() => undefined))?.orders[0];
}

interface Props {
  order: Order;
  onView(): void;
  onOrderAgain(): void;
}

export function EarlierOrder({ order, onView, onOrderAgain }: Props): ReactNode {
  const facts = [itemsInBrief(order), formatRupees(order.total), formatIndiaTime(order.createdAt)];
  return (
    <Empty isPage title={t('checkout.earlier', { number: order.orderNumber })} hint={facts.join(' · ')}>
      <Button onClick={onView}>{t('checkout.viewEarlier')}</Button>
      <Button look="outline" onClick={onOrderAgain}>
        {t('checkout.orderAgain')}
      </Button>
    </Empty>
  );
}
