export {
  assertNotCancelled,
  cancelBooking,
  fingerprintOf,
  flagBooking,
  forgetChanges,
  isUnfinished,
  parcelsEverBooked,
  requestBooking,
  requireProvider,
  standingBookings,
} from './bookings';
export { courierPdf } from './documents';
export { countBookingsToCheck } from './list';
export type { Consignment } from './providers/provider';
export { courierName } from './providers/registry';
export { testShiprocket as testCourier } from './providers/shiprocket/api';
export { registerSender, type CourierNews, type Sender } from './sender';
export type { BookingRow as StoredBooking } from './tables';
