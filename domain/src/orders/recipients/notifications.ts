import type { OrderState } from '../state';
import type { Notification } from '../step';
import { sentParcels } from '../units';

/** The buyer of 500 parcels hears when the first has left, when the last has, and when all have arrived. */
export function withoutParcelNews(
  before: OrderState,
  after: OrderState,
  notifications: Notification[],
): Notification[] {
  const others = notifications.filter(({ kind }) => kind !== 'shipped' && kind !== 'delivered');
  if (others.length === notifications.length) return notifications;
  if (after.status === 'delivered') return [...others, { kind: 'delivered' }];
  const isFirstOrLast = sentParcels(before).length === 0 || after.status === 'shipped';
  return isFirstOrLast && notifications.some(({ kind }) => kind === 'shipped')
    ? [...others, { kind: 'shipped' }]
    : others;
}
