import type { PaymentIssue } from '@porunai/domain/api/money/payment-issues';
import { requestFor } from '@porunai/domain/api/request';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { send } from '../../api/client';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { Button, ButtonLink } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { POLLING } from '../api/use-to-do';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import styles from '../ui/list-table.module.css';
import { panelText } from '../ui/text';
import { useListAction, type ListAction } from '../ui/use-list-action';
import { amountOf, CloseButton, IssueActions } from './issue-actions';
import { issuesText } from './text';
import { useCan } from '../api/use-can';

/** A busy week is many pages at Razorpay. */
const COMPARING_MS = 300_000;

const COLUMNS: Column<PaymentIssue>[] = [
  [issuesText('amount'), (issue) => <strong className="figure">{amountOf(issue)}</strong>],
  [
    issuesText('order'),
    ({ orderNumber }) =>
      orderNumber ? (
        <Link to={`/adminorders?search=${orderNumber}`}>{orderNumber}</Link>
      ) : (
        issuesText('noOrder')
      ),
  ],
  [
    issuesText('what'),
    ({ message, createdAt, paymentId }) => (
      <>
        {message}
        <small>{[formatIndiaTime(createdAt), paymentId].filter(Boolean).join(' · ')}</small>
      </>
    ),
    'prose',
  ],
];

const OUTCOME: Column<PaymentIssue> = [
  issuesText('outcome'),
  ({ resolution = 'closed', note, closedAt = '', byName }) => (
    <>
      {[issuesText(`resolution.${resolution}`), note].filter(Boolean).join(': ')}
      <small>{[formatIndiaTime(closedAt), byName].filter(Boolean).join(' · ')}</small>
    </>
  ),
];

function CompareButton({ action }: { action: ListAction }): ReactNode {
  const [isComparing, setComparing] = useState(false);
  async function compare(): Promise<void> {
    setComparing(true);
    const request = requestFor('POST /api/admin/payment-issues/compare', {});
    await action.run(async () =>
      issuesText(
        'compared',
        await send<{ total: number }>({
          ...request,
          timeoutMs: COMPARING_MS,
          read: (response) => response.json(),
        }),
      ),
    );
    setComparing(false);
  }
  return (
    <Button variant="outline" disabled={action.isBusy} onClick={compare}>
      {issuesText(isComparing ? 'comparing' : 'compare')}
    </Button>
  );
}

/** These two kinds can come by the hundred. */
function CloseMany({ issues: all, action }: { issues: PaymentIssue[]; action: ListAction }): ReactNode {
  return (['excess', 'unknown_payment'] as const).map((kind) => {
    const issues = all.filter((issue) => issue.kind === kind);
    const label = issuesText(`close.${kind}`, { count: issues.length });
    return issues.length > 1 && <CloseButton key={kind} {...{ label, issues, action }} />;
  });
}

export default function IssuesPage(): ReactNode {
  const isClosed = useQueryParams().query.get('status') === 'closed';
  const status = isClosed ? 'closed' : 'open';
  const result = usePrivateQuery('GET /api/admin/payment-issues', { status, ...usePaging() }, POLLING);
  const action = useListAction(result.mutate);
  const { issues = [], total, comparison } = result.data ?? {};
  const can = useCan();
  const maySettle = can('payments.refund');
  const actions: Column<PaymentIssue> = [
    panelText('list.actions'),
    (issue) => <IssueActions {...{ issue, action }} />,
    'actions',
  ];

  return (
    <>
      <PageHead title={issuesText('title')}>
        <div className={styles.tools}>
          {maySettle && comparison && <CompareButton action={action} />}
          {maySettle && !isClosed && <CloseMany {...{ issues, action }} />}
          <ButtonLink variant="plain" to={isClosed ? '?' : '?status=closed'}>
            {issuesText(isClosed ? 'showOpen' : 'showClosed')}
          </ButtonLink>
        </div>
      </PageHead>
      {comparison && (
        <p className="quiet">
          {comparison.comparedAt
            ? issuesText('comparedAt', { time: formatIndiaTime(comparison.comparedAt) })
            : issuesText('notCompared')}
        </p>
      )}
      {result.data ? (
        <PagedTable
          columns={isClosed || maySettle ? [...COLUMNS, isClosed ? OUTCOME : actions] : COLUMNS}
          rows={issues}
          total={total}
          keyOf={({ _id }) => _id}
        >
          <EmptyState
            title={issuesText(isClosed ? 'noneClosed' : 'none')}
            hint={isClosed ? undefined : issuesText('noneHint')}
          />
        </PagedTable>
      ) : (
        <QueryFallback query={result} />
      )}
      {action.toast}
    </>
  );
}
