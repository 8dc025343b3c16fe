import type { ReceivedMessage } from '@porunai/domain/api/customers/contact';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import type { ReactNode } from 'react';
import { call } from '../api/client';
import { usePrivate } from '../api/use-call';
import { pageIn, useQuery } from '../browser/use-query';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Chip, Chips } from '../ui/chips';
import { PageHead } from '../ui/page-head';
import { Empty, Failed, Loading } from '../ui/states';
import { ListSearch } from './list-search';
import { PAGE_SIZE, PagedTable, type Column } from './list-table';
import styles from './list-table.module.css';
import { panelText } from './text';
import { useDeed } from './use-deed';
import { KEEP_FRESH } from './use-to-do';

export default function MessagesPage(): ReactNode {
  const { query, linkTo } = useQuery();
  const search = query.get('search') || undefined;
  const unread = query.get('unread') === 'true' ? 'true' : undefined;
  const page = pageIn(query);
  const list = usePrivate('GET /api/contact', { search, unread, page, limit: PAGE_SIZE }, KEEP_FRESH);
  const total = usePrivate('GET /api/contact/count', { search, unread }, KEEP_FRESH);
  const refresh = (): Promise<unknown> => Promise.all([list.mutate(), total.mutate()]);
  const { toast, isBusy, run } = useDeed(refresh);
  const newestUnread = search || page > 1 ? undefined : list.data?.find(({ isRead }) => !isRead);

  const mark = ({ _id: id, isRead }: ReceivedMessage): unknown =>
    run(async () => void (await call('PATCH /api/contact/:id', { id, isRead: !isRead })));
  const markAll = (id: string): unknown =>
    run(async () => panelText('messages.marked', await call('POST /api/contact/:id/read-all', { id })));

  const columns: Column<ReceivedMessage>[] = [
    [
      panelText('messages.name'),
      ({ name, isRead }) => (
        <>
          <strong>{name}</strong> {!isRead && <Badge tone="turmeric">{panelText('messages.new')}</Badge>}
        </>
      ),
    ],
    [panelText('messages.email'), ({ email }) => <a href={`mailto:${email}`}>{email}</a>],
    [panelText('messages.message'), ({ message }) => message, 'prose'],
    [
      panelText('messages.date'),
      ({ timestamp }) => <span className="figure">{formatIndiaTime(timestamp)}</span>,
    ],
    [
      panelText('users.actions'),
      (message) => (
        <Button look="plain" onClick={() => mark(message)}>
          {panelText(message.isRead ? 'messages.markUnread' : 'messages.markRead')}
          <span className="unseen">: {message.name}</span>
        </Button>
      ),
      'actions',
    ],
  ];
  const none = search ? 'noneFound' : unread ? 'noneUnread' : 'none';

  return (
    <>
      <PageHead title={panelText('messages.title')}>
        {total.data && <p className="quiet">{panelText('users.count', total.data)}</p>}
      </PageHead>
      <div className={styles.tools}>
        <ListSearch label={panelText('messages.search')} />
        <Chips label={panelText('messages.show')}>
          <Chip to={linkTo({ unread: undefined })} isCurrent={!unread}>
            {panelText('messages.all')}
          </Chip>
          <Chip to={linkTo({ unread: 'true' })} isCurrent={Boolean(unread)}>
            {panelText('messages.unread')}
          </Chip>
        </Chips>
        {newestUnread && (
          <Button look="plain" disabled={isBusy} onClick={() => markAll(newestUnread._id)}>
            {panelText('messages.markAll')}
          </Button>
        )}
      </div>
      {list.data ? (
        <PagedTable columns={columns} rows={list.data} total={total.data?.count} keyOf={({ _id }) => _id}>
          <Empty title={panelText(`messages.${none}`)} hint={panelText(`messages.${none}Hint`)} />
        </PagedTable>
      ) : list.error ? (
        <Failed reason={panelText('messages.failed')} onRetry={refresh} />
      ) : (
        <Loading />
      )}
      {toast}
    </>
  );
}
