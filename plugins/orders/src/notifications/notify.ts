import { notifyAdmin } from './admin';
import { notifyBuyer } from './buyer';
import type { EventDetails, NotificationEvent, NotifiedOrder } from './events';

export async function notify(
  order: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
): Promise<void> {
  await notifyBuyer(order, event, details);
  await notifyAdmin(order, event, details);
}
