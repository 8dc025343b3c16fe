import type { Paise } from '@porunai/domain/money/paise';
import { now } from '@porunai/kit/clock';
import { dueIn, sendAll, type Queue } from '@porunai/kit/jobs/queue';
import { ProviderError } from './providers/provider';
import { PROVIDERS } from './providers/registry';
import { refunds, type PaymentRow, type RefundRow } from './tables';

/** About an hour's worth. After that the admin is told, whatever the trouble is. */
const RETRY_AFTER_SECONDS = Array.from({ length: 11 }, (_, tries) => Math.floor(15 * 1.5 ** tries));

type DueRefund = RefundRow & Pick<PaymentRow, 'reference' | 'provider' | 'provider_payment_id'>;

export interface RefundOutcome {
  reference: string;
  refundId: string;
  amount: Paise;
  /** Null when the provider refuses or keeps failing, and the admin must see to it. */
  providerRefundId: string | null;
}

/** It must call `recordRefundOutcome` under the lock on what was paid for. */
type OnOutcome = (outcome: RefundOutcome) => Promise<void>;

function refundQueue(onOutcome: OnOutcome): Queue<DueRefund> {
  const report = ({ reference, id, amount }: DueRefund, providerRefundId: string | null): Promise<void> =>
    onOutcome({ reference, refundId: id, amount, providerRefundId });
  return {
    table: refunds,
    dueAt: 'send_at',
    batchSize: 10,
    claimSeconds: 15,
    retryAfterSeconds: RETRY_AFTER_SECONDS,
    describe: ({ id, provider_payment_id }) => `Refund ${id} of payment ${provider_payment_id}`,
    async send(refund) {
      const { id, amount, provider, provider_payment_id } = refund;
      try {
        const providerRefundId = await PROVIDERS[provider].refund?.(provider_payment_id ?? '', amount, id);
        await report(refund, providerRefundId ?? null);
        return null;
      } catch (error) {
        if (!(error instanceof ProviderError)) throw error;
        return { reason: error.message, isFinal: error.isFinal };
      }
    },
    giveUp: (refund) => report(refund, null),
  };
}

/** Sends the refunds that are due: of one reference, or of all that aren't skipped. */
export async function sendRefunds(
  { reference, isSkipped }: { reference?: string; isSkipped?: (reference: string) => boolean },
  onOutcome: OnOutcome,
): Promise<void> {
  const queue = refundQueue(onOutcome);
  const due: DueRefund[] = await dueIn(queue)
    .join('payments', 'payments.id', 'payment_id')
    .where(reference ? { reference } : {})
    .select('payment_refunds.*', 'reference', 'provider', 'provider_payment_id');
  await sendAll(
    queue,
    due.filter((refund) => !isSkipped?.(refund.reference)),
  );
}

/** False when another try has already recorded the outcome. */
export async function recordRefundOutcome({
  refundId: id,
  providerRefundId,
}: RefundOutcome): Promise<boolean> {
  const changed = providerRefundId
    ? await refunds()
        .where({ id })
        .whereNot({ status: 'paid' })
        .update({ status: 'paid', send_at: null, paid_at: now(), provider_refund_id: providerRefundId })
    : await refunds().where({ id, status: 'sending' }).update({ status: 'owed', send_at: null });
  return changed > 0;
}
