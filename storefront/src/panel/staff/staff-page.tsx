import type { InvitedMember, StaffMember } from '@porunai/domain/api/shop/staff';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { usePrivateQuery } from '../../api/use-call';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { Button } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { ListTable, type Column } from '../ui/list-table';
import { panelText } from '../ui/text';
import { useListAction } from '../ui/use-list-action';
import { DiscountLimit } from './discount-limit';
import { AddDialog, EditDialog, LinkDialog } from './staff-dialogs';
import styles from './staff-page.module.css';
import { staffText } from './text';

function signInOf({ hasPassword, hasTwoStep }: StaffMember): string {
  if (!hasPassword) return staffText('signIn.invited');
  return staffText(hasTwoStep ? 'signIn.twoStep' : 'signIn.password');
}

export default function StaffPage(): ReactNode {
  const result = usePrivateQuery('GET /api/admin/staff', {});
  const action = useListAction(result.mutate);
  const [isAdding, setAdding] = useState(false);
  const [edited, setEdited] = useState<StaffMember>();
  const [invited, setInvited] = useState<InvitedMember>();
  const staff = result.data?.staff;
  const report = (message: string | undefined): void => void action.run(async () => message);

  function showAdded(member: InvitedMember): void {
    if (member.link) setInvited(member);
    report(member.link ? undefined : staffText('add.done', { name: member.name }));
  }

  function reset({ _id: id, name }: StaffMember): void {
    if (!confirm(staffText('reset.confirm', { name }))) return;
    void action.run(async () => {
      setInvited(await call('POST /api/admin/staff/:id/reset', { id }));
      return undefined;
    });
  }

  function remove({ _id: id, name }: StaffMember): void {
    if (!confirm(staffText('remove.confirm', { name }))) return;
    void action.run(async () => {
      await call('DELETE /api/admin/staff/:id', { id });
      return staffText('remove.done', { name });
    });
  }

  const buttons = [
    ['edit', (member: StaffMember): void => setEdited(member)],
    ['reset', reset],
    ['remove', remove],
  ] as const;
  const columns: Column<StaffMember>[] = [
    [
      staffText('name'),
      ({ name, email }) => (
        <div className={styles.person}>
          <strong>{name}</strong>
          <small>{email}</small>
        </div>
      ),
      'prose',
    ],
    [staffText('role'), ({ role }) => staffText(`role.${role}`)],
    [staffText('signIn'), signInOf],
    [
      panelText('list.actions'),
      (member) => (
        <div className={styles.actions}>
          {buttons.map(([name, act]) => (
            <Button
              key={name}
              variant="plain"
              aria-label={staffText(`${name}.of`, { name: member.name })}
              disabled={action.isBusy}
              onClick={() => act(member)}
            >
              {staffText(name)}
            </Button>
          ))}
        </div>
      ),
      'actions',
    ],
  ];

  return (
    <>
      <PageHead title={staffText('title')}>
        <Button onClick={() => setAdding(true)}>
          <Plus size={18} />
          {staffText('add')}
        </Button>
      </PageHead>
      <p className="quiet">{staffText('about')}</p>
      {!staff && <QueryFallback query={result} />}
      {staff?.length === 0 && <EmptyState title={staffText('none')} hint={staffText('noneHint')} />}
      {staff && staff.length > 0 && <ListTable columns={columns} rows={staff} keyOf={({ _id }) => _id} />}
      {staff?.some(({ role }) => role === 'counter') && (
        <DiscountLimit onSaved={() => report(staffText('limit.done'))} />
      )}
      {isAdding && <AddDialog onSaved={showAdded} onClose={() => setAdding(false)} />}
      {edited && (
        <EditDialog
          member={edited}
          onSaved={() => report(staffText('edit.done'))}
          onClose={() => setEdited(undefined)}
        />
      )}
      {invited && <LinkDialog member={invited} onClose={() => setInvited(undefined)} />}
      {action.toast}
    </>
  );
}
