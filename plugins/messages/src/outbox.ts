import type { Delivery } from '@porunai/domain/api/shop/shop';
import { language } from '@porunai/domain/i18n/locale';
import { isForeign } from '@porunai/domain/identity/phone';
import { now } from '@porunai/kit/clock';
import { preparedInsert } from '@porunai/kit/db/database';
import { environment } from '@porunai/kit/config/environment';
import { encrypt } from './encryption';
import { templateIdOf, type OrderSms } from './order-sms';
import { outbox, type Origin, type OutboxRow } from './tables';

export interface Message {
  channel: 'mail' | 'sms';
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
  /** For news of an order, which counts against the day's limits. The buyer is an account, or an order that has none. */
  counted?: { origin: Origin; buyer: string };
  /** It waits until the owner says that a restored shop is the real one. */
  isHeld?: true;
}

export function deliveryOf(channel: Message['channel']): Delivery {
  const { demo, smtp, msg91 } = environment();
  if (channel === 'mail' ? smtp : msg91) return 'sent';
  return demo ? 'inbox' : null;
}

export function canSendSms(template: OrderSms['template']): boolean {
  return deliveryOf('sms') === 'inbox' || Boolean(templateIdOf({ template, language: language() }));
}

/** A template that the shop has left out is an SMS that it doesn't want. One that it has yet to register waits in the list. */
function isWanted(sms: OrderSms | undefined): boolean {
  return Boolean(sms && (templateIdOf(sms) || environment().msg91?.needsOrderTemplates));
}

/** Nothing, where the shop has no way to deliver it. No SMS goes outside India. */
function rowOf({
  to,
  replyTo,
  text,
  code,
  link,
  sms,
  counted,
  isHeld,
  ...message
}: Message): Partial<OutboxRow> | [] {
  const { smtp, demo, rateLimits } = environment();
  const row = {
    ...message,
    ...(rateLimits && counted),
    ...{ recipient: to, reply_to: replyTo, is_held: Boolean(isHeld), created_at: now() },
  };
  const isMail = message.channel === 'mail';
  if (!isMail && isForeign(to)) return [];
  if (isMail ? smtp : isWanted(sms))
    return { ...row, text: encrypt(isMail ? text : JSON.stringify(sms)), status: 'queued', due_at: now() };
  return demo ? { ...row, text, code, link, status: 'inbox' } : [];
}

/** Puts messages in the outbox, in the caller's transaction: they exist exactly when what they tell of does. */
export async function queueMessages(...messages: Message[]): Promise<void> {
  const rows = messages.flatMap(rowOf);
  if (rows.length > 0) await preparedInsert('add messages', outbox(), rows);
}
