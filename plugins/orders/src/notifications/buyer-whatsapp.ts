import { language } from '@porunai/domain/i18n/locale';
import type { WhatsAppOrderTemplate } from '@porunai/domain/orders/whatsapp-templates';
import { deliveryOf, hasConsent, recordConsent, type Message } from '@porunai/messages/service';
import { linkKeyOf } from '../queries/links';
import type { OrderRow } from '../tables';
import { template, type TemplateKey } from './buyer-templates';

/** By the news's headline. The rest share `order_update`, whose details begin with the headline. */
const TEMPLATES: Partial<Record<TemplateKey, WhatsAppOrderTemplate>> = {
  waiting: 'order_waiting',
  confirmed: 'order_confirmed',
  shipped: 'order_shipped',
  partShipped: 'order_shipped',
  ready: 'order_ready',
  partReady: 'order_ready',
  delivered: 'order_delivered',
  partDelivered: 'order_delivered',
  cancelled: 'order_cancelled',
  toReview: 'order_review',
};

/** Where an order's news would go on WhatsApp, if it can go there at all. */
export function whatsAppPhoneOf({ buyer_phone }: OrderRow): string | null {
  return (deliveryOf('whatsapp') && buyer_phone) || null;
}

export async function wantsWhatsApp(order: OrderRow): Promise<boolean> {
  const phone = whatsAppPhoneOf(order);
  return phone !== null && hasConsent(order.number, phone);
}

/** An order never fails for want of WhatsApp: its news then goes by mail or SMS. */
export async function agreeToWhatsApp(
  order: OrderRow,
  source: Parameters<typeof recordConsent>[2],
): Promise<void> {
  const phone = whatsAppPhoneOf(order);
  if (phone) await recordConsent(order.number, phone, source);
}

/** The same news as this mail or SMS, which waits behind it. */
export function onWhatsApp(
  order: OrderRow,
  { key, detail }: { key: TemplateKey; detail: string },
  fallback: Message,
): Message {
  const { kind, subject, text, link } = fallback;
  const own = TEMPLATES[key];
  // A parameter can't be empty.
  const details = own ? detail || template('thanks') : `${subject}. ${detail}`;
  return {
    ...{ channel: 'whatsapp', to: order.buyer_phone, orderNumber: order.number },
    ...{ kind, subject, text, link, fallback },
    whatsapp: {
      template: own ?? 'order_update',
      language: language(),
      body: [order.number, details],
      button: linkKeyOf(order),
    },
  };
}
