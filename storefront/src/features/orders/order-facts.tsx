import type { Order } from '@porunai/domain/api/orders';
import { localName } from '@porunai/domain/language';
import { formatRupees } from '@porunai/domain/money';
import { ORDER_STATUSES, type OrderStatus, type PaymentStatus } from '@porunai/domain/order-life';
import { formatPhone } from '@porunai/domain/phone';
import type { ReactNode } from 'react';
import { useQuery } from '../../browser/use-query';
import { t } from '../../text/t';
import { Badge, type Tone } from '../../ui/badge';
import { SelectField } from '../../ui/field';
import { bankName, payText } from '../payment/text';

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

export function paymentState({
  paymentStatus,
  status,
  paymentProvider,
  paymentDetails,
  paidAmount,
}: Order): string {
  if (paidAmount === 0 && paymentDetails.reference) return payText('confirming');
  if (paymentStatus === 'awaiting' && status === 'cancelled') return payText('notPaid');
  if (paymentStatus === 'awaiting' && paymentProvider === 'cod') return payText('pending');
  return t(`paymentStatus.${paymentStatus}`);
}

export function PaymentBadge({ order }: { order: Order }): ReactNode {
  return <Badge tone={TONES[order.paymentStatus]}>{paymentState(order)}</Badge>;
}

export function refundLines({ refundedAmount, owedAmount }: Order): string[] {
  return (['refunded', 'owed'] as const).flatMap((kind) => {
    const amount = kind === 'owed' ? owedAmount : refundedAmount;
    return amount > 0 ? payText(kind, { amount: formatRupees(amount) }) : [];
  });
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

export function paidWith({ paymentMethod, paymentDetails: { cardLast4, upiId, bank } }: Order): string {
  if (cardLast4) return t('order.cardEnding', { digits: cardLast4 });
  return [t(`method.${paymentMethod}`), upiId, bank && bankName(bank)].filter(Boolean).join(' · ');
}

/** What stands under the recipient's name. */
export function recipientLines({ shippingAddress: to }: Order): string[] {
  return [
    to.street,
    `${localName(to.district)}, ${localName(to.state)} ${to.postalCode}`,
    formatPhone(to.phone),
    to.email,
  ].filter(Boolean);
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
