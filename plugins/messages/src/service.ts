import type { ContactMessage } from '@porunai/domain/api/customers/contact';
import { served } from './contact';
import { consents, contactMessages, outbox } from './tables';
import { eraseConsents } from './whatsapp/consents';

export { countUnread } from './contact';
export { deliverCode } from './codes';
export { templateIdOf, templateWarning, type OrderSms } from './order-sms';
export { canSendSms, deliveryOf, queueMessages, type Message } from './outbox';
export { testMail, testSms, testWhatsApp } from './connection-tests';
export { PHONE_CODE } from './stale-codes';
export { countUndelivered } from './undelivered';
export { consentsOf, eraseConsents, hasConsent, recordConsent, stopConsents } from './whatsapp/consents';

export async function contactMessagesFrom(email: string): Promise<ContactMessage[]> {
  return (await contactMessages().where({ email }).orderBy('serial')).map(served);
}

/** Forgets what was sent to, and written from, an e-mail address or a phone. Mail that is on its way still goes. */
export async function eraseMessagesOf(contact: string): Promise<void> {
  await contactMessages().where({ email: contact }).delete();
  await consents().where({ phone: contact }).delete();
  await outbox()
    .whereNot({ status: 'queued' })
    .where((either) => either.where({ recipient: contact }).orWhere({ reply_to: contact }))
    .delete();
}

/** Forgets what these recipients were told about some orders, with those orders' WhatsApp, and nothing else of theirs. */
export async function eraseOrderNews(orderNumbers: string[], recipients: string[]): Promise<void> {
  if (orderNumbers.length === 0) return;
  await eraseConsents(orderNumbers);
  await outbox()
    .whereNot({ status: 'queued' })
    .whereIn('recipient', recipients)
    .where((any) => orderNumbers.forEach((number) => void any.orWhere('subject', 'like', `%${number}%`)))
    .delete();
}
