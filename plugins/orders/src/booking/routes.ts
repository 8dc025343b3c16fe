import { setTimeout as sleep } from 'node:timers/promises';
import type { FileAnswer } from '@porunai/domain/api/file';
import type { BookingResult } from '@porunai/domain/api/orders/bookings';
import type { OrderFailure } from '@porunai/domain/api/orders/fulfilment';
import { groupBy } from '@porunai/domain/group-by';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { orderNumberOf } from '@porunai/domain/orders/order-number';
import { ApiError } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import {
  courierPdf,
  isUnfinished,
  requireProvider,
  standingBookings,
  type StoredBooking,
} from '@porunai/shipping/service';
import { BRIEF_COLUMNS, briefOf, forEachOrder } from '../fulfilment/bulk';
import { dated } from '../fulfilment/routes';
import { orders } from '../tables';
import { bookOrder } from './book-order';

/** For up to so many orders, the call waits so long for the courier. */
const AWAITED = { orders: 25, ms: 12_000, everyMs: 100 };

function remark(id: string, code: string, message: string): OrderFailure {
  return { id, orderNumber: orderNumberOf(id), code, message };
}

/** An earlier parcel that the courier has picked up is left out, unless it is all that the order has. */
async function latestBookings(ids: string[]): Promise<(id: string) => StoredBooking[]> {
  const byOrder = groupBy(await standingBookings(ids), ({ reference }) => reference);
  return (id) => {
    const all = byOrder.get(id) ?? [];
    const inTheShop = all.filter(({ progress }) => !progress);
    return inTheShop.length > 0 ? inTheShop : all;
  };
}

async function progressOf(ids: string[]): Promise<BookingResult> {
  const bookingsOf = await latestBookings(ids);
  const rows = await orders()
    .whereIn('id', ids)
    .select(...BRIEF_COLUMNS);
  const briefs = new Map(rows.map((row) => [row.id, briefOf(row)]));
  const result: BookingResult = { done: [], failures: [], waiting: [], warnings: [] };
  for (const id of ids) {
    const [own, brief] = [bookingsOf(id), briefs.get(id)];
    const failed = own.find(({ state }) => state === 'failed');
    if (failed || own.length === 0 || !brief) {
      const message = failed?.to_check ?? formatMessage('booking.none');
      result.failures.push(remark(id, failed ? 'COURIER_REFUSED' : 'NOT_BOOKED', message));
      continue;
    }
    result.done.push(brief);
    const open = own.filter((one) => one.state === 'queued' || isUnfinished(one));
    // One that has its number doesn't keep the others waiting while its label or pickup is tried again.
    if (open.some(({ state, due_at, failure }) => state === 'queued' || (due_at && !failure)))
      result.waiting.push(id);
    const trouble = open.map((one) => one.failure ?? one.to_check).find(Boolean);
    if (trouble) result.warnings.push(remark(id, 'COURIER_FAILED', trouble));
  }
  return result;
}

async function bookOrders(ids: string[]): Promise<BookingResult> {
  requireProvider();
  const asked = await forEachOrder(
    ids.map((id) => ({ id })),
    ({ id }) => bookOrder(id),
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
  route('POST /api/fulfilment/book', ({ input }) => bookOrders(input.ids)),
  route('POST /api/fulfilment/book/progress', ({ input }) => progressOf(input.ids)),
  route('POST /api/fulfilment/book/labels', ({ input }) => fileOf('labels', input.ids)),
  route('POST /api/fulfilment/book/manifest', ({ input }) => fileOf('manifest', input.ids)),
];
