import { typedPhone } from '@porunai/domain/validation/input-masks';
import type { ReactNode } from 'react';
import { call } from '../../../api/client';
import { TextArea, TextField } from '../../../ui/forms/field';
import { useForm, type ValueOf } from '../../../ui/forms/use-form';
import { FormDialog } from '../../ui/dialogs/form-dialog';
import type { OrderDialogProps } from '../order-props';
import { changesText } from './text';

export function BuyerDialog({ order, report, onClose }: OrderDialogProps): ReactNode {
  const { userId: buyer, business, orderNumber: number } = order;
  const form = useForm();
  const isInvoiced = order.invoices.length > 0;

  async function save(valueOf: ValueOf): Promise<void> {
    const billed = {
      gstin: valueOf('business.gstin'),
      name: valueOf('business.name'),
      billingAddress: valueOf('business.billingAddress'),
    };
    await call('PUT /api/orders/:id/buyer', {
      id: order._id,
      ...{ name: valueOf('name'), phone: valueOf('phone'), email: valueOf('email') },
      business: isInvoiced ? undefined : billed.gstin.trim() ? billed : null,
    });
    await report('success', changesText('buyer.saved', { number }));
    onClose();
  }

  return (
    <FormDialog
      {...{ form, onClose }}
      title={changesText('buyer.title', { number })}
      submitLabel={changesText('buyer.submit')}
      onSubmit={save}
    >
      <TextField label={changesText('buyer.name')} defaultValue={buyer.name} {...form.field('name')} />
      <TextField
        label={changesText('buyer.phone')}
        type="tel"
        defaultValue={typedPhone(buyer.phone)}
        {...form.field('phone')}
      />
      <TextField
        label={changesText('buyer.email')}
        type="email"
        hint={order.link && changesText('buyer.newLink')}
        defaultValue={buyer.email}
        {...form.field('email')}
      />
      {isInvoiced ? (
        <p className="quiet">{changesText('buyer.invoiced')}</p>
      ) : (
        <>
          <TextField
            label={changesText('buyer.gstin')}
            defaultValue={business?.gstin}
            {...form.field('business.gstin')}
          />
          <TextField
            label={changesText('buyer.businessName')}
            defaultValue={business?.name}
            {...form.field('business.name')}
          />
          <TextArea
            label={changesText('buyer.billingAddress')}
            defaultValue={business?.billingAddress}
            {...form.field('business.billingAddress')}
          />
        </>
      )}
    </FormDialog>
  );
}
