import type { Paise } from '@porunai/domain/money/paise';
import type { DisputeStatus, IssueKind, IssueResolution } from '@porunai/domain/money/payment-issues';
import { now } from '@porunai/kit/clock';
import { countOf, tableOf, type StoredTime } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';

/** A sum that the shop can't settle by itself. */
export interface IssueRow {
  serial: number;
  id: string;
  /** What it is about. However often that is reported, it has one issue. */
  key: string;
  kind: IssueKind;
  amount: Paise;
  currency: string;
  /** The order that it concerns, if one is known. */
  reference: string | null;
  provider_payment_id: string | null;
  /** The id of the payment, refund, dispute or settlement. For a failed refund it is the shop's own. */
  subject_id: string;
  dispute_status: DisputeStatus | null;
  respond_by: StoredTime | null;
  /** When it happened, which may be before the shop heard. */
  created_at: StoredTime;
  is_notified: boolean | number;
  closed_at: StoredTime | null;
  resolution: IssueResolution | null;
  note: string | null;
  /** Of the admin's last action on it. */
  request_key: string | null;
  /** The member of staff who took that action. */
  handled_by: string | null;
}

type NewIssue = Pick<IssueRow, 'kind' | 'amount' | 'subject_id'> & Partial<IssueRow>;

export const issues = tableOf<IssueRow>('payment_issues');

export function keyOf(kind: IssueKind, subjectId: string): string {
  return `${kind} ${subjectId}`;
}

export function openIssues(): ReturnType<typeof issues> {
  return issues().whereNull('closed_at');
}

/** One that was raised before stays as it is, also if it is closed. */
export async function raiseIssue(issue: NewIssue): Promise<IssueRow> {
  const key = issue.key ?? keyOf(issue.kind, issue.subject_id);
  // An excess can come with every order, so it gets no mail.
  const usual = { id: newId(), currency: 'INR', created_at: now(), is_notified: issue.kind === 'excess' };
  await issues()
    .insert({ ...usual, ...issue, key })
    .onConflict('key')
    .ignore();
  return (await issues().where({ key }).first()) as IssueRow;
}

export async function reopenIssue(id: string, change: Partial<IssueRow>): Promise<void> {
  await issues()
    .where({ id })
    .update({ ...change, closed_at: null, resolution: null });
}

/** For one whose cause has gone, or that the admin has dealt with. */
export async function resolveIssue(key: string, resolution: IssueResolution = 'settled'): Promise<void> {
  await openIssues().where({ key }).update({ closed_at: now(), resolution });
}

export function closeIssues(ids: string[], note: string, byName: string | null): Promise<number> {
  return openIssues()
    .whereIn('id', ids)
    .update({ closed_at: now(), resolution: 'closed', note, handled_by: byName });
}

export async function isIssueOpen(key: string): Promise<boolean> {
  return Boolean(await openIssues().where({ key }).first('id'));
}

export function countOpenIssues(): Promise<number> {
  return countOf(openIssues());
}

/** Open ones with a day to answer by come first, and then the newest. */
export async function listIssues(
  isClosed: boolean,
  page: number,
  limit: number,
): Promise<{ rows: IssueRow[]; total: number }> {
  const chosen = isClosed ? issues().whereNotNull('closed_at') : openIssues();
  const rows = await chosen
    .clone()
    .orderByRaw(isClosed ? 'closed_at desc, serial desc' : 'respond_by is null, respond_by, serial desc')
    .limit(limit)
    .offset((page - 1) * limit);
  return { rows, total: await countOf(chosen) };
}

/** What an order's own page shows: its open issues, and its disputes for good. */
export function issuesOf(references: string[]): Promise<IssueRow[]> {
  return issues()
    .whereIn('reference', references)
    .where((shown) => shown.whereNull('closed_at').orWhere({ kind: 'dispute' }))
    .orderBy('serial');
}

/** Gives each issue once, for the mail that the caller queues in the same transaction. */
export function takeUnnotified(): Promise<IssueRow[]> {
  return openIssues().where({ is_notified: false }).update({ is_notified: true }).returning('*');
}
