import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import { confirmationFor } from '@porunai/domain/orders/statuses';
import { useState, type ReactNode } from 'react';
import { call } from '../../../api/client';
import { bookedTrackingNumber } from '../../../features/orders/parcels';
import { Notice } from '../../../ui/feedback/notice';
import { TextField } from '../../../ui/forms/field';
import { useForm } from '../../../ui/forms/use-form';
import { useRequestKey } from '../../api/use-request-key';
import { FormDialog } from '../../ui/dialogs/form-dialog';
import { depotWarningOf } from '../batches/order-warnings';
import { CountField } from '../count-field';
import type { OrderDialogProps } from '../order-props';
import { useCourier } from '../use-courier';
import { parcelText } from './text';
import { itemName } from '../../../features/orders/item-name';

export function SendDialog({ order, report, onClose }: OrderDialogProps<OrderOutline>): ReactNode {
  const { _id: id, orderNumber: number } = order;
  const form = useForm();
  const withKey = useRequestKey();
  const [counts, setCounts] = useState<Record<string, number>>({});
  const [trackingNumber, setTrackingNumber] = useState(bookedTrackingNumber(order));
  const [courierFields, courier] = useCourier(form.error);
  const lines = Object.entries(counts).flatMap(([lineId, quantity]) =>
    quantity > 0 ? { lineId, quantity } : [],
  );
  const doubt = confirmationFor(order, 'shipped');
  const depot = depotWarningOf(order);

  async function send(): Promise<void> {
    const tracking = trackingNumber.trim() && { trackingNumber, courier };
    await withKey((key) => call('POST /api/orders/:id/parcels', { id, lines, ...tracking }, key));
    onClose();
    await report('success', parcelText('send.done', { number }));
  }

  return (
    <FormDialog
      {...{ form, onClose }}
      title={parcelText('send.title', { number })}
      submitLabel={parcelText('send.submit')}
      isReady={lines.length > 0}
      onSubmit={send}
    >
      {(doubt === 'unpaid' || doubt === 'early') && (
        <Notice kind="info">{parcelText(`send.${doubt}`)}</Notice>
      )}
      {depot && <Notice kind="info">{depot}</Notice>}
      {order.items
        .filter(({ quantityToSend }) => quantityToSend > 0)
        .map((item) => (
          <CountField
            key={item.lineId}
            label={parcelText('send.pack', { name: itemName(item), most: item.quantityToSend })}
            value={counts[item.lineId] ?? 0}
            most={item.quantityToSend}
            onChange={(count) => setCounts({ ...counts, [item.lineId]: count })}
          />
        ))}
      {!order.isCollected && (
        <TextField
          label={parcelText('tracking')}
          hint={parcelText('send.later')}
          value={trackingNumber}
          onChange={({ target }) => setTrackingNumber(target.value)}
        />
      )}
      {trackingNumber.trim() && courierFields}
    </FormDialog>
  );
}
