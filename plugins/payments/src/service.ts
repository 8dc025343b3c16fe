import type { Paise } from '@porunai/domain/money';
import type { PaymentDetails, PaymentMethod } from '@porunai/domain/payment';
import { say } from '@porunai/domain/sentences';
import { now } from '@porunai/kit/clock';
import { newId } from '@porunai/kit/ids';
import { invalid, Refusal } from '@porunai/kit/refusal';
import type { PaymentIntent, Provider } from './provider';
import { payments, refunds } from './tables';
import { testProvider } from './test-provider';

export type { PaymentIntent };

export interface Payment {
  reference: string;
  provider: string;
  details: PaymentDetails;
  refunded: Paise;
}

const PROVIDERS: Provider[] = [testProvider];

export function offeredMethods(): PaymentMethod[] {
  return [...new Set(PROVIDERS.flatMap((provider) => (provider.isOn() ? provider.methods : [])))];
}

function providerFor(intent: PaymentIntent): Provider {
  const provider = PROVIDERS.find(
    (candidate) => candidate.isOn() && candidate.methods.includes(intent.method),
  );
  if (!provider) throw invalid({ paymentMethod: `payment.unavailable.${intent.method}` });
  const faults = provider.faultsOf(intent);
  if (Object.keys(faults).length > 0) throw invalid(faults);
  return provider;
}

/** Refuses a method that isn't offered or lacks its details. */
export function checkIntent(intent: PaymentIntent): void {
  providerFor(intent);
}

/** Takes a payment in the caller's transaction. A declined one is refused with 402, which undoes that transaction. */
export async function pay(reference: string, intent: PaymentIntent, amount: Paise): Promise<void> {
  const provider = providerFor(intent);
  const outcome = provider.open(intent, amount);
  if (outcome.status === 'declined') throw new Refusal(402, 'PAYMENT_DECLINED', say('payment.declined'));
  await payments().insert({
    id: newId(),
    reference,
    provider: provider.name,
    method: intent.method,
    amount,
    status: 'paid',
    provider_payment_id: outcome.providerPaymentId,
    card_last4: intent.method === 'card' ? intent.details.cardLast4 : null,
    upi_id: intent.method === 'upi' ? intent.details.upiId : null,
    created_at: now(),
    paid_at: now(),
  });
}

/** The payments made for these references, oldest first. */
export async function paymentsFor(references: string[]): Promise<Payment[]> {
  const rows = await payments().whereIn('reference', references).orderBy('created_at');
  const ids = rows.map((row) => row.id);
  const paidBack = await refunds().whereIn('payment_id', ids).where({ status: 'paid' });
  return rows.map((row) => ({
    reference: row.reference,
    provider: row.provider,
    details: { cardLast4: row.card_last4 ?? undefined, upiId: row.upi_id ?? undefined },
    refunded: paidBack.reduce((sum, refund) => sum + (refund.payment_id === row.id ? refund.amount : 0), 0),
  }));
}
