import type { Paise } from '@porunai/domain/money/paise';
import type { TakingMethod } from '@porunai/domain/money/takings';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { advisoryLock } from '@porunai/kit/db/database';
import { invalid, ApiError } from '@porunai/kit/http/errors';
import { PROVIDERS } from './providers/registry';
import type { ReceivedPayment } from './receiving';
import { awaitedPayment, payments, type PaymentRow } from './tables';

// Payments that only people can report. Each runs in a transaction that holds the lock on what is being paid for.

export function notPayable(): ApiError {
  return new ApiError(409, 'NOT_AWAITED', formatMessage('payment.notWanted'));
}

/** The same money must not be counted twice, whether a shopper names it or the admin does. `claimants` may have named it. */
export async function assertReferenceUnused(bankReference: string, claimants: string[]): Promise<void> {
  await advisoryLock(`reference ${bankReference}`);
  const named = await payments()
    .whereIn('provider', ['upi', 'shop'])
    .where({ provider_payment_id: bankReference });
  if (named.some(({ status, reference }) => status === 'paid' || !claimants.includes(reference))) {
    const message = formatMessage('payment.referenceUsed');
    throw new ApiError(409, 'REFERENCE_USED', message, { fields: { reference: message } });
  }
}

export interface RecordedPayment {
  method: TakingMethod;
  amount: Paise;
  bankReference?: string;
  /** For one share of a transfer, whose reference the caller has checked. */
  transferId?: string;
}

/** A transfer that is recorded with no reference is the one that the buyer named, if they named one. */
export async function paymentAtTheShop(
  reference: string,
  { method, amount, bankReference, transferId }: RecordedPayment,
): Promise<ReceivedPayment> {
  const asked = await awaitedPayment(reference).first();
  const claimed = transferId ? null : asked?.provider_payment_id;
  const providerPaymentId = (method !== 'cash' && (bankReference || claimed)) || null;
  if (providerPaymentId && !transferId) await assertReferenceUnused(providerPaymentId, [reference]);
  return { reference, amount, askedId: asked?.id, provider: 'shop', method, providerPaymentId, transferId };
}

/** Cash on delivery that a courier has passed on. It is a share of one transfer to the bank, which the books go by. */
export async function paymentFromCourier(
  reference: string,
  remitted: Required<Pick<ReceivedPayment, 'amount' | 'providerPaymentId' | 'transferId' | 'paidAt'>>,
): Promise<ReceivedPayment> {
  const asked = await awaitedPayment(reference).first();
  return { ...remitted, reference, askedId: asked?.id, provider: 'cod', method: 'cod' };
}

/** Keeps the bank reference that a shopper gives, and gives the amount. Undefined when that reference is already there. */
export async function claimPaid(reference: string, bankReference: string): Promise<Paise | undefined> {
  if (await payments().where({ reference, provider: 'upi', provider_payment_id: bankReference }).first('id'))
    return undefined;
  const asked = await awaitedPayment(reference).first();
  if (asked?.provider !== 'upi') throw notPayable();
  await assertReferenceUnused(bankReference, []);
  await payments().where({ id: asked.id }).update({ provider_payment_id: bankReference });
  return asked.amount;
}

function isConfirmable({ provider }: PaymentRow): boolean {
  return Boolean(PROVIDERS[provider].isConfirmedByAdmin);
}

function assertAsSeen(asked: PaymentRow, seen: string | undefined): void {
  if (seen && seen !== asked.provider_payment_id)
    throw new ApiError(409, 'ORDER_MOVED', formatMessage('payment.referenceMoved'));
}

/**
 * Undefined if it was confirmed before. A UPI payment is always kept with its reference, or the same money could be
 * claimed again for another order.
 */
export async function paymentConfirmedByAdmin(
  reference: string,
  seen: string | undefined,
): Promise<ReceivedPayment | undefined> {
  const own = (await payments().where({ reference })).filter(isConfirmable);
  const asked = own.find(({ status }) => status === 'awaiting');
  const confirmed = own.filter(({ status }) => status === 'paid');
  if (confirmed.some(({ provider_payment_id: id }) => (seen ? id === seen : !asked))) return undefined;
  if (!asked) throw notPayable();

  const { id, amount, provider, method, provider_payment_id: claimed } = asked;
  if (provider !== 'upi' || claimed) assertAsSeen(asked, seen);
  else if (seen) await claimPaid(reference, seen);
  else throw invalid({ reference: 'payment.reference' });
  return { reference, amount, askedId: id, provider, method, providerPaymentId: claimed ?? seen ?? null };
}

/** The admin found no such payment at the bank. Gives the reference that was dropped. */
export async function dropClaim(reference: string, seen: string | undefined): Promise<string> {
  const asked = await awaitedPayment(reference).first();
  if (!asked?.provider_payment_id) throw notPayable();
  assertAsSeen(asked, seen);
  await payments().where({ id: asked.id }).update({ provider_payment_id: null });
  return asked.provider_payment_id;
}
