import type { Span } from '@porunai/domain/time/month';
import { payments, refunds, type PaymentRow, type RefundRow } from './tables';

export async function paymentsIn({ from, until }: Span): Promise<PaymentRow[]> {
  return payments().where('paid_at', '>=', from).where('paid_at', '<', until).orderBy(['paid_at', 'serial']);
}

/** Those decided in the span, and those paid in it. */
export async function refundsIn({
  from,
  until,
}: Span): Promise<(RefundRow & Pick<PaymentRow, 'reference' | 'provider' | 'provider_payment_id'>)[]> {
  const query = refunds().join('payments', 'payments.id', 'payment_id');
  for (const time of ['payment_refunds.created_at', 'payment_refunds.paid_at'])
    void query.orWhere((within) => within.where(time, '>=', from).where(time, '<', until));
  return query
    .orderBy('payment_refunds.serial')
    .select('payment_refunds.*', 'reference', 'provider', 'provider_payment_id');
}
