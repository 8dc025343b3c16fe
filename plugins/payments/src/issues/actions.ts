import { formatMessage } from '@porunai/domain/i18n/messages';
import type { Paise } from '@porunai/domain/money/paise';
import { actionsFor, type IssueAction } from '@porunai/domain/money/payment-issues';
import { now } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { ApiError, notFound } from '@porunai/kit/http/errors';
import { bookOutsideRefund } from '../gateway/refunds';
import { gatewayRefunds } from '../gateway/tables';
import { lockPayment, type Ledger } from '../ledger';
import type { ReceivedPayment } from '../receiving';
import { refundableOf, requeueRefund, startRefund } from '../refunds';
import { payments, refunds, type PaymentRow } from '../tables';
import { issues, resolveIssue, type IssueRow } from './issues';
import { heldFor, updateSuspense } from './suspense';

// The admin's ways out of an issue.

export async function findIssue(id: string): Promise<IssueRow> {
  const issue = await issues().where({ id }).first();
  if (!issue) throw notFound('issue.notFound');
  return issue;
}

export function actionsOn(issue: IssueRow): IssueAction[] {
  if (issue.closed_at) return [];
  return actionsFor({
    kind: issue.kind,
    disputeStatus: issue.dispute_status,
    hasOrder: issue.reference !== null,
  });
}

interface Request {
  id: string;
  /** The amount that the admin was looking at. */
  seen?: Paise;
  /** The same in a request that is sent again, which then does nothing. */
  key?: string;
  /** An order that it may be attached to. */
  reference?: string;
  byName: string | null;
}

function onIssue<Result>(
  { id, seen, key, reference, byName }: Request,
  action: IssueAction,
  ledger: Ledger,
  work: (issue: IssueRow, shares: PaymentRow[]) => Promise<Result>,
): Promise<Result | undefined> {
  return inTransaction(async () => {
    const paymentId = (await findIssue(id)).provider_payment_id ?? '';
    const shares = await lockPayment(paymentId, ledger, ...(reference ? [reference] : []));
    const issue = await findIssue(id);
    if (key && key === issue.request_key) return undefined;
    if (!actionsOn(issue).includes(action))
      throw new ApiError(
        409,
        'ISSUE_CLOSED',
        formatMessage(issue.closed_at ? 'issue.closed' : 'issue.noSuchAction'),
      );
    if (seen !== undefined && seen !== issue.amount)
      throw new ApiError(409, 'ISSUE_MOVED', formatMessage('issue.moved'));
    await issues()
      .where({ id })
      .update({ request_key: key ?? null, handled_by: byName });
    return work(issue, shares);
  });
}

/** Queues the refund, and gives the reference that it is booked to. */
export function refundIssue(request: Request, ledger: Ledger): Promise<string | undefined> {
  return onIssue(request, 'refund', ledger, async (issue, shares) => {
    const held = heldFor(issue, shares);
    if (held) {
      await startRefund({
        reference: held.reference,
        amount: await refundableOf(held),
        reason: 'Not for an order',
      });
      await updateSuspense(held, 'refunded');
      return held.reference;
    }
    const failed = await refunds().where({ id: issue.subject_id }).first();
    const { reference } = shares.find(({ id }) => id === failed?.payment_id) as PaymentRow;
    await requeueRefund(reference, issue.subject_id);
    return reference;
  });
}

/** `receive` is offered all that is in suspense, and gives how much of it the order took. */
export function attachIssue(
  request: Required<Pick<Request, 'reference'>> & Request,
  ledger: Ledger,
  receive: (offered: ReceivedPayment) => Promise<Paise>,
): Promise<void> {
  const { reference } = request;
  return onIssue(request, 'attach', ledger, async (issue, shares) => {
    if (shares.some((share) => share.reference === reference))
      throw new ApiError(409, 'REFERENCE_USED', formatMessage('issue.onThatOrder'));
    const held = heldFor(issue, shares) as PaymentRow;
    const { provider, method, provider_payment_id: providerPaymentId, transfer_id, paid_at } = held;
    const taken = await receive({
      ...{ reference, provider, method, providerPaymentId, amount: await refundableOf(held) },
      ...{ transferId: transfer_id ?? undefined, paidAt: paid_at ?? undefined },
    });
    const amount = held.amount - taken;
    const row = payments().where({ id: held.id });
    await (amount > 0 ? row.update({ amount }) : row.delete());
    await issues().where({ id: issue.id }).update({ reference });
    await updateSuspense({ ...held, amount }, 'attached');
  });
}

/** Books money that Razorpay has already taken back as a refund on its order. */
export function recordIssueAsRefund(request: Request, ledger: Ledger): Promise<void> {
  return onIssue(request, 'record', ledger, async (issue, shares) => {
    const { subject_id: id, amount } = issue;
    const { status = 'processed' } = (await gatewayRefunds().where({ id }).first()) ?? {};
    const refund = { id, amount, status, paymentId: issue.provider_payment_id ?? '', createdAt: now() };
    const reason = issue.kind === 'dispute' ? 'Taken back by the buyer’s bank' : undefined;
    if (!(await bookOutsideRefund(refund, shares, ledger, reason)))
      throw new ApiError(409, 'REFUND_TOO_LARGE', formatMessage('issue.tooLarge'));
    await resolveIssue(issue.key, 'attached');
  });
}
