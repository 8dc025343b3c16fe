import { sumOf } from '@porunai/domain/money/tax';
import { now } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { keyOf, raiseIssue, resolveIssue } from '../issues/issues';
import { holdInSuspense } from '../issues/suspense';
import { firstReferenceAmong, isSuspense, lockPayment, type Ledger } from '../ledger';
import type { GatewayPayment } from '../providers/provider';
import type { ReceivedPayment } from '../receiving';
import { payments, type PaymentRow } from '../tables';

export async function askedThrough(
  providerOrderId: string | null | undefined,
): Promise<PaymentRow | undefined> {
  return providerOrderId
    ? payments().where({ provider_order_id: providerOrderId }).orderBy('serial').first()
    : undefined;
}

function received(asked: PaymentRow, { id, method, details }: GatewayPayment): ReceivedPayment {
  // The buyer may have chosen cash since, and paid in the gateway's window all the same.
  const chosen = asked.method === 'cod' || asked.method === 'cash' ? 'upi' : asked.method;
  const { reference, amount } = asked;
  return {
    reference,
    amount,
    askedId: asked.id,
    provider: 'razorpay',
    method: method ?? chosen,
    providerPaymentId: id,
    details,
  };
}

/** A payment that was counted on its signature alone may turn out to be of another amount. */
async function compareWithShares(payment: GatewayPayment, shares: PaymentRow[]): Promise<void> {
  const { id } = payment;
  const more = payment.amount - sumOf(shares, ({ amount }) => amount);
  const reference = firstReferenceAmong(shares);
  if (more === 0) return;
  if (more > 0 && !shares.some((share) => isSuspense(share.reference)))
    return holdInSuspense(payment, { kind: 'excess', amount: more, reference });
  await raiseIssue({
    kind: 'amount_differs',
    amount: Math.abs(more),
    reference,
    subject_id: id,
    provider_payment_id: id,
  });
}

/** Puts a captured payment on its order, and whatever doesn't belong there in suspense. It counts once. */
export async function bookPayment(payment: GatewayPayment, ledger: Ledger): Promise<void> {
  if (payment.status === 'other') return;
  const asked = await askedThrough(payment.providerOrderId);
  if (payment.status === 'authorized') {
    // The check reads its present state, and captures it if nothing has yet.
    if (asked) await payments().where({ id: asked.id }).update({ check_at: now() });
    return;
  }
  await inTransaction(async () => {
    const shares = await lockPayment(payment.id, ledger);
    for (const kind of ['not_captured', 'missing_payment'] as const)
      await resolveIssue(keyOf(kind, payment.id));
    if (shares.length > 0) return compareWithShares(payment, shares);

    const { amount, currency } = payment;
    const reference = asked?.reference ?? null;
    if (currency !== 'INR') return holdInSuspense(payment, { kind: 'other_currency', amount, reference });
    if (!asked) return holdInSuspense(payment, { kind: 'unknown_payment', amount, reference });
    if (amount < asked.amount) return holdInSuspense(payment, { kind: 'underpaid', amount, reference });
    await ledger.receive(received(asked, payment));
    if (amount > asked.amount)
      await holdInSuspense(payment, { kind: 'excess', amount: amount - asked.amount, reference });
  });
}
