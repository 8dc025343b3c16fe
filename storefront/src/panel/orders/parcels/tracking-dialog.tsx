import type { OrderParcel } from '@porunai/domain/api/orders/order-parts/delivery';
import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import { useState, type ReactNode } from 'react';
import { call } from '../../../api/client';
import { TextField } from '../../../ui/forms/field';
import { useForm, type ValueOf } from '../../../ui/forms/use-form';
import { FormDialog } from '../../ui/dialogs/form-dialog';
import type { OrderDialogProps } from '../order-props';
import { useCourier } from '../use-courier';
import { reportSaved } from './outcome-forms';
import { parcelText } from './text';

interface Props extends OrderDialogProps<OrderOutline> {
  parcel: OrderParcel;
  title: string;
  submitLabel: string;
  /** Saving ships the parcel too. */
  status?: 'shipped';
  children?: ReactNode;
}

export function TrackingDialog({
  parcel,
  title,
  submitLabel,
  status,
  children,
  onClose,
  ...props
}: Props): ReactNode {
  const form = useForm();
  const [seenNumber] = useState(parcel.trackingNumber);
  const [courierFields, courier] = useCourier(form.error, parcel.courier ?? (seenNumber ? null : undefined));

  async function save(valueOf: ValueOf): Promise<void> {
    const trackingNumber = valueOf('trackingNumber').trim() || null;
    await call('PATCH /api/orders/:id/parcels/:parcelId', {
      id: props.order._id,
      parcelId: parcel._id,
      status,
      // A field that was empty all along must not remove a number that a booking has brought since.
      ...((trackingNumber ?? seenNumber) && { trackingNumber, courier: trackingNumber && courier }),
    });
    await reportSaved(props);
    onClose();
  }
  return (
    <FormDialog {...{ form, onClose, title, submitLabel }} onSubmit={save}>
      {children}
      <TextField label={parcelText('tracking')} defaultValue={seenNumber} {...form.field('trackingNumber')} />
      {courierFields}
    </FormDialog>
  );
}
