import type { OrderFailure, Purpose } from '@porunai/domain/api/fulfilment';
import { formatIndiaTime } from '@porunai/domain/india-time';
import { obstacleTo } from '@porunai/domain/packing';
import { say } from '@porunai/domain/sentences';
import { hasInvoice } from '@porunai/invoices/service';
import { isoTime } from '@porunai/kit/database';
import { Refusal } from '@porunai/kit/refusal';
import { orderNotFound } from '../reading';
import { packsRefunded, refundLinesOf } from '../refund-lines';
import { standingOf } from '../state';
import { lines, orders, type LineRow, type OrderRow } from '../tables';
import { failureOf } from './each-order';
import { cashToCollect } from './label-facts';

export interface Parcel {
  order: OrderRow;
  lines: LineRow[];
}

/** Why an order must be left out of some work, if it must. */
export function objectionTo(order: OrderRow, purpose: Purpose): Refusal | null {
  const obstacle = obstacleTo(standingOf(order));
  const takesShipped = purpose === 'reprint' || purpose === 'book';
  if (obstacle && !(obstacle === 'gone' && takesShipped && order.status === 'shipped'))
    return new Refusal(409, 'NOT_TO_PACK', say(`packing.${obstacle}`));
  if (purpose === 'book' && order.is_collected)
    return new Refusal(409, 'NOT_TO_PACK', say('packing.collected'));
  if (purpose !== 'print' || !order.printed_at || order.label_is_stale) return null;
  const time = formatIndiaTime(isoTime(order.printed_at));
  return new Refusal(409, 'ALREADY_PRINTED', say('packing.printed', { time }));
}

async function lackOfInvoice(order: OrderRow): Promise<Refusal | null> {
  if (await hasInvoice(order.id)) return null;
  const isToCome = cashToCollect(order) > 0 && !obstacleTo(standingOf(order));
  return new Refusal(404, 'NO_INVOICE', say(isToCome ? 'packing.notYetInvoiced' : 'packing.noInvoice'));
}

/** A pack that was refunded, as when it has run out, is not sent. */
async function linesToSend(ids: string[]): Promise<LineRow[]> {
  const refunded = await refundLinesOf(ids);
  const sold = await lines().whereIn('order_id', ids).orderBy('id');
  return sold
    .map((line) => ({ ...line, quantity: line.quantity - packsRefunded(line, refunded) }))
    .filter(({ quantity }) => quantity !== 0);
}

/** Sorts a selection into what can be worked on, in the order given, and what can't. */
export async function review(
  ids: string[],
  purpose: Purpose,
): Promise<{ parcels: Parcel[]; leftOut: OrderFailure[] }> {
  const found = new Map((await orders().whereIn('id', ids)).map((order) => [order.id, order]));
  const toSend = await linesToSend(ids);
  const parcels: Parcel[] = [];
  const leftOut: OrderFailure[] = [];
  for (const id of ids) {
    const order = found.get(id);
    const objection = order
      ? await (purpose === 'invoice' ? lackOfInvoice(order) : objectionTo(order, purpose))
      : orderNotFound();
    if (objection) leftOut.push(failureOf(id, objection));
    else if (order) parcels.push({ order, lines: toSend.filter((line) => line.order_id === id) });
  }
  return { parcels, leftOut };
}

/** A file can't say what it left out, so it holds all that was asked for or is refused. */
export async function wholeSelection(ids: string[], purpose: Purpose): Promise<Parcel[]> {
  const { parcels, leftOut } = await review(ids, purpose);
  const [first] = leftOut;
  if (!first) return parcels;
  const message = say('selection.leftOut', { number: first.orderNumber, reason: first.message });
  throw new Refusal(409, 'LEFT_OUT', message, { details: leftOut });
}
