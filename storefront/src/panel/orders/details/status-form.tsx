import { confirmationFor, type OrderStatus } from '@porunai/domain/orders/statuses';
import { permissionToSet } from '@porunai/domain/staff/status-permissions';
import { useState, type ReactNode } from 'react';
import { call, type CallError } from '../../../api/client';
import { statusOptions } from '../../../features/orders/order-display';
import { bookedTrackingNumber, hasPacksToSend, standingParcels } from '../../../features/orders/parcels';
import { t } from '../../../text/t';
import { Button } from '../../../ui/forms/button';
import { SelectField, TextField } from '../../../ui/forms/field';
import { Notice, type NoticeKind } from '../../../ui/feedback/notice';
import { useForm } from '../../../ui/forms/use-form';
import { depotWarningOf } from '../batches/order-warnings';
import { batchesText } from '../batches/text';
import { dayInFull } from '../dispatch-days';
import type { OutlineProps } from '../order-props';
import { manyText } from '../recipients/text';
import { useCourier } from '../use-courier';
import { detailsText } from './text';
import { useCan } from '../../api/use-can';

export function StatusForm({ order, report }: OutlineProps): ReactNode {
  // Until something is typed the form follows the order. After that, it remembers the status that the admin saw.
  const [typed, setTyped] = useState<{
    status: OrderStatus;
    trackingNumber: string;
    seen: OrderStatus;
    seenNumber: string;
  }>();
  const number = hasPacksToSend(order) ? bookedTrackingNumber(order) : (order.trackingNumber ?? '');
  const shown = typed ?? {
    status: order.status,
    trackingNumber: number,
    seenNumber: number,
    seen: order.status,
  };
  const { status, trackingNumber } = shown;
  const { isBusy, error, handleSubmit } = useForm();
  const [courierFields, courier] = useCourier(
    error,
    order.courier ?? (order.trackingNumber ? null : undefined),
  );
  const can = useCan();
  const options = statusOptions().filter(([one]) => one === order.status || can(permissionToSet(order, one)));
  const finish = (kind: NoticeKind, text: string): Promise<void> =>
    report(kind, text).then(() => setTyped(undefined));

  function submit(): Promise<void> | undefined {
    const words = { number: order.orderNumber, status: t(`status.${status}`) };
    const confirmation = confirmationFor(order, status);
    const takesParcelsBack =
      order.recipientCount &&
      (status === 'pending' || status === 'processing') &&
      confirmation === 'backwards' &&
      standingParcels(order).length > 0;
    const question = takesParcelsBack
      ? manyText(`status.${status}`, words)
      : confirmation && detailsText(`confirm.${confirmation}`, words);
    if (question && !window.confirm(question)) return undefined;
    const reason = status === 'shipped' && depotWarningOf(order);
    if (reason && !window.confirm(batchesText('depot', { reason }))) return undefined;
    const change = {
      id: order._id,
      status,
      expectedStatus: shown.seen,
      // A field that was empty all along must not remove a number that a booking has brought since.
      ...(can('orders.ship') &&
        (trackingNumber.trim() || shown.seenNumber) && {
          trackingNumber: trackingNumber.trim() || null,
          courier: trackingNumber.trim() ? courier : null,
        }),
    };
    return call('PATCH /api/orders/:id/status', change).then(
      ({ order: { status: reached, dispatchDate = '' } }) =>
        finish(
          'success',
          order.recipientCount && reached !== status
            ? manyText('status.rest', { ...words, day: dayInFull(dispatchDate) })
            : detailsText('order.updated', words),
        ),
      (refusal: CallError) => {
        if (refusal.failure?.code !== 'ORDER_MOVED') throw refusal;
        return finish('error', refusal.message);
      },
    );
  }

  if (options.length === 1 && !can('orders.ship')) return null;
  return (
    <>
      <h2>{detailsText('order.change')}</h2>
      <form className="stack" onSubmit={handleSubmit(submit)}>
        <SelectField
          label={detailsText('order.newStatus')}
          value={status}
          onChange={(event) => setTyped({ ...shown, status: event.target.value as OrderStatus })}
          options={options}
        />
        {can('orders.ship') && !order.recipientCount && (
          <TextField
            label={detailsText('order.tracking')}
            value={trackingNumber}
            onChange={(event) => setTyped({ ...shown, trackingNumber: event.target.value })}
          />
        )}
        {can('orders.ship') && trackingNumber.trim() && courierFields}
        {error && <Notice kind="error">{detailsText('order.failed', { reason: error.message })}</Notice>}
        <Button type="submit" disabled={isBusy || !can(permissionToSet(order, status))}>
          {detailsText('order.update')}
        </Button>
      </form>
    </>
  );
}
