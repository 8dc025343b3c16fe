import type { Delivery } from '@porunai/domain/api/shop/shop';
import { language, type Language } from '@porunai/domain/i18n/locale';
import { now } from '@porunai/kit/clock';
import { assertNoTransaction, preparedInsert } from '@porunai/kit/db/database';
import { environment } from '@porunai/kit/config/environment';
import { host } from '@porunai/kit/host';
import { isPlainRefusal, sendSms } from './providers/msg91';
import { encrypt } from './encryption';
import { outbox, type OutboxRow } from './tables';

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
  /** An Indian SMS has no free text: these fill the registered template for news of an order. */
  variables?: { order: string; news: string; language: Language };
  /** It waits until the owner says that a restored shop is the real one. */
  isHeld?: true;
}

export function deliveryOf(channel: Message['channel']): Delivery {
  const { demo, smtp, msg91 } = environment();
  if (channel === 'mail' ? smtp : msg91) return 'sent';
  return demo ? 'inbox' : null;
}

/** News by SMS is in English unless the shop has registered a Tamil template for it. */
export function smsLanguage(wanted: string): Language {
  const { msg91 } = environment();
  return wanted === 'ta' && (!msg91 || msg91.tamil.order) ? 'ta' : 'en';
}

/** Nothing, where the shop has no way to deliver it. */
function rowOf({
  to,
  replyTo,
  text,
  code,
  link,
  variables,
  isHeld,
  ...message
}: Message): Partial<OutboxRow> | [] {
  const { smtp, msg91, demo } = environment();
  const row = { ...message, recipient: to, reply_to: replyTo, is_held: Boolean(isHeld), created_at: now() };
  const isMail = message.channel === 'mail';
  if (isMail ? smtp : variables && msg91?.orderTemplate)
    return {
      ...row,
      text: encrypt(isMail ? text : JSON.stringify(variables)),
      status: 'queued',
      due_at: now(),
    };
  return demo ? { ...row, text, code, link, status: 'inbox' } : [];
}

/** Puts messages in the outbox, in the caller's transaction: they exist exactly when what they tell of does. */
export async function queueMessages(...messages: Message[]): Promise<void> {
  const rows = messages.flatMap(rowOf);
  if (rows.length > 0) await preparedInsert('add messages', outbox(), rows);
}

/** A phone code is wanted now or never, so it is not queued. */
export async function deliverCode(
  message: Omit<Message, 'channel'> & { code: string },
): Promise<'sent' | 'refused' | 'unknown'> {
  const { msg91 } = environment();
  if (!msg91) {
    await queueMessages({ ...message, channel: 'sms' });
    return 'sent';
  }
  assertNoTransaction();
  const template = (language() === 'ta' && msg91.tamil.code) || msg91.codeTemplate;
  const sms = { to: message.to, template, variables: { otp: message.code } };
  const failure = await sendSms(msg91, sms);
  if (!failure) return 'sent';
  host().log.error(`MSG91 did not take a phone code: ${failure}`);
  return isPlainRefusal(failure) ? 'refused' : 'unknown';
}
