import { isInSpan, type Span } from '@porunai/domain/time/month';
import type { StoredTime } from '@porunai/kit/db/database';
import { paymentsIn, type PaymentRow } from '@porunai/payments/service';
import { remittances, type RemittanceRow } from '../cash-on-delivery/tables';
import { withLabels, type OrderLabel } from './order-labels';

export type Received = Pick<
  PaymentRow,
  | 'id'
  | 'amount'
  | 'paid_at'
  | 'provider'
  | 'method'
  | 'provider_payment_id'
  | 'provider_order_id'
  | 'transfer_id'
>;

/**
 * What a courier's row brought that paid no order. If it pays one later, that much is taken out again on that day,
 * so that a month which the accountant already has stays true.
 */
function unattachedOf(row: RemittanceRow): Received[] {
  const entry = (id: string, amount: number, paid_at: StoredTime, remark?: string): Received => ({
    ...{ id, amount, paid_at, provider: 'cod', method: 'cod', provider_order_id: null, transfer_id: row.id },
    provider_payment_id: [row.reference, row.tracking_number, remark].filter(Boolean).join(', '),
  });
  if (!row.attached_at) return [entry(row.id, row.amount - row.booked, row.received_at)];
  return [
    entry(row.id, row.amount, row.received_at),
    entry(`${row.id}-moved`, -row.booked, row.attached_at, 'moved to its order'),
  ];
}

/** A span's payments, and after them the couriers' money that is on no order. */
export async function* receivedIn(span: Span): AsyncGenerator<[Received, OrderLabel | undefined]> {
  yield* withLabels(paymentsIn(span), ({ reference }) => reference);
  const rows = await remittances()
    .whereRaw('(amount > booked or attached_at is not null)')
    .where((either) => {
      for (const time of ['received_at', 'attached_at'])
        void either.orWhereBetween(time, [span.from, span.until]);
    })
    .orderBy(['received_at', 'id']);
  for (const entry of rows.flatMap(unattachedOf)) if (isInSpan(entry.paid_at, span)) yield [entry, undefined];
}
