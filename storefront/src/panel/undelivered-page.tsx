import type { Undelivered } from '@porunai/domain/api/shop/panel';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { formatPhone } from '@porunai/domain/identity/phone';
import type { ReactNode } from 'react';
import { call } from '../api/client';
import { usePrivate, useShop } from '../api/use-call';
import { pageIn, useQuery } from '../browser/use-query';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { PageHead } from '../ui/page-head';
import { Empty, Waiting } from '../ui/states';
import { PAGE_SIZE, PagedTable, type Column } from './list-table';
import styles from './list-table.module.css';
import { panelText } from './text';
import { useDeed } from './use-deed';
import { KEEP_FRESH } from './use-to-do';

function Why({ cause, detail, nextTryAt, canRetry }: Undelivered): ReactNode {
  const next = nextTryAt
    ? panelText('mail.nextTry', { time: formatIndiaTime(nextTryAt) })
    : panelText(canRetry ? 'mail.givenUp' : 'mail.notKept');
  return (
    <>
      {panelText(`cause.${cause}`)}
      <small>{`${next} (${detail})`}</small>
    </>
  );
}

export default function UndeliveredPage(): ReactNode {
  const page = pageIn(useQuery().query);
  const reading = usePrivate('GET /api/admin/undelivered', { page, limit: PAGE_SIZE }, KEEP_FRESH);
  const { toast, isBusy, run } = useDeed(reading.mutate);
  const hasMail = useShop().signIn.mail !== null;
  const messages = reading.data?.messages ?? [];

  function button(action: 'retry' | 'dismiss', chosen: Undelivered[], isForPage = false): ReactNode {
    const ids = chosen.filter(({ canRetry }) => canRetry || action === 'dismiss').map(({ _id }) => _id);
    if (ids.length < (isForPage ? 2 : 1)) return null;
    function act(): void {
      if (action === 'dismiss' && !confirm(panelText('mail.confirm', { count: ids.length }))) return;
      void run(async () =>
        panelText(`mail.${action}Done`, await call(`POST /api/admin/undelivered/${action}`, { ids })),
      );
    }
    return (
      <Button look="plain" disabled={isBusy} onClick={act}>
        {panelText(isForPage ? `mail.${action}All` : `mail.${action}`, { count: ids.length })}
        {!isForPage && <span className="unseen">: {chosen[0]?.to}</span>}
      </Button>
    );
  }

  const columns: Column<Undelivered>[] = [
    [panelText('mail.to'), ({ to }) => <strong>{formatPhone(to)}</strong>],
    [
      panelText('messages.message'),
      ({ subject, channel, createdAt }) => (
        <>
          {subject}
          <small>{panelText(`mail.${channel}`, { time: formatIndiaTime(createdAt) })}</small>
        </>
      ),
    ],
    [panelText('mail.why'), (message) => <Why {...message} />, 'prose'],
    [
      panelText('users.actions'),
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
      <PageHead title={panelText('mail.title')}>
        <div className={styles.tools}>
          {button('retry', messages, true)}
          {button('dismiss', messages, true)}
        </div>
      </PageHead>
      {!hasMail && <Notice kind="info">{panelText('mail.notSetUp')}</Notice>}
      {reading.data ? (
        <PagedTable columns={columns} rows={messages} total={reading.data.total} keyOf={({ _id }) => _id}>
          <Empty title={panelText('mail.none')} hint={panelText('mail.noneHint')} />
        </PagedTable>
      ) : (
        <Waiting on={reading} />
      )}
      {toast}
    </>
  );
}
