import type { Paise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { inTransaction } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';
import { keyOf, openIssues, raiseIssue, resolveIssue } from '../issues/issues';
import { suspenseKeyOf, updateSuspense } from '../issues/suspense';
import { firstReferenceAmong, isSuspense, lockPayment, type Ledger } from '../ledger';
import type { GatewayRefund } from '../providers/provider';
import { recordFailed, recordProcessed } from '../refund-outcomes';
import { gatewayKeyOf, refundableOf, startRefund } from '../refunds';
import { refunds, type PaymentRow, type RefundRow } from '../tables';
import { checkAfter } from './schedule';
import { gatewayRefunds } from './tables';

// A refund at the gateway is matched to refund rows, which are made if the shop did not ask for it.

/** A bank can send back a refund that was processed, so a failure is the last word. */
const PROGRESS: GatewayRefund['status'][] = ['pending', 'processed', 'failed'];

export function isFurther(
  status: GatewayRefund['status'],
  than: GatewayRefund['status'] | undefined,
): boolean {
  return !than || PROGRESS.indexOf(status) > PROGRESS.indexOf(than);
}

function refundsOf(shares: PaymentRow[]): Promise<RefundRow[]> {
  const ids = shares.map(({ id }) => id);
  return refunds().whereIn('payment_id', ids).orderBy('serial');
}

async function link(id: string, refund: GatewayRefund): Promise<void> {
  await refunds().where({ id }).update({ status: 'sending', send_at: null, provider_refund_id: refund.id });
}

async function applyStatus(
  { id, status }: GatewayRefund,
  shares: PaymentRow[],
  ledger: Ledger,
): Promise<void> {
  for (const row of (await refundsOf(shares)).filter((one) => one.provider_refund_id === id)) {
    const payment = shares.find((share) => share.id === row.payment_id) as PaymentRow;
    if (status === 'failed') await recordFailed(row, payment, ledger, { needsNewKey: true });
    else await resolveIssue(keyOf('refund_failed', row.id), 'refunded');
    if (status === 'processed' && row.status !== 'paid') await recordProcessed(row, payment, ledger);
  }
}

/** Pays what is owed, as far as the refund reaches. The rest of an owed row becomes a row of its own. */
async function payOwed(refund: GatewayRefund, owed: RefundRow[]): Promise<void> {
  let left = refund.amount;
  for (const { serial: _, ...row } of owed) {
    const amount = Math.min(left, row.amount);
    left -= amount;
    if (amount === row.amount) await link(row.id, refund);
    else if (amount > 0) {
      const [id, rest] = [newId(), row.amount - amount];
      await refunds().where({ id: row.id }).update({ amount: rest, gateway_key: newId() });
      await openIssues()
        .where({ key: keyOf('refund_failed', row.id) })
        .update({ amount: rest });
      await refunds().insert({ ...row, id, amount, idempotency_key: null, gateway_key: null });
      await link(id, refund);
    }
  }
}

/** Money in suspense goes first if it is still listed and covers the refund, and otherwise last. */
async function sharesToRefund(shares: PaymentRow[], amount: Paise): Promise<[PaymentRow, Paise][]> {
  const left = new Map<PaymentRow, Paise>();
  for (const share of shares) left.set(share, await refundableOf(share));
  const isListed = await openIssues()
    .where({ key: suspenseKeyOf(shares[0]?.provider_payment_id ?? null) })
    .first('id');
  const rankOf = ([{ reference }, most]: [PaymentRow, Paise]): number =>
    !isSuspense(reference) ? 0 : most === amount || (isListed && most > amount) ? -1 : 1;
  let rest = amount;
  return [...left]
    .sort((a, b) => rankOf(a) - rankOf(b))
    .flatMap(([share, most]) => {
      const part = Math.min(rest, most);
      rest -= part;
      return part > 0 ? [[share, part]] : [];
    });
}

/** Books a refund that the shop did not send. False, with nothing changed, if its payment has too little left. */
export async function bookOutsideRefund(
  refund: GatewayRefund,
  shares: PaymentRow[],
  ledger: Ledger,
  reason = 'Refunded through Razorpay',
): Promise<boolean> {
  const owed = (await refundsOf(shares)).filter(({ status }) => status === 'owed');
  const same = owed.find(({ amount }) => amount === refund.amount);
  const beyond = Math.max(0, refund.amount - sumOf(owed, ({ amount }) => amount));
  const parts = await sharesToRefund(shares, beyond);
  if (sumOf(parts, ([, amount]) => amount) < beyond) return false;

  // One that failed has paid nothing, so it leaves what is owed as it is.
  if (refund.status !== 'failed') await payOwed(refund, same ? [same] : owed);
  for (const [share, amount] of parts) {
    const { reference } = share;
    const id = isSuspense(reference)
      ? await startRefund({ reference, amount, reason })
      : await ledger.startRefund(share, amount, reason);
    await link(id ?? '', refund);
    if (isSuspense(reference)) await updateSuspense(share, 'refunded');
  }
  await applyStatus(refund, shares, ledger);
  return true;
}

/** The owner has made it again since, and that one is booked already. */
async function isSuperseded({ paymentId, amount, createdAt }: GatewayRefund): Promise<boolean> {
  const later = gatewayRefunds()
    .where({ provider_payment_id: paymentId, amount })
    .whereNot({ status: 'failed' })
    .where('created_at', '>=', createdAt);
  return Boolean(await later.first('id'));
}

/** Only the admin knows whether a refund that they marked as paid is this one, or the buyer has been paid twice. */
async function mayBePaidByHand({ paymentId, amount }: GatewayRefund, rows: RefundRow[]): Promise<boolean> {
  const known = await gatewayRefunds().where({ provider_payment_id: paymentId }).pluck('id');
  const isGateways = (id: string): boolean => id.startsWith('rfnd_') || known.includes(id);
  return rows.some(
    (row) => row.status === 'paid' && row.amount === amount && !isGateways(row.provider_refund_id ?? ''),
  );
}

async function bookUnknown(refund: GatewayRefund, shares: PaymentRow[], ledger: Ledger): Promise<void> {
  const { id, amount, paymentId } = refund;
  const hasFailed = refund.status === 'failed';
  if (hasFailed && (await isSuperseded(refund))) return;
  const isDoubtful = await mayBePaidByHand(refund, await refundsOf(shares));
  const isBooked = !isDoubtful && (await bookOutsideRefund(refund, shares, ledger));
  if (isBooked || hasFailed) return;
  await raiseIssue({
    ...{ kind: 'unmatched_refund', amount, reference: firstReferenceAmong(shares) },
    ...{ subject_id: id, provider_payment_id: paymentId, created_at: refund.createdAt },
  });
}

/** Keeps the furthest status that has been reported. */
async function remember(report: GatewayRefund): Promise<{ refund: GatewayRefund; isNew: boolean }> {
  const { id, paymentId, amount, createdAt } = report;
  const seen = await gatewayRefunds().where({ id }).first();
  const status = seen && !isFurther(report.status, seen.status) ? seen.status : report.status;
  const check_at = status === 'pending' ? (seen?.check_at ?? checkAfter(createdAt)) : null;
  await gatewayRefunds()
    .insert({ id, provider_payment_id: paymentId, amount, status, created_at: createdAt, check_at })
    .onConflict('id')
    .merge(['status', 'check_at']);
  await resolveIssue(keyOf('missing_refund', id));
  if (status === 'failed') await resolveIssue(keyOf('unmatched_refund', id));
  return { refund: { ...report, status }, isNew: !seen };
}

/** A webhook was matched to the other of two equal refunds. This one now stands for that, so it needs its key. */
async function swapKeys(one: RefundRow, other: RefundRow): Promise<void> {
  await refunds()
    .where({ id: one.id })
    .update({ gateway_key: gatewayKeyOf(other) });
  await refunds()
    .where({ id: other.id })
    .update({ gateway_key: gatewayKeyOf(one) });
}

/**
 * However often, and in whatever order, a refund is reported, it is booked once. `sentId` is the row that asked for it,
 * when this is the gateway's answer. A webhook can come before that, and is then matched to a row by its amount.
 */
export function bookRefund(report: GatewayRefund, ledger: Ledger, sentId?: string): Promise<void> {
  return inTransaction(async () => {
    const shares = await lockPayment(report.paymentId, ledger);
    const { refund, isNew } = await remember(report);
    const rows = await refundsOf(shares);
    const linked = rows.find((row) => row.provider_refund_id === refund.id);
    const unanswered = rows.filter(
      (row) => row.status === 'sending' && !row.provider_refund_id && row.amount === refund.amount,
    );
    const asker = unanswered.find(({ id }) => id === sentId);
    // A failure may be an old one, and must not stop a refund that is on its way.
    const match = asker ?? (isNew && refund.status !== 'failed' ? unanswered[0] : undefined);

    if (linked && asker) await swapKeys(asker, linked);
    else if (!linked && match) await link(match.id, refund);
    else if (!linked && isNew && unanswered.length === 0) return bookUnknown(refund, shares, ledger);
    await applyStatus(refund, shares, ledger);
  });
}
