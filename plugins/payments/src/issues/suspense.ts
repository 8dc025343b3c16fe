import type { Paise } from '@porunai/domain/money/paise';
import type { IssueKind, IssueResolution } from '@porunai/domain/money/payment-issues';
import { now } from '@porunai/kit/clock';
import { suspenseOf } from '../ledger';
import type { GatewayPayment } from '../providers/provider';
import { refundableOf } from '../refunds';
import { newPayment, payments, type PaymentRow } from '../tables';
import { issues, raiseIssue, resolveIssue, type IssueRow } from './issues';

// Money that has come and is on no order. All of this runs under the lock on its payment.

export function suspenseKeyOf(providerPaymentId: string | null): string {
  return `payment ${providerPaymentId}`;
}

/** Lets one gateway payment be booked to several references. */
async function markAsShared(providerPaymentId: string): Promise<void> {
  await payments()
    .where({ provider: 'razorpay', provider_payment_id: providerPaymentId })
    .update({ transfer_id: providerPaymentId });
}

export async function holdInSuspense(
  payment: GatewayPayment,
  { kind, amount, reference }: { kind: IssueKind; amount: Paise; reference: string | null },
): Promise<void> {
  const { id, currency, method = 'upi' } = payment;
  const issue = await raiseIssue({
    ...{ kind, amount, currency, reference, key: suspenseKeyOf(id) },
    ...{ subject_id: id, provider_payment_id: id, created_at: payment.createdAt },
  });
  // The books are in rupees.
  if (currency !== 'INR') return;
  await markAsShared(id);
  await payments().insert({
    ...newPayment({ reference: suspenseOf(issue.id), provider: 'razorpay', method, amount }),
    ...{ status: 'paid', paid_at: now(), provider_payment_id: id, transfer_id: id },
  });
}

export function heldFor({ id }: IssueRow, shares: PaymentRow[]): PaymentRow | undefined {
  return shares.find(({ reference }) => reference === suspenseOf(id));
}

/** Brings the issue in line with what is left in suspense, and closes it once nothing is. */
export async function updateSuspense(held: PaymentRow, resolution: IssueResolution): Promise<void> {
  const key = suspenseKeyOf(held.provider_payment_id);
  const amount = await refundableOf(held);
  if (amount > 0) await issues().where({ key }).update({ amount });
  else await resolveIssue(key, resolution);
}
