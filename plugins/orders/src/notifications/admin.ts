import { formatPaise } from '@porunai/domain/money/paise';
import { refundDueOf } from '@porunai/domain/orders/balance';
import { environment } from '@porunai/kit/config/environment';
import type { Message } from '@porunai/messages/service';
import { message, type EventDetails, type NotificationEvent, type NotifiedOrder } from './events';

type Content = [headline: string, detail: string];

function forAdmin(
  { order, state }: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
): Content | undefined {
  const [total, amount] = [formatPaise(order.total), formatPaise(details.amount ?? 0)];
  const isByAdmin = details.actor.role === 'admin';
  const isNew = (how: string): Content => [
    'is new',
    `${order.buyer_name}, ${order.recipient_count ? `for ${order.recipient_count} recipients` : order.district}: ${total}, ${how}.`,
  ];

  switch (event) {
    case 'placed':
      if (isByAdmin) return undefined;
      if (order.payment_status === 'paid') return isNew('paid');
      return order.hold_until ? undefined : isNew('cash on delivery');
    case 'paid':
      if (isByAdmin) return undefined;
      if (!details.wasConfirmed && order.balance_due === 0) return isNew('paid');
      return [
        'has a payment',
        `${order.buyer_name} has paid ${amount}. The balance is ${formatPaise(order.balance_due)}.`,
      ];
    case 'cancelled': {
      // An unpaid order was never news for the admin, unless it was to be paid later.
      const owed = refundDueOf(state);
      const detail = `Do not send it.${owed ? ` ${formatPaise(owed)} is to be refunded.` : ''}`;
      return !isByAdmin && details.wasConfirmed ? ['was cancelled by its buyer', detail] : undefined;
    }
    case 'paymentReturned': {
      const why =
        order.status === 'cancelled' ? 'came after the order was cancelled' : 'was paid above its balance';
      return ['has a payment to refund', `${amount} ${why}. Its refund is in the panel.`];
    }
    case 'referenceGiven':
      return [
        state.paid > 0 ? 'has a UPI payment to confirm' : 'is new, with a UPI payment to confirm',
        `Look for ${amount} with reference ${details.reference} in your bank statement.`,
      ];
    case 'refundRefused':
    case 'refundReturned':
      return [
        'has a refund that failed',
        `Razorpay did not pay a refund of ${amount}, so you still owe it. Send it again from the panel, under Money to check.`,
      ];
    default:
      return undefined;
  }
}

/** The admin hears only of what needs them. */
export function messageToAdmin(
  loaded: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
): Message | undefined {
  const { order } = loaded;
  const [headline, detail = ''] = forAdmin(loaded, event, details) ?? [];
  if (!headline) return undefined;
  const { publicUrl, adminEmail } = environment();
  return {
    ...message(
      `Order ${order.number} ${headline}`,
      detail,
      `${publicUrl}/adminorders?search=${order.number}`,
    ),
    channel: 'mail',
    to: adminEmail,
    kind: `admin-${event}`,
  };
}
