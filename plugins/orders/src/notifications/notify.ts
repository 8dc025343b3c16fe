import type { OrderRow } from '../tables';
import { notifyAdmin } from './admin';
import { notifyBuyer } from './buyer';
import type { EventDetails, NotificationEvent } from './events';

export async function notify(
  order: OrderRow,
  event: NotificationEvent,
  details: EventDetails,
): Promise<void> {
  await notifyBuyer(order, event, details);
  await notifyAdmin(order, event, details);
}
