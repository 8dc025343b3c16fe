import type { Paise } from '@porunai/domain/money/paise';
import type { AnyMethod, PaymentDetails, ProviderName } from '@porunai/domain/money/payment';
import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { forUpdate, type StoredTime } from '@porunai/kit/db/database';
import { PROVIDERS } from './providers/registry';
import { detailColumns, newPayment, payments } from './tables';

/** Money that has come. */
export interface ReceivedPayment {
  reference: string;
  amount: Paise;
  /** The row that asked for it, if one did. */
  askedId?: string;
  provider: ProviderName;
  method: AnyMethod;
  providerPaymentId: string | null;
  details?: PaymentDetails;
  transferId?: string;
  /** For money that has waited in suspense. */
  paidAt?: StoredTime;
}

/** A gateway's order that is paid is asked about once more, in case an earlier try of the shopper's has succeeded since. */
const LAST_CHECK_SECONDS = 5 * DAY_SECONDS;

/** Gives the payment's id, or null if it was recorded before. The caller must hold the lock on what it pays for. */
export async function recordReceivedPayment(received: ReceivedPayment): Promise<string | null> {
  const { reference, amount, askedId, provider, method, providerPaymentId, details = {} } = received;
  const same = payments().where({ reference, status: 'paid', provider_payment_id: providerPaymentId });
  if (providerPaymentId && (await same.first('id'))) return null;

  const paid = {
    ...detailColumns(details),
    ...{ provider, method, amount, status: 'paid' as const, paid_at: received.paidAt ?? now() },
    provider_payment_id: providerPaymentId,
    transfer_id: received.transferId ?? null,
  };
  const asked = askedId ? await forUpdate(payments().where({ id: askedId })).first() : undefined;
  const gatewayOrder = (PROVIDERS[provider].gateway && asked?.provider_order_id) || null;
  // A bank reference that the buyer gave is other money, and must still be looked for.
  if (asked && asked.status !== 'paid' && [null, providerPaymentId].includes(asked.provider_payment_id)) {
    const row = payments().where({ id: asked.id });
    if (asked.provider_order_id === gatewayOrder) {
      await row.update({ ...paid, check_at: gatewayOrder ? secondsFromNow(LAST_CHECK_SECONDS) : null });
      return asked.id;
    }
    await row.update({ status: 'lapsed', provider_payment_id: null });
  }
  const payment = {
    ...newPayment({ reference, provider, method, amount }),
    ...paid,
    provider_order_id: gatewayOrder,
  };
  await payments().insert(payment);
  return payment.id;
}
