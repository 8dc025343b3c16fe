import type { Order } from '@porunai/domain/api/orders';
import { doubtAbout, type OrderStatus } from '@porunai/domain/order-life';
import { useState, type FormEvent, type ReactNode } from 'react';
import { call, type CallError } from '../api/client';
import { useAction } from '../api/use-action';
import { statusOptions } from '../features/orders/order-facts';
import { t } from '../text/t';
import { Button } from '../ui/button';
import { SelectField, TextField } from '../ui/field';
import { Notice, type NoticeKind } from '../ui/notice';
import { panelText } from './text';

export interface OrderProps {
  order: Order;
  /** Says what happened, and reads the list again. */
  report(kind: NoticeKind, text: string): Promise<unknown>;
}

export function StatusForm({ order, report }: OrderProps): ReactNode {
  const [status, setStatus] = useState(order.status);
  const [trackingNumber, setTrackingNumber] = useState(order.trackingNumber ?? '');
  const { isBusy, error, run } = useAction();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const words = { number: order.orderNumber, status: t(`status.${status}`) };
    const doubt = doubtAbout(order, status);
    if (doubt && !window.confirm(panelText(`doubt.${doubt}`, words))) return;
    const change = {
      id: order._id,
      status,
      expectedStatus: order.status,
      trackingNumber: trackingNumber.trim() || null,
    };
    run(() =>
      call('PATCH /api/orders/:id/status', change).then(
        () => report('success', panelText('order.updated', words)),
        (refusal: CallError) => {
          if (refusal.failure?.code !== 'ORDER_MOVED') throw refusal;
          return report('error', refusal.message);
        },
      ),
    );
  }

  return (
    <form className="stack" onSubmit={submit}>
      <SelectField
        label={panelText('order.newStatus')}
        value={status}
        onChange={(event) => setStatus(event.target.value as OrderStatus)}
        options={statusOptions()}
      />
      <TextField
        label={panelText('order.tracking')}
        value={trackingNumber}
        onChange={(event) => setTrackingNumber(event.target.value)}
      />
      {error && <Notice kind="error">{panelText('order.failed', { reason: error.message })}</Notice>}
      <Button type="submit" disabled={isBusy}>
        {panelText('order.update')}
      </Button>
    </form>
  );
}
