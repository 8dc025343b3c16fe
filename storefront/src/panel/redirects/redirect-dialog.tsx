import type { ReactNode } from 'react';
import { call } from '../../api/client';
import { TextField } from '../../ui/forms/field';
import { useForm, type ValueOf } from '../../ui/forms/use-form';
import { FormDialog } from '../ui/dialogs/form-dialog';
import { redirectsText } from './text';

interface Props {
  from?: string;
  onSaved(message: string): Promise<unknown>;
  onClose(): void;
}

export function RedirectDialog({ from, onSaved, onClose }: Props): ReactNode {
  const form = useForm();

  async function save(valueOf: ValueOf): Promise<void> {
    const saved = await call('POST /api/redirects', { from: valueOf('from'), to: valueOf('to') });
    onClose();
    await onSaved(redirectsText('saved', saved));
  }
  return (
    <FormDialog
      {...{ form, onClose }}
      title={redirectsText('add')}
      submitLabel={redirectsText('save')}
      onSubmit={save}
    >
      <TextField
        label={redirectsText('from')}
        hint={redirectsText('fromHint')}
        inputMode="url"
        defaultValue={from}
        {...form.field('from')}
      />
      <TextField
        label={redirectsText('to')}
        hint={redirectsText('toHint')}
        inputMode="url"
        {...form.field('to')}
      />
    </FormDialog>
  );
}
