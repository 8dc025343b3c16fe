import { formatRupees, toRupees } from '@porunai/domain/money';
import { environment } from '@porunai/kit/environment';
import { settings } from '@porunai/kit/settings';
import { queueMessage } from '@porunai/messages/service';
import type { OrderRow } from './tables';

export type News = 'placed' | 'shipped' | 'delivered' | 'cancelled' | 'reopened';

/** Tells the buyer, not the recipient: by SMS, and by mail when they gave an address. */
export async function tellBuyer(order: OrderRow, news: News, trackingNumber?: string | null): Promise<void> {
  const total = formatRupees(toRupees(order.total));
  const [headline, detail] = {
    placed: ['is confirmed', `We have received ${total}. Thank you.`],
    shipped: ['has been shipped', trackingNumber ? `The tracking number is ${trackingNumber}.` : ''],
    reopened: ['is no longer cancelled', 'We are getting it ready.'],
    delivered: ['has been delivered', ''],
    cancelled: [
      'has been cancelled',
      order.payment_status === 'refund_due' ? `We will refund ${total}.` : '',
    ],
  }[news];
  const subject = `Your ${settings().shopName} order ${order.number} ${headline}`;
  const link = `${environment().publicUrl}/order-confirmation/${order.id}`;
  const message = {
    kind: `order-${news}`,
    subject,
    text: [`${subject}.`, detail, link].filter(Boolean).join(' '),
    link,
  };

  await queueMessage({ ...message, channel: 'sms', to: order.buyer_phone });
  if (order.buyer_email) await queueMessage({ ...message, channel: 'mail', to: order.buyer_email });
}
