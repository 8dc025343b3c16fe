import type { Paise } from '@porunai/domain/money/paise';
import { advisoryLock } from '@porunai/kit/db/database';
import type { ReceivedPayment } from './receiving';
import { payments, type PaymentRow } from './tables';

export interface RefundChange {
  /** `returned`: it failed after it had been counted as paid. */
  outcome: 'paid' | 'failed' | 'returned';
  amount: Paise;
}

/** What payments are for. This plugin knows amounts, so its caller says what they do to an order. */
export interface Ledger {
  /** Takes the locks of these references, until the transaction ends. */
  lock(references: string[]): Promise<void>;
  receive(payment: ReceivedPayment): Promise<void>;
  /** Decides on a refund of one payment, with all that follows from that. Gives the refund's id. */
  startRefund(payment: PaymentRow, amount: Paise, reason: string): Promise<string>;
  /** Runs work on a reference's refunds, and applies the change that it gives. */
  changeRefund(reference: string, work: () => Promise<RefundChange>): Promise<void>;
}

const SUSPENSE = 'suspense:';

/** Money that belongs to no order is booked like any other, under the issue that lists it. */
export function suspenseOf(issueId: string): string {
  return SUSPENSE + issueId;
}

export function isSuspense(reference: string): boolean {
  return reference.startsWith(SUSPENSE);
}

export function sharesOfPayments(providerPaymentIds: string[]): Promise<PaymentRow[]> {
  return payments()
    .where({ status: 'paid' })
    .whereIn('provider', ['razorpay', 'test'])
    .whereIn('provider_payment_id', providerPaymentIds)
    .orderBy('serial');
}

/** Locks a gateway's payment and then all that it is booked to, and gives its shares. */
export async function lockPayment(
  providerPaymentId: string,
  ledger: Ledger,
  ...others: string[]
): Promise<PaymentRow[]> {
  await advisoryLock(`payment ${providerPaymentId}`);
  const shares = await sharesOfPayments([providerPaymentId]);
  await ledger.lock([
    ...shares.map(({ reference }) => reference).filter((one) => !isSuspense(one)),
    ...others,
  ]);
  return shares;
}

export function firstReferenceAmong(shares: PaymentRow[]): string | null {
  return shares.find(({ reference }) => !isSuspense(reference))?.reference ?? null;
}
