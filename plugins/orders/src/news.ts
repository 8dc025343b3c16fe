import { formatIndiaTime } from '@porunai/domain/india-time';
import { formatRupees, toRupees, type Paise } from '@porunai/domain/money';
import type { News } from '@porunai/domain/order-life';
import type { ProviderName } from '@porunai/domain/payment';
import { isoTime } from '@porunai/kit/database';
import { environment } from '@porunai/kit/environment';
import { settings } from '@porunai/kit/settings';
import { deliveryOf, queueMessage } from '@porunai/messages/service';
import type { Actor } from './history';
import type { OrderRow } from './tables';

type Happening = News | 'placed' | 'referenceGiven' | 'referenceRefused' | 'refundRefused';

export interface Tracking {
  number: string;
  courier: string | null;
  link: string | undefined;
}

interface Facts {
  actor: Actor;
  /** What is owed, or was refunded. */
  amount?: Paise;
  tracking?: Tracking;
  reference?: string;
  provider?: ProviderName;
}

type Words = [headline: string, detail: string];

/** A registered SMS template's variable holds 30 characters. */
function smsNews(headline: string, trackingNumber: string | null | undefined): string {
  const tracked = `is shipped: ${trackingNumber}`;
  return trackingNumber && tracked.length <= 30 ? tracked : headline;
}

function howToTrack({ number, courier, link }: Tracking): string {
  const given = `The ${courier ? `courier is ${courier}, and the ` : ''}tracking number is ${number}.`;
  return link ? `${given} Track it at ${link} or see your order:` : given;
}

function wordsFor(order: OrderRow, what: Happening, facts: Facts): { buyer?: Words; admin?: Words } {
  const total = formatRupees(toRupees(order.total));
  const amount = formatRupees(toRupees(facts.amount ?? 0));
  const refund = facts.amount ? `We will refund ${amount}.` : '';
  const isByAdmin = facts.actor.role === 'admin';
  const isNew = (how: string): Words => [
    'is new',
    `${order.buyer_name}, ${order.district}: ${total}, ${how}.`,
  ];
  const paid: Words = ['is confirmed', `We have received ${total}. Thank you.`];

  switch (what) {
    case 'placed':
      if (order.payment_status === 'paid') return { buyer: paid, admin: isNew('paid') };
      if (!order.hold_until)
        return {
          buyer: ['is confirmed', `Please pay ${total} in cash on delivery.`],
          admin: isNew('cash on delivery'),
        };
      return {
        buyer: [
          'is waiting for payment',
          `We keep your items until ${formatIndiaTime(isoTime(order.hold_until))}. Pay ${total} here:`,
        ],
      };
    case 'paid':
      return {
        buyer: order.payment_method === 'cod' ? ['is paid', paid[1]] : paid,
        admin: isByAdmin ? undefined : isNew('paid'),
      };
    case 'shipped':
      return { buyer: ['has been shipped', facts.tracking ? howToTrack(facts.tracking) : ''] };
    case 'delivered':
      return { buyer: ['has been delivered', ''] };
    case 'reopened':
      return {
        buyer: [
          'is no longer cancelled',
          order.payment_status === 'paid' ? 'We are getting it ready.' : `${total} is still to be paid.`,
        ],
      };
    case 'cancelled': {
      // An unpaid order was never news for the admin, unless it was to be paid at the door.
      const matters = !isByAdmin && (facts.amount || order.payment_method === 'cod');
      const detail = `Do not send it.${facts.amount ? ` ${amount} is to be refunded.` : ''}`;
      return {
        buyer: ['has been cancelled', refund],
        admin: matters ? ['was cancelled by its buyer', detail] : undefined,
      };
    }
    case 'expired':
      return {
        buyer: [
          'was not paid in time',
          facts.provider === 'upi'
            ? 'It is cancelled. If you did pay, give us the reference here:'
            : 'It is cancelled. If your payment still arrives, we will send the order or refund you.',
        ],
      };
    case 'paymentReturned': {
      const why = order.status === 'cancelled' ? 'came after the order was cancelled' : 'was a second one';
      return {
        buyer: ['has a refund on its way', `Your payment of ${total} ${why}, so we will refund it.`],
        admin: ['has a payment to refund', `A payment of ${total} ${why}. Its refund is in the panel.`],
      };
    }
    case 'refunded':
      return {
        buyer: [
          'has a refund paid',
          `We have refunded ${amount}. Your bank may take 5 to 7 days to show it.`,
        ],
      };
    case 'restKept':
      return {
        buyer: [
          'is settled',
          `${amount} of your payment is not being refunded. Please contact us with any question.`,
        ],
      };
    case 'referenceGiven':
      return {
        admin: [
          'is new, with a UPI payment to confirm',
          `Look for ${total} with reference ${facts.reference} in your bank statement.`,
        ],
      };
    case 'referenceRefused':
      return {
        buyer: [
          'needs its payment checked',
          `We found no payment with reference ${facts.reference}. Please check it here:`,
        ],
      };
    case 'refundRefused':
      return {
        admin: [
          'has a refund that failed',
          `The gateway did not confirm a refund of ${amount}. Ask it again from the panel. Before you pay it yourself, check in its dashboard that it was not made.`,
        ],
      };
  }
}

/** Tells the buyer, not the recipient, by mail or else by SMS. The admin hears of what needs them. */
export async function tell(order: OrderRow, what: Happening, facts: Facts): Promise<void> {
  const { buyer, admin } = wordsFor(order, what, facts);
  const { publicUrl, adminEmail } = environment();
  const message = (
    subject: string,
    detail: string,
    link: string,
  ): { subject: string; text: string; link: string } => ({
    subject,
    text: [`${subject}.`, detail, link].filter(Boolean).join(' '),
    link,
  });

  if (buyer) {
    const email = deliveryOf('mail') && order.buyer_email;
    await queueMessage({
      ...message(
        `Your ${settings().shopName} order ${order.number} ${buyer[0]}`,
        buyer[1],
        `${publicUrl}/order-confirmation/${order.id}`,
      ),
      ...(email ? { channel: 'mail', to: email } : { channel: 'sms', to: order.buyer_phone }),
      kind: `order-${what}`,
      variables: {
        order: order.number,
        news: smsNews(buyer[0], what === 'shipped' ? facts.tracking?.number : null),
      },
    });
  }
  if (admin) {
    await queueMessage({
      ...message(
        `Order ${order.number} ${admin[0]}`,
        admin[1],
        `${publicUrl}/adminorders?search=${order.number}`,
      ),
      channel: 'mail',
      to: adminEmail,
      kind: `admin-${what}`,
    });
  }
}
