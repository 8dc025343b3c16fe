import { unconfirmedRestore } from '@porunai/kit/restores';
import { queueMessages } from '@porunai/messages/service';
import { messageToAdmin } from './admin';
import { messageToBuyer } from './buyer';
import type { EventDetails, NotificationEvent, NotifiedOrder } from './events';

export async function notify(
  order: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
): Promise<void> {
  const messages = [messageToBuyer(order, event, details), messageToAdmin(order, event, details)];
  // A restored copy would tell buyers again what the real shop has told them.
  const restore = details.actor.role === 'system' && unconfirmedRestore();
  const isHeld = restore && Number(order.order.created_at) < Number(restore.restoredAt);
  await queueMessages(
    ...messages.flatMap((message) => (message ? { ...message, ...(isHeld && { isHeld }) } : [])),
  );
}
