import { setTimeout as sleep } from 'node:timers/promises';
import type { FileAnswer } from '@porunai/domain/api/file';
import type { BookingResult } from '@porunai/domain/api/orders/bookings';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { courierPdf, requireProvider } from '@porunai/shipping/service';
import { forEachOrder } from '../fulfilment/bulk';
import { dated } from '../fulfilment/routes';
import { asStaff, type Actor } from '../lifecycle/history';
import { bookOrder } from './book-order';
import { latestBookings, progressOf, remark } from './progress';

/** For up to so many orders, the call waits so long for the courier. */
const AWAITED = { orders: 25, ms: 12_000, everyMs: 100 };

async function bookOrders(ids: string[], actor: Actor): Promise<BookingResult> {
  requireProvider();
  const asked = await forEachOrder(
    ids.map((id) => ({ id })),
    ({ id }) => bookOrder(id, actor),
  );
  const accepted = asked.done.map(({ _id }) => _id);
  const endsAt = performance.now() + (ids.length > AWAITED.orders ? 0 : AWAITED.ms);
  for (;;) {
    const result = await progressOf(accepted);
    if (result.waiting.length === 0 || performance.now() >= endsAt)
      return { ...result, failures: [...asked.failures, ...result.failures] };
    await sleep(AWAITED.everyMs);
  }
}

/** A file can't say what it left out, so it holds all that was asked for or is refused. */
async function fileOf(kind: 'labels' | 'manifest', ids: string[]): Promise<FileAnswer> {
  const bookingsOf = await latestBookings(ids);
  const isBooked = (id: string): boolean =>
    bookingsOf(id).length > 0 && bookingsOf(id).every(({ state }) => state === 'booked');
  const details = ids
    .filter((id) => !isBooked(id))
    .map((id) => remark(id, 'NOT_BOOKED', formatMessage('booking.none')));
  if (details[0]) {
    const { orderNumber: number, message: reason } = details[0];
    throw new ApiError(409, 'LEFT_OUT', formatMessage('selection.leftOut', { number, reason }), { details });
  }
  return {
    name: dated(`courier-${kind}`),
    type: 'pdf',
    bytes: await courierPdf(kind, ids.flatMap(bookingsOf)),
  };
}

export const bookingRoutes: Route[] = [
  route('POST /api/fulfilment/book', ({ input, caller }) => bookOrders(input.ids, asStaff(caller))),
  route('POST /api/fulfilment/book/progress', ({ input }) => progressOf(input.ids)),
  route('POST /api/fulfilment/book/labels', ({ input }) => fileOf('labels', input.ids)),
  route('POST /api/fulfilment/book/manifest', ({ input }) => fileOf('manifest', input.ids)),
];
