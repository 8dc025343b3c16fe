import type { OrderBrief, OrderFailure, BulkResult } from '@porunai/domain/api/orders/fulfilment';
import { orderNumberOf } from '@porunai/domain/orders/order-number';
import { isoTime } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { giveWay } from '@porunai/kit/jobs/give-way';
import { statusSummaryOf } from '../lifecycle/summary';
import type { OrderRow } from '../tables';

export const BRIEF_COLUMNS = [
  'id',
  'number',
  'created_at',
  'status',
  'payment_status',
  'payment_method',
  'due_date',
  'label_is_stale',
  'dispatch_date',
  'is_date_chosen',
] as const;

export function briefOf(order: Pick<OrderRow, (typeof BRIEF_COLUMNS)[number]>): OrderBrief {
  return {
    _id: order.id,
    orderNumber: order.number,
    createdAt: isoTime(order.created_at),
    isLabelStale: Boolean(order.label_is_stale),
    ...statusSummaryOf(order),
  };
}

export function failureOf(id: string, { code, message }: ApiError): OrderFailure {
  return { id, orderNumber: orderNumberOf(id), code, message };
}

/** Changes some orders, each in a transaction of its own, and notes those that refuse. */
export async function forEachOrder<Entry extends { id: string }>(
  entries: Entry[],
  change: (entry: Entry) => Promise<OrderRow>,
): Promise<BulkResult> {
  const outcome: BulkResult = { done: [], failures: [] };
  for (const entry of entries) {
    try {
      outcome.done.push(briefOf(await change(entry)));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      outcome.failures.push(failureOf(entry.id, error));
    }
    // SQLite answers at once, so without this a long list would keep shoppers waiting.
    await giveWay();
  }
  return outcome;
}
