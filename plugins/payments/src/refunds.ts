import type { Paise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { newId } from '@porunai/kit/db/ids';
import { notFound, ApiError } from '@porunai/kit/http/errors';
import { keyOf, resolveIssue } from './issues/issues';
import { PROVIDERS } from './providers/registry';
import { payments, refunds, type PaymentRow, type RefundRow } from './tables';

// A refund is first a row, written with the decision to make it. Sending comes after, and is safe to repeat.

export interface RefundRequest {
  reference: string;
  amount: Paise;
  reason: string;
  key?: string;
  /** For giving back an overpayment: the payment that brought it. */
  paymentId?: string;
}

export function gatewayKeyOf({ id, gateway_key }: RefundRow): string {
  return gateway_key ?? id;
}

/** What has not gone back of a payment, and is not on its way. */
export async function refundableOf({ id, amount }: PaymentRow): Promise<Paise> {
  return amount - sumOf(await refunds().where({ payment_id: id }), (refund) => refund.amount);
}

/** Money goes back the way it came: through one payment if any is large enough, and otherwise the latest first. */
async function sharesOf({ reference, amount, paymentId }: RefundRequest): Promise<[PaymentRow, Paise][]> {
  const paid = await payments()
    .where({ reference, status: 'paid' })
    .orderBy([
      { column: 'paid_at', order: 'desc' },
      { column: 'serial', order: 'desc' },
    ]);
  const earlier = await refundsOf(reference);
  const leftOf = (payment: PaymentRow): Paise =>
    payment.amount - sumOf(earlier, (refund) => (refund.payment_id === payment.id ? refund.amount : 0));
  const one = paid.find((payment) => (paymentId ? payment.id === paymentId : leftOf(payment) >= amount));
  let rest = amount;
  return (one ? [one] : paid).flatMap((payment) => {
    const share = Math.min(rest, leftOf(payment));
    rest -= share;
    return share > 0 ? [[payment, share]] : [];
  });
}

/** Gives the id of its first row. */
export async function startRefund(request: RefundRequest): Promise<string | undefined> {
  const rows = (await sharesOf(request)).map(([payment, amount]) => {
    const isSendable = Boolean(PROVIDERS[payment.provider].refund);
    return {
      id: newId(),
      payment_id: payment.id,
      amount,
      reason: request.reason,
      status: isSendable ? ('sending' as const) : ('owed' as const),
      send_at: isSendable ? now() : null,
      idempotency_key: request.key ?? null,
      created_at: now(),
    };
  });
  await refunds().insert(rows);
  return rows[0]?.id;
}

function refundsOf(reference: string): ReturnType<typeof refunds> {
  return refunds().whereIn('payment_id', payments().select('id').where({ reference }));
}

export async function refundIdsWithKey(reference: string, key: string): Promise<string[]> {
  return refundsOf(reference).where({ idempotency_key: key }).pluck('id');
}

/** Undefined for one that is already paid. One that is being sent is refused, or it could be paid twice. */
async function owedRefund(reference: string, id: string): Promise<RefundRow | undefined> {
  const refund = await refundsOf(reference).where({ id }).first();
  if (!refund) throw notFound('refund.notFound');
  if (refund.status === 'sending') throw new ApiError(409, 'NOT_OWED', formatMessage('refund.notOwed'));
  return refund.status === 'owed' ? refund : undefined;
}

/** Gives its amount and the way that its payment came, or undefined if it was marked before. */
export async function recordPaidByHand(
  reference: string,
  id: string,
  { bankReference, isCash }: { bankReference?: string; isCash: boolean },
): Promise<Pick<PaymentRow, 'amount' | 'provider' | 'method'> | undefined> {
  const refund = await owedRefund(reference, id);
  if (!refund) return undefined;
  await refunds()
    .where({ id })
    .update({ status: 'paid', paid_at: now(), provider_refund_id: bankReference ?? null, is_cash: isCash });
  await resolveIssue(keyOf('refund_failed', id), 'refunded');
  const { provider, method } = (await payments().where({ id: refund.payment_id }).first()) as PaymentRow;
  return { amount: refund.amount, provider, method };
}

export async function requeueRefund(reference: string, id: string): Promise<void> {
  const refund = await owedRefund(reference, id);
  const payment = refund && (await payments().where({ id: refund.payment_id }).first());
  if (!payment || !PROVIDERS[payment.provider].refund) return;
  await refunds().where({ id }).update({ status: 'sending', send_at: now() });
  await resolveIssue(keyOf('refund_failed', id), 'refunded');
}
