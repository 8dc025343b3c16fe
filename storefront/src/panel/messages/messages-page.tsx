import type { ReceivedMessage } from '@porunai/domain/api/customers/contact';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import type { ReactNode } from 'react';
import { call } from '../../api/client';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { Badge } from '../../ui/feedback/badge';
import { Button } from '../../ui/forms/button';
import { Chip, Chips } from '../../ui/navigation/chips';
import { PageHead } from '../../ui/layout/page-head';
import { EmptyState, ErrorState, Loading } from '../../ui/feedback/states';
import { ListSearch } from '../ui/list-search';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import styles from '../ui/list-table.module.css';
import { panelText } from '../ui/text';
import { useListAction } from '../ui/use-list-action';
import { POLLING } from '../api/use-to-do';
import { messagesText } from './text';

export default function MessagesPage(): ReactNode {
  const { query, linkTo } = useQueryParams();
  const search = query.get('search') || undefined;
  const unread = query.get('unread') === 'true' ? 'true' : undefined;
  const paging = usePaging();
  const list = usePrivateQuery('GET /api/contact', { search, unread, ...paging }, POLLING);
  const total = usePrivateQuery('GET /api/contact/count', { search, unread }, POLLING);
  const refresh = (): Promise<unknown> => Promise.all([list.mutate(), total.mutate()]);
  const { toast, isBusy, run } = useListAction(refresh);
  const newestUnread = search || paging.page > 1 ? undefined : list.data?.find(({ isRead }) => !isRead);

  const mark = ({ _id: id, isRead }: ReceivedMessage): unknown =>
    run(async () => void (await call('PATCH /api/contact/:id', { id, isRead: !isRead })));
  const markAll = (id: string): unknown =>
    run(async () => messagesText('messages.marked', await call('POST /api/contact/:id/read-all', { id })));

  const columns: Column<ReceivedMessage>[] = [
    [
      messagesText('messages.name'),
      ({ name, isRead }) => (
        <>
          <strong>{name}</strong> {!isRead && <Badge tone="turmeric">{messagesText('messages.new')}</Badge>}
        </>
      ),
    ],
    [messagesText('messages.email'), ({ email }) => <a href={`mailto:${email}`}>{email}</a>],
    [messagesText('messages.message'), ({ message }) => message, 'prose'],
    [
      messagesText('messages.date'),
      ({ timestamp }) => <span className="figure">{formatIndiaTime(timestamp)}</span>,
    ],
    [
      panelText('list.actions'),
      (message) => (
        <Button variant="plain" onClick={() => mark(message)}>
          {messagesText(message.isRead ? 'messages.markUnread' : 'messages.markRead')}
          <span className="unseen">: {message.name}</span>
        </Button>
      ),
      'actions',
    ],
  ];
  const none = search ? 'noneFound' : unread ? 'noneUnread' : 'none';

  return (
    <>
      <PageHead title={messagesText('messages.title')}>
        {total.data && <p className="quiet">{panelText('list.count', total.data)}</p>}
      </PageHead>
      <div className={styles.tools}>
        <ListSearch label={messagesText('messages.search')} />
        <Chips label={messagesText('messages.show')}>
          <Chip to={linkTo({ unread: undefined })} isCurrent={!unread}>
            {messagesText('messages.all')}
          </Chip>
          <Chip to={linkTo({ unread: 'true' })} isCurrent={Boolean(unread)}>
            {messagesText('messages.unread')}
          </Chip>
        </Chips>
        {newestUnread && (
          <Button variant="plain" disabled={isBusy} onClick={() => markAll(newestUnread._id)}>
            {messagesText('messages.markAll')}
          </Button>
        )}
      </div>
      {list.data ? (
        <PagedTable columns={columns} rows={list.data} total={total.data?.count} keyOf={({ _id }) => _id}>
          <EmptyState title={messagesText(`messages.${none}`)} hint={messagesText(`messages.${none}Hint`)} />
        </PagedTable>
      ) : list.error ? (
        <ErrorState reason={messagesText('messages.failed')} onRetry={refresh} />
      ) : (
        <Loading />
      )}
      {toast}
    </>
  );
}
