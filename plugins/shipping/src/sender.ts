import type { AttemptAnswer } from '@porunai/domain/api/orders/bookings';
import type { Courier } from '@porunai/domain/delivery/couriers';
import type { ParcelProgress } from '@porunai/domain/delivery/parcel-progress';
import type { Caller } from '@porunai/kit/http/routes';

/** What the owner of a parcel must know. */
export type CourierNews = { parcelId: string } & (
  | { kind: 'booked'; trackingNumber: string; courier: Courier }
  | { kind: 'cancelled'; trackingNumber: string }
  | { kind: 'answered'; answer: AttemptAnswer; caller: Caller }
  | { kind: 'moved'; bookingId: string; progress: ParcelProgress; wasRefused: boolean }
);

/**
 * It locks whatever has this reference, runs `record`, and acts on the news, all in one transaction. A booking's state
 * changes only under that lock, so news and a change to the parcel can't pass each other.
 */
export type Sender = (reference: string, record: () => Promise<CourierNews | null>) => Promise<void>;

let registered: Sender | undefined;

export function registerSender(sender: Sender): void {
  registered = sender;
}

export const tellSender: Sender = (reference, record) => {
  if (!registered) throw new Error('No plugin hears the couriers’ news');
  return registered(reference, record);
};
