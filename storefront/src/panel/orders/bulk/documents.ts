import type { OrderBrief, OrderFailure } from '@porunai/domain/api/orders/fulfilment';
import { isPaidAtTheDoor } from '@porunai/domain/orders/statuses';
import { call } from '../../../api/client';
import { download } from '../../../api/download';
import { inBatches, UNANSWERED, type Report } from './report';
import { orderCount, ordersText } from '../text';
import { bulkText } from './text';

export function idsOf(orders: Pick<OrderBrief, '_id'>[]): string[] {
  return orders.map(({ _id }) => _id);
}

async function markPrinted(
  labels: { id: string; label: string }[],
  leftOut: OrderFailure[],
): Promise<Report> {
  const { done, failures } = await inBatches(labels, (orders) =>
    call('POST /api/fulfilment/printed', { orders }),
  );
  const report = { changed: done, leftOut: [...failures, ...leftOut] };
  const unmarked = labels.filter(({ id }) =>
    failures.some((one) => one.id === id && one.code === UNANSWERED),
  );
  if (unmarked.length > 0)
    return {
      ...report,
      error: ordersText('labels.unmarked'),
      next: { text: ordersText('labels.mark'), job: () => markPrinted(unmarked, leftOut) },
    };

  const printed = leftOut.filter(({ code }) => code === 'ALREADY_PRINTED').map(({ id }) => ({ _id: id }));
  return {
    ...report,
    success: done.length > 0 ? ordersText('labels.done', { orders: orderCount(done.length) }) : undefined,
    next:
      printed.length > 0
        ? {
            text: ordersText('labels.again', { orders: orderCount(printed.length) }),
            job: () => printLabels(printed, true),
          }
        : undefined,
  };
}

/** Orders are marked only once their file has arrived whole. */
export async function printLabels(orders: Pick<OrderBrief, '_id'>[], again = false): Promise<Report> {
  const purpose = again ? 'reprint' : 'print';
  const { ready, leftOut } = await call('POST /api/fulfilment/review', { ids: idsOf(orders), purpose });
  if (ready.length > 0)
    await download('POST /api/fulfilment/labels', { ids: ready.map(({ id }) => id), again });
  return markPrinted(ready, leftOut);
}

/** Downloads a file for those of the orders that may be in it. */
async function downloadFor(
  orders: OrderBrief[],
  purpose: 'book' | 'invoice',
  file: 'POST /api/fulfilment/booking-sheet' | 'POST /api/orders/invoices',
): Promise<Report> {
  const { ready, leftOut } = await call('POST /api/fulfilment/review', { ids: idsOf(orders), purpose });
  if (ready.length === 0) return { leftOut };
  await download(file, { ids: ready.map(({ id }) => id) });
  return { success: bulkText(`${purpose}.done`, { orders: orderCount(ready.length) }), leftOut };
}

export function getBookingSheet(orders: OrderBrief[]): Promise<Report> {
  return downloadFor(orders, 'book', 'POST /api/fulfilment/booking-sheet');
}

export function getInvoices(orders: OrderBrief[]): Promise<Report> {
  return downloadFor(orders, 'invoice', 'POST /api/orders/invoices');
}

/** Cash on delivery gets its invoice only now. */
export function afterShipping(changed: OrderBrief[]): Report['next'] {
  const invoiced = changed.filter(isPaidAtTheDoor);
  if (invoiced.length === 0) return undefined;
  return { text: bulkText('invoices.get', { count: invoiced.length }), job: () => getInvoices(invoiced) };
}
