import type { ListedUser } from '@porunai/domain/api/customers/accounts';
import { formatPhone } from '@porunai/domain/identity/phone';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { asCallError, call } from '../api/client';
import { usePrivate } from '../api/use-call';
import { pageIn, useQuery } from '../browser/use-query';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { PageHead } from '../ui/page-head';
import { Empty, Failed, Loading } from '../ui/states';
import { useToast } from '../ui/use-toast';
import { ListSearch } from './list-search';
import { PAGE_SIZE, PagedTable, type Column } from './list-table';
import styles from './list-table.module.css';
import { panelText } from './text';

const TONES = { email: 'river', phone: 'leaf', google: 'plum' } as const;

function contactOf({ email, phone }: ListedUser): string {
  return email ?? formatPhone(phone ?? '');
}

export default function UsersPage(): ReactNode {
  const { query } = useQuery();
  const [toast, showToast] = useToast(5);
  const search = query.get('search') ?? undefined;
  const users = usePrivate('GET /api/admin/users', { search, page: pageIn(query), limit: PAGE_SIZE });
  const total = usePrivate('GET /api/admin/users/count', { search });
  const refresh = (): Promise<unknown> => Promise.all([users.mutate(), total.mutate()]);

  async function remove(user: ListedUser): Promise<void> {
    const who = contactOf(user);
    if (!confirm(panelText('users.confirm', { who }))) return;
    try {
      await call('DELETE /api/admin/users/:id', { id: user.uid });
      showToast('success', panelText('users.deleted', { who }));
    } catch (error) {
      showToast('error', panelText('users.deleteFailed', { reason: asCallError(error).message }));
    }
    await refresh();
  }

  const columns: Column<ListedUser>[] = [
    [
      panelText('users.user'),
      // Someone who signs in by phone need never give a name, and is known by their number.
      (user) => <strong>{user.name || contactOf(user)}</strong>,
    ],
    [panelText('users.contact'), contactOf],
    [
      panelText('users.provider'),
      ({ provider }) => <Badge tone={TONES[provider]}>{panelText(`provider.${provider}`)}</Badge>,
    ],
    [panelText('users.id'), ({ uid }) => <span title={uid}>{uid.slice(0, 8)}…</span>],
    [
      panelText('users.actions'),
      (user) =>
        user.isAdmin ? (
          <Badge tone="turmeric">{panelText('users.admin')}</Badge>
        ) : (
          <Button
            look="plain"
            aria-label={panelText('users.deleteOf', { who: contactOf(user) })}
            onClick={() => remove(user)}
          >
            {panelText('users.delete')}
          </Button>
        ),
    ],
  ];

  return (
    <>
      <PageHead title={panelText('users.title')}>
        {total.data && <p className="quiet">{panelText('users.count', total.data)}</p>}
      </PageHead>
      <div className={styles.tools}>
        <ListSearch label={panelText('users.search')} />
        <Button look="plain" onClick={refresh}>
          <RefreshCw size={18} />
          {panelText('users.refresh')}
        </Button>
      </div>
      {users.error && <Failed reason={panelText('users.failed')} onRetry={refresh} />}
      {!users.error && !users.data && <Loading />}
      {!users.error && users.data && (
        <PagedTable columns={columns} rows={users.data} total={total.data?.count} keyOf={({ uid }) => uid}>
          <Empty title={panelText('users.none')} hint={panelText('users.noneHint')} />
        </PagedTable>
      )}
      {toast}
    </>
  );
}
