import type { ReactNode } from 'react';
import { TextField } from '../../ui/forms/field';
import { Form } from '../../ui/forms/form';
import { useForm } from '../../ui/forms/use-form';
import { Dialog } from '../ui/dialogs/dialog';
import { DialogButton } from '../ui/dialogs/dialog-button';
import { twoStepText } from './text';

interface Props {
  change: 'renew' | 'turnOff';
  send(proof: { password: string; code: string }): Promise<void>;
}

function ChangeDialog({ change, send, onClose }: Props & { onClose(): void }): ReactNode {
  const form = useForm();
  return (
    <Dialog title={twoStepText(change)} onClose={onClose}>
      <Form
        form={form}
        submitLabel={twoStepText(change)}
        onSubmit={(valueOf) => send({ password: valueOf('password'), code: valueOf('code') })}
      >
        <p>{twoStepText(`${change}.how`)}</p>
        <TextField
          label={twoStepText('password')}
          type="password"
          autoComplete="current-password"
          {...form.field('password')}
        />
        <TextField
          label={twoStepText('code')}
          autoComplete="one-time-code"
          autoCapitalize="none"
          {...form.field('code')}
        />
      </Form>
    </Dialog>
  );
}

/** A change that needs the password and a code. */
export function ChangeButton(props: Props): ReactNode {
  return (
    <DialogButton label={twoStepText(props.change)}>
      {(close) => <ChangeDialog {...props} onClose={close} />}
    </DialogButton>
  );
}
