import type { ReactNode } from 'react';
import { call } from '../../../api/client';
import { TextField } from '../../../ui/forms/field';
import { useForm, type ValueOf } from '../../../ui/forms/use-form';
import { FormDialog } from '../../ui/dialogs/form-dialog';
import type { OrderDialogProps } from '../order-props';
import { paymentsText } from './text';

export function TermsDialog({ order, report, onClose }: OrderDialogProps): ReactNode {
  const form = useForm();
  const mayAskAdvance = order.invoices.length === 0 && order.paymentProvider !== 'cod';

  async function save(valueOf: ValueOf): Promise<void> {
    const advance = mayAskAdvance ? valueOf('advance') : undefined;
    await call('PUT /api/orders/:id/payment/terms', { id: order._id, advance, dueDate: valueOf('dueDate') });
    await report('success', paymentsText('money.saved', { number: order.orderNumber }));
    onClose();
  }
  return (
    <FormDialog
      {...{ form, onClose }}
      title={paymentsText('terms.open')}
      submitLabel={paymentsText('terms.save')}
      onSubmit={save}
    >
      {mayAskAdvance && (
        <TextField
          label={paymentsText('terms.advance')}
          hint={paymentsText('terms.advanceHint')}
          inputMode="decimal"
          defaultValue={order.advance}
          {...form.field('advance')}
        />
      )}
      <TextField
        label={paymentsText('terms.dueDate')}
        hint={paymentsText('terms.dueDateHint')}
        type="date"
        defaultValue={order.dueDate}
        {...form.field('dueDate')}
      />
    </FormDialog>
  );
}
