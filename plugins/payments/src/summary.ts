import type { Payment, Refund } from '@porunai/domain/api/orders/order-parts/money';
import { toRupees, type Paise } from '@porunai/domain/money/paise';
import type { PaymentTotals } from '@porunai/domain/orders/state';
import type { AnyMethod, PaymentDetails, ProviderName } from '@porunai/domain/money/payment';
import { groupBy } from '@porunai/domain/group-by';
import { sumOf } from '@porunai/domain/money/tax';
import { isoTime, rowsWith } from '@porunai/kit/db/database';
import { isSuspense } from './ledger';
import { payments, refunds, type NewPayment, type PaymentRow, type RefundRow } from './tables';

/** All the money of one reference. */
export interface PaymentSummary extends PaymentTotals {
  /** Through which the next payment is asked for, or else the first one came. */
  provider: ProviderName;
  /** Of the first payment that stands, or else of the one that is asked for. */
  method: AnyMethod;
  details: PaymentDetails & { reference?: string };
  asked: Paise;
  /** A bank reference that the shopper has given, and the admin has yet to check. */
  claim: { reference: string; amount: Paise } | undefined;
  /** Each payment that was asked for or made, and how much of it has gone or is going back. */
  entries: { amount: Paise; isPaid: boolean; givenBack: Paise }[];
  payments: Payment[];
  refunds: Refund[];
}

function sum(rows: { amount: Paise }[]): Paise {
  return sumOf(rows, ({ amount }) => amount);
}

function referenceOf(row: NewPayment | undefined): string | undefined {
  return (row?.provider !== 'test' && row?.provider_payment_id) || undefined;
}

export function summarisePayments(rows: NewPayment[], own: RefundRow[] = []): PaymentSummary {
  const paid = rows
    .filter(({ status }) => status === 'paid')
    .sort((a, b) => Number(a.paid_at) - Number(b.paid_at));
  const asked = rows.find(({ status }) => status === 'awaiting');
  const claimed = asked?.provider_payment_id;
  const givenBackOf = (id: string): Paise => sum(own.filter((refund) => refund.payment_id === id));
  const first = paid.find(({ id, amount }) => givenBackOf(id) < amount) ?? paid[0] ?? asked ?? rows.at(-1);
  return {
    provider: (asked ?? first)?.provider ?? 'shop',
    method: first?.method ?? 'cash',
    details: {
      cardLast4: first?.card_last4 ?? undefined,
      upiId: first?.upi_id ?? undefined,
      bank: first?.bank ?? undefined,
      reference: claimed ?? referenceOf(first),
    },
    asked: asked?.amount ?? 0,
    claim: claimed ? { reference: claimed, amount: asked.amount } : undefined,
    paid: sum(paid),
    refunding: sum(own.filter(({ status }) => status !== 'paid')),
    refunded: sum(own.filter(({ status }) => status === 'paid')),
    entries: rows.map(({ id, amount, status }) => ({
      amount,
      isPaid: status === 'paid',
      givenBack: givenBackOf(id),
    })),
    payments: paid.map((row) => ({
      _id: row.id,
      method: row.method,
      amount: toRupees(row.amount),
      reference: referenceOf(row),
      createdAt: isoTime(row.paid_at ?? row.created_at),
    })),
    refunds: own.map(({ id, payment_id, amount, reason, status, created_at }) => ({
      _id: id,
      amount: toRupees(amount),
      reason,
      status,
      provider: rows.find((row) => row.id === payment_id)?.provider ?? 'shop',
      createdAt: isoTime(created_at),
    })),
  };
}

/** Reads the money of many references in two queries, and gives a way to ask for each one's. */
export async function paymentSummariesOf(
  references: string[],
): Promise<(reference: string) => PaymentSummary> {
  const rows = await rowsWith(payments, 'reference', references, 'serial');
  const ids = rows.map((row) => row.id);
  const allRefunds = await rowsWith(refunds, 'payment_id', ids, 'serial');
  const grouped = groupBy(rows, (row) => row.reference);
  return (reference) => {
    const own: PaymentRow[] = grouped.get(reference) ?? [];
    return summarisePayments(
      own,
      allRefunds.filter(({ payment_id }) => own.some(({ id }) => id === payment_id)),
    );
  };
}

export async function allReferences(): Promise<string[]> {
  return (await payments().distinct('reference'))
    .map((row) => row.reference)
    .filter((one) => !isSuspense(one));
}
