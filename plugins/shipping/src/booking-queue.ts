import { formatMessage } from '@porunai/domain/i18n/messages';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { db } from '@porunai/kit/db/database';
import { dueIn, sendAll, type Failure, type Queue } from '@porunai/kit/jobs/queue';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { unconfirmedRestore } from '@porunai/kit/restores';
import { book, cancel, CLAIM_SECONDS, finish } from './booking-steps';
import { isUnfinished, readBooking } from './bookings';
import { asCourierError } from './providers/provider';
import { currentProvider } from './providers/registry';
import { tellSender } from './sender';
import { bookings, type BookingRow } from './tables';

const SIDE_BY_SIDE = 6;
/** After this a run takes no more rows, so that the shop can stop. */
const RUN_MS = 5000;
const KEEP_ADDRESS_DAYS = 7;

function nextStep(row: BookingRow): ((row: BookingRow) => Promise<void>) | null {
  if (row.state === 'queued') return book;
  if (row.state === 'cancelling') return cancel;
  return isUnfinished(row) ? finish : null;
}

/** The row is read before each step, since its parcel can change at any moment. */
async function send({ id }: BookingRow): Promise<Failure | null> {
  for (;;) {
    const row = await readBooking(id);
    const step = nextStep(row);
    if (!step) {
      if (await bookings().where({ id, state: row.state }).update({ due_at: null })) return null;
      continue;
    }
    const error = await step(row).then(() => null, asCourierError);
    if (error && (await readBooking(id)).state === row.state)
      return { reason: error.message, isFinal: error.isRefusal };
  }
}

function givenUp({ state }: BookingRow, reason: string): Partial<BookingRow> {
  if (state === 'queued') return { state: 'failed', to_check: formatMessage('check.notBooked', { reason }) };
  if (state === 'cancelling')
    return { state: 'uncancelled', to_check: formatMessage('check.notCancelled', { reason }) };
  return state === 'booked' ? { to_check: formatMessage('check.unfinished', { reason }) } : {};
}

const queue: Queue<BookingRow> = {
  table: bookings,
  dueAt: 'due_at',
  failure: 'failure',
  batchSize: 1000,
  claimSeconds: CLAIM_SECONDS,
  retryAfterSeconds: [2, 4, 8, 15, 30, 30, 45, 60, 120, 300, 600, 1800],
  describe: ({ parcel_id }) => `The booking of parcel ${parcel_id}`,
  send,
  giveUp: (claimed, { reason }) =>
    tellSender(claimed.reference, async () => {
      const row = await readBooking(claimed.id);
      // A cancelling that was asked for since this try began has tries of its own.
      const isNewWork = row.state === 'cancelling' && claimed.state !== 'cancelling';
      await bookings()
        .where({ id: row.id })
        .update(isNewWork ? { due_at: now(), tries: 0 } : { ...givenUp(row, reason), due_at: null });
      return null;
    }),
};

/** A parcel's new booking waits until its old one is cancelled. A shop that may be only a copy leaves old work alone. */
async function dueBookings(): Promise<BookingRow[]> {
  const cancelling = db()('shipping_bookings as earlier')
    .whereRaw('earlier.parcel_id = shipping_bookings.parcel_id')
    .whereRaw('earlier.edition < shipping_bookings.edition')
    .where('earlier.state', 'cancelling');
  // Retries and cancellings don't wait behind a whole day's new bookings.
  const due = dueIn(queue)
    .whereNotExists(cancelling)
    .clearOrder()
    .orderByRaw("(state = 'queued' and tries = 0), due_at");
  const restore = unconfirmedRestore();
  return restore ? due.where('asked_at', '>=', restore.restoredAt) : due;
}

async function sendDue(): Promise<void> {
  const provider = currentProvider();
  if (!provider || provider.isPaused()) return;
  const rows = await dueBookings();
  const endsAt = performance.now() + RUN_MS;
  const work = async (): Promise<void> => {
    while (rows.length > 0 && performance.now() < endsAt && !provider.isPaused())
      await sendAll(queue, rows.splice(0, 1));
  };
  const results = await Promise.allSettled(Array.from({ length: SIDE_BY_SIDE }, work));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

export const bookingJobs: Job[] = [
  { name: 'Booking parcels', everySeconds: 0.5, run: sendDue },
  {
    name: 'Pruning the addresses of failed bookings',
    everySeconds: 3600,
    run: async () =>
      bookings()
        .whereIn('state', ['failed', 'uncancelled'])
        .whereNotNull('consignment')
        .where('asked_at', '<', secondsFromNow(-KEEP_ADDRESS_DAYS * 86_400))
        .update({ consignment: null }),
  },
];
