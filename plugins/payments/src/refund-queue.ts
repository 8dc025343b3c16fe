import { now } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { dueIn, sendAll, type Queue } from '@porunai/kit/jobs/queue';
import { unconfirmedRestore } from '@porunai/kit/restores';
import { bookRefund } from './gateway/refunds';
import { lockPayment, type Ledger } from './ledger';
import { ProviderError } from './providers/provider';
import { PROVIDERS } from './providers/registry';
import { recordFailed } from './refund-outcomes';
import { gatewayKeyOf } from './refunds';
import { refunds, type PaymentRow, type RefundRow } from './tables';

/** About an hour's worth. After that the admin is told, whatever the trouble is. */
const RETRY_AFTER_SECONDS = Array.from({ length: 11 }, (_, tries) => Math.floor(15 * 1.5 ** tries));

type DueRefund = RefundRow & Pick<PaymentRow, 'reference' | 'provider' | 'provider_payment_id'>;

function refundQueue(ledger: Ledger): Queue<DueRefund> {
  return {
    table: refunds,
    dueAt: 'send_at',
    batchSize: 10,
    claimSeconds: 15,
    retryAfterSeconds: RETRY_AFTER_SECONDS,
    describe: ({ id, provider_payment_id }) => `Refund ${id} of payment ${provider_payment_id}`,
    async send(row) {
      const [paymentId, amount] = [row.provider_payment_id ?? '', row.amount];
      try {
        const made = await PROVIDERS[row.provider].refund?.(paymentId, amount, gatewayKeyOf(row));
        if (made) await bookRefund({ ...made, paymentId, amount, createdAt: now() }, ledger, row.id);
        return null;
      } catch (error) {
        if (!(error instanceof ProviderError)) throw error;
        return { reason: error.message, isFinal: error.isFinal };
      }
    },
    giveUp: ({ id, payment_id, provider_payment_id }) =>
      inTransaction(async () => {
        const shares = await lockPayment(provider_payment_id ?? '', ledger);
        const payment = shares.find((share) => share.id === payment_id);
        const row = await refunds().where({ id, status: 'sending', provider_refund_id: null }).first();
        if (row && payment) await recordFailed(row, payment, ledger, { needsNewKey: false });
      }),
  };
}

/**
 * Sends the refunds that are due: of one reference, or of all that aren't skipped. A restored shop that may be a copy
 * sends only what someone has just asked for.
 */
export async function sendRefunds(
  { reference, isSkipped }: { reference?: string; isSkipped?: (reference: string) => boolean },
  ledger: Ledger,
): Promise<void> {
  const restore = unconfirmedRestore();
  if (restore && !reference) return;
  const queue = refundQueue(ledger);
  const query = dueIn(queue).join('payments', 'payments.id', 'payment_id');
  if (reference) void query.where({ reference });
  if (restore) void query.where('send_at', '>=', restore.restoredAt);
  const due: DueRefund[] = await query.select(
    'payment_refunds.*',
    'reference',
    'provider',
    'provider_payment_id',
  );
  await sendAll(
    queue,
    due.filter((refund) => !isSkipped?.(refund.reference)),
  );
}
