import { now } from '@porunai/kit/clock';
import { newId } from '@porunai/kit/db/ids';
import { raiseIssue, reopenIssue } from './issues/issues';
import { isSuspense, type Ledger, type RefundChange } from './ledger';
import { refunds, type PaymentRow, type RefundRow } from './tables';

// Both run under the lock on the payment.

async function change(
  { id, amount }: RefundRow,
  { reference }: PaymentRow,
  ledger: Ledger,
  outcome: RefundChange['outcome'],
  columns: Partial<RefundRow>,
): Promise<void> {
  const work = async (): Promise<RefundChange> => {
    await refunds()
      .where({ id })
      .update({ ...columns, send_at: null });
    return { outcome, amount };
  };
  await (isSuspense(reference) ? work() : ledger.changeRefund(reference, work));
}

export function recordProcessed(row: RefundRow, payment: PaymentRow, ledger: Ledger): Promise<void> {
  return change(row, payment, ledger, 'paid', { status: 'paid', paid_at: now() });
}

/** The money is owed again. A refund whose fate is unknown keeps its key, so that asking again can't pay it twice. */
export async function recordFailed(
  row: RefundRow,
  payment: PaymentRow,
  ledger: Ledger,
  { needsNewKey }: { needsNewKey: boolean },
): Promise<void> {
  await change(row, payment, ledger, row.status === 'paid' ? 'returned' : 'failed', {
    ...{ status: 'owed', paid_at: null, provider_refund_id: null },
    ...(needsNewKey && { gateway_key: newId() }),
  });
  const { amount } = row;
  const reference = isSuspense(payment.reference) ? null : payment.reference;
  const { id } = await raiseIssue({
    ...{ kind: 'refund_failed', amount, reference },
    ...{ subject_id: row.id, provider_payment_id: payment.provider_payment_id },
  });
  // An order's failed refund has a mail of its own.
  await reopenIssue(id, { amount, created_at: now(), is_notified: reference !== null });
}
