// The sums that the shop can't settle by itself, and the ways out of each.

/** Money that has come and is on no order. */
const IN_SUSPENSE = ['excess', 'underpaid', 'unknown_payment'] as const;

export const ISSUE_KINDS = [
  ...IN_SUSPENSE,
  'other_currency',
  'not_captured',
  'refund_failed',
  'unmatched_refund',
  'dispute',
  'amount_differs',
  'missing_payment',
  'missing_refund',
  'settlement_differs',
  'settlement_debit',
  'settlement_credit',
  'remittance_short',
  'remittance_over',
  'remittance_double',
  'remittance_unknown',
  'remittance_unexpected',
] as const;
export type IssueKind = (typeof ISSUE_KINDS)[number];

export const DISPUTE_STATUSES = ['open', 'under_review', 'won', 'lost', 'closed'] as const;
export type DisputeStatus = (typeof DISPUTE_STATUSES)[number];

export function isDecided(status: DisputeStatus | null | undefined): boolean {
  return status === 'won' || status === 'lost' || status === 'closed';
}

/** `record` books money that has already gone back as a refund on its order. */
export const ISSUE_ACTIONS = ['attach', 'refund', 'record', 'close'] as const;
export type IssueAction = (typeof ISSUE_ACTIONS)[number];

/** `settled`: its cause went away by itself. */
export const ISSUE_RESOLUTIONS = ['attached', 'refunded', 'closed', 'settled'] as const;
export type IssueResolution = (typeof ISSUE_RESOLUTIONS)[number];

export function actionsFor(issue: {
  kind: IssueKind;
  disputeStatus: DisputeStatus | null;
  hasOrder: boolean;
}): IssueAction[] {
  const { kind, disputeStatus, hasOrder } = issue;
  if (IN_SUSPENSE.some((one) => one === kind)) return ['attach', 'refund', 'close'];
  if (kind === 'refund_failed') return ['refund', 'close'];
  return hasOrder && (kind === 'unmatched_refund' || disputeStatus === 'lost')
    ? ['record', 'close']
    : ['close'];
}
