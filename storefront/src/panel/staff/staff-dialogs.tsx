import type { InvitedMember, StaffMember } from '@porunai/domain/api/shop/staff';
import { MIN_STAFF_PASSWORD } from '@porunai/domain/identity/sign-up-rules';
import { STAFF_ROLES, type StaffRole } from '@porunai/domain/staff/roles';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { useShop } from '../../api/use-call';
import { Button } from '../../ui/forms/button';
import { SelectField, TextField } from '../../ui/forms/field';
import { useForm, type ValueOf } from '../../ui/forms/use-form';
import { Dialog } from '../ui/dialogs/dialog';
import { FormDialog } from '../ui/dialogs/form-dialog';
import { staffText } from './text';

interface Props {
  onSaved(member: InvitedMember): void;
  onClose(): void;
}

function RoleField({ role, onChange }: { role: StaffRole; onChange(role: StaffRole): void }): ReactNode {
  return (
    <SelectField
      label={staffText('role')}
      hint={staffText(`does.${role}`)}
      value={role}
      options={STAFF_ROLES.map((one) => [one, staffText(`role.${one}`)] as const)}
      onChange={({ target }) => onChange(target.value as StaffRole)}
    />
  );
}

export function AddDialog({ onSaved, onClose }: Props): ReactNode {
  const form = useForm();
  const [role, setRole] = useState<StaffRole>('packer');

  async function add(valueOf: ValueOf): Promise<void> {
    const typed = { name: valueOf('name'), email: valueOf('email'), password: valueOf('password') };
    const member = await call('POST /api/admin/staff', { ...typed, role });
    onClose();
    onSaved(member);
  }
  return (
    <FormDialog
      {...{ form, onClose }}
      title={staffText('add')}
      submitLabel={staffText('add.submit')}
      onSubmit={add}
    >
      <TextField label={staffText('name')} {...form.field('name')} />
      <TextField label={staffText('email')} type="email" {...form.field('email')} />
      <RoleField role={role} onChange={setRole} />
      {/* In the clear: the admin must pass it on, and the browser must not fill in the admin's own. */}
      <TextField
        label={staffText('add.password')}
        hint={staffText('add.passwordHint', { length: MIN_STAFF_PASSWORD })}
        autoCapitalize="none"
        spellCheck={false}
        {...form.field('password')}
      />
    </FormDialog>
  );
}

export function EditDialog({ member, onSaved, onClose }: Props & { member: StaffMember }): ReactNode {
  const form = useForm();
  const [role, setRole] = useState(member.role);

  async function save(valueOf: ValueOf): Promise<void> {
    const saved = await call('PATCH /api/admin/staff/:id', { id: member._id, name: valueOf('name'), role });
    onClose();
    onSaved(saved);
  }
  return (
    <FormDialog
      {...{ form, onClose }}
      title={staffText('edit.of', { name: member.name })}
      submitLabel={staffText('edit.submit')}
      onSubmit={save}
    >
      <TextField label={staffText('name')} defaultValue={member.name} {...form.field('name')} />
      <RoleField role={role} onChange={setRole} />
    </FormDialog>
  );
}

export function LinkDialog({ member, onClose }: { member: InvitedMember; onClose(): void }): ReactNode {
  const { name, email, link } = member;
  const isMailed = useShop().signIn.mail === 'sent';
  return (
    <Dialog
      title={staffText('link.title', { name })}
      footer={<Button onClick={onClose}>{staffText('link.done')}</Button>}
      onClose={onClose}
    >
      <p>{staffText(isMailed ? 'link.mailed' : 'link.notMailed', { email })}</p>
      <TextField
        label={staffText('link.label')}
        hint={staffText('link.hint')}
        value={link}
        readOnly
        onFocus={(event) => event.target.select()}
      />
    </Dialog>
  );
}
