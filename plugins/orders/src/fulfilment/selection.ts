import type { OrderFailure, Purpose } from '@porunai/domain/api/orders/fulfilment';
import { chunksOf } from '@porunai/domain/chunks';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { packingBlockerOf } from '@porunai/domain/orders/packing';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { hasInvoice } from '@porunai/invoices/service';
import { isoTime } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { giveWay } from '@porunai/kit/jobs/give-way';
import { orderNotFound } from '../queries/orders';
import { loadOrders, type LoadedOrder } from '../lifecycle/load';
import { statusSummaryOf } from '../lifecycle/summary';
import { orders, type OrderRow } from '../tables';
import { failureOf } from './bulk';
import { packingsOf, type Packing } from './label-content';

/** Why an order must be left out of some work, if it must. */
export function blockerOf(order: OrderRow, purpose: Purpose): ApiError | null {
  const obstacle = packingBlockerOf(statusSummaryOf(order));
  const takesShipped = purpose === 'reprint' || purpose === 'book';
  if (obstacle && !(obstacle === 'gone' && takesShipped && order.status === 'shipped'))
    return new ApiError(409, 'NOT_TO_PACK', formatMessage(`packing.${obstacle}`));
  if (purpose === 'book' && order.is_collected)
    return new ApiError(409, 'NOT_TO_PACK', formatMessage('packing.collected'));
  if (purpose !== 'print' || !order.printed_at || order.label_is_stale) return null;
  const time = formatIndiaTime(isoTime(order.printed_at));
  return new ApiError(409, 'ALREADY_PRINTED', formatMessage('packing.printed', { time }));
}

async function lackOfInvoice(order: OrderRow): Promise<ApiError | null> {
  if (await hasInvoice(order.id)) return null;
  const toCome = order.payment_method === 'cod' ? 'packing.notYetInvoiced' : 'packing.invoicedLater';
  return new ApiError(404, 'NO_INVOICE', formatMessage(order.to_pack ? toCome : 'packing.noInvoice'));
}

interface Review {
  ready: LoadedOrder[];
  leftOut: OrderFailure[];
}

const READ_AT_ONCE = 50;

async function reviewSome(ids: string[], purpose: Purpose): Promise<Review> {
  const found = new Map((await orders().whereIn('id', ids)).map((order) => [order.id, order]));
  const ready: OrderRow[] = [];
  const leftOut: OrderFailure[] = [];
  for (const id of ids) {
    const order = found.get(id);
    const objection = order
      ? await (purpose === 'invoice' ? lackOfInvoice(order) : blockerOf(order, purpose))
      : orderNotFound();
    if (objection) leftOut.push(failureOf(id, objection));
    else if (order) ready.push(order);
  }
  return { ready: await loadOrders(ready), leftOut };
}

/** Sorts a selection into what can be worked on, in the order given, and what can't. */
export async function reviewSelection(ids: string[], purpose: Purpose): Promise<Review> {
  const parts: Review[] = [];
  for (const some of chunksOf(ids, READ_AT_ONCE)) {
    parts.push(await reviewSome(some, purpose));
    await giveWay();
  }
  return { ready: parts.flatMap(({ ready }) => ready), leftOut: parts.flatMap(({ leftOut }) => leftOut) };
}

/** A file can't say what it left out, so it holds all that was asked for or is refused. */
export async function requireAll(ids: string[], purpose: Purpose): Promise<Packing[]> {
  const { ready, leftOut } = await reviewSelection(ids, purpose);
  const [first] = leftOut;
  // Of many recipients, only those whose label is new or out of date are printed again unasked.
  const isWanted = ({ order }: Packing): boolean =>
    purpose !== 'print' || !order.recipient_count || !order.printed_at;
  if (!first) return ready.flatMap(packingsOf).filter(isWanted);
  const message = formatMessage('selection.leftOut', { number: first.orderNumber, reason: first.message });
  throw new ApiError(409, 'LEFT_OUT', message, { details: leftOut });
}
