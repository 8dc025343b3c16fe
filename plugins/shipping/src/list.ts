import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
import type { Booking, BookingView } from '@porunai/domain/api/orders/bookings';
import { countOf, isoTime } from '@porunai/kit/db/database';
import { isUnfinished } from './bookings';
import { demoCourier } from './providers/demo';
import { bookings, type BookingRow } from './tables';

/** Indexes have the first two conditions, word for word. */
const VIEWS: Record<BookingView, string> = {
  toCheck: 'to_check is not null',
  open: "(state = 'queued' or (state = 'booked' and track_at is not null))",
  all: 'true',
};

function mayBookAgain(row: BookingRow): boolean {
  if (row.to_check === null || row.progress) return false;
  return row.state === 'booked' ? isUnfinished(row) : row.state !== 'uncancelled';
}

function serveBooking(row: BookingRow): Booking {
  return {
    _id: row.id,
    orderId: row.reference,
    parcelId: row.parcel_id,
    state: row.state,
    trackingNumber: row.tracking_number ?? undefined,
    courier: row.courier ?? undefined,
    pickupDate: row.pickup_date ?? undefined,
    progress: row.progress ?? undefined,
    attemptAnswer: row.attempt_answer ?? undefined,
    toCheck: row.to_check ?? undefined,
    failure: row.failure ?? undefined,
    mayBookAgain: mayBookAgain(row),
    isDemo: row.provider === demoCourier.name,
    createdAt: isoTime(row.created_at),
  };
}

export function countBookingsToCheck(): Promise<number> {
  return countOf(bookings().whereRaw(VIEWS.toCheck));
}

export async function listBookings({
  view,
  page,
  limit,
}: CheckedInput<'GET /api/couriers/bookings'>): Promise<Answer<'GET /api/couriers/bookings'>> {
  const rows = await bookings()
    .whereRaw(VIEWS[view])
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .offset((page - 1) * limit)
    .limit(limit);
  return {
    bookings: rows.map(serveBooking),
    total: await countOf(bookings().whereRaw(VIEWS[view])),
    waiting: await countOf(bookings().whereRaw(VIEWS.open).whereNotNull('due_at').where({ state: 'queued' })),
  };
}
