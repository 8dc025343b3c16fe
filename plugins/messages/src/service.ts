import type { ContactMessage } from '@porunai/domain/api/customers/contact';
import { served } from './contact';
import { contactMessages, outbox } from './tables';

export { countUnread } from './contact';
export { deliverCode } from './codes';
export { templateIdOf, templateWarning, type OrderSms } from './order-sms';
export { canSendSms, deliveryOf, queueMessages, type Message } from './outbox';
export { testMail, testSms } from './connection-tests';
export { countUndelivered } from './undelivered';

export async function contactMessagesFrom(email: string): Promise<ContactMessage[]> {
  return (await contactMessages().where({ email }).orderBy('serial')).map(served);
}

/** Forgets what was sent to, and written from, an e-mail address or a phone. Mail that is on its way still goes. */
export async function eraseMessagesOf(contact: string): Promise<void> {
  await contactMessages().where({ email: contact }).delete();
  await outbox()
    .whereNot({ status: 'queued' })
    .where((either) => either.where({ recipient: contact }).orWhere({ reply_to: contact }))
    .delete();
}

/** Forgets what these recipients were told about some orders, and nothing else of theirs. */
export async function eraseOrderNews(orderNumbers: string[], recipients: string[]): Promise<void> {
  if (orderNumbers.length === 0) return;
  await outbox()
    .whereNot({ status: 'queued' })
    .whereIn('recipient', recipients)
    .where((any) => orderNumbers.forEach((number) => void any.orWhere('subject', 'like', `%${number}%`)))
    .delete();
}
