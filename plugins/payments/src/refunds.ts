import type { Paise } from '@porunai/domain/money/paise';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { newId } from '@porunai/kit/db/ids';
import { notFound, ApiError } from '@porunai/kit/http/errors';
import { PROVIDERS } from './providers/registry';
import { firstPayment, payments, refunds, type RefundRow } from './tables';

// A refund is first a row, written with the decision to make it. Sending comes after, and is safe to repeat.

export interface RefundRequest {
  reference: string;
  amount: Paise;
  reason: string;
  key?: string;
  /** For giving back a second payment. Any other refund is of the first. */
  paymentId?: string;
}

export async function startRefund({
  reference,
  amount,
  reason,
  key,
  paymentId,
}: RefundRequest): Promise<void> {
  // Money goes back the way it came, and a second payment may have come another way than the first.
  const payment =
    (paymentId && (await payments().where({ id: paymentId }).first())) || (await firstPayment(reference));
  const isSendable = Boolean(PROVIDERS[payment.provider].refund);
  await refunds().insert({
    id: newId(),
    payment_id: payment.id,
    amount,
    reason,
    status: isSendable ? 'sending' : 'owed',
    send_at: isSendable ? now() : null,
    idempotency_key: key,
    created_at: now(),
  });
}

function refundsOf(reference: string): ReturnType<typeof refunds> {
  return refunds().whereIn('payment_id', payments().select('id').where({ reference }));
}

export async function refundWithKey(reference: string, key: string): Promise<RefundRow | undefined> {
  return refundsOf(reference).where({ idempotency_key: key }).first();
}

/** Undefined for one that is already paid. One that is being sent is refused, or it could be paid twice. */
async function owedRefund(reference: string, id: string): Promise<RefundRow | undefined> {
  const refund = await refundsOf(reference).where({ id }).first();
  if (!refund) throw notFound('refund.notFound');
  if (refund.status === 'sending') throw new ApiError(409, 'NOT_OWED', formatMessage('refund.notOwed'));
  return refund.status === 'owed' ? refund : undefined;
}

/** Gives the amount, or undefined if it was marked before. */
export async function recordPaidByHand(
  reference: string,
  id: string,
  bankReference: string | undefined,
): Promise<Paise | undefined> {
  const refund = await owedRefund(reference, id);
  if (refund)
    await refunds()
      .where({ id })
      .update({ status: 'paid', paid_at: now(), provider_refund_id: bankReference ?? null });
  return refund?.amount;
}

export async function requeueRefund(reference: string, id: string): Promise<void> {
  if (await owedRefund(reference, id))
    await refunds().where({ id }).update({ status: 'sending', send_at: now() });
}
