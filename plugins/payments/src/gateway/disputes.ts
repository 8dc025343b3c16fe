import { isDecided } from '@porunai/domain/money/payment-issues';
import { inTransaction } from '@porunai/kit/db/database';
import { issues, raiseIssue, reopenIssue, resolveIssue, type IssueRow } from '../issues/issues';
import { firstReferenceAmong, lockPayment, type Ledger } from '../ledger';
import type { GatewayDispute } from '../providers/provider';

/** Webhooks come in any order. A dispute that needs another answer has a later day for it. */
function isNewer({ status, respondBy }: GatewayDispute, issue: IssueRow): boolean {
  if (isDecided(issue.dispute_status)) return false;
  return status !== 'open' || Number(respondBy) > Number(issue.respond_by);
}

/** `isCurrent`: it was read from the gateway just now, so it is the latest. */
export function bookDispute(dispute: GatewayDispute, ledger: Ledger, isCurrent: boolean): Promise<void> {
  const { id, paymentId, amount, status, respondBy } = dispute;
  return inTransaction(async () => {
    const reference = firstReferenceAmong(await lockPayment(paymentId, ledger));
    const state = { dispute_status: status, respond_by: respondBy };
    const issue = await raiseIssue({
      ...{ kind: 'dispute', amount, reference, ...state },
      ...{ subject_id: id, provider_payment_id: paymentId, created_at: dispute.createdAt },
    });
    if (reference && !issue.reference) await issues().where({ id: issue.id }).update({ reference });
    const hasChanged = status !== issue.dispute_status || Number(respondBy) !== Number(issue.respond_by);
    const isNews = hasChanged && (isCurrent || isNewer(dispute, issue));
    const needsAdmin = status === 'open' || status === 'lost';
    if (isNews && needsAdmin && issue.resolution !== 'attached')
      await reopenIssue(issue.id, { ...state, is_notified: false });
    else if (isNews) await issues().where({ id: issue.id }).update(state);
    const latest = isNews ? status : issue.dispute_status;
    if (latest === 'won' || latest === 'closed') await resolveIssue(issue.key);
  });
}
