import type { Refund } from '@porunai/domain/api/orders/orders';
import { toRupees, type Paise } from '@porunai/domain/money/paise';
import type { PaymentTotals } from '@porunai/domain/orders/lifecycle';
import type { AnyMethod, PaymentDetails, ProviderName } from '@porunai/domain/money/payment';
import { isoTime } from '@porunai/kit/db/database';
import { payments, refunds, type NewPayment, type PaymentRow, type RefundRow } from './tables';

/** All the money of one reference. */
export interface PaymentSummary extends PaymentTotals {
  provider: ProviderName;
  method: AnyMethod;
  details: PaymentDetails & { reference?: string };
  /** The shopper has given a bank reference that the admin has yet to check. */
  isClaimed: boolean;
  /** Each payment that was asked for or made, and how much of it has gone or is going back. */
  entries: { amount: Paise; isPaid: boolean; givenBack: Paise }[];
  refunds: Refund[];
  /** Those that undo the sale. Giving back a second payment undoes nothing. */
  saleRefunds: { refundId: string; amount: Paise; reason: string }[];
}

function sum(rows: { amount: Paise }[]): Paise {
  return rows.reduce((total, row) => total + row.amount, 0);
}

export function summarisePayments(
  rows: [NewPayment, ...NewPayment[]],
  allRefunds: RefundRow[],
): PaymentSummary {
  const [first] = rows;
  const own = allRefunds.filter((refund) => rows.some(({ id }) => id === refund.payment_id));
  return {
    provider: first.provider,
    method: first.method,
    details: {
      cardLast4: first.card_last4 ?? undefined,
      upiId: first.upi_id ?? undefined,
      bank: first.bank ?? undefined,
      reference: (first.provider !== 'test' && first.provider_payment_id) || undefined,
    },
    isClaimed: first.status === 'awaiting' && first.provider_payment_id !== null,
    paid: sum(rows.filter(({ status }) => status === 'paid')),
    refunding: sum(own.filter(({ status }) => status !== 'paid')),
    refunded: sum(own.filter(({ status }) => status === 'paid')),
    entries: rows.map(({ id, amount, status }) => ({
      amount,
      isPaid: status === 'paid',
      givenBack: sum(own.filter((refund) => refund.payment_id === id)),
    })),
    saleRefunds: own
      .filter((refund) => refund.payment_id === first.id)
      .map(({ id, amount, reason }) => ({ refundId: id, amount, reason })),
    refunds: own.map(({ id, amount, reason, status, created_at }) => ({
      _id: id,
      amount: toRupees(amount),
      reason,
      status,
      createdAt: isoTime(created_at),
    })),
  };
}

export async function paymentSummariesOf(references: string[]): Promise<Map<string, PaymentSummary>> {
  const rows = await payments().whereIn('reference', references).orderBy('serial');
  const ids = rows.map((row) => row.id);
  const allRefunds = await refunds().whereIn('payment_id', ids).orderBy('serial');
  const grouped = new Map<string, [PaymentRow, ...PaymentRow[]]>();
  for (const row of rows) if (!grouped.get(row.reference)?.push(row)) grouped.set(row.reference, [row]);
  return new Map([...grouped].map(([reference, group]) => [reference, summarisePayments(group, allRefunds)]));
}

export async function allReferences(): Promise<string[]> {
  return (await payments().distinct('reference')).map((row) => row.reference);
}
