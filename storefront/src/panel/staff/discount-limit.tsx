import type { ReactNode } from 'react';
import { call } from '../../api/client';
import { setQueryData, usePrivateQuery } from '../../api/use-call';
import { QueryFallback } from '../../ui/feedback/states';
import { TextField } from '../../ui/forms/field';
import { Form } from '../../ui/forms/form';
import { useForm } from '../../ui/forms/use-form';
import { staffText } from './text';

/** Here and not under Settings, so that a shop with nobody at the counter never meets it. */
export function DiscountLimit({ onSaved }: { onSaved(): void }): ReactNode {
  const result = usePrivateQuery('GET /api/settings', {});
  const form = useForm();
  if (!result.data) return <QueryFallback query={result} />;

  async function save(counterDiscountPercent: string): Promise<void> {
    setQueryData('GET /api/settings', {}, await call('PUT /api/settings', { counterDiscountPercent }));
    onSaved();
  }
  return (
    <section className="card">
      <Form
        form={form}
        submitLabel={staffText('limit.submit')}
        onSubmit={(valueOf) => save(valueOf('counterDiscountPercent'))}
      >
        <TextField
          label={staffText('limit')}
          hint={staffText('limit.hint')}
          inputMode="numeric"
          defaultValue={result.data.counterDiscountPercent}
          {...form.field('counterDiscountPercent')}
        />
      </Form>
    </section>
  );
}
