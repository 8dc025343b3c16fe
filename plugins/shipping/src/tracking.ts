import { hasArrived, isNews, type ParcelProgress } from '@porunai/domain/delivery/parcel-progress';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { host } from '@porunai/kit/host';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { unconfirmedRestore } from '@porunai/kit/restores';
import { flagBooking, readBooking } from './bookings';
import { asCourierError, type TrackingReport } from './providers/provider';
import { currentProvider } from './providers/registry';
import { tellSender, type CourierNews } from './sender';
import { bookings, type BookingRow } from './tables';

/** A webhook can be lost, so every parcel on its way is asked about too. */
export const TRACK_EVERY_SECONDS = 1800;
const RETRY_SECONDS = 45;
const TRACK_FOR_DAYS = 60;
const AT_ONCE = 50;

function toCheckAfter(row: BookingRow, progress: ParcelProgress, remark = ''): string | null {
  if (row.state !== 'booked')
    return formatMessage(progress === 'delivered' ? 'check.deliveredAnyway' : 'check.leftAnyway');
  if (progress === 'attemptFailed') return formatMessage('check.attemptFailed', { remark }).trim();
  return progress === 'returning' && row.attempt_answer !== 'return'
    ? formatMessage('check.returning')
    : null;
}

async function recordBeforePickup(
  row: BookingRow,
  { status, trackingNumber, at }: TrackingReport,
): Promise<CourierNews | null> {
  const { id, state } = row;
  if (row.progress || state === 'cancelled') return null;
  if (status === 'pickupFailed') {
    // The same trouble is reported at every asking, and may have been dealt with.
    const isKnown = row.progress_at !== null && (at ?? 0) <= new Date(row.progress_at).getTime();
    if (state !== 'booked' || isKnown) return null;
    await flagBooking(id, formatMessage('check.pickupFailed'));
    await bookings()
      .where({ id })
      .update({ progress_at: at === null ? now() : new Date(at) });
    return null;
  }
  await bookings().where({ id }).update({ state: 'cancelled', track_at: null });
  if (state === 'uncancelled') await flagBooking(id, null);
  if (state !== 'booked') return null;
  await flagBooking(id, formatMessage('check.cancelledByCourier'));
  return { kind: 'cancelled', parcelId: row.parcel_id, trackingNumber };
}

async function record(row: BookingRow, report: TrackingReport): Promise<CourierNews | null> {
  const { status: progress, at } = report;
  if (progress === 'pickupFailed' || progress === 'cancelled') return recordBeforePickup(row, report);
  const knownAt = row.progress_at === null ? null : new Date(row.progress_at).getTime();
  const known = row.progress && { progress: row.progress, at: knownAt };
  if (!isNews(known, { progress, at }, row.attempt_answer === 'retry')) return null;

  const isAttempt = progress === 'attemptFailed';
  const wasRefused = isAttempt ? Boolean(report.isRefusal) : Boolean(row.was_refused);
  await bookings()
    .where({ id: row.id })
    .update({
      progress,
      progress_at: at === null ? null : new Date(at),
      was_refused: wasRefused,
      to_check: toCheckAfter(row, progress, report.remark),
      ...(isAttempt && { attempt_answer: null }),
      ...(hasArrived(progress) && { track_at: null }),
    });
  if (row.state !== 'booked') return null;
  return { kind: 'moved', parcelId: row.parcel_id, bookingId: row.id, progress, wasRefused };
}

/** A number that the shop didn't book is none of its business. */
export async function hearReports(provider: string, reports: TrackingReport[]): Promise<void> {
  for (const report of reports) {
    const found = await bookings()
      .where({ provider, tracking_number: report.trackingNumber })
      .orderBy('created_at', 'desc')
      .first('id', 'reference');
    if (found) await tellSender(found.reference, async () => record(await readBooking(found.id), report));
  }
}

export async function trackAllSoon(): Promise<void> {
  await bookings().whereNotNull('track_at').update({ track_at: now() });
}

async function trackDue(): Promise<void> {
  const provider = currentProvider();
  if (!provider || provider.isPaused()) return;
  const due = bookings().where({ provider: provider.name }).where('track_at', '<=', now());
  const restore = unconfirmedRestore();
  // News makes the shop write to buyers, which a mere copy must not.
  if (restore) void due.where('asked_at', '>=', restore.restoredAt);
  const rows = await due.orderBy('track_at').limit(AT_ONCE).select('id', 'tracking_number');
  if (rows.length === 0) return;

  const ids = rows.map(({ id }) => id);
  const asked = (): ReturnType<typeof bookings> => bookings().whereIn('id', ids).whereNotNull('track_at');
  await asked().update({ track_at: secondsFromNow(TRACK_EVERY_SECONDS) });
  await asked()
    .where('created_at', '<', secondsFromNow(-TRACK_FOR_DAYS * 86_400))
    .update({ track_at: null });
  const reports = await provider
    .track(rows.map((row) => row.tracking_number ?? ''))
    .catch(async (thrown: unknown) => {
      const { isRefusal, message } = asCourierError(thrown);
      if (!isRefusal) await asked().update({ track_at: secondsFromNow(RETRY_SECONDS) });
      host().log.error(`There is no news of ${rows.length} parcels. ${message}`);
      return [];
    });
  await hearReports(provider.name, reports);
}

export const trackingJob: Job = { name: 'Tracking parcels', everySeconds: 3, run: trackDue };
