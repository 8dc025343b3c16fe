import { toIndiaClock } from '@porunai/domain/time/india-time';
import { MAX_SELECTED } from '@porunai/domain/orders/packing';
import { now } from '@porunai/kit/clock';
import { route, type Route } from '@porunai/kit/http/routes';
import { withWarnings } from '../freshness/warnings';
import { setStatusInBulk } from './status';
import { asStaff } from '../lifecycle/history';
import { matchingOrders, withOrderOfInvoice } from '../queries/filters';
import { bookingSheet } from './booking-sheet';
import { daysAhead } from './days';
import { BRIEF_COLUMNS, briefOf, forEachOrder } from './bulk';
import { labelOf, packingsOf } from './label-content';
import { labelsPdf } from './labels';
import { reviewSelection, requireAll } from './selection';
import { planFor, preparationPdf } from './preparation-list';
import { markPrinted } from './printing';
import { previewTracking, recentCouriers, saveEachTracking } from './tracking';

/** A day can have several of each file. */
export function dated(name: string): string {
  return `${name}-${toIndiaClock(now()).replace('T', '-').replace(':', '')}`;
}

export const fulfilmentRoutes: Route[] = [
  route('GET /api/fulfilment/matching', async ({ input }) => {
    const rows = await matchingOrders(await withOrderOfInvoice(input))
      .select(...BRIEF_COLUMNS)
      .limit(MAX_SELECTED + 1);
    return { orders: rows.length > MAX_SELECTED ? null : rows.map(briefOf) };
  }),

  route('POST /api/fulfilment/review', async ({ input }) => {
    const { ready, leftOut } = await reviewSelection(input.ids, input.purpose);
    return { ready: ready.map((loaded) => ({ id: loaded.order.id, label: labelOf(loaded) })), leftOut };
  }),

  route('POST /api/fulfilment/preparation', async ({ input }) => {
    const { ready, leftOut } = await reviewSelection(input.ids, 'prepare');
    const parcels = ready.flatMap(packingsOf);
    const ids = [...new Set(parcels.map(({ order }) => order.id))];
    return { ids, ...(await planFor(parcels)), leftOut };
  }),

  route('GET /api/fulfilment/days', daysAhead),

  route('POST /api/fulfilment/preparation/pdf', async ({ input }) => ({
    name: dated('preparation'),
    type: 'pdf',
    bytes: await preparationPdf(await requireAll(input.ids, 'prepare')),
  })),

  route('POST /api/fulfilment/booking-sheet', async ({ input }) => ({
    name: dated('booking'),
    type: 'xlsx',
    bytes: await bookingSheet(await requireAll(input.ids, 'book')),
  })),

  route('POST /api/fulfilment/labels', async ({ input }) => ({
    name: dated('labels'),
    type: 'pdf',
    bytes: await labelsPdf(await requireAll(input.ids, input.again ? 'reprint' : 'print')),
  })),

  route('POST /api/fulfilment/printed', ({ input, caller }) =>
    forEachOrder(input.orders, (entry) => markPrinted(entry, asStaff(caller))),
  ),

  route('POST /api/fulfilment/status', async ({ input: { orders, status }, caller }) =>
    withWarnings(
      await forEachOrder(orders, (entry) => setStatusInBulk({ ...entry, status }, asStaff(caller))),
    ),
  ),

  route('GET /api/fulfilment/couriers', async () => ({ recent: await recentCouriers() })),

  route('POST /api/fulfilment/tracking/preview', async ({ input }) => ({
    lines: await previewTracking(input.text),
  })),

  route('POST /api/fulfilment/tracking', async ({ input: { orders, courier, ship }, caller }) =>
    withWarnings(await saveEachTracking(orders, { courier, ship }, asStaff(caller))),
  ),
];
