import type { ListedUser } from '@porunai/domain/api/customers/accounts';
import { formatPhone } from '@porunai/domain/identity/phone';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { asCallError, call } from '../../api/client';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { Badge } from '../../ui/feedback/badge';
import { Button } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { EmptyState, ErrorState, Loading } from '../../ui/feedback/states';
import { useToast } from '../../ui/feedback/toast';
import { blockText, changeBlock } from '../ui/change-block';
import { ListSearch } from '../ui/list-search';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import styles from '../ui/list-table.module.css';
import { panelText } from '../ui/text';
import { customersText } from './text';

const TONES = { email: 'river', phone: 'leaf', google: 'plum' } as const;

function contactOf({ email, phone }: ListedUser): string {
  return email ?? formatPhone(phone ?? '');
}

export default function UsersPage(): ReactNode {
  const { query } = useQueryParams();
  const [toast, showToast] = useToast(5);
  const search = query.get('search') ?? undefined;
  const users = usePrivateQuery('GET /api/admin/users', { search, ...usePaging() });
  const total = usePrivateQuery('GET /api/admin/users/count', { search });
  const refresh = (): Promise<unknown> => Promise.all([users.mutate(), total.mutate()]);

  async function remove(user: ListedUser): Promise<void> {
    const who = contactOf(user);
    try {
      const { count } = await call('GET /api/admin/users/:id/open-orders', { id: user.uid });
      const open =
        count > 0 ? ` ${customersText(count === 1 ? 'users.oneOpen' : 'users.open', { count })}` : '';
      if (!confirm(customersText('users.confirm', { who }) + open)) return;
      await call('DELETE /api/admin/users/:id', { id: user.uid });
      showToast('success', customersText('users.deleted', { who }));
    } catch (error) {
      showToast('error', customersText('users.deleteFailed', { reason: asCallError(error).message }));
    }
    await refresh();
  }

  async function toggleBlock(user: ListedUser): Promise<void> {
    const isBlocked = !user.isBlocked;
    try {
      const done = await changeBlock(contactOf(user), isBlocked, () =>
        call('PUT /api/admin/users/:id/block', { id: user.uid, isBlocked }),
      );
      if (done) showToast('success', done);
    } catch (error) {
      showToast('error', asCallError(error).message);
    }
    await refresh();
  }

  const columns: Column<ListedUser>[] = [
    [
      customersText('users.user'),
      // Someone who signs in by phone need never give a name, and is known by their number.
      (user) => (
        <span>
          <strong>{user.name || contactOf(user)}</strong>{' '}
          {user.isBlocked && <Badge tone="turmeric">{blockText('blocked')}</Badge>}
        </span>
      ),
    ],
    [customersText('users.contact'), contactOf],
    [
      customersText('users.provider'),
      ({ provider }) => <Badge tone={TONES[provider]}>{customersText(`provider.${provider}`)}</Badge>,
    ],
    [customersText('users.id'), ({ uid }) => <span title={uid}>{uid.slice(0, 8)}…</span>],
    [
      panelText('list.actions'),
      (user) =>
        user.isAdmin || user.role ? (
          <Badge tone="turmeric">{customersText(user.isAdmin ? 'users.admin' : 'users.staff')}</Badge>
        ) : (
          <div className={styles.pair}>
            <Button
              variant="plain"
              aria-label={blockText(user.isBlocked ? 'unblockOf' : 'blockOf', { who: contactOf(user) })}
              onClick={() => toggleBlock(user)}
            >
              {blockText(user.isBlocked ? 'unblock' : 'block')}
            </Button>
            <Button
              variant="plain"
              aria-label={customersText('users.deleteOf', { who: contactOf(user) })}
              onClick={() => remove(user)}
            >
              {customersText('users.delete')}
            </Button>
          </div>
        ),
    ],
  ];

  return (
    <>
      <PageHead title={customersText('users.title')}>
        {total.data && <p className="quiet">{panelText('list.count', total.data)}</p>}
      </PageHead>
      <div className={styles.tools}>
        <ListSearch label={customersText('users.search')} />
        <Button variant="plain" onClick={refresh}>
          <RefreshCw size={18} />
          {customersText('users.refresh')}
        </Button>
      </div>
      {users.error && <ErrorState reason={customersText('users.failed')} onRetry={refresh} />}
      {!users.error && !users.data && <Loading />}
      {!users.error && users.data && (
        <PagedTable columns={columns} rows={users.data} total={total.data?.count} keyOf={({ uid }) => uid}>
          <EmptyState title={customersText('users.none')} hint={customersText('users.noneHint')} />
        </PagedTable>
      )}
      {toast}
    </>
  );
}
