import { createHash } from 'node:crypto';
import type { BookingState } from '@porunai/domain/api/orders/bookings';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { newId } from '@porunai/kit/db/ids';
import { ApiError } from '@porunai/kit/http/errors';
import type { Consignment, CourierProvider } from './providers/provider';
import { currentProvider } from './providers/registry';
import { bookings, type BookingRow } from './tables';

// The sender calls these while it holds its own lock. They only write rows, which booking-queue.ts then sends.

/** A parcel has at most one booking in these states. */
const STANDING: BookingState[] = ['queued', 'booked', 'failed'];

export function requireProvider(): CourierProvider {
  const provider = currentProvider();
  if (!provider) throw new ApiError(409, 'NO_COURIER', formatMessage('booking.noCourier'));
  return provider;
}

export async function readBooking(id: string): Promise<BookingRow> {
  return (await bookings().where({ id }).first()) as BookingRow;
}

export async function standingBookings(references: string[]): Promise<BookingRow[]> {
  return bookings().whereIn('reference', references).whereIn('state', STANDING).orderBy('created_at');
}

export async function parcelsEverBooked(reference: string): Promise<string[]> {
  return bookings().where({ reference }).pluck('parcel_id');
}

/** A form or a sheet from before a cancelling still has its number, which would lead the buyer nowhere. */
export async function assertNotCancelled(reference: string, number: string): Promise<void> {
  const newest = await bookings()
    .where({ reference, tracking_number: number })
    .orderBy('created_at', 'desc')
    .orderBy('edition', 'desc')
    .first('state', 'progress');
  if (newest && !newest.progress && (newest.state === 'cancelling' || newest.state === 'cancelled'))
    throw new ApiError(409, 'BOOKING_CANCELLED', formatMessage('booking.numberCancelled', { number }));
}

/** Equal for as long as the same packs go to the same door for the same cash. */
export function fingerprintOf({ to, items, cashToCollect }: Consignment): string {
  const door = [to.name, to.phone, to.street, to.district, to.state, to.postalCode];
  const packs = items.map(({ sku, quantity }) => `${quantity} ${sku}`).sort();
  return createHash('sha256')
    .update(JSON.stringify([door, packs, cashToCollect]))
    .digest('hex')
    .slice(0, 32);
}

/** A courier never forgets a number, so each new booking of a parcel has another. */
export function numberAtCourier({ number, edition }: BookingRow): string {
  return edition === 1 ? number : `${number}-R${edition}`;
}

export function isUnfinished(row: BookingRow): boolean {
  return row.state === 'booked' && !row.progress && !(row.has_label && row.has_pickup);
}

/** Makes it due now, unless a process is at work on it. That one reads the row again before it lets go. */
async function wake(id: string): Promise<void> {
  await bookings()
    .where({ id })
    .where((idle) => idle.whereNull('due_at').orWhereNotNull('failure'))
    .update({ due_at: now(), tries: 0, failure: null });
  await bookings().where({ id }).update({ asked_at: now() });
}

/** Asking again tries whatever failed, and nothing else. True if this began a booking. */
export async function requestBooking(
  reference: string,
  parcelId: string,
  consignment: Consignment,
): Promise<boolean> {
  const earlier = await bookings().where({ reference, parcel_id: parcelId }).orderBy('edition');
  const standing = earlier.find(({ state }) => STANDING.includes(state));
  if (standing?.state === 'failed')
    await bookings()
      .where({ id: standing.id })
      .update({ state: 'queued', consignment: JSON.stringify(consignment) });
  if (standing) {
    if (standing.state === 'booked' && !isUnfinished(standing)) return false;
    await flagBooking(standing.id, null);
    await wake(standing.id);
    return standing.state === 'failed';
  }

  await forgetChanges(reference, parcelId);
  await bookings().insert({
    id: newId(),
    reference,
    parcel_id: parcelId,
    provider: requireProvider().name,
    state: 'queued',
    number: consignment.number,
    edition: (earlier.at(-1)?.edition ?? 0) + 1,
    fingerprint: fingerprintOf(consignment),
    consignment: JSON.stringify(consignment),
    ...{ due_at: now(), asked_at: now(), created_at: now() },
  });
  return true;
}

export async function cancelBooking(id: string, toCheck: string | null): Promise<void> {
  await bookings().where({ id }).update({ state: 'cancelling', to_check: toCheck });
  await wake(id);
}

/** Puts it on the list of those that someone must look at, or with null takes it off. */
export async function flagBooking(id: string, toCheck: string | null): Promise<void> {
  await bookings().where({ id }).update({ to_check: toCheck });
}

/** The parcel no longer waits to be booked again. What the courier failed to cancel stays on the list. */
export async function forgetChanges(reference: string, parcelId?: string): Promise<void> {
  await bookings()
    .where({ reference, ...(parcelId && { parcel_id: parcelId }) })
    .whereIn('state', ['cancelling', 'cancelled'])
    .whereNull('progress')
    .whereNotNull('to_check')
    .update({ to_check: null });
}
