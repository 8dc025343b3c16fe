import type { Customer } from '@porunai/domain/api/customers/customers';
import { MAX_CUSTOMER_NOTE } from '@porunai/domain/identity/customers';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { ErrorNotice } from '../../ui/feedback/notice';
import { useToast } from '../../ui/feedback/toast';
import { Button } from '../../ui/forms/button';
import { SelectField, TextArea, TextField, type FieldProps } from '../../ui/forms/field';
import { useForm } from '../../ui/forms/use-form';
import { useLeaveGuard } from '../ui/use-leave-guard';
import styles from './customers.module.css';
import { customersText } from './text';

type Values = Record<'name' | 'note' | 'tags' | 'acceptsEmail' | 'acceptsSms', string>;

const CONSENTS = (['null', 'true', 'false'] as const).map(
  (value) => [value, customersText(`consent.${value}`)] as const,
);

function valuesOf({ name, note, tags, acceptsEmail, acceptsSms }: Customer): Values {
  return {
    name,
    note,
    tags: tags.join(', '),
    acceptsEmail: String(acceptsEmail),
    acceptsSms: String(acceptsSms),
  };
}

function consentIn(value: string | undefined): boolean | null | undefined {
  return value === undefined ? undefined : JSON.parse(value);
}

/** Sends only the fields that were edited, so a form that has stood open undoes nothing else. */
export function NotesForm({
  customer,
  onSaved,
}: {
  customer: Customer;
  onSaved(saved: Customer): void;
}): ReactNode {
  const [edits, setEdits] = useState<Partial<Values>>({});
  const [toast, showToast] = useToast(5);
  const form = useForm();
  const stored = valuesOf(customer);
  const isEdited = Object.entries(edits).some(([name, value]) => stored[name as keyof Values] !== value);
  useLeaveGuard(isEdited, customersText('unsaved'));

  const field = (name: keyof Values): FieldProps => ({
    ...form.field(name),
    value: edits[name] ?? stored[name],
    onChange: ({ target }) => setEdits((now) => ({ ...now, [name]: target.value })),
  });

  async function save(): Promise<void> {
    const { name, note, tags, acceptsEmail, acceptsSms } = edits;
    const saved = await call('PATCH /api/admin/customers/:id', {
      ...{ id: customer._id, name, note, tags: tags?.split(',') },
      ...{ acceptsEmail: consentIn(acceptsEmail), acceptsSms: consentIn(acceptsSms) },
    });
    onSaved(saved);
    // What was typed while it saved stays.
    setEdits((now) => (now === edits ? {} : now));
    showToast('success', customersText('saved'));
  }

  return (
    <form
      ref={form.ref}
      className="card stack"
      noValidate
      autoComplete="off"
      onSubmit={form.handleSubmit(save)}
    >
      <h2>{customersText('notes')}</h2>
      <div className={styles.pair}>
        <TextField label={customersText('name')} maxLength={100} {...field('name')} />
        <TextField
          label={customersText('tags')}
          placeholder={customersText('tagsExample')}
          {...field('tags')}
        />
      </div>
      <TextArea
        label={customersText('note')}
        hint={customersText('noteHint')}
        maxLength={MAX_CUSTOMER_NOTE}
        {...field('note')}
      />
      {customer.noteBy && <p className="quiet">{customersText('noteBy', { name: customer.noteBy })}</p>}
      <div className={styles.pair}>
        <SelectField label={customersText('acceptsEmail')} options={CONSENTS} {...field('acceptsEmail')} />
        <SelectField label={customersText('acceptsSms')} options={CONSENTS} {...field('acceptsSms')} />
      </div>
      <ErrorNotice error={form.error?.failure?.fields ? null : form.error} />
      <div>
        <Button type="submit" variant="outline" aria-disabled={form.isBusy}>
          {customersText('save')}
        </Button>
      </div>
      {toast}
    </form>
  );
}
