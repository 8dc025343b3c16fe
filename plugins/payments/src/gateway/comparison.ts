import { setImmediate } from 'node:timers/promises';
import { groupBy } from '@porunai/domain/group-by';
import { isDecided } from '@porunai/domain/money/payment-issues';
import { sumOf } from '@porunai/domain/money/tax';
import { addMonths, monthOf } from '@porunai/domain/time/month';
import { now } from '@porunai/kit/clock';
import { raiseIssue } from '../issues/issues';
import { sharesOfPayments, type Ledger } from '../ledger';
import type { GatewayPayment } from '../providers/provider';
import * as razorpay from '../providers/razorpay/api';
import { payments, refunds } from '../tables';
import { isFurther } from './refunds';
import { bookReport } from './reports';
import { bookSettlementLines } from './settlements';
import { gatewayRefunds } from './tables';

// Reads all that Razorpay has since some time. What the shop had not heard of is booked, and what differs is listed.

/** Gives the status of each. */
async function comparePayments(from: Date, ledger: Ledger): Promise<Map<string, GatewayPayment['status']>> {
  const statuses = new Map<string, GatewayPayment['status']>();
  for await (const page of razorpay.paymentsSince(from)) {
    const booked = groupBy(
      await sharesOfPayments(page.map(({ id }) => id)),
      (share) => share.provider_payment_id ?? '',
    );
    const differing = page.filter(
      ({ id, amount }) => sumOf(booked.get(id) ?? [], (share) => share.amount) !== amount,
    );
    await bookReport({ payments: differing }, ledger);
    for (const { id, status } of page) statuses.set(id, status);
  }
  return statuses;
}

/** One that the list lacks may only be older, or newer, so it is looked for once more by its order. */
async function findMissingPayments(
  from: Date,
  statuses: Map<string, GatewayPayment['status']>,
): Promise<void> {
  const booked = await payments()
    .where({ provider: 'razorpay', status: 'paid' })
    .where('paid_at', '>=', from)
    .whereNotNull('provider_order_id')
    .select('provider_payment_id', 'provider_order_id', 'reference', 'amount');
  for (const { provider_payment_id, provider_order_id, reference, amount } of booked) {
    const id = provider_payment_id ?? '';
    if (statuses.get(id) === 'captured') continue;
    const found = (await razorpay.paymentsOfOrder(provider_order_id ?? '')).find((one) => one.id === id);
    if (found?.status !== 'captured')
      await raiseIssue({
        kind: 'missing_payment',
        amount,
        reference,
        subject_id: id,
        provider_payment_id: id,
      });
  }
}

/** Gives their ids. */
async function compareRefunds(
  from: Date,
  statuses: Map<string, GatewayPayment['status']>,
  ledger: Ledger,
): Promise<Set<string>> {
  const all = await razorpay.refundsSince(from);
  for (const refund of all) {
    const seen = await gatewayRefunds().where({ id: refund.id }).first('status');
    const wasMoney = (statuses.get(refund.paymentId) ?? 'captured') === 'captured';
    if (wasMoney && isFurther(refund.status, seen?.status)) await bookReport({ refunds: [refund] }, ledger);
    await setImmediate();
  }
  return new Set(all.map(({ id }) => id));
}

async function findMissingRefunds(from: Date, listed: Set<string>): Promise<void> {
  const booked: { id: string; paymentId: string; reference: string; amount: number }[] = await refunds()
    .join('payments', 'payments.id', 'payment_id')
    .where('payment_refunds.created_at', '>=', from)
    .where('provider', 'razorpay')
    .where('provider_refund_id', 'like', 'rfnd%')
    .select(
      'provider_refund_id as id',
      'provider_payment_id as paymentId',
      'reference',
      'payment_refunds.amount',
    );
  for (const { id, paymentId, reference, amount } of booked) {
    if (listed.has(id) || (await razorpay.refundsOfPayment(paymentId)).some((one) => one.id === id)) continue;
    await raiseIssue({
      kind: 'missing_refund',
      amount,
      reference,
      subject_id: id,
      provider_payment_id: paymentId,
    });
  }
}

/** What the account took before `startsAt` is not the shop's. */
export async function compareSince(from: Date, startsAt: Date, ledger: Ledger): Promise<void> {
  const began = now();
  const statuses = await comparePayments(from, ledger);
  await findMissingPayments(from, statuses);
  await findMissingRefunds(from, await compareRefunds(from, statuses, ledger));
  const disputes = (await razorpay.allDisputes()).filter(
    (one) => one.createdAt >= startsAt || !isDecided(one.status),
  );
  await bookReport({ disputes }, ledger);
  for (let month = monthOf(from); month <= monthOf(began); month = addMonths(month, 1))
    for await (const page of razorpay.settlementLinesOf(month)) await bookSettlementLines(page, startsAt);
}
