import type { PaymentIssue } from '@porunai/domain/api/money/payment-issues';
import { formatRupees } from '@porunai/domain/money/paise';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { Button } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import { useForm } from '../../ui/forms/use-form';
import { useRequestKey } from '../api/use-request-key';
import { DialogButton } from '../ui/dialogs/dialog-button';
import { FormDialog } from '../ui/dialogs/form-dialog';
import type { ListAction } from '../ui/use-list-action';
import { issuesText } from './text';

interface DialogProps {
  action: ListAction;
  onClose(): void;
}

export function amountOf({ amount, currency }: PaymentIssue): string {
  return currency === 'INR' ? formatRupees(amount) : `${amount} ${currency}`;
}

function AttachDialog({ issue, action, onClose }: DialogProps & { issue: PaymentIssue }): ReactNode {
  const form = useForm();
  const withKey = useRequestKey();
  async function attach(order: string): Promise<void> {
    const input = { id: issue._id, amount: issue.amount, order };
    const answer = await withKey((key) => call('POST /api/admin/payment-issues/:id/attach', input, key));
    onClose();
    await action.run(async () => issuesText('attach.done', { number: answer.issue.orderNumber ?? order }));
  }
  return (
    <FormDialog
      {...{ form, onClose }}
      title={issuesText('attach.title', { amount: amountOf(issue) })}
      submitLabel={issuesText('attach.submit')}
      onSubmit={(valueOf) => attach(valueOf('order'))}
    >
      <TextField
        label={issuesText('attach.order')}
        hint={issuesText('attach.hint')}
        autoCapitalize="characters"
        defaultValue={issue.kind === 'underpaid' ? issue.orderNumber : undefined}
        {...form.field('order')}
      />
    </FormDialog>
  );
}

function CloseDialog({ issues, action, onClose }: DialogProps & { issues: PaymentIssue[] }): ReactNode {
  const form = useForm();
  // The list may refresh while the dialog is open, and only what the admin saw may be closed.
  const [ids] = useState(() => issues.map(({ _id }) => _id));
  async function close(note: string): Promise<void> {
    const answer = await call('POST /api/admin/payment-issues/close', { ids, note });
    onClose();
    await action.run(async () => issuesText('close.done', answer));
  }
  return (
    <FormDialog
      {...{ form, onClose }}
      title={issuesText('close.title')}
      submitLabel={issuesText('close.submit')}
      onSubmit={(valueOf) => close(valueOf('note'))}
    >
      <TextField
        label={issuesText('close.note')}
        hint={issuesText('close.hint')}
        maxLength={300}
        {...form.field('note')}
      />
    </FormDialog>
  );
}

export function CloseButton({
  label,
  issues,
  action,
}: {
  label: string;
  issues: PaymentIssue[];
  action: ListAction;
}): ReactNode {
  return (
    <DialogButton label={label}>{(onClose) => <CloseDialog {...{ issues, action, onClose }} />}</DialogButton>
  );
}

export function IssueActions({ issue, action }: { issue: PaymentIssue; action: ListAction }): ReactNode {
  const facts = { amount: amountOf(issue), number: issue.orderNumber ?? '' };

  function button(name: 'refund' | 'record'): ReactNode {
    if (!issue.actions.includes(name)) return null;
    function act(): void {
      if (!confirm(issuesText(`${name}.confirm`, facts))) return;
      void action.run(async () => {
        await call(`POST /api/admin/payment-issues/:id/${name}`, { id: issue._id, amount: issue.amount });
        return issuesText(`${name}.done`, facts);
      });
    }
    return (
      <Button variant="plain" disabled={action.isBusy} onClick={act}>
        {issuesText(issue.kind === 'refund_failed' ? 'refund.again' : name)}
      </Button>
    );
  }

  return (
    <>
      {issue.actions.includes('attach') && (
        <DialogButton label={issuesText('attach')}>
          {(onClose) => <AttachDialog {...{ issue, action, onClose }} />}
        </DialogButton>
      )}
      {button('refund')}
      {button('record')}
      <CloseButton label={issuesText('close')} issues={[issue]} action={action} />
    </>
  );
}
