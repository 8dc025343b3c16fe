import type { RecordedMethod } from '@porunai/domain/money/payment';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { advisoryLock } from '@porunai/kit/db/database';
import { invalid, ApiError } from '@porunai/kit/http/errors';
import { PROVIDERS } from './providers/registry';
import type { ReceivedPayment } from './reconciliation';
import { firstPayment, payments, type PaymentRow } from './tables';

// Payments that only people can report. Each runs in a transaction that holds the lock on what is being paid for.

export function notPayable(): ApiError {
  return new ApiError(409, 'NOT_AWAITED', formatMessage('payment.notWanted'));
}

/** The same money must not pay for two orders, whether a shopper names it or the admin does. */
async function assertReferenceUnused(bankReference: string, by: string): Promise<void> {
  await advisoryLock(`reference ${bankReference}`);
  const others = payments().whereIn('provider', ['upi', 'shop']).whereNot({ reference: by });
  if (await others.where({ provider_payment_id: bankReference }).first('id')) {
    const message = formatMessage('payment.referenceUsed');
    throw new ApiError(409, 'REFERENCE_USED', message, { fields: { reference: message } });
  }
}

/** A transfer that is recorded with no reference is the one that the buyer named, if they named one. */
export async function paymentAtTheShop(
  reference: string,
  method: RecordedMethod,
  bankReference: string | undefined,
): Promise<ReceivedPayment> {
  const providerPaymentId =
    method === 'bank' ? bankReference || (await firstPayment(reference)).provider_payment_id : null;
  if (providerPaymentId) await assertReferenceUnused(providerPaymentId, reference);
  return { reference, provider: 'shop', method, providerPaymentId };
}

/** Keeps the bank reference that a shopper gives. False when it is the one already there. */
export async function claimPaid(reference: string, bankReference: string): Promise<boolean> {
  const { id, provider, status, provider_payment_id: claimed } = await firstPayment(reference);
  if (provider === 'upi' && claimed === bankReference) return false;
  if (provider !== 'upi' || status !== 'awaiting') throw notPayable();
  await assertReferenceUnused(bankReference, reference);
  await payments().where({ id }).update({ provider_payment_id: bankReference });
  return true;
}

async function asSeen(reference: string, seen: string | undefined): Promise<PaymentRow> {
  const payment = await firstPayment(reference);
  if (!PROVIDERS[payment.provider].isConfirmedByAdmin) throw notPayable();
  if (seen && seen !== payment.provider_payment_id)
    throw new ApiError(409, 'ORDER_MOVED', formatMessage('payment.referenceMoved'));
  return payment;
}

/** A UPI payment is always kept with its reference, or the same money could be claimed again for another order. */
export async function paymentConfirmedByAdmin(
  reference: string,
  seen: string | undefined,
): Promise<ReceivedPayment> {
  const { provider, provider_payment_id: claimed } = await firstPayment(reference);
  if (provider !== 'upi' || claimed)
    return { reference, providerPaymentId: (await asSeen(reference, seen)).provider_payment_id };
  if (!seen) throw invalid({ reference: 'payment.reference' });
  await claimPaid(reference, seen);
  return { reference, providerPaymentId: seen };
}

/** The admin found no such payment at the bank. Gives the reference that was dropped. */
export async function dropClaim(reference: string, seen: string | undefined): Promise<string> {
  const { id, status, provider_payment_id: claimed } = await asSeen(reference, seen);
  if (status !== 'awaiting' || !claimed) throw notPayable();
  await payments().where({ id }).update({ provider_payment_id: null });
  return claimed;
}
