import type { Span } from '@porunai/domain/time/month';
import { inBatches } from '@porunai/kit/db/batches';
import { payments, refunds, type PaymentRow, type RefundRow } from './tables';

export type StatementRefund = RefundRow &
  Pick<PaymentRow, 'reference' | 'provider' | 'method' | 'provider_payment_id'>;

export function paymentsIn({ from, until }: Span): AsyncGenerator<PaymentRow[]> {
  const chosen = payments().where('paid_at', '>=', from).where('paid_at', '<', until);
  return inBatches(chosen.orderBy(['paid_at', 'serial']), payments);
}

/** Those decided in the span, and those paid in it. */
export async function* refundsIn({ from, until }: Span): AsyncGenerator<StatementRefund[]> {
  const chosen = refunds().orderBy('serial');
  for (const time of ['created_at', 'paid_at'])
    void chosen.orWhere((within) => within.where(time, '>=', from).where(time, '<', until));
  for await (const rows of inBatches(chosen, refunds)) {
    const ids = rows.map((row) => row.payment_id);
    const paid = new Map((await payments().whereIn('id', ids)).map((payment) => [payment.id, payment]));
    yield rows.map((row) => {
      const { reference, provider, method, provider_payment_id } = paid.get(row.payment_id) as PaymentRow;
      return { ...row, reference, provider, method, provider_payment_id };
    });
  }
}
