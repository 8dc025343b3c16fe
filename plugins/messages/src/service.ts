import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/environment';
import { outbox } from './tables';

export interface Message {
  channel: 'mail' | 'sms';
  to: string;
  /** Which message this is, such as "order-shipped". An Indian SMS is sent by a template registered for its kind. */
  kind: string;
  subject: string;
  text: string;
  code?: string;
  link?: string;
}

/** Whether a message would reach anyone. The demo's inbox is the only way of delivery. */
export function canDeliver(): boolean {
  return environment().demo;
}

/** Puts a message in the outbox, in the caller's transaction: it exists exactly when what it tells of does. */
export async function queueMessage({ to, ...message }: Message): Promise<void> {
  await outbox().insert({
    ...message,
    recipient: to,
    status: environment().demo ? 'inbox' : 'queued',
    created_at: now(),
  });
}
