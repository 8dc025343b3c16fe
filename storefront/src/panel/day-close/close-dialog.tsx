import type { PersonsDay } from '@porunai/domain/api/orders/counter';
import { useRef, type ReactNode } from 'react';
import { call, type CallError } from '../../api/client';
import { TextField } from '../../ui/forms/field';
import { useForm, type ValueOf } from '../../ui/forms/use-form';
import { FormDialog } from '../ui/dialogs/form-dialog';
import { closeText } from './text';

interface Props {
  day: string;
  person: PersonsDay;
  refresh(): Promise<unknown>;
  onClose(): void;
}

export function CloseDialog({ day, person, refresh, onClose }: Props): ReactNode {
  const form = useForm();
  // What was taken when the count began. A sale made since may or may not be in it.
  const seenCash = useRef(person.takings.cash);

  async function save(valueOf: ValueOf): Promise<void> {
    await call('POST /api/counter/closes', {
      ...{ day, personId: person._id, seenCash: seenCash.current },
      ...{ float: valueOf('float'), counted: valueOf('counted'), note: valueOf('note') },
    })
      .catch((error: CallError) => {
        const { code, details } = error.failure ?? {};
        if (code === 'TAKINGS_MOVED') seenCash.current = (details as { cash: number }).cash;
        throw error;
      })
      .finally(refresh);
    onClose();
  }

  return (
    <FormDialog
      title={closeText('close.title', { name: person.name })}
      submitLabel={closeText('save')}
      onSubmit={save}
      {...{ form, onClose }}
    >
      <TextField
        {...form.field('float')}
        label={closeText('float')}
        hint={closeText('float.hint')}
        inputMode="decimal"
        defaultValue={person.closes.at(-1)?.float}
      />
      <TextField
        {...form.field('counted')}
        label={closeText('counted')}
        hint={closeText('counted.hint')}
        inputMode="decimal"
      />
      <TextField {...form.field('note')} label={closeText('note')} maxLength={200} />
    </FormDialog>
  );
}
