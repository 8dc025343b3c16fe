import type { Paise } from '@porunai/domain/money/paise';
import type { AnyMethod, PaymentDetails, ProviderName } from '@porunai/domain/money/payment';
import { now } from '@porunai/kit/clock';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';

/** Money that has come, or that is asked for. A reference has any number of the first, and at most one that is `awaiting`. */
export interface PaymentRow {
  serial: number;
  id: string;
  /** What the payment is for. The caller chooses it, unless the money is in suspense. This plugin knows amounts, not orders. */
  reference: string;
  provider: ProviderName;
  method: AnyMethod;
  amount: Paise;
  /** `lapsed`: this amount is no longer asked for, but may still come through its gateway's order. */
  status: 'awaiting' | 'paid' | 'lapsed';
  /** The same in each share of one transfer or gateway payment that is booked to several references. */
  transfer_id: string | null;
  /** The gateway's order. It stays if another way to pay is chosen, since money may still come through it. */
  provider_order_id: string | null;
  /** For direct UPI, the bank reference: while `awaiting`, as the shopper claims it. */
  provider_payment_id: string | null;
  /** While one request makes the gateway's order or captures its payment, others leave that to it until this time. */
  opening_until: StoredTime | null;
  /** When the gateway is next asked about it. */
  check_at: StoredTime | null;
  bank: string | null;
  card_last4: string | null;
  upi_id: string | null;
  /** When it was last asked of the buyer. The gateway is asked about it more seldom as this grows old. */
  created_at: StoredTime;
  paid_at: StoredTime | null;
}

/** As it is known to whoever has just made it. */
export type NewPayment = Omit<PaymentRow, 'serial'>;

export interface RefundRow {
  serial: number;
  id: string;
  payment_id: string;
  amount: Paise;
  reason: string;
  /** It stays `sending` until the provider has processed it. `owed` is for the admin to pay, or to send again. */
  status: 'sending' | 'owed' | 'paid';
  /** When the provider is next asked to pay it. A process claims one by counting a try. */
  send_at: StoredTime | null;
  tries: number;
  idempotency_key: string | null;
  /** What makes asking the provider safe to repeat, where that is not the row's id. */
  gateway_key: string | null;
  /** The provider's id. For one paid by hand, the bank reference that the admin gave. */
  provider_refund_id: string | null;
  /** It was paid from a drawer, however its payment had come. */
  is_cash?: boolean | number | null;
  created_at: StoredTime;
  paid_at: StoredTime | null;
}

export const payments = tableOf<PaymentRow>('payments');
export const refunds = tableOf<RefundRow>('payment_refunds');

/** What is being asked for now, if anything is. */
export function awaitedPayment(reference: string): ReturnType<typeof payments> {
  return payments().where({ reference, status: 'awaiting' });
}

export function newPayment(
  facts: Pick<PaymentRow, 'reference' | 'provider' | 'method' | 'amount'>,
): NewPayment {
  return {
    ...facts,
    ...detailColumns({}),
    id: newId(),
    status: 'awaiting',
    transfer_id: null,
    provider_order_id: null,
    provider_payment_id: null,
    opening_until: null,
    check_at: null,
    created_at: now(),
    paid_at: null,
  };
}

export function detailColumns(details: PaymentDetails): Pick<PaymentRow, 'card_last4' | 'upi_id' | 'bank'> {
  return { card_last4: details.cardLast4 ?? null, upi_id: details.upiId ?? null, bank: details.bank ?? null };
}
