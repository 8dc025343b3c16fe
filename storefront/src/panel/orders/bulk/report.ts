import type { OrderBrief, OrderFailure, BulkResult } from '@porunai/domain/api/orders/fulfilment';
import { orderNumberOf } from '@porunai/domain/orders/order-number';
import { asCallError } from '../../../api/client';
import { bulkText } from './text';

/** What came of some work on many orders. */
export interface Report {
  /** What went well, if anything did. */
  success?: string;
  error?: string;
  leftOut: OrderFailure[];
  /** Of orders that were not left out. */
  warnings?: OrderFailure[];
  /** The orders that it changed, as they are now. */
  changed?: OrderBrief[];
  /** Those orders have moved on, and leave the selection. */
  isLastStep?: boolean;
  /** What the admin may well want next. */
  next?: { text: string; job: Job };
}

export type Job = () => Promise<Report>;

export const UNANSWERED = 'UNANSWERED';
const BATCH = 50;

/** Sends a few orders at a time, so that no request takes long. If one fails, the outcome still says what was done. */
export async function inBatches<Entry extends { id: string }>(
  entries: Entry[],
  send: (batch: Entry[]) => Promise<BulkResult>,
): Promise<Required<BulkResult>> {
  const outcome: Required<BulkResult> = { done: [], failures: [], warnings: [] };
  for (let start = 0; start < entries.length; start += BATCH) {
    try {
      const { done, failures, warnings = [] } = await send(entries.slice(start, start + BATCH));
      outcome.done.push(...done);
      outcome.failures.push(...failures);
      outcome.warnings.push(...warnings);
    } catch (thrown) {
      const error = asCallError(thrown);
      if (error.status === 400) throw error;
      const message = bulkText('report.unanswered', { reason: error.message });
      const rest = entries
        .slice(start)
        .map(({ id }) => ({ id, orderNumber: orderNumberOf(id), code: UNANSWERED, message }));
      return { ...outcome, failures: [...outcome.failures, ...rest] };
    }
  }
  return outcome;
}
