import { unconfirmedRestore } from '@porunai/kit/restores';
import { queueMessages, type Message } from '@porunai/messages/service';
import { messageToAdmin } from './admin';
import { messageToBuyer } from './buyer';
import type { EventDetails, NotificationEvent, NotifiedOrder } from './events';

/** Mail costs nothing, so what the admin sets off by mail is not counted. */
function counted(
  { order, state }: NotifiedOrder,
  { actor }: EventDetails,
  { channel }: Message,
): Message['counted'] {
  const buyer = order.account_id ?? order.buyer_key ?? order.id;
  if (actor.role === 'admin') return channel === 'mail' ? undefined : { origin: 'admin', buyer };
  return { origin: state.paid > 0 ? 'paid' : 'unpaid', buyer };
}

export async function notify(
  order: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
): Promise<void> {
  const messages = [await messageToBuyer(order, event, details), messageToAdmin(order, event, details)];
  // A restored copy would tell buyers again what the real shop has told them.
  const restore = details.actor.role === 'system' && unconfirmedRestore();
  const isHeld = restore && Number(order.order.created_at) < Number(restore.restoredAt);
  const marked = (message: Message): Message => ({
    ...message,
    counted: counted(order, details, message),
    ...(isHeld && { isHeld }),
    ...(message.fallback && { fallback: marked(message.fallback) }),
  });
  await queueMessages(...messages.flatMap((message) => (message ? marked(message) : [])));
}
