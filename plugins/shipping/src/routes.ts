import type { AttemptAnswer } from '@porunai/domain/api/orders/bookings';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { ApiError, notFound } from '@porunai/kit/http/errors';
import { route, type Caller, type Route } from '@porunai/kit/http/routes';
import { flagBooking } from './bookings';
import { listBookings } from './list';
import { demoCourier } from './providers/demo';
import { asCourierError } from './providers/provider';
import { currentProvider, providerNamed } from './providers/registry';
import { tellSender } from './sender';
import { bookings, type BookingRow } from './tables';
import { hearReports, trackAllSoon } from './tracking';

const DONE = { success: true } as const;

async function findBooking(where: Partial<BookingRow>): Promise<BookingRow> {
  const row = await bookings().where(where).first();
  if (!row) throw notFound('booking.unknown');
  return row;
}

/**
 * The answer is noted first, so that two people can't tell the courier two things. The parcel stays to check until the
 * courier has it, so an answer that a crash cut short can be given again.
 */
async function answerAttempt(row: BookingRow, answer: AttemptAnswer, caller: Caller): Promise<void> {
  const attempt = (attempt_answer: AttemptAnswer | null): ReturnType<typeof bookings> =>
    bookings().where({ id: row.id, progress: 'attemptFailed', attempt_answer });
  if (
    !(await attempt(null).update({
      attempt_answer: answer,
      to_check: row.to_check ?? formatMessage('check.attemptFailed', { remark: '' }),
    }))
  ) {
    const noted = await attempt(answer).first('to_check');
    if (!noted) throw new ApiError(409, 'NO_FAILED_ATTEMPT', formatMessage('booking.noAttempt'));
    if (noted.to_check === null) return;
  }
  try {
    await providerNamed(row.provider).answerAttempt(row.tracking_number ?? '', answer);
  } catch (error) {
    await attempt(answer).whereNotNull('to_check').update({ attempt_answer: null });
    const reason = asCourierError(error).message;
    throw new ApiError(503, 'COURIER_FAILED', formatMessage('booking.notTold', { reason }));
  }
  await tellSender(row.reference, async () => {
    const isFirst = await attempt(answer).whereNotNull('to_check').update({ to_check: null });
    return isFirst ? { kind: 'answered', parcelId: row.parcel_id, answer, caller } : null;
  });
}

export const routes: Route[] = [
  route('GET /api/couriers/bookings', ({ input }) => listBookings(input)),

  route('POST /api/couriers/track', () => trackAllSoon().then(() => DONE)),

  route('POST /api/couriers/bookings/:id/attempt', async ({ input: { id, answer }, caller }) => {
    await answerAttempt(await findBooking({ id }), answer, caller);
    return DONE;
  }),

  route('POST /api/couriers/bookings/:id/dismiss', async ({ input }) => {
    await flagBooking((await findBooking({ id: input.id })).id, null);
    return DONE;
  }),

  route('POST /api/couriers/bookings/:id/demo', async ({ input: { id, progress } }) => {
    const { provider, tracking_number } = await findBooking({ id, provider: demoCourier.name });
    const report = { trackingNumber: tracking_number ?? '', status: progress, at: now().getTime() };
    await hearReports(provider, [report]);
    return DONE;
  }),

  route('POST /api/couriers/webhook', async ({ input, header }) => {
    const provider = currentProvider();
    const reports = provider?.readWebhook(input.body, header);
    if (!provider || !reports) throw new ApiError(400, 'WRONG_TOKEN', formatMessage('booking.wrongToken'));
    await hearReports(provider.name, reports);
    return DONE;
  }),
];
