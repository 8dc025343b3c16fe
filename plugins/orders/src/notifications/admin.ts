import { formatPaise } from '@porunai/domain/money/paise';
import { environment } from '@porunai/kit/config/environment';
import { queueMessage } from '@porunai/messages/service';
import type { OrderRow } from '../tables';
import { message, type EventDetails, type NotificationEvent, type Content } from './events';

function forAdmin(order: OrderRow, event: NotificationEvent, details: EventDetails): Content | undefined {
  const [total, amount] = [formatPaise(order.total), formatPaise(details.amount ?? 0)];
  const isByAdmin = details.actor.role === 'admin';
  const isNew = (how: string): Content => [
    'is new',
    `${order.buyer_name}, ${order.district}: ${total}, ${how}.`,
  ];

  switch (event) {
    case 'placed':
      if (isByAdmin) return undefined;
      if (order.payment_status === 'paid') return isNew('paid');
      return order.hold_until ? undefined : isNew('cash on delivery');
    case 'paid':
      return isByAdmin ? undefined : isNew('paid');
    case 'cancelled': {
      // An unpaid order was never news for the admin, unless it was to be paid at the door.
      const matters = !isByAdmin && (details.amount || order.payment_method === 'cod');
      const detail = `Do not send it.${details.amount ? ` ${amount} is to be refunded.` : ''}`;
      return matters ? ['was cancelled by its buyer', detail] : undefined;
    }
    case 'paymentReturned': {
      const why = order.status === 'cancelled' ? 'came after the order was cancelled' : 'was a second one';
      return ['has a payment to refund', `A payment of ${total} ${why}. Its refund is in the panel.`];
    }
    case 'referenceGiven':
      return [
        'is new, with a UPI payment to confirm',
        `Look for ${total} with reference ${details.reference} in your bank statement.`,
      ];
    case 'refundRefused':
      return [
        'has a refund that failed',
        `The gateway did not confirm a refund of ${amount}. Ask it again from the panel. Before you pay it yourself, check in its dashboard that it was not made.`,
      ];
    default:
      return undefined;
  }
}

/** The admin hears only of what needs them. */
export async function notifyAdmin(
  order: OrderRow,
  event: NotificationEvent,
  details: EventDetails,
): Promise<void> {
  const [headline, detail = ''] = forAdmin(order, event, details) ?? [];
  if (!headline) return;
  const { publicUrl, adminEmail } = environment();
  await queueMessage({
    ...message(
      `Order ${order.number} ${headline}`,
      detail,
      `${publicUrl}/adminorders?search=${order.number}`,
    ),
    channel: 'mail',
    to: adminEmail,
    kind: `admin-${event}`,
  });
}
