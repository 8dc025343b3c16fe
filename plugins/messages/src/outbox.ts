import type { Delivery } from '@porunai/domain/api/shop';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/environment';
import { textCode } from './msg91';
import { seal } from './seal';
import { outbox } from './tables';

export interface Message {
  channel: 'mail' | 'sms';
  to: string;
  replyTo?: string;
  /** Which message this is, such as "order-shipped". An Indian SMS is sent by a template registered for its kind. */
  kind: string;
  subject: string;
  text: string;
  code?: string;
  link?: string;
}

export function deliveryOf(channel: Message['channel']): Delivery {
  const { demo, smtp, msg91 } = environment();
  if (channel === 'mail' ? smtp : msg91) return 'sent';
  return demo ? 'inbox' : null;
}

/**
 * Puts a message in the outbox, in the caller's transaction: it exists exactly when what it tells of does.
 * The only SMS that is really sent is the phone code, since each kind needs its own registered template.
 */
export async function queueMessage({ to, replyTo, text, code, link, ...message }: Message): Promise<void> {
  const row = { ...message, recipient: to, reply_to: replyTo, created_at: now() };
  if (message.channel === 'mail' && deliveryOf('mail') === 'sent') {
    await outbox().insert({ ...row, text: seal(text), status: 'queued', due_at: now() });
  } else if (environment().demo) {
    await outbox().insert({ ...row, text, code, link, status: 'inbox' });
  }
}

/** A phone code is wanted now or never, so it is not queued. False when it could not be sent. Call it outside any transaction. */
export async function deliverCode(message: Omit<Message, 'channel'> & { code: string }): Promise<boolean> {
  const { msg91 } = environment();
  if (msg91) return textCode(msg91, message.to, message.code);
  await queueMessage({ ...message, channel: 'sms' });
  return true;
}
