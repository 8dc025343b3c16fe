import type { MessageChannel } from '@porunai/domain/api/shop/panel';
import type { Delivery } from '@porunai/domain/api/shop/shop';
import { language } from '@porunai/domain/i18n/locale';
import { isForeign } from '@porunai/domain/identity/phone';
import { now } from '@porunai/kit/clock';
import { insertAll } from '@porunai/kit/db/inserts';
import { environment } from '@porunai/kit/config/environment';
import { encrypt } from './encryption';
import { templateIdOf, type OrderSms } from './order-sms';
import type { TemplateMessage } from './providers/whatsapp';
import { outbox, type Origin, type OutboxRow } from './tables';

export interface Message {
  channel: MessageChannel;
  to: string;
  replyTo?: string;
  /** Which message this is, such as "order-shipped". */
  kind: string;
  subject: string;
  text: string;
  code?: string;
  link?: string;
  /** What MSG91 gets in place of the text, which only a demo's inbox shows. */
  sms?: OrderSms;
  /** The same for WhatsApp. */
  whatsapp?: TemplateMessage;
  /** The order whose consent a WhatsApp message needs. */
  orderNumber?: string;
  /** What goes in place of a WhatsApp message that fails. */
  fallback?: Message;
  /** For news of an order, which counts against the day's limits. The buyer is an account, or an order that has none. */
  counted?: { origin: Origin; buyer: string };
  /** It waits until the owner says that a restored shop is the real one. */
  isHeld?: true;
}

export function deliveryOf(channel: Message['channel']): Delivery {
  const { demo, smtp, msg91, whatsapp } = environment();
  if ({ mail: smtp, sms: msg91, whatsapp }[channel]) return 'sent';
  // Anyone can read the inbox, so WhatsApp must not show there the codes that a demo sends by real SMS.
  return demo && !(channel === 'whatsapp' && msg91) ? 'inbox' : null;
}

export function canSendSms(template: OrderSms['template']): boolean {
  return deliveryOf('sms') === 'inbox' || Boolean(templateIdOf({ template, language: language() }));
}

/** A template that the shop has left out is an SMS that it doesn't want. One that it has yet to register waits in the list. */
function isWanted(sms: OrderSms | undefined): boolean {
  return Boolean(sms && (templateIdOf(sms) || environment().msg91?.needsOrderTemplates));
}

/** What its service is given. Nothing, if the message is not for a service. */
function payloadOf({ channel, text, sms, whatsapp }: Message): string | undefined {
  if (channel === 'sms') return isWanted(sms) ? JSON.stringify(sms) : undefined;
  if (deliveryOf(channel) !== 'sent') return undefined;
  return channel === 'mail' ? text : JSON.stringify(whatsapp);
}

/** No SMS goes outside India. */
export function isDeliverable(message: Message): boolean {
  if (message.channel === 'sms' && isForeign(message.to)) return false;
  return environment().demo || payloadOf(message) !== undefined;
}

/** Null where there is no other way to reach them. */
export function sealedFallback(fallback: Message | undefined): string | null {
  return fallback && isDeliverable(fallback) ? encrypt(JSON.stringify(fallback)) : null;
}

function rowOf(message: Message): Partial<OutboxRow> {
  const { channel, kind, subject, to, replyTo, text, code, link, counted, isHeld } = message;
  const row = {
    ...{ channel, kind, subject },
    ...(environment().rateLimits && counted),
    ...{ recipient: to, reply_to: replyTo, is_held: Boolean(isHeld), created_at: now() },
    ...(channel === 'whatsapp' && {
      order_number: message.orderNumber,
      fallback: sealedFallback(message.fallback),
    }),
  };
  const payload = payloadOf(message);
  if (payload === undefined) return { ...row, text, code, link, status: 'inbox' };
  return { ...row, text: encrypt(payload), status: 'queued', due_at: now() };
}

/** Puts messages in the outbox, in the caller's transaction: they exist exactly when what they tell of does. */
export async function queueMessages(...messages: Message[]): Promise<void> {
  await insertAll(outbox, messages.filter(isDeliverable).map(rowOf));
}
