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
  await queueMessages(...messages.filter((message) => message !== undefined));
}
