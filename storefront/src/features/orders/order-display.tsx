import { formatDay } from '@porunai/domain/delivery/estimates';
import type { Order } from '@porunai/domain/api/orders/order';
import type { OrderItem } from '@porunai/domain/api/orders/order-parts/items';
import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import { localName } from '@porunai/domain/i18n/locale';
import { formatRupees } from '@porunai/domain/money/paise';
import { ORDER_STATUSES, type OrderStatus, type PaymentStatus } from '@porunai/domain/orders/statuses';
import { formatPhone } from '@porunai/domain/identity/phone';
import type { ReactNode } from 'react';
import { useQueryParams } from '../../browser/use-query-params';
import { t } from '../../text/t';
import { Badge, type Tone } from '../../ui/feedback/badge';
import { SelectField } from '../../ui/forms/field';
import { bankName, paymentText } from '../../text/payment-text';
import { orderOptionsText } from '../../text/order-options-text';
import { recipientsInWords } from '../../text/recipients-text';
import { itemsTogether } from './parcels';

// The pieces of an order that the shopper's pages and the panel both show.

const TONES: Record<OrderStatus | PaymentStatus, Tone> = {
  pending: 'turmeric',
  processing: 'river',
  shipped: 'plum',
  delivered: 'leaf',
  cancelled: 'danger',
  awaiting: 'turmeric',
  part_paid: 'turmeric',
  paid: 'leaf',
  expired: 'danger',
  refund_due: 'danger',
  part_refunded: 'river',
  refunded: 'river',
};

export function statusName(status: OrderStatus, { isCollected }: Pick<Order, 'isCollected'>): string {
  const isAtTheShop = isCollected && (status === 'shipped' || status === 'delivered');
  return isAtTheShop ? orderOptionsText(`collected.${status}`) : t(`status.${status}`);
}

export function StatusBadge({ order }: { order: Pick<Order, 'status' | 'isCollected'> }): ReactNode {
  return <Badge tone={TONES[order.status]}>{statusName(order.status, order)}</Badge>;
}

type PaymentFacts = Pick<Order, 'paymentStatus' | 'status' | 'paymentProvider' | 'unconfirmedPayment'>;

export function paymentState({
  paymentStatus,
  status,
  paymentProvider,
  unconfirmedPayment,
}: PaymentFacts): string {
  if (unconfirmedPayment && paymentStatus !== 'paid') return paymentText('confirming');
  if (paymentStatus === 'awaiting' && status === 'cancelled') return paymentText('notPaid');
  if (paymentStatus === 'awaiting' && paymentProvider === 'cod') return paymentText('cashDue');
  return t(`paymentStatus.${paymentStatus}`);
}

export function PaymentBadge({ order }: { order: PaymentFacts }): ReactNode {
  return <Badge tone={TONES[order.paymentStatus]}>{paymentState(order)}</Badge>;
}

/** What the total and the badge leave unsaid. */
export function moneyLines(order: Order): string[] {
  const { balanceDue, total, dueDate } = order;
  const isInParts = balanceDue > 0 && (balanceDue !== total || Boolean(dueDate));
  const amounts = {
    paidSoFar: isInParts ? order.paidAmount : 0,
    credited: isInParts ? order.creditedAmount : 0,
    balance: isInParts ? balanceDue : 0,
    refunded: order.refundedAmount,
    owed: order.owedAmount,
  };
  return [
    ...Object.entries(amounts).flatMap(([kind, amount]) =>
      amount > 0 ? paymentText(kind as keyof typeof amounts, { amount: formatRupees(amount) }) : [],
    ),
    ...(isInParts && dueDate ? [paymentText('dueBy', { day: formatDay(dueDate) })] : []),
  ];
}

export function RefundedPacks({ refundedQuantity: count }: OrderItem): ReactNode {
  return count && <p className="quiet">{paymentText('packsRefunded', { count })}</p>;
}

export function statusOptions(): [OrderStatus, string][] {
  return ORDER_STATUSES.map((status) => [status, t(`status.${status}`)]);
}

export function statusIn(query: URLSearchParams): OrderStatus | undefined {
  return ORDER_STATUSES.find((status) => status === query.get('status'));
}

export function StatusFilter(): ReactNode {
  const { query, change } = useQueryParams();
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

export function itemsInBrief(order: OrderOutline): string {
  const items = itemsTogether(order);
  const name = items[0]?.name ?? '';
  return items.length > 1 ? t('orders.more', { name, count: items.length - 1 }) : name;
}

export function paidWith(order: Order): string {
  const { paymentMethod: method, paymentDetails } = order;
  const { cardLast4, upiId, bank, reference } = paymentDetails;
  if (order.total === 0 && order.paidAmount === 0) return orderOptionsText('coupon.nothingToPay');
  if (order.paymentProvider === 'shop' && order.paidAmount === 0) return paymentText('notChosen');
  if (cardLast4) return t('order.cardEnding', { digits: cardLast4 });
  if (method === 'cod' && order.isCollected) return orderOptionsText('collected.cod');
  const details = method === 'bank' ? [reference] : [upiId, bank && bankName(bank)];
  return [t(`method.${method}`), ...details].filter(Boolean).join(' · ');
}

export function recipientTitle({ isCollected }: Order): string {
  return isCollected ? orderOptionsText('collected.title') : t('checkout.address');
}

/** What stands under the recipient's name. */
export function recipientLines({
  shippingAddress: to,
  isCollected,
  recipientCount,
}: Pick<OrderOutline, 'shippingAddress' | 'isCollected' | 'recipientCount'>): string[] {
  if (recipientCount) return [recipientsInWords(recipientCount)];
  return [
    ...(isCollected ? [] : [to.street, `${localName(to.district)}, ${localName(to.state)} ${to.postalCode}`]),
    formatPhone(to.phone),
    to.email,
  ].filter(Boolean);
}

export function Recipient({ order }: { order: OrderOutline }): ReactNode {
  return (
    <address>
      <strong>{order.name}</strong>
      {recipientLines(order).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </address>
  );
}
