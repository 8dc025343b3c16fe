import type { Paise } from '@porunai/domain/money/paise';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { host } from '@porunai/kit/host';
import { newId } from '@porunai/kit/db/ids';
import { notFound, ApiError } from '@porunai/kit/http/errors';
import { PROVIDERS } from './providers/registry';
import { ProviderError } from './providers/provider';
import { firstPayment, payments, refunds, type PaymentRow, type RefundRow } from './tables';

// A refund is first a row, written with the decision to make it. Sending comes after, and is safe to repeat.

const RETRY_SECONDS = { first: 15, most: 3600 };
/** About an hour's worth. After that the admin is told, whatever the trouble is. */
const MOST_TRIES = 12;
const AT_ONCE = 10;

export interface RefundRequest {
  reference: string;
  amount: Paise;
  reason: string;
  key?: string;
  /** For giving back a second payment. Any other refund is of the first. */
  paymentId?: string;
}

export interface Sent {
  reference: string;
  refundId: string;
  amount: Paise;
  /** Null when the provider refuses or keeps failing, and the admin must see to it. */
  providerRefundId: string | null;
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

type IsLeft = (reference: string) => boolean;

async function send(refund: RefundRow, isLeft?: IsLeft): Promise<Sent[]> {
  const { id, tries, amount } = refund;
  const payment = (await payments().where({ id: refund.payment_id }).first()) as PaymentRow;
  if (isLeft?.(payment.reference)) return [];
  const wait = Math.min(RETRY_SECONDS.first * 1.5 ** tries, RETRY_SECONDS.most);
  const isClaimed = await refunds()
    .where({ id, tries, status: 'sending' })
    .update({ tries: tries + 1, send_at: secondsFromNow(wait) });
  if (!isClaimed) return [];
  const sent = { reference: payment.reference, refundId: id, amount };
  try {
    const providerRefundId = await PROVIDERS[payment.provider].refund?.(
      payment.provider_payment_id ?? '',
      amount,
      id,
    );
    return [{ ...sent, providerRefundId: providerRefundId ?? null }];
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    host().log.error(`Refund ${id} of payment ${payment.provider_payment_id} was not made. ${error.message}`);
    return error.isFinal || tries + 1 >= MOST_TRIES ? [{ ...sent, providerRefundId: null }] : [];
  }
}

/** Sends the refunds that are due, of one reference or of all that aren't left. One with no clear answer waits for another try. */
export async function sendRefunds({
  reference,
  isLeft,
}: {
  reference?: string;
  isLeft?: IsLeft;
}): Promise<Sent[]> {
  const due = await (reference ? refundsOf(reference) : refunds())
    .where('send_at', '<=', now())
    .orderBy('send_at')
    .limit(AT_ONCE);
  return (await Promise.all(due.map((refund) => send(refund, isLeft)))).flat();
}

/** False when another try has already recorded the outcome. */
export async function recordSent({ refundId: id, providerRefundId }: Sent): Promise<boolean> {
  const changed = providerRefundId
    ? await refunds()
        .where({ id })
        .whereNot({ status: 'paid' })
        .update({ status: 'paid', send_at: null, paid_at: now(), provider_refund_id: providerRefundId })
    : await refunds().where({ id, status: 'sending' }).update({ status: 'owed', send_at: null });
  return changed > 0;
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
