import type { Order } from '@porunai/domain/api/orders';
import { ORDER_STATUSES, type OrderStatus, type PaymentStatus } from '@porunai/domain/order-life';
import { formatPhone } from '@porunai/domain/phone';
import type { ReactNode } from 'react';
import { useQuery } from '../../browser/use-query';
import { t } from '../../text/t';
import { Badge, type Tone } from '../../ui/badge';
import { SelectField } from '../../ui/field';

// The pieces of an order that the shopper's pages and the panel both show.

const TONES: Record<OrderStatus | PaymentStatus, Tone> = {
  pending: 'turmeric',
  processing: 'river',
  shipped: 'plum',
  delivered: 'leaf',
  cancelled: 'danger',
  awaiting: 'turmeric',
  paid: 'leaf',
  expired: 'danger',
  refund_due: 'danger',
  refunded: 'river',
};

export function StatusBadge({ order: { status } }: { order: Order }): ReactNode {
  return <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>;
}

export function PaymentBadge({ order: { paymentStatus } }: { order: Order }): ReactNode {
  return <Badge tone={TONES[paymentStatus]}>{t(`paymentStatus.${paymentStatus}`)}</Badge>;
}

export function statusOptions(): [OrderStatus, string][] {
  return ORDER_STATUSES.map((status) => [status, t(`status.${status}`)]);
}

export function statusIn(query: URLSearchParams): OrderStatus | undefined {
  return ORDER_STATUSES.find((status) => status === query.get('status'));
}

export function StatusFilter(): ReactNode {
  const { query, change } = useQuery();
  return (
    <SelectField
      label={t('orders.filter')}
      hideLabel
      value={statusIn(query) ?? ''}
      onChange={(event) => change({ status: event.target.value })}
      options={[['', t('orders.all')], ...statusOptions()]}
    />
  );
}

export function itemsInBrief({ items }: Order): string {
  const name = items[0]?.name ?? '';
  return items.length > 1 ? t('orders.more', { name, count: items.length - 1 }) : name;
}

export function paidWith({ paymentMethod, paymentDetails: { cardLast4, upiId } }: Order): string {
  if (cardLast4) return t('order.cardEnding', { digits: cardLast4 });
  return [t(`method.${paymentMethod}`), upiId].filter(Boolean).join(' · ');
}

/** What stands under the recipient's name. */
export function recipientLines({ shippingAddress: to }: Order): string[] {
  return [to.street, `${to.district}, ${to.state} ${to.postalCode}`, formatPhone(to.phone), to.email].filter(
    Boolean,
  );
}

export function Recipient({ order }: { order: Order }): ReactNode {
  return (
    <address>
      <strong>{order.name}</strong>
      {recipientLines(order).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </address>
  );
}
