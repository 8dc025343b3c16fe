import type { Undelivered } from '@porunai/domain/api/shop/panel';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { formatPhone } from '@porunai/domain/identity/phone';
import type { ReactNode } from 'react';
import { call } from '../../api/client';
import { usePrivateQuery, useShop } from '../../api/use-call';
import { Button } from '../../ui/forms/button';
import { Notice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import styles from '../ui/list-table.module.css';
import { panelText } from '../ui/text';
import { useListAction } from '../ui/use-list-action';
import { POLLING } from '../api/use-to-do';
import { messagesText } from './text';

function Why({ cause, detail, nextTryAt, canRetry }: Undelivered): ReactNode {
  const next = nextTryAt
    ? messagesText('mail.nextTry', { time: formatIndiaTime(nextTryAt) })
    : messagesText(canRetry ? 'mail.givenUp' : 'mail.notKept');
  return (
    <>
      {messagesText(`cause.${cause}`)}
      <small>{`${next} (${detail})`}</small>
    </>
  );
}

export default function UndeliveredPage(): ReactNode {
  const result = usePrivateQuery('GET /api/admin/undelivered', usePaging(), POLLING);
  const { toast, isBusy, run } = useListAction(result.mutate);
  const hasMail = useShop().signIn.mail !== null;
  const messages = result.data?.messages ?? [];

  function button(action: 'retry' | 'dismiss', chosen: Undelivered[], isForPage = false): ReactNode {
    const ids = chosen.filter(({ canRetry }) => canRetry || action === 'dismiss').map(({ _id }) => _id);
    if (ids.length < (isForPage ? 2 : 1)) return null;
    function act(): void {
      if (action === 'dismiss' && !confirm(messagesText('mail.confirm', { count: ids.length }))) return;
      void run(async () =>
        messagesText(`mail.${action}Done`, await call(`POST /api/admin/undelivered/${action}`, { ids })),
      );
    }
    return (
      <Button variant="plain" disabled={isBusy} onClick={act}>
        {messagesText(isForPage ? `mail.${action}All` : `mail.${action}`, { count: ids.length })}
        {!isForPage && <span className="unseen">: {chosen[0]?.to}</span>}
      </Button>
    );
  }

  const columns: Column<Undelivered>[] = [
    [messagesText('mail.to'), ({ to }) => <strong>{formatPhone(to)}</strong>],
    [
      messagesText('messages.message'),
      ({ subject, channel, createdAt }) => (
        <>
          {subject}
          <small>{messagesText(`mail.${channel}`, { time: formatIndiaTime(createdAt) })}</small>
        </>
      ),
    ],
    [messagesText('mail.why'), (message) => <Why {...message} />, 'prose'],
    [
      panelText('list.actions'),
      (message) => (
        <>
          {button('retry', [message])}
          {button('dismiss', [message])}
        </>
      ),
      'actions',
    ],
  ];

  return (
    <>
      <PageHead title={messagesText('mail.title')}>
        <div className={styles.tools}>
          {button('retry', messages, true)}
          {button('dismiss', messages, true)}
        </div>
      </PageHead>
      {!hasMail && <Notice kind="info">{messagesText('mail.notSetUp')}</Notice>}
      {result.data ? (
        <PagedTable columns={columns} rows={messages} total={result.data.total} keyOf={({ _id }) => _id}>
          <EmptyState title={messagesText('mail.none')} hint={messagesText('mail.noneHint')} />
        </PagedTable>
      ) : (
        <QueryFallback query={result} />
      )}
      {toast}
    </>
  );
}
