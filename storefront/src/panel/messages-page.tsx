import type { ContactMessage } from '@porunai/domain/api/contact';
import { formatIndiaTime } from '@porunai/domain/india-time';
import type { ReactNode } from 'react';
import { usePrivate } from '../api/use-call';
import { pageIn, useQuery } from '../browser/use-query';
import { PageHead } from '../ui/page-head';
import { Pager } from '../ui/pager';
import { Empty, Failed, Loading } from '../ui/states';
import { ListTable, type Column } from './list-table';
import { panelText } from './text';

const PAGE_SIZE = 20;

const COLUMNS: Column<ContactMessage>[] = [
  [panelText('messages.name'), ({ name }) => <strong>{name}</strong>],
  [panelText('messages.email'), ({ email }) => <a href={`mailto:${email}`}>{email}</a>],
  [panelText('messages.message'), ({ message }) => message],
  [
    panelText('messages.date'),
    ({ timestamp }) => <span className="figure">{formatIndiaTime(timestamp)}</span>,
  ],
];

function Messages(): ReactNode {
  const page = pageIn(useQuery().query);
  const { data, error, mutate } = usePrivate('GET /api/contact', { page, limit: PAGE_SIZE });
  if (!data) return error ? <Failed reason={panelText('messages.failed')} onRetry={mutate} /> : <Loading />;
  if (data.length === 0) return <Empty title={panelText('messages.none')} />;
  return <ListTable columns={COLUMNS} rows={data} keyOf={({ _id }) => _id} />;
}

export default function MessagesPage(): ReactNode {
  const total = usePrivate('GET /api/contact/count', {}).data?.count ?? 0;
  return (
    <>
      <PageHead title={panelText('messages.title')} />
      <Messages />
      <Pager pages={Math.ceil(total / PAGE_SIZE)} />
    </>
  );
}
